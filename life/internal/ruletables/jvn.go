package ruletables

import (
	"encoding/hex"
	"fmt"
	"strings"

	"lifescope/life/internal/rulefile"
)

// States 1 to 8 are under construction. Each kind of arrow has four, to which its direction is added.
// A confluent holds a pulse for two generations.
const (
	ordinary        = 9
	ordinaryExcited = 13
	special         = 17
	specialExcited  = 21
	confluent       = 25 // plus 1 if it fires next, and 2 if it fires now
	crossingAcross  = 29
	crossingUpright = 30
	crossingBoth    = 31
)

func isArrow(s uint8) bool                { return s >= ordinary && s < confluent }
func isExcited(s uint8) bool              { return (s-ordinary)/4%2 == 1 }
func pointing(arrow uint8) direction      { return direction(arrow-ordinary) % 4 }
func arrow(kind uint8, d direction) uint8 { return kind + uint8(d%4) }

// neighbour is what a cell notices of another.
type neighbour struct {
	input, output    bool  // it is an arrow that points at the cell, or elsewhere
	special, excited bool  // of an input
	fires            bool  // it is a confluent or a crossing that excites the cell
	isFront          bool  // the cell is an arrow that points at it
	state            uint8 // of the front, where that matters
}

func notice(self uint8, side direction, other uint8) neighbour {
	n := neighbour{isFront: isArrow(self) && pointing(self) == side}
	switch {
	case isArrow(other) && pointing(other) == side.opposite():
		n.input, n.special, n.excited = true, other >= special, isExcited(other)
	case isArrow(other):
		n.output = self >= confluent
	case isArrow(self) && !n.isFront:
		n.fires = other == confluent+2 || other == confluent+3 || other == crossingBoth || other == crossingAcross+uint8(side%2)
	}
	return n
}

// signals sums up a cell's neighbours.
type signals struct {
	ordinary, special bool // such an excited arrow points at the cell
	fed               bool // a pulse comes from anywhere but the front
	specialFed        bool // one of those is special
	fired             bool // or from a confluent or a crossing
	waiting           bool // a quiet ordinary arrow points at the cell
	inputs, outputs   int
	// For each axis, across and then upright:
	pulse, ordinaryInput, output [2]bool
}

func sum(seen *[4]neighbour) (s signals) {
	for side, n := range seen {
		axis, plain := side%2, n.input && !n.special
		s.pulse[axis] = s.pulse[axis] || plain && n.excited
		s.ordinaryInput[axis] = s.ordinaryInput[axis] || plain
		s.output[axis] = s.output[axis] || n.output
		s.special = s.special || n.special && n.excited
		s.waiting = s.waiting || plain && !n.excited
		s.fed = s.fed || n.fires || n.excited && !n.isFront
		s.specialFed = s.specialFed || n.special && n.excited && !n.isFront
		s.fired = s.fired || n.fires
		s.inputs += choose(n.input, 1, 0)
		s.outputs += choose(n.output, 1, 0)
	}
	s.ordinary = s.pulse[0] || s.pulse[1]
	return s
}

func choose[T int | uint8](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// all reports whether every ordinary input is excited, and there is one.
func (s *signals) all() bool { return s.ordinary && !s.waiting }

func (s *signals) delay(self uint8) uint8 {
	return confluent + choose[uint8](s.all(), 1, 0) + choose[uint8](self == confluent+1 || self == confluent+3, 2, 0)
}

func (s *signals) cross() uint8 {
	return [...]uint8{confluent, crossingAcross, crossingUpright, crossingBoth}[choose(s.pulse[0], 1, 0)+choose(s.pulse[1], 2, 0)]
}

func nextJvN(self uint8, seen *[4]neighbour) uint8 {
	s := sum(seen)
	switch {
	case self < ordinary:
		built := [...][2]uint8{{0, 1}, {2, 3}, {4, 5}, {6, 7}, {8, 11}, {12, 17}, {18, 19}, {20, 25}, {9, 10}}[self]
		return choose(s.ordinary || s.special, built[1], built[0])
	case self < special && s.special, self >= special && self < confluent && s.ordinary, self >= confluent && s.special:
		return 0
	case self < special:
		return arrow(choose[uint8](s.fed, ordinaryExcited, ordinary), pointing(self))
	case self < confluent:
		return arrow(choose[uint8](s.fed, specialExcited, special), pointing(self))
	}
	return s.delay(self)
}

func nextNobili(self uint8, seen *[4]neighbour) uint8 {
	if self < confluent {
		return nextJvN(self, seen)
	}
	both := [2]bool{true, true}
	switch s := sum(seen); {
	case s.special:
		return 0
	case s.ordinaryInput == both && s.output == both:
		return s.cross()
	case s.outputs == 0 && !s.all():
		return choose(self < crossingAcross, self, confluent)
	default:
		return s.delay(self)
	}
}

func jvn29() rulefile.File {
	return rulefile.File{
		Notes: "John von Neumann's rule for machines that build machines. Arrows pass pulses on, confluents delay, join\n" +
			"and split them, and a string of pulses into an empty cell builds any of these.",
		Tree: fourSided(29, notice, nextJvN), Looks: jvnLooks(),
	}
}

func nobili32() rulefile.File {
	return rulefile.File{
		Notes: "Renato Nobili's extension of JvN29, in which a confluent can also let two wires cross or store a pulse.",
		Tree:  fourSided(32, notice, nextNobili), Looks: jvnLooks(),
	}
}

// jvnLooks has Golly's colours, in which every picture of these rules is drawn.
func jvnLooks() rulefile.Looks {
	const colours = "FF0000 FF7D00 FF9619 FFAF32 FFC84B FFE164 FFFA7D FBFF00 5959FF 6A6AFF 7A7AFF 8B8BFF 1BB01B 24C824 49FF49 6AFF6A " +
		"EB2424 FF3838 FF4949 FF5959 B938FF BF49FF C559FF CB6AFF 00FF80 FF8040 FFFF80 21D7D7 1BB0B0 189C9C 158989"
	names := []string{"Empty", "Sensitised"}
	for pulses := range strings.FieldsSeq("0 1 00 01 10 11 000") {
		names = append(names, "Sensitised "+pulses)
	}
	for _, kind := range []string{"Ordinary %s", "Ordinary %s, excited", "Special %s", "Special %s, excited"} {
		for way := range strings.FieldsSeq("east north west south") {
			names = append(names, fmt.Sprintf(kind, way))
		}
	}
	names = append(names, "Confluent", "Confluent, next excited", "Confluent, excited", "Confluent, excited twice",
		"Crossing, across", "Crossing, upright", "Crossing, both ways")
	looks := rulefile.Looks{Icons: rulefile.Arrows}
	for state, name := range names {
		looks.Names += fmt.Sprintf("%d %s\n", state, name)
	}
	for i, colour := range strings.Fields(colours) {
		rgb, _ := hex.DecodeString(colour) // the tests count the colours
		looks.Colours += fmt.Sprintf("%d %d %d %d\n", i+1, rgb[0], rgb[1], rgb[2])
	}
	return looks
}

package analysis

import (
	"fmt"
	"strconv"

	"lifescope/life/plane"
)

// Kind is the broad class of a pattern.
type Kind int

// The kinds of pattern. Unknown means that no period was found.
const (
	Unknown Kind = iota
	StillLife
	Oscillator
	Spaceship
	Dies
)

// String returns "unknown", "still life", "oscillator", "spaceship" or "dies".
func (k Kind) String() string {
	switch k {
	case StillLife:
		return "still life"
	case Oscillator:
		return "oscillator"
	case Spaceship:
		return "spaceship"
	case Dies:
		return "dies"
	}
	return "unknown"
}

// Identity says what a pattern is, or what it becomes.
type Identity struct {
	Kind         Kind
	Period       int64      // 1 for a still life; 0 if it dies or is unknown
	Displacement plane.Cell // in one period
	Start        int64      // the generation at which it begins to repeat, or dies
	Searched     int64      // the generations that were looked at
	Growth       Growth     // of a pattern with no period

	// The range of the population over one period or, lacking one, over the search.
	// Dying cells count, and marks, walls and other fixtures do not.
	// They stop at math.MaxInt64; the method Populations is exact.
	MinPopulation, MaxPopulation int64
	// Heat is the mean number of births and deaths in a generation. It is 0 for a
	// still life, and for a pattern too large to measure.
	Heat float64
	// Apgcode is canonical, or "" for a pattern too large to have a useful one, and where
	// its live cells alone would not do the same: with dying cells, at a wall, or across a twisted edge.
	Apgcode string
	// Name is the common name, such as "glider", or "".
	Name string

	exact populationRange // set only where MaxPopulation has stopped
}

// Speed returns a spaceship's speed in the usual notation, such as
// "c/4 diagonal" or "(2,1)c/6", and "" for anything else.
func (id Identity) Speed() string {
	if id.Kind != Spaceship {
		return ""
	}
	x, y := abs(id.Displacement.X), abs(id.Displacement.Y)
	major, minor := max(x, y), min(x, y)
	if minor != 0 && minor != major {
		return fmt.Sprintf("(%d,%d)c/%d", major, minor, id.Period)
	}
	divisor := gcd(major, id.Period)
	speed := "c"
	if distance := major / divisor; distance > 1 {
		speed = strconv.FormatInt(distance, 10) + speed
	}
	if time := id.Period / divisor; time > 1 {
		speed += "/" + strconv.FormatInt(time, 10)
	}
	if minor == 0 {
		return speed + " orthogonal"
	}
	return speed + " diagonal"
}

func periodic(period int64, shift plane.Cell) Identity {
	id := Identity{Kind: Oscillator, Period: period, Displacement: shift}
	switch {
	case shift != plane.Cell{}:
		id.Kind = Spaceship
	case period == 1:
		id.Kind = StillLife
	}
	return id
}

package keys

import (
	"slices"

	"lifescope/game/internal/ui"
)

// The likeliest order of a frame's events: one selects, copies, opens something,
// types in it, backs out or moves about, and confirms.
const (
	selects = iota
	copies
	commands
	types
	backsOut // after typing, or the letters meant for a field would act as commands
	moves
	confirms
	undoes
	closes
	stillHeld // added to any of the others: such a key came after those that are up again
)

func (e event) place() int {
	place := moves
	switch mods, name := e.Chord.Split(); {
	case e.Char != 0:
		place = types
	case name == "Esc":
		place = backsOut
	case name == "Enter":
		place = confirms
	case e.Chord == "Ctrl+A":
		place = selects
	case e.Chord == "Ctrl+C", e.Chord == "Ctrl+X":
		place = copies
	case e.Chord == "Ctrl+Z":
		place = undoes
	case e.Chord == "Ctrl+Q", e.Chord == "Ctrl+W":
		place = closes
	case mods&(ui.Ctrl|ui.Alt) != 0 && len(name) == 1, name == "F10":
		place = commands
	}
	if e.held {
		place += stillHeld
	}
	return place
}

// knownPlace reports whether it is known, or does not matter, where an event came among the others.
func knownPlace(events []event, i int) bool {
	others := slices.Delete(slices.Clone(events), i, i+1)
	return !slices.ContainsFunc(others, func(other event) bool {
		return other.Chord != "Ctrl+C" && other.held == events[i].held // A copy changes nothing.
	})
}

package life

import (
	"fmt"

	"lifescope/life/internal/stepper"
)

// Engine names a way of stepping.
type Engine int

// The engines.
const (
	// Auto moves between the other two, by measuring their progress.
	Auto Engine = iota
	// Tiles computes every active cell, hundreds at a time, and looks up small objects that are far from all others. It suits chaos.
	Tiles
	// HashLife remembers what became of each square. It suits patterns that repeat.
	HashLife
)

// String returns "auto", "tiles" or "hashlife".
func (e Engine) String() string {
	switch e {
	case Auto:
		return "auto"
	case Tiles:
		return "tiles"
	case HashLife:
		return "hashlife"
	}
	return fmt.Sprintf("Engine(%d)", int(e))
}

// Engine returns the stepper at work: Tiles or HashLife.
func (o *Organism) Engine() Engine {
	running := o.chooser().Running()
	if running == stepper.Stepper(o.steppers.hashLife) || running == stepper.Stepper(o.steppers.streamLife) {
		return HashLife
	}
	return Tiles
}

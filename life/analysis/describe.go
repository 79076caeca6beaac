package analysis

import (
	"cmp"
	"context"
	"errors"

	"lifescope/life"
)

// Description is all that can be said of a pattern. A figure that does not apply to
// it or to its rule, or would take too long or too much memory, is left at zero.
type Description struct {
	Identity

	// Of a still life, an oscillator or a spaceship:

	// Mod is the least time after which it is the same but for place and orientation.
	Mod int64
	// Symmetry is that of each phase, as Catagolue writes it: "C1", "D2_+1", "D8_4".
	Symmetry string
	// Width and Height are those of the box that holds all phases or, for a spaceship, the greatest of any phase.
	Width, Height int64
	// MinRule and MaxRule are the isotropic rules with the fewest and the most transitions in which
	// it goes through the same phases. So it does in every rule between them, and in no other.
	MinRule, MaxRule string
	// Cells sorts the cells of a still life or an oscillator by their own periods, shortest first.
	Cells []CellsOfPeriod

	// Source is set for a gun, a puffer or a rake.
	Source *Source

	// Lifespan is the time until it settles or dies, if it does and has not yet.
	Lifespan int64
	// Remains is the census of what settles without ever repeating as a whole.
	Remains *Census
}

// CellsOfPeriod holds the cells that are ever alive and have one period, all in state 1.
type CellsOfPeriod struct {
	Period int64
	Shape  life.Shape
}

// Stator returns the number of cells that are always alive.
func (d Description) Stator() int64 { return d.cellsOfPeriod(1) }

// Rotor returns the number of cells that change.
func (d Description) Rotor() int64 {
	rotor := -d.Stator()
	for _, c := range d.Cells {
		rotor += c.Shape.Count()
	}
	return rotor
}

// Volatility returns the rotor's share of the cells that are ever alive.
func (d Description) Volatility() float64 { return d.shareOf(d.Rotor()) }

// StrictVolatility returns the share of the cells that have the full period.
func (d Description) StrictVolatility() float64 {
	return d.shareOf(min(d.cellsOfPeriod(d.Period), d.Rotor()))
}

func (d Description) shareOf(cells int64) float64 {
	return float64(cells) / float64(max(d.Rotor()+d.Stator(), 1))
}

func (d Description) cellsOfPeriod(period int64) int64 {
	for _, c := range d.Cells {
		if c.Period == period {
			return c.Shape.Count()
		}
	}
	return 0
}

// Describe is Identify, and then goes on to measure what repeats, or else to find
// what the pattern emits or how long it lives. It fails only where Identify would.
func Describe(ctx context.Context, s life.Snapshot, o Options) (Description, error) {
	id, err := Identify(ctx, s, o)
	if err != nil {
		return Description{}, err
	}
	d := Description{Identity: id, Lifespan: id.Start}
	if id.Kind == Dies {
		return d, nil
	}
	sub, err := subjectOf(ctx, s, budgetOf(o.MaxMemory))
	switch {
	case err != nil:
	case id.Kind == Unknown:
		err = d.findFate(ctx, s, sub, o)
	default:
		err = d.measure(ctx, sub, budgetOf(o.MaxMemory))
	}
	if isBeyondLimits(err) {
		err = nil
	}
	return d, cmp.Or(ctx.Err(), err)
}

func isBeyondLimits(err error) bool {
	return errors.Is(err, life.ErrMemoryLimit) || errors.Is(err, life.ErrOutOfRange) || errors.Is(err, life.ErrGenerationLimit)
}

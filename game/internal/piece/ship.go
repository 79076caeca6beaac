package piece

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"

	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// maxSalvo is the most cells among which ships are looked for, for each cell of the rule's range.
const maxSalvo = 20_000

// A small piece in which no object was found may be one very slow ship.
const (
	slowShipCells  = 1000
	slowShipPeriod = 8192
)

// Ship is a spaceship at a place. All else in it is relative to Bounds, so it can be moved by changing that.
type Ship struct {
	analysis.Identity
	Bounds plane.Rect

	centre [2]*big.Rat // its mean over a period, less its travel since now
	fronts []int64     // for each phase, how far its front has got along the axis of its timing
	lead   *plane.Cell // of a glider, the cell that gives it its colour
	evenly bool        // it is on a triangular grid, where x+y must change by even numbers
}

// Colour is that of a glider on the checkerboard whose origin is white.
type Colour int

// The colours. Only gliders have one.
const (
	NoColour Colour = iota
	White
	Black
)

// Ships returns the spaceships of a piece, as they would be if left alone, in the order of rows.
func Ships(ctx context.Context, share task.Share, s life.Snapshot) (ships []Ship, err error) {
	l := newLab(ctx, share)
	s = l.plain(s)
	if s.Count() > min(maxSalvo*int64(s.Rule.Range()), maxSplit) {
		return nil, l.Err
	}
	objects, _ := l.split(s, limits{first: 1, widest: 24, period: objectPeriod, ticks: 2000})
	if len(objects) == 0 && !s.Empty() && s.Count() <= slowShipCells {
		if o, repeats := l.objectOf(s, slowShipPeriod); repeats {
			objects = append(objects, o)
		}
	}
	for _, o := range objects {
		if o.travels() && l.OK() {
			ships = append(ships, l.ship(o))
		}
	}
	slices.SortFunc(ships, func(a, b Ship) int {
		return cmp.Or(cmp.Compare(a.Bounds.Min.Y, b.Bounds.Min.Y), cmp.Compare(a.Bounds.Min.X, b.Bounds.Min.X))
	})
	return ships, l.Err
}

func (l *lab) ship(o object) Ship {
	corner := o.first.Bounds().Min
	s := Ship{Identity: l.identity(o.orbit), Bounds: o.first.Bounds().Add(o.offset)}
	s.evenly = o.first.Rule.Family() == rule.Ranged && o.first.Rule.Region().Triangular()
	s.Period, s.Displacement = o.period, o.shift
	var sum plane.Cell
	var count int64
	for t := range o.period {
		cells := l.phase(o.orbit, t)
		front := int64(math.MinInt64)
		for c := range cells.Cells() {
			c = c.Sub(corner)
			sum, count = sum.Add(c.Mul(o.period)).Sub(o.shift.Mul(t)), count+o.period
			front = max(front, dot(c, s.axis()))
		}
		s.fronts = append(s.fronts, front)
		if lead, found := leadingCell(cells); found && o.period == 4 && abs(o.shift.X) == 1 && abs(o.shift.Y) == 1 {
			s.lead = new(lead.Sub(corner))
		}
	}
	count = max(count, 1) // There are no cells once the work is cancelled.
	s.centre = [2]*big.Rat{big.NewRat(sum.X, count), big.NewRat(sum.Y, count)}
	return s
}

// leadingCell finds the corner of a glider in the phase that can be rotated, but not reflected, to OOO/..O/.O.
func leadingCell(cells life.Shape) (plane.Cell, bool) {
	if cells.Count() != 5 {
		return plane.Cell{}, false
	}
	for lead := range cells.Cells() {
		behind := []plane.Cell{{X: -1}, {X: -2}, {Y: 1}, {X: -1, Y: 2}}
		for range 4 {
			if !slices.ContainsFunc(behind, func(c plane.Cell) bool { return !cells.Alive(lead.Add(c)) }) {
				return lead, true
			}
			for i, c := range behind {
				behind[i] = plane.Cell{X: -c.Y, Y: c.X}
			}
		}
	}
	return plane.Cell{}, false
}

// Heading returns the shortest step in the ship's direction.
func (s Ship) Heading() plane.Cell {
	d := s.Displacement
	divisor := new(big.Int).GCD(nil, nil, big.NewInt(d.X), big.NewInt(d.Y)).Int64()
	return plane.Cell{X: d.X / divisor, Y: d.Y / divisor}
}

// normal has the weights of x and y in the number of a lane. The first that is not zero is positive.
func (s Ship) normal() plane.Cell {
	h := s.Heading()
	if h.Y < 0 || h.Y == 0 && h.X > 0 {
		h = h.Mul(-1)
	}
	return plane.Cell{X: h.Y, Y: -h.X}
}

// Parallel reports whether two ships travel along parallel lanes, in the same direction or not.
func (s Ship) Parallel(other Ship) bool { return s.normal() == other.normal() }

// Step returns the move that adds so many lanes, and so many of the shortest steps forward.
func (s Ship) Step(lanes, forward int64) plane.Cell {
	n, across := s.normal(), plane.Cell{Y: 1}
	if n.X != 0 {
		// The first such step keeps to the ship's row, if any does, and so keeps its timing.
		across.Y = 0
		for (1-n.Y*across.Y)%n.X != 0 {
			across.Y++
		}
		across.X = (1 - n.Y*across.Y) / n.X
	}
	step := across.Mul(lanes).Add(s.Heading().Mul(forward))
	if s.evenly && (step.X+step.Y)%2 != 0 {
		return step.Mul(2)
	}
	return step
}

// Centre returns the middle of the ship's path beside it, in cells from the middle of the top left one of its bounds.
func (s Ship) Centre() (x, y float64) {
	x, _ = s.centre[0].Float64()
	y, _ = s.centre[1].Float64()
	return x, y
}

// place returns the centre on the plane.
func (s Ship) place() [2]*big.Rat {
	corner := s.Bounds.Min
	return [2]*big.Rat{new(big.Rat).Add(s.centre[0], big.NewRat(corner.X, 1)), new(big.Rat).Add(s.centre[1], big.NewRat(corner.Y, 1))}
}

// Lane numbers the middle of the ship's path, rounded down: x−y or x+y for a diagonal
// one, which counts half-diagonals, and the row or column for an orthogonal one.
func (s Ship) Lane() *big.Int {
	lane := weigh(s.place(), s.normal())
	return new(big.Int).Div(lane.Num(), lane.Denom())
}

// Colour is as the Life Lexicon defines it.
func (s Ship) Colour() Colour {
	if s.lead == nil {
		return NoColour
	}
	lead := s.lead.Add(s.Bounds.Min)
	return White + Colour((lead.X^lead.Y)&1)
}

// axis is the direction in which timing is measured: up or down, unless the ship travels more across.
func (s Ship) axis() plane.Cell {
	d := s.Displacement
	if abs(d.X) > abs(d.Y) {
		return plane.Cell{X: d.X / abs(d.X)}
	}
	return plane.Cell{Y: d.Y / abs(d.Y)}
}

// Timing returns the generation at which the ship's front first reaches row 0, given the present
// one. For a ship that travels more across than up or down it is column 0. More is later.
func (s Ship) Timing(generation int64) (first *big.Int) {
	corner, pace := big.NewInt(dot(s.Bounds.Min, s.axis())), big.NewInt(dot(s.Displacement, s.axis()))
	for phase, front := range s.fronts {
		t := new(big.Int).Add(corner, big.NewInt(front))
		t.Div(t, pace).Mul(t, big.NewInt(-s.Period)).Add(t, big.NewInt(int64(phase)))
		if first == nil || t.Cmp(first) < 0 {
			first = t
		}
	}
	return first.Add(first, big.NewInt(generation))
}

// Course is how two ships' paths lie.
type Course int

// The courses.
const (
	InConvoy Course = iota // on parallel lanes at one velocity
	Passing                // on parallel lanes, head-on or at different speeds
	Crossing
)

// Difference is a second ship as seen from a first.
type Difference struct {
	Course Course
	Lanes  *big.Int // nil if they cross
	// Ticks is how late the second ship is: behind the first in a convoy, or at the crossing of their paths.
	// For ships that are passing, it is the time until they are level.
	Ticks *big.Rat
}

// To compares another ship with this one.
func (s Ship) To(other Ship) Difference {
	from, to := s.place(), other.place()
	gap := [2]*big.Rat{new(big.Rat).Sub(to[0], from[0]), new(big.Rat).Sub(to[1], from[1])}
	speed := func(ship Ship, along plane.Cell) *big.Rat {
		return big.NewRat(dot(ship.Displacement, along), ship.Period)
	}
	if !s.Parallel(other) {
		arrival := new(big.Rat).Quo(weigh(gap, other.normal()), speed(s, other.normal()))
		past := new(big.Rat).Quo(weigh(gap, s.normal()), speed(other, s.normal()))
		return Difference{Course: Crossing, Ticks: arrival.Neg(arrival.Add(arrival, past))}
	}
	d := Difference{Lanes: new(big.Int).Sub(other.Lane(), s.Lane())}
	closing := new(big.Rat).Sub(speed(s, s.Heading()), speed(other, s.Heading()))
	if closing.Sign() == 0 {
		d.Ticks = new(big.Rat).SetInt(new(big.Int).Sub(other.Timing(0), s.Timing(0)))
		return d
	}
	d.Course, d.Ticks = Passing, new(big.Rat).Quo(weigh(gap, s.Heading()), closing)
	return d
}

func dot(a, b plane.Cell) int64 { return a.X*b.X + a.Y*b.Y }

func weigh(point [2]*big.Rat, weights plane.Cell) *big.Rat {
	x := new(big.Rat).Mul(point[0], big.NewRat(weights.X, 1))
	return x.Add(x, new(big.Rat).Mul(point[1], big.NewRat(weights.Y, 1)))
}

package piece

import (
	"context"
	"fmt"
	"slices"

	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// maxNamed is the most cells that are named in passing.
const maxNamed = 5000

// Contents is what some cells are.
type Contents struct {
	Cells   life.Shape
	Objects []analysis.Tally // commonest first
	Others  int64            // the cells that are part of no object: they are still changing, or too many to sort
}

// Empty reports whether there is nothing.
func (c Contents) Empty() bool { return c.Cells.Empty() }

// Describe names the objects that a pattern has just now. Of one with marks it sees the live cells.
func Describe(ctx context.Context, share task.Share, s life.Snapshot) (Contents, error) {
	l := newLab(ctx, share)
	s = l.plain(s)
	if s.Count() > maxNamed {
		return Contents{Cells: s.Shape, Others: s.Count()}, l.Err
	}
	objects, rest := l.split(s, brief())
	c := l.contents(l.showing(objects, 0), rest)
	return c, l.Err
}

// sighting is an object's cells at some time.
type sighting struct {
	object
	cells life.Shape
}

func (l *lab) showing(objects []object, t int64) (seen []sighting) {
	for _, o := range objects {
		seen = append(seen, sighting{o, l.at(o, t)})
	}
	return seen
}

func (l *lab) contents(objects []sighting, others life.Shape) Contents {
	c, rows := Contents{Cells: others, Others: others.Count()}, map[string]int{}
	for _, o := range objects {
		id := l.identity(o.orbit)
		sort := fmt.Sprint(id.Name, id.Apgcode, id.Period, id.Speed(), id.MinPopulation, id.MaxPopulation)
		if _, known := rows[sort]; !known {
			rows[sort] = len(c.Objects)
			c.Objects = append(c.Objects, analysis.Tally{Identity: id})
		}
		row := &c.Objects[rows[sort]]
		row.Places = append(row.Places, o.cells.Bounds())
		c.Cells = l.Union(c.Cells, o.cells)
	}
	slices.SortStableFunc(c.Objects, func(a, b analysis.Tally) int { return len(b.Places) - len(a.Places) })
	return c
}

// identity has at least the kind, period and displacement, and a name where analysis knows one.
func (l *lab) identity(o *orbit) analysis.Identity {
	if o.identity.Period != 0 {
		return o.identity
	}
	var id analysis.Identity
	if o.first.Rule.Family() != rule.Ranged { // whose objects have no names
		id, _ = analysis.Identify(l.Context, o.first, analysis.Options{MaxGenerations: 4 * o.period, MaxMemory: l.Share.Memory})
	}
	if id.Period == 0 {
		id = analysis.Identity{Kind: analysis.Oscillator, Period: o.period, Displacement: o.shift}
		switch {
		case o.shift != plane.Cell{}:
			id.Kind = analysis.Spaceship
		case o.period == 1:
			id.Kind = analysis.StillLife
		}
	}
	o.identity = id
	return id
}

// Package piece answers a builder's questions about a part of a pattern: what it
// was some generations ago, which lanes its spaceships are on, and what comes of
// placing it. It knows nothing of the window.
//
// It learns only by running cells, so it holds in every rule. A piece is divided
// into objects that repeat when alone, and each of those is known at any time,
// earlier or later.
package piece

import (
	"context"

	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// lab does the steps of one question within its context and its share of the
// budget. Once a step has failed, err says why and the later ones return nothing.
type lab struct {
	ctx   context.Context
	share task.Share
	err   error

	organism *life.Organism // is kept, since a salvo takes many short runs
	orbits   map[string]*orbit
	ticks    int64 // that the search for periods has taken
}

func newLab(ctx context.Context, share task.Share) *lab {
	return &lab{ctx: ctx, share: share, orbits: map[string]*orbit{}}
}

func (l *lab) ok() bool {
	if l.err == nil {
		l.err = l.ctx.Err()
	}
	return l.err == nil
}

func apply[T plane.Rect | plane.Cell | life.Shape](l *lab, do func(context.Context, T, int64) (life.Shape, error), with T) (result life.Shape) {
	if l.ok() {
		result, l.err = do(l.ctx, with, l.share.Memory)
	}
	return result
}

func (l *lab) crop(s life.Shape, r plane.Rect) life.Shape   { return apply(l, s.CropContext, r) }
func (l *lab) moved(s life.Shape, by plane.Cell) life.Shape { return apply(l, s.TranslateContext, by) }
func (l *lab) union(s, other life.Shape) life.Shape         { return apply(l, s.UnionContext, other) }
func (l *lab) without(s, other life.Shape) life.Shape       { return apply(l, s.SubtractContext, other) }
func (l *lab) unlike(s, other life.Shape) life.Shape        { return apply(l, s.Unlike, other) }
func (l *lab) under(s, mask life.Shape) life.Shape          { return l.without(s, l.without(s, mask)) }
func (l *lab) holds(s, part life.Shape) bool                { return l.unlike(part, s).Empty() && l.ok() }
func (l *lab) same(s, other life.Shape) bool                { return s.Count() == other.Count() && l.holds(s, other) }

func (l *lab) restate(s life.Shape, to func(life.State) life.State) life.Shape {
	return apply(l, life.NewStateMap(to).Apply, s)
}

// plain returns the live cells of History or Super under the base rule, and any other pattern as it is.
func (l *lab) plain(s life.Snapshot) life.Snapshot {
	if s.Rule.HasMarks() {
		s.Shape = apply(l, life.Conversion(s.Rule, s.Rule.Base()).Apply, s.Shape)
		s.Rule = s.Rule.Base()
	}
	return s
}

// essence is plain, except that it keeps walls, which act on the live cells.
func (l *lab) essence(s life.Snapshot) life.Snapshot {
	live := l.plain(s)
	if !s.Rule.HasMarks() {
		return live
	}
	walls := l.restate(s.Shape, func(state life.State) life.State {
		if state == rule.Wall {
			return state
		}
		return 0
	})
	if walls.Empty() {
		return live
	}
	return holding(s, l.union(live.Shape, walls))
}

func holding(s life.Snapshot, cells life.Shape) life.Snapshot {
	s.Shape = cells
	return s
}

// later runs a pattern. Only the parity of its generation is kept, which is all that a rule can depend on.
func (l *lab) later(s life.Snapshot, generations int64) life.Snapshot {
	if generations == 0 {
		return s
	}
	organism := l.start(s)
	l.advance(organism, generations)
	s.Shape, s.Generation = l.cells(organism), (s.Generation^generations)&1
	return s
}

func (l *lab) start(s life.Snapshot) *life.Organism {
	if l.organism == nil {
		l.organism = life.NewOrganism(l.share.Options()...)
	}
	if l.ok() {
		s.Generation &= 1
		l.err = l.organism.Restore(s)
	}
	return l.organism
}

func (l *lab) advance(organism *life.Organism, generations int64) {
	if l.ok() {
		l.err = organism.Advance(l.ctx, generations)
	}
}

func (l *lab) cells(organism *life.Organism) life.Shape {
	var now life.Snapshot
	if l.ok() {
		now, l.err = organism.SnapshotContext(l.ctx)
	}
	return now.Shape
}

func scaled(c plane.Cell, by int64) plane.Cell { return plane.Cell{X: c.X * by, Y: c.Y * by} }

func floorMod(a, b int64) int64 { return (a%b + b) % b }

func abs(n int64) int64 { return max(n, -n) }

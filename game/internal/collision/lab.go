// Package collision finds what happens when two pieces meet: every collision of a spaceship with another
// periodic object (All), and the outcomes of the placements around a floating paste (Nearby).
//
// Both rest on one definition. Two pieces make contact in the first generation whose successor is not
// just their own successors laid together. Placements that show the same picture then are the same
// collision, however long the pieces took to get there.
package collision

import (
	"context"
	"encoding/binary"
	"slices"

	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// lab runs many small patterns of one rule, within a context and a limit on memory.
// Once a step has failed, err says why and the later ones return nothing.
type lab struct {
	ctx    context.Context
	rule   rule.Rule
	memory int64
	parity int64 // of the generation that is time 0
	err    error

	counter  analysis.Counter
	organism *life.Organism
	last     life.Snapshot  // that the organism holds
	unmark   *life.StateMap // nil unless the rule leaves trails
}

func newLab(ctx context.Context, r rule.Rule, generation, memory int64) *lab {
	l := &lab{ctx: ctx, rule: r, memory: memory, parity: generation & 1}
	// The runs are too short for HashLife to earn its start.
	l.organism = life.NewOrganism(life.WithRule(r), life.WithEngine(life.Tiles), life.WithThreads(1), life.WithMaxMemory(memory))
	if r.HasMarks() {
		l.unmark = withoutMarks(r)
	}
	return l
}

// withoutMarks leaves the live cells and the walls, which are all that act.
func withoutMarks(r rule.Rule) *life.StateMap {
	return life.NewStateMap(func(s life.State) life.State {
		if s == rule.Wall {
			return s
		}
		return r.Convert(s, r.Base())
	})
}

// failed reports whether the work should stop.
func (l *lab) failed() bool {
	if l.err == nil {
		l.err = l.ctx.Err()
	}
	return l.err != nil
}

// keep returns the result of a step, and notes its error.
func (l *lab) keep(s life.Shape, err error) life.Shape {
	if l.err == nil {
		l.err = err
	}
	return s
}

// reach is the greatest distance at which two cells share a neighbour.
func (l *lab) reach() int64 { return 2 * int64(l.rule.Range()) }

// stride is 2 where the background flashes, since a picture then means the same only every other generation.
func (l *lab) stride() int64 {
	if l.rule.Alternates() {
		return 2
	}
	return 1
}

func (l *lab) snapshot(s life.Shape, t int64) life.Snapshot {
	return life.Snapshot{Shape: s, Rule: l.rule, Generation: (l.parity + t) & 1}
}

// advance returns what the cells of time t become in so many generations.
func (l *lab) advance(s life.Shape, t, generations int64) life.Shape {
	if l.err != nil || generations == 0 {
		return s
	}
	from := l.snapshot(s, t)
	if from.Shape != l.last.Shape || from.Generation != l.last.Generation&1 {
		l.err = l.organism.Restore(from)
	}
	if l.err == nil {
		l.err = l.organism.Advance(l.ctx, generations)
	}
	if l.err == nil {
		l.last, l.err = l.organism.SnapshotContext(l.ctx)
	}
	switch {
	case l.err != nil:
		return life.Shape{}
	case l.unmark != nil:
		return l.keep(l.unmark.Apply(l.ctx, l.last.Shape, l.memory))
	}
	return l.last.Shape
}

func (l *lab) move(s life.Shape, offset plane.Cell) life.Shape {
	if offset == (plane.Cell{}) {
		return s
	}
	return l.keep(s.TranslateContext(l.ctx, offset, l.memory))
}

// unlike returns the cells of s that other does not have in the same state.
func (l *lab) unlike(s, other life.Shape) life.Shape {
	return l.keep(s.Unlike(l.ctx, other, l.memory))
}

func (l *lab) within(s, other life.Shape) bool { return l.unlike(s, other).Empty() }

func (l *lab) census(s life.Shape, t, generations int64) (c analysis.Census) {
	if l.err == nil {
		c, l.err = l.counter.TakeCensus(l.ctx, l.snapshot(s, t), analysis.Options{MaxGenerations: generations, MaxMemory: l.memory})
	}
	return c
}

// dot is a cell and its state.
type dot struct {
	plane.Cell
	state life.State
}

func dotsOf(s life.Shape) []dot {
	dots, plain := make([]dot, 0, s.Count()), s.HighestState() <= rule.Alive
	for c := range s.Cells() {
		state := rule.Alive
		if !plain {
			state = s.State(c)
		}
		dots = append(dots, dot{c, state})
	}
	return dots
}

// spelling is the same for the same dots in any order and at any place. It sorts them.
func spelling(dots []dot) string {
	slices.SortFunc(dots, func(a, b dot) int {
		if a.Y != b.Y {
			return int(a.Y - b.Y)
		}
		return int(a.X - b.X)
	})
	text := make([]byte, 0, 3*len(dots))
	for _, d := range dots {
		text = binary.AppendVarint(text, d.X-dots[0].X)
		text = binary.AppendVarint(text, d.Y-dots[0].Y)
		text = append(text, d.state)
	}
	return string(text)
}

// picture tells patterns apart, wherever they are.
type picture struct {
	spelling string
	odd      bool // it stands on a flashing background at an odd time
}

func (l *lab) pictureOf(s life.Shape, t int64) picture {
	return picture{spelling(dotsOf(s)), t%l.stride() != 0}
}

func scaled(c plane.Cell, n int64) plane.Cell { return plane.Cell{X: c.X * n, Y: c.Y * n} }

func middle(r plane.Rect) plane.Cell {
	return r.Min.Add(plane.Cell{X: int64(r.Width() / 2), Y: int64(r.Height() / 2)})
}

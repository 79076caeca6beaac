// Package collision finds what happens when two pieces meet: every collision of a spaceship with another
// periodic object (All), and the outcomes of the placements around a floating paste (Nearby).
//
// Both rest on one definition. Two pieces make contact in the first generation whose successor is not
// just their own successors laid together. Placements that show the same picture then are the same
// collision, however long the pieces took to get there.
package collision

import (
	"context"

	"lifescope/game/internal/marks"
	"lifescope/game/internal/metered"
	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// lab runs many small patterns of one rule.
type lab struct {
	metered.Work
	rule   rule.Rule
	parity int64 // of the generation that is time 0

	counter  analysis.Counter
	organism *life.Organism
	last     life.Snapshot  // that the organism holds
	unmark   *life.StateMap // nil unless the rule leaves trails
}

func newLab(ctx context.Context, r rule.Rule, generation, memory int64) *lab {
	l := &lab{Work: metered.Within(ctx, task.Share{Memory: memory}), rule: r, parity: generation & 1}
	// The runs are too short for HashLife to earn its start.
	l.organism = life.NewOrganism(life.WithRule(r), life.WithEngine(life.Tiles), life.WithThreads(1), life.WithMaxMemory(memory))
	if r.HasMarks() {
		l.unmark = marks.Acting(r)
	}
	return l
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
	if l.Err != nil || generations == 0 {
		return s
	}
	from := l.snapshot(s, t)
	if from.Shape != l.last.Shape || from.Generation != l.last.Generation&1 {
		l.Err = l.organism.Restore(from)
	}
	if l.Err == nil {
		l.Err = l.organism.Advance(l.Context, generations)
	}
	if l.Err == nil {
		l.last, l.Err = l.organism.SnapshotContext(l.Context)
	}
	switch {
	case l.Err != nil:
		return life.Shape{}
	case l.unmark != nil:
		return l.Map(l.last.Shape, l.unmark)
	}
	return l.last.Shape
}

func (l *lab) move(s life.Shape, offset plane.Cell) life.Shape {
	if offset == (plane.Cell{}) {
		return s
	}
	return l.Translate(s, offset)
}

func (l *lab) census(s life.Shape, t, generations int64) (c analysis.Census) {
	if l.Err == nil {
		c, l.Err = l.counter.TakeCensus(l.Context, l.snapshot(s, t), analysis.Options{MaxGenerations: generations, MaxMemory: l.Share.Memory})
	}
	return c
}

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

	"lifescope/game/internal/metered"
	"lifescope/game/internal/task"
	"lifescope/life"
)

// lab works out one question.
type lab struct {
	metered.Work

	organism *life.Organism // is kept, since a salvo takes many short runs
	orbits   map[string]*orbit
	ticks    int64 // that the search for periods has taken
}

func newLab(ctx context.Context, share task.Share) *lab {
	return &lab{Work: metered.Within(ctx, share), orbits: map[string]*orbit{}}
}

// plain returns the live cells of History or Super under the base rule, and any other pattern as it is.
func (l *lab) plain(s life.Snapshot) life.Snapshot {
	if s.Rule.HasMarks() {
		s.Shape = l.Unmarked(s.Shape, s.Rule)
		s.Rule = s.Rule.Base()
	}
	return s
}

func withCells(s life.Snapshot, cells life.Shape) life.Snapshot {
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
		l.organism = life.NewOrganism(l.Share.Options()...)
	}
	if l.OK() {
		s.Generation &= 1
		l.Err = l.organism.Restore(s)
	}
	return l.organism
}

func (l *lab) advance(organism *life.Organism, generations int64) {
	if l.OK() {
		l.Err = organism.Advance(l.Context, generations)
	}
}

func (l *lab) cells(organism *life.Organism) life.Shape {
	var now life.Snapshot
	if l.OK() {
		now, l.Err = organism.SnapshotContext(l.Context)
	}
	return now.Shape
}

func floorMod(a, b int64) int64 { return (a%b + b) % b }

func abs(n int64) int64 { return max(n, -n) }

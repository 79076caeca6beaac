package editor

import (
	"slices"
	"testing"
	"testing/synctest"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/life"
)

func (r *rig) runPast(generation int64) life.Snapshot {
	r.sim.Play()
	r.loop.Until(tick, func() bool { return r.Canvas().Generation > generation })
	r.sim.Pause()
	r.settle()
	return r.Canvas()
}

func TestEachRunIsOneStep(t *testing.T) {
	r := newRig(t, simtest.Pattern(simtest.RPentomino))
	firstPause := r.runPast(10)
	secondPause := r.runPast(20)
	r.Undo()
	simtest.Want(t, r.Canvas(), firstPause)
	r.Redo()
	simtest.Want(t, r.Canvas(), secondPause)
	if names := r.undoAll(); !slices.Equal(names, []string{"Run", "Run"}) {
		t.Errorf("undo steps %v", names)
	}
}

func TestUndoBringsBackTheOldFuture(t *testing.T) {
	r := newRig(t, simtest.Pattern(simtest.RPentomino))
	r.goTo(50)
	r.trace(at(40, 40), at(42, 40))
	r.goTo(100)
	oldFuture := r.Canvas()

	r.goTo(30)
	r.goTo(20)
	r.trace(at(60, 60))
	if line := r.sim.Timeline(); line.End != 20 || len(line.Marks) != 1 {
		t.Fatalf("the new future ends at %d with marks %v", line.End, line.Marks)
	}
	r.Undo()
	r.goTo(100)
	simtest.Want(t, r.Canvas(), oldFuture)
	if r.RedoName() != "Draw" {
		t.Errorf("looking around lost the redo step")
	}
	if names := r.undoAll(); !slices.Equal(names, []string{"Rewind", "Run", "Draw", "Run"}) {
		t.Errorf("undo steps %v", names)
	}
}

func TestUndoBringsBackTheRevision(t *testing.T) {
	r := newRig(t, simtest.Pattern(simtest.Blinker))
	opened := r.Revision()
	r.goTo(2)
	if r.Revision() != opened {
		t.Error("running changed the revision")
	}
	r.trace(at(5, 0))
	if r.Revision() == opened {
		t.Error("an edit kept the revision")
	}
	r.Undo()
	if r.Revision() != opened {
		t.Errorf("revision %d, want %d", r.Revision(), opened)
	}
}

func TestUndoStaysWithinItsBudgetAndKeepsTheFirstPattern(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, simtest.Pattern(simtest.Glider))
		r.LimitUndo(128 << 10)
		for range 50 {
			r.Soup(box(0, 0, 256, 256), 0.5)
		}
		r.pass(200) // time to make each soup, and to weigh it
		if steps := len(r.undoAll()); steps < 3 || steps > 20 {
			t.Errorf("%d steps of 8 KiB or more were kept in 128 KiB", steps)
		}
		r.want(simtest.Glider)
	})
}

package editor

import (
	"errors"
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/life"
	"lifescope/life/plane"
)

func TestHandlesResizeTheSelection(t *testing.T) {
	r := newRig(t, simtest.Pattern(`O`))
	for _, c := range []struct {
		handle Handle
		by     plane.Cell
		want   plane.Rect
	}{
		{Handle{1, 1}, at(2, 3), box(0, 0, 6, 7)},
		{Handle{-1, -1}, at(1, -1), box(1, -1, 3, 5)},
		{Handle{0, 1}, at(9, -2), box(0, 0, 4, 2)},
		{Handle{-1, 0}, at(5, 9), box(3, 0, 3, 4)},
	} {
		r.Select(box(0, 0, 4, 4))
		r.Grab(c.handle, at(0, 0))
		r.Drag(c.by, false)
		r.wantSelection(c.want)
		r.Cancel()
		r.wantSelection(box(0, 0, 4, 4))
		r.Grab(c.handle, at(0, 0))
		r.Drag(c.by, false)
		r.Release()
		r.wantSelection(c.want)
	}
	r.want(`O`)
}

func TestShiftClickExtendsTheSelection(t *testing.T) {
	r := newRig(t, life.Snapshot{})
	for _, c := range []struct {
		cell plane.Cell
		want plane.Rect
	}{{at(1, 1), box(1, 1, 1, 1)}, {at(3, 2), box(1, 1, 3, 2)}, {at(-1, 5), box(-1, 1, 5, 5)}, {at(0, 3), box(-1, 1, 5, 5)}} {
		r.Press(c.cell, Click{Shift: true})
		r.Release()
		r.wantSelection(c.want)
	}
}

func TestCellsThatAPasteSurroundsAreBystanders(t *testing.T) {
	r := newRig(t, simtest.Pattern(`O.O.....O`))
	r.Paste(simtest.Pattern(`O...O`))
	r.Hover(at(2, 0))
	r.Place()
	r.want(`O.O.O...O`)
	simtest.WantCells(t, r.Bystanders(), simtest.Pattern(`..O`).Shape)
	var copied life.Snapshot
	r.WithSelected("Copy", func(s life.Snapshot) { copied = s })
	simtest.WantCells(t, copied.Shape, simtest.Pattern(`O...O`).Shape)

	r.Press(at(1, 0), Click{Shift: true})
	r.Release()
	if !r.Bystanders().Empty() || r.Selected().Count() != 3 {
		t.Errorf("Shift+click left %d of 3 cells selected", r.Selected().Count())
	}
}

func TestACopyWaitsForTheEditsBeforeIt(t *testing.T) {
	r := newRig(t, simtest.Pattern(`O`))
	finish := r.block()
	r.SelectAll()
	r.Nudge(at(1, 0))
	var copied life.Snapshot
	r.WithSelected("Copy", func(s life.Snapshot) { copied = s })
	finish()
	r.settle()
	simtest.WantCells(t, copied.Shape, r.Canvas().Shape)
}

func TestLargeEditsKeepToTheBudgetAndChangeNothingIfTheyCannot(t *testing.T) {
	first := simtest.Soup(3000, 1)
	for name, edit := range map[string]func(*rig){
		"rotate":  func(r *rig) { r.Orient(plane.RotateRight) },
		"move":    func(r *rig) { r.Nudge(at(1, 1)) },
		"fill":    func(r *rig) { r.Fill(0.5) },
		"advance": func(r *rig) { r.AdvanceSelection(10) },
		"place":   func(r *rig) { r.Paste(first); r.Hover(at(7, 7)); r.Place() },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, first)
			r.sim.Budget().SetLimit(1 << 20)
			r.SelectAll()
			edit(r)
			r.settle()
			r.wantMessage("memory")
			if r.Canvas() != first || r.UndoName() != "" {
				t.Error("the failed edit changed the pattern")
			}
		})
	}

	r := newRig(t, life.Snapshot{})
	r.sim.Budget().SetLimit(1 << 20)
	r.SetPreview(10)
	r.Paste(first)
	r.loop.Frame(tick)
	r.settle()
	if !errors.Is(r.PreviewError(), life.ErrMemoryLimit) {
		t.Errorf("the preview ended with %v", r.PreviewError())
	}
}

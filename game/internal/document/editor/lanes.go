package editor

import (
	"slices"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/piece"
	"lifescope/game/internal/region"
	"lifescope/life"
	"lifescope/life/plane"
)

// salvo is a question: which spaceships are in this area of these cells?
type salvo struct {
	life.Snapshot
	area region.Region
}

func (s salvo) ships(w *work) (ships []piece.Ship) {
	s.Shape = w.inside(s.Shape, s.area)
	if w.Err == nil {
		ships, w.Err = piece.Ships(w.Context, w.Share, s.Snapshot)
	}
	return ships
}

// lanes follows the spaceships of the selection and of the floating paste.
type lanes struct {
	wanted             bool // nothing is looked for until Ships is first called
	selected, floating inquiry[salvo, []piece.Ship]
}

func (l *lanes) busy() bool { return l.selected.busy() || l.floating.busy() }

func (l *lanes) clear() {
	l.selected.clear()
	l.floating.clear()
}

func (f *floating) salvo() salvo {
	return salvo{life.Snapshot{Shape: f.shape, Rule: f.under, Generation: (f.parity + f.phase) & 1}, region.Of(plane.Everywhere())}
}

func (e *Editor) updateLanes() {
	if !e.lanes.wanted {
		return
	}
	var selected, floating salvo
	if s := e.selection; !s.region.Empty() && e.sim.Motion() == sim.Paused {
		selected = salvo{e.sim.Snapshot(), s.region}
		if s.liftedFrom(selected.Shape) {
			selected.Shape = s.cells
		}
	}
	if e.float != nil {
		floating = e.float.salvo()
	}
	e.lanes.selected.ask(e.sim.Budget(), selected, salvo.ships)
	e.lanes.floating.ask(e.sim.Budget(), floating, salvo.ships)
}

// Ships returns the spaceships of the selection and of the floating paste, where they are drawn.
func (e *Editor) Ships() (selected, floating []piece.Ship) {
	e.lanes.wanted = true
	moved := func(ships []piece.Ship, offset plane.Cell) []piece.Ship {
		ships = slices.Clone(ships)
		for i := range ships {
			ships[i].Bounds = ships[i].Bounds.Add(offset)
		}
		return ships
	}
	if _, selecting := e.gesture.(outline); !selecting && !e.selection.region.Empty() {
		offset, _ := e.dragged()
		selected = moved(e.lanes.selected.answer, offset)
	}
	if e.float != nil {
		floating = moved(e.lanes.floating.answer, e.float.ghostAt(e.floatAt).Offset)
	}
	return selected, floating
}

// MoveByLane moves the floating paste, or else the selection, by so many of its ships' lanes, and so many cells forward along them.
func (e *Editor) MoveByLane(lanes, forward int64) {
	step := func(b *workbench, s salvo) (offset plane.Cell) {
		ships := s.ships(&b.work)
		switch {
		case len(ships) == 0:
			b.notice = "Only a spaceship has a lane, and none was found in this piece."
		case slices.ContainsFunc(ships, func(s piece.Ship) bool { return !s.Parallel(ships[0]) }):
			b.notice = "The lanes of these ships cross. Select one ship, or several that are parallel."
		default:
			offset = ships[0].Step(lanes, forward)
		}
		return offset
	}
	if e.float != nil {
		e.moveFloat("Move the paste", func(*floating) bool { return false }, func(b *workbench, f *floating) bool {
			offset := step(b, f.salvo())
			f.handle = f.handle.Sub(offset)
			return offset != plane.Cell{}
		})
		return
	}
	e.onSelection("Move", never, func(b *workbench) error {
		offset := step(b, salvo{b.selected(), region.Of(plane.Everywhere())})
		return b.drop(b.Translate(b.selection.cells, offset), b.selection.region.Add(offset), offset.Add)
	})
}

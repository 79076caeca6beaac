package editor

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/piece"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/plane"
)

const tick = time.Second / 60

// rig is an Editor in a loop of its own.
type rig struct {
	*Editor
	sim  *sim.Sim
	loop simtest.Loop
	t    simtest.T
}

func newRig(t interface {
	simtest.T
	Cleanup(func())
}, first life.Snapshot,
) *rig {
	s := sim.New(first, task.NewBudget(0))
	e := New(s, store.Notes{}, &Hand{})
	t.Cleanup(s.Close)
	t.Cleanup(e.Close)
	return &rig{e, s, simtest.Loop{T: t, Update: e.Update}, t}
}

func at(x, y int64) plane.Cell { return plane.Cell{X: x, Y: y} }

func box(x, y, width, height int64) plane.Rect {
	return plane.Rect{Min: at(x, y), Max: at(x+width, y+height)}
}

func (r *rig) settle() { r.loop.Until(tick, r.Idle) }

// pass runs frames inside a synctest bubble, letting all background work end after each.
func (r *rig) pass(frames int) {
	for range frames {
		r.loop.Frame(tick)
		synctest.Wait()
	}
}

func (r *rig) goTo(generation int64) {
	r.sim.GoTo(generation)
	r.settle()
}

// trace presses at the first cell, drags through the others and lets go.
func (r *rig) trace(cells ...plane.Cell) {
	r.Press(cells[0], Click{})
	for _, c := range cells[1:] {
		r.Drag(c, false)
	}
	r.Release()
}

// want checks the canvas, with no frame in between, against a picture whose corner is the origin.
func (r *rig) want(picture string) {
	r.t.Helper()
	simtest.WantCells(r.t, r.Canvas().Shape, simtest.Pattern(picture).Shape)
}

func (r *rig) wantSelection(want plane.Rect) {
	r.t.Helper()
	if got := r.Selection(); got != want {
		r.t.Fatalf("selected %v, want %v", got, want)
	}
}

func (r *rig) wantMessage(part string) {
	r.t.Helper()
	if messages := r.Messages(); len(messages) != 1 || !strings.Contains(messages[0].Text, part) {
		r.t.Fatalf("messages %v, want one with %q", messages, part)
	}
}

// undoAll returns the names of the steps, latest first.
func (r *rig) undoAll() (names []string) {
	for r.UndoName() != "" {
		names = append(names, r.UndoName())
		r.Undo()
	}
	return names
}

// block puts work in the queue that fills the cell at the origin once the returned function is called.
func (r *rig) block() (finish func()) {
	gate := make(chan struct{})
	r.do(operation{"Slow", never, func(b *workbench) error {
		select {
		case <-gate:
		case <-b.Context.Done():
		}
		b.pattern.Shape = b.pattern.Union(simtest.Pattern("O").Shape)
		return nil
	}})
	return func() { close(gate) }
}

func TestStrokesHaveNoGaps(t *testing.T) {
	r := newRig(t, life.Snapshot{})
	r.trace(at(0, 0), at(6, 2), at(6, 4))
	r.want(`
		OO.....
		..OOO..
		.....OO
		......O
		......O`)
	r.trace(at(6, 4), at(6, 0))
	r.trace(at(0, 3))
	r.want(`
		OO....
		..OOO.
		.....O
		O.....`)
	if names := r.undoAll(); !slices.Equal(names, []string{"Draw", "Erase", "Draw"}) {
		t.Errorf("undo steps %v", names)
	}
	r.want(``)
}

func TestShiftStraightensAStroke(t *testing.T) {
	r := newRig(t, life.Snapshot{})
	r.Press(at(0, 0), Click{})
	r.Drag(at(5, 1), true)
	r.want(`OOOOOO`)
	r.Drag(at(2, 3), true)
	r.Drag(at(4, 2), false)
	r.want(`
		O....
		.O...
		..OOO`)
	r.Cancel()
	r.want(``)
}

func TestStrokeIsNotJoinedAcrossAJumpOfTheCamera(t *testing.T) {
	r := newRig(t, life.Snapshot{})
	r.trace(at(-plane.Limit, 0), at(plane.Limit, 0), at(2147483647, -2147483648))
	if got := r.Canvas(); got.Count() != 3 || !got.Alive(at(2147483647, -2147483648)) {
		t.Errorf("%d cells in %v", got.Count(), got.Bounds())
	}
}

func TestNothingLandsOutsideTheGrid(t *testing.T) {
	r := newRig(t, simtest.Pattern(`O...OO`))
	r.SetRule(simtest.Rule("B3/S23:P8,8"))
	r.wantMessage("2 cells lay outside")
	r.trace(at(4, 0))
	r.wantMessage("outside the grid")
	r.trace(at(2, 0), at(9, 0))
	r.want(`O.OO`)
	r.SelectAll()
	r.Nudge(at(1, 0))
	r.wantMessage("Cannot move")
	r.want(`O.OO`)
}

func TestPressesThatPan(t *testing.T) {
	r := newRig(t, life.Snapshot{})
	if r.Press(at(0, 0), Click{Coarse: true}) {
		t.Error("drew on cells too small to aim at")
	}
	r.SetTool(Pan)
	if r.Press(at(0, 0), Click{}) || !r.Press(at(0, 0), Click{Shift: true}) {
		t.Error("the Pan tool should take only a press with Shift")
	}
}

func TestDraggingASelection(t *testing.T) {
	r := newRig(t, simtest.Pattern(`OO...O`))
	r.SetTool(Select)
	r.trace(at(2, 0), at(0, 0))
	r.Press(at(1, 0), Click{})
	r.Drag(at(3, 1), false)
	r.want(`.....O`)
	r.wantSelection(box(2, 1, 3, 1))
	if ghost, ok := r.Ghost(); !ok || ghost.Bounds() != box(2, 1, 2, 1) {
		t.Errorf("ghost in %v", ghost.Bounds())
	}
	r.Release()
	r.want(`
		.....O
		..OO..`)
	r.Undo()
	r.want(`OO...O`)
	r.wantSelection(box(0, 0, 3, 1))
	r.trace(at(9, 9))
	r.wantSelection(plane.Rect{})
}

func TestSelectionPassesOverOtherCells(t *testing.T) {
	r := newRig(t, simtest.Pattern(`OO.O`))
	r.Select(box(0, 0, 2, 1))
	for range 5 {
		r.Nudge(at(1, 0))
	}
	r.want(`...O.OO`)
}

func TestRotationDoesNotWander(t *testing.T) {
	const hook = `
		....
		OOOO
		O...`
	r := newRig(t, simtest.Pattern(hook))
	r.Select(box(0, 0, 4, 3))
	r.Orient(plane.RotateRight)
	r.want(`
		OO.
		.O.
		.O.
		.O.`)
	for range 3 {
		r.Orient(plane.RotateRight)
	}
	r.want(hook)
}

func TestShrinkAndClearOutside(t *testing.T) {
	r := newRig(t, simtest.Pattern(`O..OO..O`))
	r.Select(box(1, -5, 5, 10))
	r.Shrink()
	r.wantSelection(box(3, 0, 2, 1))
	r.ClearOutside()
	r.want(`...OO`)
}

func TestAdvanceOnlyTheSelection(t *testing.T) {
	r := newRig(t, simtest.PatternAt(`OOO..OOO`, 0, 1))
	r.Select(box(0, 1, 3, 1))
	r.AdvanceSelection(1)
	r.want(`
		.O......
		.O...OOO
		.O......`)
	r.wantSelection(box(0, 0, 3, 3))
}

func TestFillStaysInsideAndRefusesTheAbsurd(t *testing.T) {
	r := newRig(t, simtest.PatternAt(`O`, -5, 0))
	r.Select(box(0, 0, 100, 100))
	r.Fill(0.3)
	if inside := r.Selected().Count(); inside < 2700 || inside > 3300 || r.Canvas().Count() != inside+1 {
		t.Errorf("%d cells of %d are inside", inside, r.Canvas().Count())
	}
	r.Soup(plane.Everywhere(), 0.5)
	r.settle()
	r.wantMessage("too many to fill")
}

func TestDoubleClickSelectsAnObject(t *testing.T) {
	r := newRig(t, simtest.Pattern(`
		OO.......OO.OO....OO.
		O........OO.OO...OO..
		...O..............O..
		..OO.................`))
	r.SetTool(Select)
	for cell, want := range map[plane.Cell]plane.Rect{
		at(0, 0):  box(0, 0, 4, 4),  // both halves of the beacon
		at(9, 0):  box(9, 0, 2, 2),  // one of two blocks
		at(18, 1): box(17, 0, 3, 3), // not periodic
		at(50, 0): {},
	} {
		r.Press(cell, Click{Double: true})
		r.Release()
		r.settle()
		r.wantSelection(want)
	}
}

func TestPasteFloatsUntilItIsPlaced(t *testing.T) {
	r := newRig(t, simtest.Pattern(`O`))
	glider := simtest.PatternAt(simtest.Glider, 1<<40, -7)
	glider.Rule = simtest.Rule("B36/S23")
	r.Paste(glider)
	r.wantMessage("HighLife")
	r.MoveInTime(2)
	r.Orient(plane.FlipX)
	r.MoveInTime(-1)
	r.Hover(at(3, 0))
	r.Nudge(at(1, 0))
	r.want(`O`)
	r.Press(at(3, 0), Click{})
	r.want(`
		O..O.O
		...OO.
		....O.`)
	r.wantSelection(box(3, 0, 3, 3))
	if names := r.undoAll(); r.Floating() || !slices.Equal(names, []string{"Paste"}) {
		t.Errorf("floating %v, undo steps %v", r.Floating(), names)
	}
}

func TestPreviewShowsWhatPlacingWouldDo(t *testing.T) {
	for _, rule := range []string{"B3/S23", "B2/S", "B3/S23:T40,40"} {
		first := simtest.Soup(200, 1)
		first.Rule = simtest.Rule(rule)
		first.Shape = first.Crop(first.Rule.Area())
		r := newRig(t, first)
		r.SetPreview(20)
		r.Paste(simtest.Pattern(simtest.RPentomino))
		r.Hover(at(-9, -9))
		r.loop.Frame(tick)
		r.Hover(at(15, 15))
		r.settle()
		preview, ok := r.Preview()
		if !ok || preview.Future.Empty() {
			t.Fatalf("no preview under %s", rule)
		}
		r.Place()
		simtest.WantCells(t, preview.Future, simtest.Later(r.Canvas(), preview.Generations).Crop(r.Selection().Grow(20+piece.Overtime+previewMargin)))
	}
}

func TestEditsMadeDuringBackgroundWorkAreKept(t *testing.T) {
	r := newRig(t, simtest.Pattern(`..O`))
	finish := r.block()
	r.trace(at(2, 0))
	r.trace(at(4, 0), at(5, 0))
	r.want(`....OO`)
	r.SelectAll()
	r.Nudge(at(1, 0))
	finish()
	r.settle()
	r.want(`.O...OO`)
}

func TestBackgroundWorkHoldsThePatternAndCanBeCancelled(t *testing.T) {
	r := newRig(t, simtest.PatternAt(simtest.Blinker, 5, 0))
	r.block()
	r.sim.Step()
	r.loop.Frame(time.Second)
	if name, _ := r.Working(); name != "Slow" || r.Canvas().Generation != 0 {
		t.Fatalf("working on %q at generation %d", name, r.Canvas().Generation)
	}
	r.Cancel()
	r.settle()
	simtest.Want(t, r.Canvas(), simtest.Later(simtest.PatternAt(simtest.Blinker, 5, 0), 1))
}

func TestEditsOnATreeOfAQuadrillionCells(t *testing.T) {
	first := simtest.Pattern(simtest.Glider)
	for side := int64(64); first.Count() < 1e15; side *= 2 {
		for _, offset := range []plane.Cell{at(side, 0), at(0, side)} {
			twin, err := first.Translate(offset)
			if err != nil {
				t.Fatal(err)
			}
			first.Shape = first.Union(twin)
		}
	}
	r := newRig(t, first)
	r.SelectAll()
	r.Nudge(at(3, 0))
	for range 4 {
		r.Orient(plane.RotateLeft)
	}
	r.Nudge(at(-3, 0))
	if _, working := r.Working(); !working {
		t.Error("the work was done on the game loop")
	}
	r.settle()
	simtest.Want(t, r.Canvas(), first)
}

func TestPauseWhenThePatternDiesOrSettles(t *testing.T) {
	for picture, want := range map[string]string{
		simtest.RPentomino:           "settled at generation 1,103",
		`......O. OO...... .O...OOO`: "died at generation 130",
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, simtest.Pattern(picture))
			r.SetPauseWhenSettled(true)
			r.sim.SetSpeed(1000)
			r.sim.Play()
			r.pass(120)
			r.wantMessage(want)

			// Running on from there is allowed.
			settled := r.Canvas().Generation
			r.sim.Play()
			r.pass(30)
			if now := r.Canvas().Generation; r.sim.Motion() != sim.Forwards || now < settled+400 || len(r.Messages()) > 0 {
				t.Errorf("running on from generation %d ended at %d", settled, now)
			}
		})
	}
}

package editor

import (
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/region"
	"lifescope/life"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

func cellsAt(picture string, x, y int64) life.Shape { return simtest.PatternAt(picture, x, y).Shape }

// wantSettled is want for work that runs in the background.
func (r *rig) wantSettled(picture string) {
	r.t.Helper()
	r.settle()
	r.want(picture)
}

// amend drags out a rectangle with the modifiers that add or subtract.
func (r *rig) amend(mode SelectMode, from, to plane.Cell) {
	r.Press(from, Click{Amend: true, Shift: mode == Subtract})
	r.Drag(to, false)
	r.Release()
}

func TestPasteModesDoWhatTheirOverlapShowed(t *testing.T) {
	for _, c := range []struct {
		rule, pattern, paste   string
		mode                   PasteMode
		want, covered, removed string
	}{
		{"Life", "OO...O", "O.OO", Or, "OOOO.O", "O", ""},
		{"Life", "OO...O", "O.OO", Copy, "O.OO.O", "O", ".O"},
		{"Life", "OO...O", "O.OO", Xor, ".OOO.O", "", "O"},
		{"Life", "OO...O", "O.OO", And, "O....O", "O", ".O"},
		{"Life", "OO", "OO", Xor, "", "", "OO"},
		{"LifeHistory", "3O24O", "O2O4", Xor, ".OO.O", "", "O"},
		{"LifeHistory", "3O24O", "O2O4", And, "3..4O", "O", ".O"},
		{"LifeHistory", "3O24O", "O2O4", Copy, "O2O4O", "O", ".O"},
		{"345/2/4", "O23", "O32", Xor, ".32", ".23", "O"},
		{"345/2/4", "O23", "O32", And, "O", "O", ".23"},
		{"B3/S23:T8,8", ".OO", "O.O.O", Copy, "O.O", "..O", ".O"},
	} {
		r := newRig(t, under(c.rule, c.pattern))
		r.SetPasteMode(c.mode)
		r.Paste(under(c.rule, c.paste))
		ghost, _ := r.Ghost()
		r.Nudge(plane.Cell{}.Sub(ghost.Bounds().Min))
		r.Pin(2)
		r.settle()
		simtest.WantCells(t, r.Overlap().Covered, cellsAt(c.covered, 0, 0))
		simtest.WantCells(t, r.Overlap().Removed, cellsAt(c.removed, 0, 0))
		foreseen, _ := r.Pinned()
		r.Place()
		r.wantSettled(c.want)
		placed, _ := r.Pinned()
		simtest.WantCells(t, foreseen.Cells, placed.Cells)
		r.Undo()
		r.want(c.pattern)
	}
}

func TestEveryEditKeepsToARaggedSelection(t *testing.T) {
	const pattern = "OO. .OO O.O"
	for want, edit := range map[string]func(*rig){
		"... .OO ..O":           (*rig).ClearInside,
		"OO. ... O..":           (*rig).ClearOutside,
		"..O OOO ..O":           (*rig).Invert,
		"OOO OOO O.O":           func(r *rig) { r.Fill(1) },
		".OO .OO ..O ...":       func(r *rig) { r.Orient(plane.FlipX) },
		"...OO .OO.. ..OO.":     func(r *rig) { r.MoveBy(at(3, 0)) },
		"OO..OO .OO... O.O.O..": func(r *rig) { r.Repeat(Grid{Row{Copies: 2, Step: at(4, 0)}, Row{Copies: 1}}) },
		"... .OO ..O ... ...": func(r *rig) {
			r.Deselect()
			r.SelectRegion(region.Of(box(0, 0, 2, 1), box(0, 2, 1, 1)))
			r.ClearInside()
		},
	} {
		r := newRig(t, simtest.Pattern(pattern))
		r.SelectAll()
		r.amend(Subtract, at(1, 1), at(5, 5))
		simtest.WantCells(t, r.Selected().Shape, cellsAt("OO. ... O..", 0, 0))
		simtest.WantCells(t, r.LeftOut(), cellsAt("... .OO ..O", 0, 0))
		edit(r)
		r.wantSettled(want)
		r.Undo()
		r.want(pattern)
		if !r.Region().Ragged() {
			t.Errorf("%s: undo lost the outline", want)
		}
	}
}

func TestOneGliderIsLiftedOutOfACrowdedBox(t *testing.T) {
	glider, crowd := cellsAt(simtest.Glider, 5, 5), cellsAt("OO OO", 0, 11).Union(cellsAt("OOO", 12, 0))
	r := newRig(t, life.Snapshot{Shape: glider.Union(crowd)})
	r.AddLabel(script.Label{At: at(0, 11), Text: "block"})
	r.SelectAll()
	r.SetSelectMode(Subtract)
	r.SelectObject(at(0, 11))
	r.Sweep(at(12, 0), at(13, 0))
	r.Sweep(at(13, 0), at(14, 0))
	r.MoveInTime(-8)
	r.settle()
	simtest.WantCells(t, r.Canvas().Shape, cellsAt(simtest.Glider, 3, 3).Union(crowd))
	if labels := r.SelectedLabels(); len(labels) > 0 {
		t.Errorf("it takes %v along", labels)
	}
	r.amend(Add, at(12, 0), at(14, 0))
	r.ClearOutside()
	simtest.WantCells(t, r.Canvas().Shape, cellsAt(simtest.Glider, 3, 3).Union(cellsAt("OOO", 12, 0)))
}

func TestASweepThatTurnsBackGivesBackWhatItTook(t *testing.T) {
	r := newRig(t, simtest.Pattern("OOOO"))
	r.SelectAll()
	r.SetSelectMode(Subtract)
	r.Sweep(at(1, 0), at(2, 0))
	r.Sweep(at(2, 0), at(1, 0))
	simtest.WantCells(t, r.Selected().Shape, cellsAt("O.OO", 0, 0))
}

func TestInvertKeepsMarksAndWalls(t *testing.T) {
	for rule, c := range map[string][2]string{"LifeHistory": {".O23456", "O.O4346"}, "345/2/4": {".O23...", "O...OOO"}, "B3/S23:P8,8": {".O", "O.OO"}} {
		r := newRig(t, under(rule, c[0]))
		r.Select(box(0, 0, 7, 1))
		r.Invert()
		r.wantSettled(c[1])
	}
}

func TestRepeatMatchesCopiesMadeOneByOne(t *testing.T) {
	for _, g := range []Grid{
		{Row{Copies: 7, Step: at(5, 1)}, Row{Copies: 3, Step: at(-2, 9)}},
		{Row{Copies: 5, Generations: -30}, Row{Copies: 1}},
		{Row{Copies: 3, Step: at(10, 0)}, Row{Copies: 4, Step: at(0, 10), Generations: 3}},
		{Row{Copies: 3, Step: at(10, 0), Generations: -1}, Row{Copies: 2, Step: at(0, 10), Generations: 7}},
	} {
		var want life.Shape
		for i := range g.Across.Copies {
			for j := range g.Down.Copies {
				offset := g.Across.Step.Mul(i).Add(g.Down.Step.Mul(j))
				long := simtest.PatternAt(simtest.Glider, offset.X-100, offset.Y-100)
				want = want.Union(simtest.Later(long, 400+i*g.Across.Generations+j*g.Down.Generations).Shape)
			}
		}
		for _, rule := range []string{"Life", "LifeHistory"} {
			r := newRig(t, under(rule, simtest.Glider))
			r.SelectAll()
			r.Duplicate()
			r.Repeat(g)
			r.settle()
			ghost, _ := r.Ghost()
			simtest.WantCells(t, ghost.Shape, want)
			r.Cancel()
			r.Repeat(g)
			r.settle()
			simtest.WantCells(t, r.Selected().Shape, want)
		}
	}
}

func TestABillionCopiesShareTheirSquares(t *testing.T) {
	r := newRig(t, simtest.Pattern("OO OO"))
	r.SelectAll()
	r.Repeat(Grid{Row{Copies: 40_000, Step: at(4, 0)}, Row{Copies: 25_000, Step: at(0, 4)}})
	r.settle()
	if r.Canvas().Count() != 4e9 {
		t.Errorf("%d cells", r.Canvas().Count())
	}
}

func TestWhatIsTooLargeIsRefusedAndChangesNothing(t *testing.T) {
	row := func(across Row) func(*rig) { return func(r *rig) { r.Repeat(Grid{across, Row{Copies: 1}}) } }
	fill := func(r *rig) { r.SetTool(Flood); r.trace(at(0, 0)) }
	for _, c := range []struct {
		rule, message string
		edit          func(*rig)
	}{
		{"Life", "open to the endless plane", func(r *rig) { r.Deselect(); fill(r) }},
		{"B3/S23:T0,9", "open to the endless plane", func(r *rig) { r.Deselect(); fill(r) }},
		{"Life", "memory", func(r *rig) { r.sim.Budget().SetLimit(1 << 18); r.Select(box(-5000, -5000, 9000, 9000)); fill(r) }},
		{"Life", "32,768", func(r *rig) { r.Select(plane.Everywhere()); r.Invert() }},
		{"Life", "edge of the plane", row(Row{Copies: 5, Step: at(1<<61, 0)})},
		{"Life", "10,000 copies", row(Row{Copies: 10_001, Generations: 1})},
		{"Life", "past is not known", row(Row{Copies: 2, Generations: -5})},
		{"B3/S23:T20,20", "outside the grid", row(Row{Copies: 4, Step: at(5, 0)})},
	} {
		r := newRig(t, under(c.rule, simtest.RPentomino))
		r.SelectAll()
		c.edit(r)
		r.wantSettled(simtest.RPentomino)
		r.wantMessage(c.message)
	}
}

func TestFiguresFollowThePointerAndAreOneStep(t *testing.T) {
	for tool, want := range map[Tool]string{Line: "O... .OO. ...O", Rectangle: "OOOO O..O OOOO", Box: "OOOO OOOO OOOO"} {
		r := newRig(t, simtest.Pattern("O"))
		r.SetTool(tool)
		r.trace(at(0, 0), at(9, -4), at(3, 2))
		r.want(want)
		r.SetErasing(true)
		r.Tap(at(0, 0), false)
		r.Drag(at(3, 2), false)
		r.Tap(at(3, 2), false)
		r.want("")
		r.Undo()
		r.Undo()
		r.want("O")
	}
}

func TestAFloodStopsAtDiagonalsAndCrossesJoinedEdges(t *testing.T) {
	const diamond = "..O.. .O.O. O...O .O.O. ..O.."
	r := newRig(t, under("LifeHistory", diamond))
	r.SetTool(Flood)
	r.SetPen(4)
	r.trace(at(2, 2))
	r.wantSettled("..O.. .O4O. O444O .O4O. ..O..")
	r.SetPen(1)
	r.trace(at(0, 2))
	r.wantSettled("..... ..4.. .444. ..4..")
	r.Select(box(0, 0, 5, 3))
	r.trace(at(0, 0))
	r.wantSettled("OOOOO OO4OO O444O ..4..")

	for grid, want := range map[string]int64{"T": 64, "P": 40} {
		r := newRig(t, life.Snapshot{Rule: simtest.Rule("B3/S23:" + grid + "8,8")})
		r.trace(at(0, -4), at(0, 3))
		r.SetTool(Flood)
		r.trace(at(-1, 0))
		r.settle()
		if r.Canvas().Count() != want {
			t.Errorf("on %s8,8 there are %d cells", grid, r.Canvas().Count())
		}
	}
}

func TestADrawingHasItsSymmetryAboutAnyCentre(t *testing.T) {
	images := []int64{1, 2, 2, 4, 2, 2, 4, 2, 4, 8}
	for s := range Symmetries {
		for _, centre := range []plane.Rect{box(-7, 3, 1, 1), box(-7, 3, 2, 2), box(-7, 3, 4, 3)} {
			r := newRig(t, life.Snapshot{})
			r.Select(centre)
			r.SetSymmetry(s, plane.Cell{})
			r.trace(at(1, 6), at(2, 6))
			drawn := r.Canvas().Shape
			if drawn.Count() != 2*images[s] {
				t.Errorf("%s about %v draws %d cells", s, centre, drawn.Count())
			}
			for _, turn := range s.Turns() {
				r.Select(r.Symmetry().Centre().Grow(20))
				r.Orient(turn)
				simtest.WantCells(t, r.Canvas().Shape, drawn)
			}
		}
	}
}

func TestALargeOverlapIsWorkedOutAndGivenUpInTheBackground(t *testing.T) {
	wide := life.Snapshot{Shape: cellsAt("OO", -400, -400).Union(cellsAt("O", 400, 400))}
	r := newRig(t, wide)
	r.Paste(wide)
	r.settle()
	simtest.WantCells(t, r.Overlap().Covered, wide.Shape)
	r.Nudge(at(1, 0))
	r.loop.Frame(tick)
	r.Cancel()
	r.settle()
	if r.Overlap() != (Overlap{}) {
		t.Error("the overlap outlasts its paste")
	}
}

package editor

import (
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/piece"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func (r *rig) setRule(name string) {
	r.SetRule(simtest.Rule(name))
	r.settle()
}

// placeAtOrigin puts the top left corner of the floating paste there.
func (r *rig) placeAtOrigin() {
	ghost, _ := r.Ghost()
	r.Nudge(plane.Cell{}.Sub(ghost.Bounds().Min))
	r.Place()
	r.settle()
}

func TestAChangeOfFamilyConvertsTheCellsInOneStep(t *testing.T) {
	for _, c := range []struct{ from, cells, to, want, message string }{
		{"LifeHistory", "O23456", "Life", "O.O.O", "Only the live cells"},
		{"LifeHistory", "O2", "Life", "O", ""},
		{"LifeHistory", "O23456", "LifeSuper", "O23456", ""},
		{"LifeSuper", "6789", "LifeHistory", "634O", "Colours become plain"},
		{"LifeInvestigator", "O23", "LifeHistory", "O", "Only the live cells"},
		{"3456/2/6", "O2345", "345/2/4", "O23", "lacks"},
	} {
		r := newRig(t, under(c.from, c.cells))
		r.setRule(c.to)
		r.want(c.want)
		if c.message != "" {
			r.wantMessage(c.message)
		} else if told := r.Messages(); len(told) > 0 {
			t.Errorf("%s to %s: told %q", c.from, c.to, told[0].Text)
		}
		r.Undo()
		r.want(c.cells)
		r.wantRule(c.from)
	}
}

func TestAStrokePaintsOverOtherStatesAndErasesFromItsOwn(t *testing.T) {
	r := newRig(t, under("LifeHistory", "O2.4"))
	r.SetPen(rule.Wall)
	r.trace(at(0, 0), at(2, 0))
	r.want("6664")
	r.trace(at(2, 0), at(3, 0))
	r.want("66")
	r.SetPen(0)
	r.trace(at(2, 0), at(1, 0))
	r.want("6")
	r.Press(at(0, 0), Click{Pick: true})
	r.Select(box(0, 0, 2, 2))
	r.Fill(1)
	r.want("66 66")

	r.setRule("Life")
	r.trace(at(0, 0))
	r.want("O")
}

func TestStrokesThatOnlyChangeStatesSurviveBackgroundWork(t *testing.T) {
	for to, want := range map[string]string{"LifeSuper": "34O", "Life": "O.O"} {
		r := newRig(t, under("LifeHistory", "OOO"))
		proceed := make(chan struct{})
		r.do(operation{"Change rule", never, func(b *workbench) error {
			<-proceed
			b.pattern.Rule = simtest.Rule(to)
			return nil
		}})
		for x, state := range []life.State{rule.MarkedAlive, rule.MarkedDead} {
			r.SetPen(state)
			r.trace(at(int64(x), 0))
		}
		close(proceed)
		r.settle()
		r.want(want)
	}
}

func TestMarksTravelWithTheSelection(t *testing.T) {
	r := newRig(t, under("LifeHistory", "O23"))
	r.SelectAll()
	r.Orient(plane.FlipX)
	r.want("32O")
	r.Mark()
	r.want("323")
	r.Mark()
	r.want("343")
	r.Nudge(at(1, 0))
	r.Unmark()
	r.want(".O2O")
	r.ClearTrail()
	r.want(".O.O")
	r.Unmark()
	r.wantMessage("no marked cells")
}

func TestClearingTheTrailKeepsToTheSelection(t *testing.T) {
	r := newRig(t, under("LifeHistory", "2422O6"))
	r.Select(box(0, 0, 3, 1))
	r.ClearTrail()
	r.want(".4.2O6")
	r.Deselect()
	r.ClearTrail()
	r.want(".4..O6")
}

func TestADoubleClickTakesAnObjectWithItsMarksButNotTheTrail(t *testing.T) {
	r := newRig(t, under("LifeHistory", "3O2222222OO O32222222OO"))
	r.Press(at(0, 0), Click{Double: true, Shift: true})
	r.settle()
	simtest.WantCells(t, r.Selected().Shape, simtest.Pattern("3O O3").Shape)
}

func TestPastedMarksNeverCoverLiveCells(t *testing.T) {
	r := newRig(t, under("LifeHistory", "OO42O2"))
	r.Paste(under("LifeHistory", "24246O2"))
	r.placeAtOrigin()
	r.want("OO446O2")
}

func TestAPasteFromAnotherFamilyIsConvertedAndSaysSo(t *testing.T) {
	r := newRig(t, under("Life", ". . O"))
	r.Paste(under("LifeHistory", "3246O"))
	r.wantMessage("Only the live cells are kept")
	r.placeAtOrigin()
	r.want("O...O . O")

	r.Undo()
	r.Paste(under("LifeHistory", "3246O"))
	r.Orient(plane.FlipX)
	r.press("Switch to LifeHistory")
	r.placeAtOrigin()
	r.want("O6423 . O")
}

func TestAFloatingPasteFollowsAnUndoneChangeOfRule(t *testing.T) {
	r := newRig(t, under("Life", ". . O"))
	r.setRule("345/2/4")
	r.Paste(under("345/2/4", "O23O"))
	r.Undo()
	r.settle()
	r.wantMessage("converted")
	r.placeAtOrigin()
	r.want("O..O . O")
}

func TestPlainCellsGoIntoHistoryAsTheyAre(t *testing.T) {
	r := newRig(t, under("LifeHistory", ""))
	r.Paste(under("Life", simtest.Blinker))
	r.MoveInTime(2)
	r.placeAtOrigin()
	r.want(simtest.Blinker)
	r.wantRule("LifeHistory")

	r.Paste(under("HighLife", "O"))
	r.press("Switch to HighLifeHistory")
	r.wantRule("B36/S23History")
}

func TestThePreviewIsTrueInEveryFamilyAndAcrossEverySeam(t *testing.T) {
	const ahead = 12
	for _, name := range []string{
		"LifeHistory", "LifeSuper:T120+7,120", "LifeInvestigator", "345/2/4", "Life:K120*,120", "/2/3:C120,120", "Life:S120",
		"WireWorld", "R2,C0,M1,S7..11,B7..9,NM",
	} {
		pattern := life.Snapshot{Rule: simtest.Rule(name)}
		w := unlimitedWork()
		for state := range life.State(min(pattern.Rule.States(), 7)) {
			density := map[bool]float64{true: 0.4, false: 0.01}[state == rule.Alive]
			cells, _ := life.RandomShape(t.Context(), box(-60, -60, 120, 120), density, uint64(state))
			pattern.Shape = pattern.Union(w.InState(cells, state))
		}
		r := newRig(t, pattern)
		r.SetPreview(ahead)
		r.Paste(under(name, simtest.RPentomino))
		r.Hover(at(30, -57))
		r.settle()
		r.loop.Frame(tick)
		ghost, _ := r.Ghost()
		got, _ := r.Preview()
		r.Place()
		r.settle()
		later := simtest.Later(r.Canvas(), got.Generations)
		want := w.Unmarked(later.Shape, later.Rule)
		if !later.Rule.Joined() {
			want = want.Crop(ghost.Bounds().Grow((ahead + piece.Overtime + previewMargin) * int64(later.Rule.Range())))
		}
		simtest.WantCells(t, got.Future, want)
	}
}

func TestSettlingSeesThroughMarksAndMindsWalls(t *testing.T) {
	for _, c := range []struct{ rule, cells, message string }{
		{"LifeHistory", "3.. .O. ..O", "died at generation 2"},
		{"LifeHistory", "6OO .OO", "died at generation"},
		{"LifeHistory", "3O O.", "settled at generation 1"},
		{"23/3/5", "O", "died at generation 4"},
	} {
		r := newRig(t, under(c.rule, c.cells))
		r.SetPauseWhenSettled(true)
		r.loop.Frame(tick)
		r.sim.Play()
		r.settle()
		r.wantMessage(c.message)
	}
}

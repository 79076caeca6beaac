package session

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"lifescope/game/internal/document"
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/expect"
	"lifescope/game/internal/system/store"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

func TestEachFileGetsATabAndOnlyAnUntouchedOneIsReused(t *testing.T) {
	path := fileOf(t, "blinker.rle", blinker)
	w := start(t, t.TempDir(), "acorn", "no-such-file.rle", path, "glider")
	w.wantTabs("[Acorn], blinker.rle, Glider")
	w.do(func() { w.OpenPaths(path) })
	w.wantTabs("Acorn, [blinker.rle], Glider")
	w.draw(9, 9)
	w.do(w.NewTab)
	w.do(func() { w.OpenPaths(path) })
	w.wantTabs("Acorn, blinker.rle •, Glider, [blinker.rle]")

	w.do(w.NewTab)
	w.draw(0, 0)
	w.do(w.editor().Undo)
	w.do(func() { w.OpenUnsaved(pattern.Pattern{Snapshot: simtest.Pattern(simtest.Glider), Name: "Part"}) })
	w.wantTabs("Acorn, blinker.rle •, Glider, blinker.rle, Untitled, [Part •]")
}

func TestTabsComeBackWithAllThatIsTheirOwn(t *testing.T) {
	dir := t.TempDir()
	w := start(t, dir, "acorn", "glider", "pulsar")
	area := plane.Rect{Max: plane.Cell{X: 2, Y: 3}}
	w.Turn(1)
	w.goTo(8)
	w.sim().SetSpeed(5)
	w.sim().SetStepSize(4)
	w.editor().Select(area)
	w.Current().SetRule(simtest.Rule("HighLife"))
	w.editor().TypeNotes(store.Notes{Name: "Mine"})
	w.Shift(1)
	w.do(w.NewTab)
	w.Turn(-1)
	const tabs = "Acorn, Pulsar, [Mine •], Untitled"
	w.wantTabs(tabs)

	for range 2 {
		w = w.restart(dir)
		w.wantTabs(tabs)
		if s := w.sim(); s.Snapshot().Generation != 8 || s.Speed() != 5 || s.StepSize() != 4 || s.Snapshot().Rule.Name() != "HighLife" || w.editor().Selection() != area {
			t.Errorf("generation %d of %v at %v by %d, selecting %v", s.Snapshot().Generation, s.Snapshot().Rule, s.Speed(), s.StepSize(), w.editor().Selection())
		}
		if other := w.Tabs()[0]; other.Sim.Speed() != sim.DefaultSpeed || other.Sim.Snapshot().Rule.Name() != "Life" || !other.Editor.Selection().Empty() {
			t.Error("the first tab has something of the third")
		}
	}
}

func TestAClosedTabReopensWhereItWas(t *testing.T) {
	w := start(t, t.TempDir(), "acorn", "glider", "pulsar")
	w.Turn(1)
	w.draw(9, 9)
	w.closeTab()
	w.wantTabs("Acorn, [Pulsar]")
	w.press("Glider is kept", "Reopen")
	w.wantTabs("Acorn, [Glider •], Pulsar")
	w.wantUnsavedWork("")
	w.do(w.editor().Undo)

	for range 4 {
		w.closeTab()
	}
	w.wantTabs("[Untitled]")
	for range 4 {
		w.do(w.ReopenTab)
	}
	w.wantTabs("Acorn, [Glider], Pulsar")
}

func TestALargeClosedTabComesBackFromItsAutosave(t *testing.T) {
	w, soup := start(t, t.TempDir(), "acorn"), simtest.Soup(512, 1)
	closed := w.OpenPattern(pattern.Pattern{Snapshot: soup, Name: "Soup"})
	w.closeTab()
	w.do(w.ReopenTab)
	if w.Current() == closed {
		t.Error("it was kept in memory")
	}
	w.wantTabs("Acorn, [Soup]")
	simtest.Want(t, w.sim().Snapshot(), soup)
}

// The closed document is still filling in its population graph, after which it would autosave once more.
func TestALargeTabReopenedAtOnceIsNotShelvedAgain(t *testing.T) {
	dir := t.TempDir()
	w := start(t, dir, "acorn")
	w.OpenPattern(pattern.Pattern{Snapshot: simtest.Soup(512, 1), Name: "Soup"})
	w.sim().GoTo(300)
	w.until(func() bool { return w.sim().Snapshot().Generation == 300 })
	w.CloseTab(w.Current())
	w.ReopenTab()
	for len(w.Tabs()) < 2 {
		w.loader.poll()
	}
	w.Turn(1)
	w.Tabs()[1].Autosave()
	w.settle()
	w.restart(dir).wantTabs("[Acorn], Soup")
}

func TestClosedTabsStayClosed(t *testing.T) {
	dir := t.TempDir()
	w := start(t, dir, "acorn", "glider")
	w.draw(9, 9)
	w.closeTab()
	w.closeTab()
	w = w.restart(dir)
	w.wantTabs("[Untitled]")
	w.wantUnsavedWork("Acorn")
}

func TestADuplicateHasTheTimelineButNotTheFile(t *testing.T) {
	w := start(t, t.TempDir(), fileOf(t, "glider.rle", glider), "acorn")
	w.goTo(4)
	w.draw(9, 9)
	w.do(w.Duplicate)
	w.wantTabs("glider.rle •, [glider.rle copy •], Acorn")
	w.do(w.editor().Restart)
	w.want("glider.rle copy •", 5)
	if original := w.Tabs()[0].Sim; original.Edits() != 1 || w.Current().File().Path != "" {
		t.Errorf("the original has %d edits, and the copy's file is %q", original.Edits(), w.Current().File().Path)
	}
}

func TestOpeningAFileDoesNotEndASessionOfSeveralTabs(t *testing.T) {
	dir := t.TempDir()
	start(t, dir, "acorn", "glider").Close()
	w := start(t, dir, "pulsar")
	w.wantSaid("The last session had 2 tabs")
	w = w.restart(dir)
	w.wantTabs("[Pulsar]")
	w.do(w.Recovery.ReopenEarlier)
	w.wantTabs("Pulsar, [Acorn], Glider")
	w.restart(dir).wantTabs("Pulsar, [Acorn], Glider")
}

func TestQuittingWhileTabsArriveLosesNone(t *testing.T) {
	dir := t.TempDir()
	start(t, dir, "acorn", "glider", "pulsar").Close()
	w := newWindow(dir)
	w.Start()
	w.until(func() bool { return !w.Current().Placeholder })
	w.Close()
	start(t, dir).wantTabs("[Acorn], Glider, Pulsar")
}

func TestASaveAnsweredFromAnotherTabIsFinished(t *testing.T) {
	w := start(t, t.TempDir(), "acorn", "glider")
	w.Current().SaveAs()
	w.do(func() { w.Turn(1) })
	w.do(func() { w.Chosen(fileOf(t, "mine.rle", "")) })
	w.wantTabs("mine.rle, [Glider]")
}

func TestOnlyTabsThatRunAreUpdatedAndHaveEngines(t *testing.T) {
	w := start(t, t.TempDir(), "acorn", "glider", "pulsar")
	runner := w.Current()
	runner.Sim.Play()
	w.tick()
	alone := w.Budget.Engine().Memory
	for range 2 {
		w.Turn(1)
		w.sim().Step()
		w.until(func() bool { return w.sim().Motion() == sim.Paused })
	}
	w.until(func() bool {
		w.now = w.now.Add(10 * time.Millisecond)
		return !w.Tabs()[1].Sim.HasEngine() && runner.Sim.Snapshot().Generation >= 5
	})
	if each := w.Budget.Engine().Memory; each > alone/2 || each <= alone/3 {
		t.Errorf("each engine has %d bytes of %d, want a share of two", each, alone)
	}
	w.do(runner.Sim.Pause)
	if runner.Sim.HasEngine() {
		t.Error("a paused tab out of sight keeps its engine")
	}
}

func TestTheCachesOfAllTabsKeepWithinTheBudget(t *testing.T) {
	w := start(t, t.TempDir(), "acorn")
	w.Budget.SetLimit(8 << 20)
	for i := range uint64(6) {
		w.OpenPattern(pattern.Pattern{Snapshot: simtest.Soup(256, i)})
		for generation := range int64(30) {
			w.goTo(generation)
		}
	}
	w.now = w.now.Add(time.Second)
	w.tick()
	var sum int64
	for _, d := range w.Tabs() {
		sum += d.Sim.CheckpointBytes()
	}
	if limit := w.Budget.Checkpoints(); sum > limit || sum < limit/2 {
		t.Errorf("checkpoints take %d bytes of %d", sum, limit)
	}
}

func TestTabsOutOfSightCountAgainstTheBudget(t *testing.T) {
	w, soup := start(t, t.TempDir(), "acorn"), simtest.Soup(1024, 1)
	before := w.Budget.Engine().Memory
	heavy := w.OpenPattern(pattern.Pattern{Snapshot: soup})
	w.do(func() { w.Turn(1) })
	if taken, want := before-w.Budget.Engine().Memory, soup.Footprint(life.Shape{}); taken != want {
		t.Errorf("the soup takes %d bytes from the engine, want %d", taken, want)
	}
	w.do(func() { w.CloseTab(heavy) })
	if after := w.Budget.Engine().Memory; after != before {
		t.Errorf("the engine has %d bytes, and had %d", after, before)
	}
}

func TestPlacesAlwaysGiveTheOrderOfTheTabs(t *testing.T) {
	expect.Always(t, func(t *rapid.T) {
		s := New("", nil)
		defer s.Close()
		for i := range 3 {
			s.OpenPattern(pattern.Pattern{Name: fmt.Sprint(i)})
		}
		tab := func(t *rapid.T) *document.Document {
			return s.Tabs()[rapid.IntRange(0, len(s.Tabs())-1).Draw(t, "tab")]
		}
		t.Repeat(map[string]func(*rapid.T){
			"move":      func(t *rapid.T) { s.Move(tab(t), rapid.IntRange(-1, 5).Draw(t, "to")) },
			"close":     func(t *rapid.T) { s.CloseTab(tab(t)) },
			"reopen":    func(*rapid.T) { s.ReopenTab() },
			"duplicate": func(*rapid.T) { s.Duplicate() },
			"squeeze": func(*rapid.T) {
				for range 70 { // more halvings than a fraction has bits
					s.Move(s.Tabs()[min(2, len(s.Tabs())-1)], 1)
				}
			},
			"": func(t *rapid.T) {
				for i, d := range s.Tabs()[1:] {
					if d.Tab.Place <= s.Tabs()[i].Tab.Place || !slices.Contains(s.Tabs(), s.Current()) {
						t.Fatalf("tab %d is placed at %v, after %v", i+1, d.Tab.Place, s.Tabs()[i].Tab.Place)
					}
				}
			},
		})
	})
}

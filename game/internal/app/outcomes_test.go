package app

import (
	"testing"
	"time"

	"lifescope/life/rule"
)

// floatGlider floats a glider that heads for the origin, and leaves it there long enough to count.
func (u *user) floatGlider() {
	u.t.Helper()
	u.MoveTo(u.over(-6, -6))
	u.offer("bo$2bo$3o!")
	u.press("Ctrl+V")
	u.until("the paste floats", u.floating)
	u.Driver.Tick()
	u.Wait(time.Second)
}

func (u *user) waitForOutcomes() {
	u.t.Helper()
	u.until("the search ends", func() bool { return u.Shows("2,500 placements") && !u.Shows("Stop") })
}

func TestThePointerReachesTheOutcomesWithoutLosingThem(t *testing.T) {
	u := launch(t, "block")
	u.choose("Inspector")
	u.floatGlider()
	u.waitForOutcomes()
	u.MoveTo(u.over(8, 0))
	u.choose("4 beehives")
	u.sees("way 1 of 2")
	first, _ := u.work.editor().Ghost()
	u.Wait(time.Second)
	u.choose("4 beehives")
	u.sees("way 2 of 2")
	if second, _ := u.work.editor().Ghost(); second.Bounds() == first.Bounds() && second.Phase == first.Phase {
		t.Error("the second click left the paste where it was")
	}
	u.choose("Place")
	u.answer("G", "100")
	u.sees("POPULATION 24")
}

func TestOutcomesByKeyboardInHistory(t *testing.T) {
	u := launch(t, "eater")
	history, _ := u.pattern().Rule.WithFamily(rule.History)
	u.work.editor().SetRule(history)
	u.floatGlider()
	u.press("Shift+V")
	u.Type("survives")
	u.sees("Nothing new")
	if u.Shows("Nothing left") {
		t.Errorf("the filter left %q", u.Texts())
	}
	u.press("Enter", "Esc", "Enter")
	u.answer("G", "100")
	u.sees("POPULATION 7")
}

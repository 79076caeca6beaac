package app

import "testing"

func TestACensusRowLeadsToItsObject(t *testing.T) {
	u := launch(t, "r-pentomino")
	u.choose("Inspector", "Census")
	u.until("the census", func() bool { return u.Shows("Settles at generation 1,103") })
	u.choose("Loaf")
	u.settle()
	u.wantGeneration(1103)
	u.press("I")
	u.until("the loaf's apgcode", func() bool { return u.Shows("xs7_2596") })
}

func TestALibraryPatternIsStamped(t *testing.T) {
	u := blank(t)
	u.choose("Glider")
	u.until("the stamp to float", u.floating)
	u.ClickAt(u.over(0, 0))
	u.settle()
	if got := u.pattern().Count(); got != 5 {
		t.Errorf("%d cells are alive", got)
	}
}

func TestAReportGoesWithItsPattern(t *testing.T) {
	u := launch(t, "glider")
	u.press("I")
	u.sees("xq4_153")
	u.press("Ctrl+N")
	if u.Shows("xq4_153") {
		t.Error("the report on the glider is still showing")
	}
}

package app

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheRuleDialogInstallsAFileThatItLacks(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Many.rule")
	if err := os.WriteFile(path, []byte("@RULE Many\n@TABLE\nn_states:256\nneighborhood:vonNeumann\nsymmetries:none\n@NAMES\n255 the last\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	u := blank(t)
	u.answer("U", "Many:T20,20")
	u.choose("Choose its file…")
	u.work.session.Chosen(path)
	u.sees("A table of 256 states")
	u.press("Enter")
	if got := u.pattern().Rule.String(); got != "Many:T20,20" {
		t.Fatalf("the rule is %s", got)
	}
	u.Click("states.later")
	u.sees("State 14")
	u.press("2", "5", "5")
	u.sees("255 · the last")
}

func TestEveryFeatureCopesWithEveryFamily(t *testing.T) {
	u := blank(t)
	for _, spelling := range []string{"WireWorld:T12,12", "R2,C3,S6-9,B7-8:T12,12", "R2,C0,S6-9,B7-8:P12,12", "W30:P12,12", "B2o/S2m34H:K12*,12"} {
		u.answer("U", spelling)
		u.work.editor().Soup(u.pattern().Rule.Area(), 0.4)
		u.settle()
		if r := u.pattern().Rule; r.String() != spelling || r.Name() == "WireWorld" && u.pattern().HighestState() != 3 {
			t.Fatalf("%s gave %v, with states up to %d", spelling, r, u.pattern().HighestState())
		}
		u.MoveTo(u.over(0, 0))
		u.press("W", "N", "W", "I", "C", "Ctrl+A", "X", "R", "Ctrl+C", "Ctrl+V", "Enter", "Esc")
		u.Press("Ctrl+K")
		u.Type("trail")
		if offered := u.Shows("Keep a trail"); offered != (spelling[0] == 'B') {
			t.Errorf("%s: a trail is offered: %v", spelling, offered)
		}
		u.press("Esc")
	}
}

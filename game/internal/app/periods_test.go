package app

import (
	"strings"
	"testing"

	"lifescope/render"
)

func TestIdentifyColoursCellsByPeriodUntilAnEdit(t *testing.T) {
	u := launch(t, "blinker")
	plain, empty := render.Dark().Cell, u.colourOf(1, 1)
	u.press("I")
	u.sees("Stator")
	u.settle()
	stator, alive, dead := u.colourOf(1, 0), u.colourOf(0, 0), u.colourOf(1, 1)
	if stator != u.Context.Palette.Muted || alive == plain || alive == stator || dead == empty || dead == alive {
		t.Errorf("the stator is %v, and the rotor %v and %v", stator, alive, dead)
	}
	u.press("N")
	if u.colourOf(1, 1) != alive || u.colourOf(0, 0) != dead {
		t.Error("the colours do not follow the phase")
	}
	u.choose("Colour cells by period")
	if u.colourOf(1, 0) == stator {
		t.Error("the colours cannot be switched off")
	}
	u.choose("Colour cells by period")
	u.ClickAt(u.over(0, 0))
	u.settle()
	if u.colourOf(1, 0) == stator || u.Shows("Colour cells by period") {
		t.Error("the colours outlast an edit")
	}
}

func TestTheAnswerIsCopiedAsText(t *testing.T) {
	u := launch(t, "block")
	u.press("I")
	u.sees("Copy as text")
	u.choose("Copy as text")
	if got := u.copied(); !strings.HasPrefix(got, "Block\nStill life\n  Rule          B3/S23\n") || !strings.Contains(got, "  Least rule    B/S3a\n") {
		t.Errorf("the clipboard holds %q", got)
	}
}

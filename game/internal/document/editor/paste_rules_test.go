package editor

import (
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/life"
)

func under(name, picture string) life.Snapshot {
	s := simtest.Pattern(picture)
	s.Rule = simtest.Rule(name)
	return s
}

// press presses the button of the only message.
func (r *rig) press(button string) {
	r.t.Helper()
	messages := r.Messages()
	if len(messages) != 1 || messages[0].Button != button || messages[0].Stale() {
		r.t.Fatalf("messages %+v, want one with the button %q", messages, button)
	}
	messages[0].Do()
	r.settle()
	if !messages[0].Stale() {
		r.t.Fatalf("%q outlives its button", messages[0].Text)
	}
}

func (r *rig) wantRule(name string) {
	r.t.Helper()
	if got := r.Canvas().Rule; got != simtest.Rule(name) {
		r.t.Fatalf("the rule is %v, want %s", got, name)
	}
}

func TestAnEmptyDocumentAdoptsThePastesRule(t *testing.T) {
	for _, c := range []struct{ ours, theirs, want string }{
		{"Life", "HighLife", "HighLife"},
		{"HighLife", "Life", "Life"},
		{"B3/S23:T20,20", "HighLife", "B36/S23:T20,20"},
		{"Life", "B3/S23:T20,20", "B3/S23:T20,20"},
	} {
		r := newRig(t, life.Snapshot{Rule: simtest.Rule(c.ours)})
		r.Paste(under(c.theirs, simtest.Glider))
		r.wantRule(c.want)
		r.Messages()[0].Do()
		r.wantRule(c.ours)
		if !r.Floating() {
			t.Errorf("keeping %s dropped the paste", c.ours)
		}
	}
}

func TestElsewhereTheMessageOffersThePastesRule(t *testing.T) {
	r := newRig(t, under("B3/S23:T20,20", simtest.Blinker))
	r.Paste(under("B36/S23:T3,3", simtest.Glider))
	r.wantRule("B3/S23:T20,20")
	r.press("Switch to HighLife")
	r.wantRule("B36/S23:T20,20")
}

func TestALifeStampLeavesAChosenRuleAlone(t *testing.T) {
	r := newRig(t, life.Snapshot{Rule: simtest.Rule("HighLife")})
	r.Stamp(simtest.Pattern(simtest.Glider))
	r.wantRule("HighLife")
	r.wantMessage("made for Life")
}

func TestAPasteKeepsStepWithAFlashingBackground(t *testing.T) {
	object := under("B02a8/S012ae4", "OO O.")
	for copied := range int64(2) {
		for _, wait := range []int64{0, 1, 2} {
			r := newRig(t, life.Snapshot{})
			r.Paste(simtest.Later(object, copied))
			r.goTo(wait)
			r.MoveInTime(1)
			ghost, _ := r.Ghost()
			r.Place()
			r.settle()
			if age := copied + ghost.Phase; age%2 != wait%2 {
				t.Errorf("generation %d of the object was placed at generation %d", age, wait)
			} else if want, err := simtest.Later(object, age).Translate(ghost.Offset); err == nil {
				simtest.WantCells(t, r.Canvas().Shape, want)
			}
		}
	}
	r := newRig(t, life.Snapshot{Rule: object.Rule})
	r.Paste(simtest.Later(object, 1))
	r.wantMessage("background flashes")
}

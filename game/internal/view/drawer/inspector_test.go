package drawer

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/plane"
)

func openInspector(t *testing.T, host Host) (*Inspector, user) {
	in := NewInspector(host)
	t.Cleanup(in.Close)
	return in, show(t, in.Layout)
}

func TestIdentifyTakesTheSelection(t *testing.T) {
	host := newHost(t, "queen-bee-shuttle")
	_, u := openInspector(t, host)
	u.clicks("Identify")
	u.sees("Queen bee shuttle", "Period 30 oscillator", "20 to 33 cells")
	host.selection = plane.Span(plane.Cell{}, plane.Cell{X: 2, Y: 9})
	u.clicks("Identify")
	u.sees("Block", "xs4_33")
}

func TestIdentifyTellsOfAGun(t *testing.T) {
	_, u := openInspector(t, newHost(t, "gosper-glider-gun"))
	u.clicks("Identify")
	u.sees("Period 30 gun", "a glider")
	if u.Shows("Look further") {
		t.Error("it offers to look further for an answer that it has")
	}
}

func TestCensusRowsVisitTheirObjectsInTurn(t *testing.T) {
	host := newHost(t, "r-pentomino")
	_, u := openInspector(t, host)
	u.clicks("Census")
	u.sees("Settles at generation 1,103", "116 cells in 25 objects")
	for range 7 {
		u.clicks("Glider")
	}
	u.sees("1 of 6")
	if f := host.flights; host.wentTo != 1103 || len(f) != 7 || f[6] != f[0] || slices.Contains(f[1:6], f[0]) || f[0].Width() != 3 {
		t.Errorf("went to generation %d and flew to %v", host.wentTo, f)
	}
	host.revision++
	u.sees("The pattern has changed")
	if u.clicks("Block"); len(host.flights) != 7 {
		t.Error("it flew to a place in a pattern that is gone")
	}
}

func TestCancelKeepsTheLastReport(t *testing.T) {
	host := newHost(t, "glider")
	in, u := openInspector(t, host)
	u.clicks("Identify")
	u.sees("xq4_153")
	host.document = newHost(t, "puffer-train").document
	u.clicks("Census")
	u.clicks("Cancel")
	if u.sees("xq4_153"); in.Cancel() || len(host.messages) > 0 {
		t.Errorf("work went on, or said %q", host.messages)
	}
}

func TestNotesAreEditedAndFollowTheDocument(t *testing.T) {
	host := newHost(t, "acorn")
	u := show(t, NewNotes(host).Layout)
	u.sees("Acorn", "Charles Corderman")
	u.Click("notes.comments")
	u.Press("Ctrl+A")
	u.Type("one")
	u.Press("Enter")
	u.Type("two")
	if got := host.document; got.Name != "Acorn" || !slices.Equal(got.Comments, []string{"one", "two"}) {
		t.Errorf("the document has %q and %q", got.Name, got.Comments)
	}
	host.document = newHost(t, "toad").document
	u.sees("Toad")
}

func TestNamerWaitsForTheCursorToRest(t *testing.T) {
	s, cell, start := newHost(t, "glider").Snapshot(), plane.Cell{X: 1, Y: 1}, time.Now()
	n := Namer{Budget: task.NewBudget(64 << 20)}
	defer n.Close()
	n.Name(start, s, cell, true)
	if n.Name(start.Add(restingTime/2), s, cell, true); n.search != nil {
		t.Fatal("it looked before the cursor had rested")
	}
	text, area, ok := "", plane.Rect{}, false
	for ; !ok && time.Since(start) < 10*time.Second; time.Sleep(time.Millisecond) {
		text, area, ok = n.Name(start.Add(restingTime), s, cell, true)
	}
	if text != "Glider · c/4 diagonal spaceship" || area != s.Bounds() {
		t.Errorf("got %q at %v", text, area)
	}
	if _, _, ok := n.Name(start.Add(restingTime), s, cell, false); ok {
		t.Error("the name stayed while the pattern ran")
	}
}

func TestLookingFurther(t *testing.T) {
	in, u := openInspector(t, newHost(t, "spacefiller"))
	u.clicks("Identify")
	u.sees("No period within 916 generations")
	u.clicks("Look further")
	if in.work == nil {
		t.Fatal("no search began")
	}
	u.await("the new limit", func() bool { return u.Shows("9,160") || in.work.limit.Load() == 9_160 })
}

func TestACensusKeepsToTheBudget(t *testing.T) {
	host := newHost(t, "acorn")
	host.memory = 1 << 20
	host.document.Shape, _ = life.RandomShape(t.Context(), plane.Rect{Max: plane.Cell{X: 4000, Y: 4000}}, 0.5, 1)
	inspector := NewInspector(host)
	u := show(t, inspector.Layout)
	inspector.Census()
	u.await("a refusal", func() bool { return len(host.messages) > 0 })
	if !strings.Contains(host.messages[0], "memory") {
		t.Errorf("it said %q", host.messages)
	}
}

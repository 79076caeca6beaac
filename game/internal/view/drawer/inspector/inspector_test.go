package inspector

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lifescope/game/internal/task"
	"lifescope/game/internal/view/drawer/drawertest"
	"lifescope/life"
	"lifescope/life/plane"
)

// fakeHost records where the tab has the window go.
type fakeHost struct {
	drawertest.Host
	revision int
	flights  []plane.Rect
	wentTo   int64
}

func newHost(t *testing.T, name string) *fakeHost {
	return &fakeHost{Host: drawertest.Host{Pattern: drawertest.Pattern(t, name)}}
}

func (h *fakeHost) Revision() int         { return h.revision }
func (h *fakeHost) FlyTo(area plane.Rect) { h.flights = append(h.flights, area) }
func (h *fakeHost) GoTo(generation int64) { h.wentTo = generation }

func openInspector(t *testing.T, host Host) (*Tab, drawertest.User) {
	in := New(host)
	t.Cleanup(in.Close)
	return in, drawertest.Show(t, in.Layout)
}

func TestIdentifyTakesTheSelection(t *testing.T) {
	host := newHost(t, "queen-bee-shuttle")
	_, u := openInspector(t, host)
	u.Clicks("Identify")
	u.Sees("Queen bee shuttle", "Period 30 oscillator", "20 to 33 cells")
	host.Selection = plane.Span(plane.Cell{}, plane.Cell{X: 2, Y: 9})
	u.Clicks("Identify")
	u.Sees("Block", "xs4_33")
}

func TestIdentifyTellsOfAGun(t *testing.T) {
	_, u := openInspector(t, newHost(t, "gosper-glider-gun"))
	u.Clicks("Identify")
	u.Sees("Period 30 gun", "a glider")
	if u.Shows("Look further") {
		t.Error("it offers to look further for an answer that it has")
	}
}

func TestCensusRowsVisitTheirObjectsInTurn(t *testing.T) {
	host := newHost(t, "r-pentomino")
	_, u := openInspector(t, host)
	u.Clicks("Census")
	u.Sees("Settles at generation 1,103", "116 cells in 25 objects")
	for range 7 {
		u.Clicks("Glider")
	}
	u.Sees("1 of 6")
	if f := host.flights; host.wentTo != 1103 || len(f) != 7 || f[6] != f[0] || slices.Contains(f[1:6], f[0]) || f[0].Width() != 3 {
		t.Errorf("went to generation %d and flew to %v", host.wentTo, f)
	}
	host.revision++
	u.Sees("The pattern has changed")
	u.Clicks("Block")
	if len(host.flights) != 7 {
		t.Error("it flew to a place in a pattern that is gone")
	}
}

func TestCancelKeepsTheLastReport(t *testing.T) {
	host := newHost(t, "glider")
	in, u := openInspector(t, host)
	u.Clicks("Identify")
	u.Sees("xq4_153")
	host.Pattern = drawertest.Pattern(t, "puffer-train")
	u.Clicks("Census")
	u.Clicks("Cancel")
	u.Sees("xq4_153")
	if in.Cancel() || len(host.Messages) > 0 {
		t.Errorf("work went on, or said %q", host.Messages)
	}
}

func TestNamerWaitsForTheCursorToRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, start := drawertest.Pattern(t, "glider").Snapshot, time.Now()
		n := Namer{Budget: task.NewBudget(64 << 20)}
		defer n.Close()
		nameAfter := func(rest time.Duration, paused bool) (text string, area plane.Rect, ok bool) {
			n.Name(start.Add(rest), s, plane.Cell{X: 1, Y: 1}, paused)
			synctest.Wait()
			return n.Name(start.Add(rest), s, plane.Cell{X: 1, Y: 1}, paused)
		}
		for _, rest := range []time.Duration{0, restingTime / 2} {
			if text, _, ok := nameAfter(rest, true); ok {
				t.Errorf("it said %q after %v", text, rest)
			}
		}
		if text, area, _ := nameAfter(restingTime, true); text != "Glider · c/4 diagonal spaceship" || area != s.Bounds() {
			t.Errorf("got %q at %v", text, area)
		}
		if _, _, ok := nameAfter(restingTime, false); ok {
			t.Error("the name stayed while the pattern ran")
		}
	})
}

func TestLookingFurther(t *testing.T) {
	_, u := openInspector(t, newHost(t, "spacefiller"))
	u.Clicks("Identify")
	u.Sees("No period within 916 generations")
	u.Clicks("Look further")
	u.Awaits("a search past the first limit", func() bool {
		return regexp.MustCompile(`\d,\d{3} generations`).MatchString(strings.Join(u.Texts(), " "))
	})
}

func TestACensusKeepsToTheBudget(t *testing.T) {
	host := newHost(t, "acorn")
	host.Memory = 1 << 20
	host.Pattern.Shape, _ = life.RandomShape(t.Context(), plane.Rect{Max: plane.Cell{X: 4000, Y: 4000}}, 0.5, 1)
	_, u := openInspector(t, host)
	u.Clicks("Census")
	u.Awaits("a refusal", func() bool { return len(host.Messages) > 0 })
	if !strings.Contains(host.Messages[0], "memory") {
		t.Errorf("it said %q", host.Messages)
	}
}

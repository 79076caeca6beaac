package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/ui"
	"lifescope/life/analysis"
)

// runCommand finds a command in the palette.
func (u *user) runCommand(words string) {
	u.t.Helper()
	u.answer("Ctrl+K", words)
}

// searchSoups fills in the form by keyboard, in the tab's rule, and waits for the end.
func (u *user) searchSoups(root, count string) {
	u.t.Helper()
	u.runCommand("New soup search")
	u.sees("Symmetry")
	u.Press("Tab", "Tab")
	u.Type(root)
	u.Press("Tab")
	u.Type(count)
	u.press("Enter")
	u.until("the search ends", func() bool { return slices.Contains(u.Texts(), count+" soups") && !u.Shows("searching soups") })
}

func (u *user) wantCopied(want string) {
	u.t.Helper()
	if got := u.copied(); got != want {
		u.t.Errorf("the clipboard holds %q, want %q", got, want)
	}
}

func (u *user) wantRinged(apgcode string) {
	u.t.Helper()
	d, s := u.work.document(), u.pattern()
	if !d.Ringed() {
		u.t.Fatalf("%s has no rings", d.Name())
	}
	s.Shape = s.Crop(d.Rings.AreaAt(d.Rings.All[0], s.Generation))
	if id, err := analysis.Identify(u.t.Context(), s, analysis.Options{}); err != nil || id.Apgcode != apgcode {
		u.t.Errorf("the ring holds %q (%v), want %s", id.Apgcode, err, apgcode)
	}
}

func TestASearchListsTheRarestFirstAndAClickRingsItInItsSoup(t *testing.T) {
	dir := t.TempDir()
	u := launchIn(t, dir, "glider", 1280, 800, 1)
	u.searchSoups("k_lifescope", "2")
	if texts := u.Texts(); slices.Index(texts, "xs6_39c") < 0 || slices.Index(texts, "xs6_39c") > slices.Index(texts, "Blinker") {
		t.Errorf("the window shows %q", texts)
	}
	u.choose("xs6_39c")
	row := u.Input.Pointer
	u.wantTabs("Glider, [Soup 0]")
	u.wantRinged("xs6_39c")
	settled := u.pattern().Generation
	u.ClickText("See it form")
	u.until("it is yet to form", func() bool { return !u.Shows("See it form") })
	u.settle()
	u.sees(fmt.Sprint("formed by generation ", u.pattern().Generation))
	u.wantRinged("xs6_39c")
	u.ClickAt(row)
	u.settle()
	u.wantTabs("Glider, [Soup 0]")
	u.wantGeneration(settled)

	u.Close()
	u = launchIn(t, dir, "", 1280, 800, 1)
	u.wantRinged("xs6_39c")
	u.choose("Search")
	u.sees("Life · C1 · k_lifescope")
	u.sees("2 soups")
	u.ClickAt(u.over(u.work.viewport().Camera().Centre.X, u.work.viewport().Camera().Centre.Y))
	u.settle()
	if u.Shows("See it form") {
		t.Error("the ring outlasts an edit")
	}
}

func TestASearchByKeyboardAlone(t *testing.T) {
	u := launch(t, "glider")
	u.searchSoups("k_lifescope", "20")
	u.answer("Shift+F7", "blinker")
	u.wantTabs("Glider, [Soup 0]")
	u.wantRinged("xp2_7")
	u.press("Right")
	u.wantTabs("Glider, Soup 0, [Soup 1]")
	u.press("Ctrl+C")
	u.wantCopied("xp2_7")
	u.press("Ctrl+Shift+C")
	u.wantCopied("k_lifescope1")

	path := filepath.Join(t.TempDir(), "found.csv")
	u.runCommand("Export the search")
	u.until("the chooser opens", func() bool { return u.work.session.Choosing() != nil })
	u.work.session.Chosen(path)
	u.sees("Exported the results of 20 soups")
	if content, _ := os.ReadFile(path); !strings.Contains(string(content), "\nobject,xp2_7,blinker,period 2 oscillator,") || !strings.Contains(string(content), "\nlongest-lived,") {
		t.Errorf("the file holds %s", content)
	}

	u.searchSoups("other", "3")
	u.runCommand("Earlier soup searches")
	u.sees("20 soups, ")
	u.press("Down", "Enter")
	u.sees("Life · C1 · k_lifescope")
	u.runCommand("Earlier soup searches")
	u.sees("3 soups, ")
	u.press("Down", "Delete", "Enter")
	u.sees("3 soups, ")
	u.press("Esc")
}

func TestOneKeyStartsAndPausesASearchInTheTabsRule(t *testing.T) {
	u := launch(t, "glider")
	u.answer("U", "B38/S23History")
	u.press("F7")
	u.sees("a second")
	u.sees("· C1 · k_")
	if got := u.screen.side.search.Results().Rule.String(); got != "B38/S23" {
		t.Errorf("it searches %s", got)
	}
	u.choose("Library")
	u.sees("searching soups")
	u.press("F7")
	if u.Shows("searching soups") || !u.Shows("Resume") {
		t.Errorf("after a pause the window shows %q", u.Texts())
	}
}

func TestARuleThatCannotBeSearchedIsExplained(t *testing.T) {
	u := launch(t, "glider")
	u.answer("U", "345/2/4")
	u.press("F7")
	u.sees("it has 4 states")
	u.press("Enter", "Ctrl+A")
	u.Type("B2/S")
	u.press("Enter")
	u.sees("This rule is explosive")
	u.press("F7")
	if u.Shows("searching soups") {
		t.Error("it goes on")
	}
}

func TestQuittingAsksIfTheResultsCannotBeKept(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "searches"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	u := launchIn(t, dir, "glider", 1280, 800, 1)
	u.searchSoups("k_", "2")
	u.sees("not being kept")
	u.press("Ctrl+Q")
	u.choose("Leave it")
	u.until("it quits", func() bool { return u.Window().Closed })
}

func TestRowsKeepTheirPlacesUnderAMovingPointer(t *testing.T) {
	u := launch(t, "glider")
	u.searchSoups("k_lifescope", "2")
	list, _ := u.UI().Find("search.list")
	top := func() string {
		labels := u.UI().Labels()
		return labels[slices.IndexFunc(labels, func(l ui.Label) bool { return list.Contains(l.Area.Middle()) && l.Area.Y > list.Y+21 })].Text
	}
	first := top()
	u.MoveTo(list.Middle())
	u.Press("F7")
	u.until("many more are counted", func() bool {
		u.Input.Pointer.Y = list.Middle().Y + float32(u.Input.Now.UnixMilli()%7)
		return u.screen.side.search.Results().Count > 100
	})
	u.Press("F7")
	if got := top(); got != first {
		t.Errorf("%s has taken the place of %s", got, first)
	}
	u.Wait(3 * time.Second)
	if top() == first {
		t.Error("no rarer object has come to the top")
	}
}

// BenchmarkTickWhileSearching ticks sixty times a second in an idle window, and then with the Search tab in sight, paused and running.
func BenchmarkTickWhileSearching(b *testing.B) {
	for _, state := range []string{"idle", "paused", "searching"} {
		b.Run(state, func(b *testing.B) {
			u := launch(b, "glider")
			if state != "idle" {
				u.searchSoups("k_lifescope", "500")
			}
			if state == "searching" {
				u.Press("F7")
			}
			u.timeTicks(b, func(int) {})
		})
	}
}

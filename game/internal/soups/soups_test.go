package soups

import (
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/search"
	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// window drives a searcher on a clock of its own.
type window struct {
	*Searcher
	t      *testing.T
	now    time.Time
	said   string
	budget *task.Budget
}

func open(t *testing.T, dir string) *window {
	w := &window{t: t, now: time.Unix(1e9, 0), budget: task.NewBudget(1 << 30)}
	w.Searcher = NewSearcher(dir, w.budget, func(m text.Message) { w.said += m.Text + "\n" })
	t.Cleanup(w.Close)
	w.Resume()
	w.until("the last search is back", func() bool { return !w.Opening() })
	return w
}

func (w *window) until(what string, done func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			w.t.Fatalf("waited in vain until %s; it said %q", what, w.said)
		}
		w.now = w.now.Add(time.Second)
		w.Update(w.now, 0, true)
	}
}

func (w *window) search(root string, count int64) *Results {
	w.t.Helper()
	w.Begin(search.Soups{Root: root}, count)
	w.until("it is done", func() bool { return !w.Running() && w.Results().Count == count })
	return w.Results()
}

func (w *window) list() []Earlier {
	w.List()
	w.until("they are listed", func() bool { return w.Earlier() != nil })
	return w.Earlier()
}

func TestPausesAndRestartsDoNotChangeTheTally(t *testing.T) {
	dir, from := t.TempDir(), search.Soups{Root: "k_lifescope"}
	w := open(t, dir)
	w.Begin(from, 0)
	for range 2 {
		before := w.Results().Count
		w.until("it has gone on", func() bool { return w.Results().Count > before })
		w.Close()
		w = open(t, dir)
		if w.Running() || w.Results().Count <= before {
			t.Fatalf("it came back running (%v) with %d soups", w.Running(), w.Results().Count)
		}
		w.Toggle()
	}
	got := w.Results()
	want := open(t, t.TempDir()).search(from.Root, got.Count)
	if !slices.EqualFunc(got.Finds, want.Finds, func(a, b Row) bool { return a.Key == b.Key && a.Count == b.Count && slices.Equal(a.Samples, b.Samples) }) {
		t.Errorf("got %v, want %v", got.Finds, want.Finds)
	}
}

func TestARunningSearchIsOnTheDiskAndAPausedOneGivesItsShareBack(t *testing.T) {
	w := open(t, t.TempDir())
	idle := w.budget.Engine()
	w.Begin(search.Soups{Root: "k_"}, 0)
	w.until("a crash would leave results", func() bool { return len(w.list()) == 1 })
	if got := w.budget.Engine(); got.Memory >= idle.Memory {
		t.Errorf("an engine may still have %v", got)
	}
	w.Toggle()
	w.until("its threads have ended", func() bool { return w.budget.Engine() == idle })
}

func TestTwoWindowsNeverShareASearch(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir)
	first.search("first", 3)
	first.list()
	second := open(t, dir)
	if second.Results() != nil || !strings.Contains(second.said, "another window") {
		t.Fatalf("the second window has %v, and said %q", second.Results(), second.said)
	}
	second.Delete(second.list()[0])
	second.search("second", 5)
	first.Close()
	second.Close()
	third := open(t, dir)
	all := third.list()
	if len(all) != 2 || all[0].Count+all[1].Count != 8 {
		t.Fatalf("what is left is %+v", all)
	}
	other := all[slices.IndexFunc(all, func(e Earlier) bool { return !e.Open })]
	third.Open(other)
	third.until("it is open", func() bool { return third.Results().Root == other.Root })
}

func TestAFileThatCannotBeReadIsReportedAndLeft(t *testing.T) {
	for content, cause := range map[string]string{`{"rule":"B3/S2`: "unexpected end", `{"version":9}`: "version 9"} {
		dir := t.TempDir()
		path := filepath.Join(dir, "searches", "a.json")
		if err := os.Mkdir(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		w := open(t, dir)
		w.search("k_", 1)
		w.Close()
		if left, _ := os.ReadFile(path); string(left) != content || !strings.Contains(w.said, path) || !strings.Contains(w.said, cause) {
			t.Errorf("%q became %q, and it said %q", content, left, w.said)
		}
	}
}

func TestAFailureToSaveIsToldOnceAndTriedAgain(t *testing.T) {
	dir := t.TempDir()
	obstacle := filepath.Join(dir, "searches")
	if err := os.WriteFile(obstacle, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	w := open(t, dir)
	w.search("k_", 2)
	w.until("it fails", func() bool { return w.Unsaved() != nil })
	os.Remove(obstacle)
	w.until("it succeeds", func() bool { return w.Unsaved() == nil })
	if strings.Count(w.said, "not being kept") != 1 || w.list()[0].Count != 2 {
		t.Errorf("it said %q, and kept %+v", w.said, w.Earlier())
	}
}

func TestSeedsStayTextInCSV(t *testing.T) {
	for root, want := range map[string]string{"k_": "k_0", `=1+"a",`: `'=1+"a",0`, "-": "'-0", "@x": "'@x0", "1e": "'1e0"} {
		var out strings.Builder
		if err := open(t, t.TempDir()).search(root, 1).writeCSV(&out); err != nil {
			t.Fatal(err)
		}
		lines, err := csv.NewReader(strings.NewReader(out.String())).ReadAll()
		if err != nil || lines[1][slices.Index(lines[0], "first_seed")] != want {
			t.Errorf("for %q the file is %q (%v)", root, out.String(), err)
		}
	}
}

func TestClosingWaitsForAnExportInWhichTheRuleStaysText(t *testing.T) {
	file, err := rule.ReadFile("", "@RULE -A1\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:rotate4\n1,0,0,0,0,0\n")
	if err != nil {
		t.Fatal(err)
	}
	r, _ := file.Rule()
	w, path := open(t, t.TempDir()), filepath.Join(t.TempDir(), "results.csv")
	w.Begin(search.Soups{Rule: r}, 1)
	w.until("it is done", func() bool { return w.Results().Count == 1 })
	w.Export(path)
	w.Close()
	if written, _ := os.ReadFile(path); !strings.Contains(string(written), ",'-A1,") || !strings.Contains(w.said, "Exported") {
		t.Errorf("it wrote %q, and said %q", written, w.said)
	}
}

func TestTheFilterKnowsNamesCodesAndClasses(t *testing.T) {
	var tallied []search.Row
	for _, code := range strings.Fields("xp30_w33z8kqrqk8zzzw33 xp3_co9 xq4_153 xs4_33 yl144_1_16_afb5 zz_REPLICATOR PATHOLOGICAL ov_p1200 methuselah_25k") {
		tallied = append(tallied, search.Row{Apgcode: code, Name: map[string]string{"xq4_153": "glider"}[code], Samples: []int64{0}})
	}
	for filter, want := range map[string]string{
		"period 3": "xp3_co9", " GLIDER ": "xq4_153", "xs": "xs4_33", "linear growth": "yl144_1_16_afb5", "unsettled": "zz_REPLICATOR PATHOLOGICAL",
		"1200 oscillator": "ov_p1200", "25,000": "methuselah_25k", "pulsar": "",
	} {
		var got []string
		for _, row := range Matching(rarestFirst(tallied), filter) {
			got = append(got, row.Apgcode)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q finds %q, want %q", filter, got, want)
		}
	}
}

// Each ring holds its object, to the cell, from the generation given until the soup has settled, and not a period earlier.
func TestRingsHoldTheirObjectsFromWhenTheyForm(t *testing.T) {
	results := open(t, t.TempDir()).search("k_lifescope", 4)
	for _, row := range results.Finds {
		sample, err := Find(t.Context(), results.Soups, row, row.Samples[0], task.Share{Memory: 1 << 28})
		if err != nil || len(sample.Rings.All) == 0 {
			t.Fatalf("%s has the rings %v (%v)", row.Apgcode, sample.Rings, err)
		}
		rings, first := sample.Rings, sample.Rings.All[0]
		ringed := func(generation int64) life.Shape {
			o := life.NewOrganism()
			if err := errors.Join(o.Restore(sample.Snapshot), o.Advance(t.Context(), generation)); err != nil {
				t.Fatal(err)
			}
			moving := first
			moving.Formed = 0
			area := rings.AreaAt(moving, generation)
			cells, _ := o.Snapshot().Crop(area).Translate(plane.Cell{}.Sub(area.Min))
			return cells
		}
		object := ringed(rings.Generation)
		if object.Empty() || !ringed(first.Formed).Equal(object) || ringed(first.Formed-rings.Period).Equal(object) {
			t.Errorf("%s does not form by generation %d of %d", row.Apgcode, first.Formed, rings.Generation)
		}
		if moves := first.Move != (plane.Cell{}); moves != strings.HasPrefix(row.Apgcode, "xq") {
			t.Errorf("the ring of %s moves by %v", row.Apgcode, first.Move)
		}
	}
}

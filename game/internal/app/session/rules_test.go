package session

import (
	"archive/zip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lifescope/game/internal/system/store"
)

const (
	fadeRule  = "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n"
	fadingRLE = "x = 1, y = 1, rule = Fade:T9,9\nA!\n"
)

func TestChoosingAMissingRuleOpensThePatternsThatWait(t *testing.T) {
	dir := t.TempDir()
	w := start(t, dir, fileOf(t, "a.rle", fadingRLE), fileOf(t, "b.rle", fadingRLE))
	w.answer(store.RulesDir(dir), "Choose its file…")
	w.do(func() { w.Chosen(fileOf(t, "Fade (1).rule", fadeRule)) })
	w.wantTabs("a.rle, [b.rle]")

	w.do(func() { w.OpenPaths(fileOf(t, "c.rle", strings.Replace(fadingRLE, "Fade", "Other", 1))) })
	w.answer("Other.rule", "Choose its file…")
	w.do(func() { w.Chosen(fileOf(t, "Fade.rule", fadeRule)) })
	w.wantSaid(`holds the rule "Fade", and not "Other"`)
}

func TestDroppingARuleInstallsItAndAsksBeforeReplacingAnother(t *testing.T) {
	dir := t.TempDir()
	w, changed := start(t, dir, "block"), strings.Replace(fadeRule, "n_states:3", "n_states:4", 1)
	wantInstalled := func(want string) {
		t.Helper()
		if got, err := os.ReadFile(filepath.Join(store.RulesDir(dir), "Fade.rule")); string(got) != want || w.Question() != nil {
			t.Fatalf("the folder has %q, %v, and the question is %v", got, err, w.Question())
		}
	}
	w.do(func() { w.OpenPaths(fileOf(t, "a.rle", fadingRLE), fileOf(t, "Fade.rule", fadeRule)) })
	w.want("a.rle", 1)
	w.do(func() { w.OpenPaths(fileOf(t, "same.rule", strings.ReplaceAll(fadeRule, "\n", "\r\n"))) })
	wantInstalled(fadeRule)
	for _, c := range [][2]string{{"Cancel", fadeRule}, {"Replace", changed}} {
		w.do(func() { w.OpenPaths(fileOf(t, "Fade.rule", changed)) })
		w.answer("A different rule", c[0])
		wantInstalled(c[1])
	}
	w.do(func() { w.OpenPaths(fileOf(t, "Fade.rule", fadeRule+"1,2\n")) })
	w.wantSaid("Fade.rule: line 7")
	wantInstalled(changed)
}

func TestAutosaveKeepsEveryRuleOfTheTimeline(t *testing.T) {
	dir := t.TempDir()
	w := start(t, dir, fileOf(t, "a.rle", fadingRLE+fadeRule))
	first := w.sim().Snapshot().Rule
	w.goTo(3)
	// This one has the name of a built-in rule.
	w.do(func() {
		w.OpenPaths(fileOf(t, "s.rule", strings.NewReplacer("Fade", "Lava", ":3", ":5").Replace(fadeRule)))
	})
	w.press("Installed the rule Lava", "Use it")
	second := w.sim().Snapshot()
	if err := os.RemoveAll(store.RulesDir(dir)); err != nil || second.Rule.States() != 5 {
		t.Fatal(second.Rule, err)
	}
	w = w.restart(dir)
	if got := w.sim().Snapshot(); got.Rule != second.Rule || !got.Equal(second.Shape) {
		t.Errorf("it came back with %d cells in %v; it said %q", got.Count(), got.Rule, w.heard())
	}
	w.goTo(1)
	if w.sim().Snapshot().Rule != first {
		t.Errorf("its past is in %v", w.sim().Snapshot().Rule)
	}
}

func TestSavingNeverWritesOverAZipArchive(t *testing.T) {
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	member, _ := archive.Create("in/a.rle")
	_, _ = io.WriteString(member, "3o!")
	_ = archive.Close()
	w := start(t, t.TempDir(), fileOf(t, "a.zip", packed.String()))
	w.want("a.rle", 3)
	w.save()
	if w.Choosing() == nil {
		t.Error("saving did not ask where")
	}
}

package session

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/expect"
	"lifescope/game/internal/system/store"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

const victimVariable = "LIFESCOPE_TEST_VICTIM"

// TestMain lets the test binary play the program that gets killed.
func TestMain(m *testing.M) {
	if dir := os.Getenv(victimVariable); dir != "" {
		saveForever(dir)
	}
	m.Run()
}

// saveForever resumes the last session and then edits, saves and autosaves without
// rest. The pattern's name is always its population, which makes a torn file show.
func saveForever(dir string) {
	w := newWindow(dir)
	w.do(func() { w.Start() })
	if w.Welcoming() || len(w.said) > 0 {
		fmt.Println("did not resume:", w.heard())
		os.Exit(1)
	}
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); {
		fmt.Println("saving")
		w.editor().Press(plane.Cell{X: -1, Y: rand.Int64N(64)}, editor.Click{})
		w.editor().Release()
		w.editor().TypeNotes(store.Notes{Name: strconv.FormatInt(w.sim().Snapshot().Count(), 10)})
		w.Preferences.Change(func(s *store.Settings) { s.StepSize++ })
		go w.Preferences.Flush()
		w.now = w.now.Add(time.Minute)
		// The file may be newer than the autosave that was resumed.
		w.save()
		w.do(func() { w.Answer("Replace") })
	}
	os.Exit(1)
}

func TestAHundredKillsLeaveEveryFileWhole(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "soup.rle")
	soup, err := life.RandomShape(t.Context(), plane.Rect{Max: plane.Cell{X: 200, Y: 200}}, 0.5, 1)
	expect.OK(t, err)
	first := start(t, dir)
	first.closeTab()
	first.OpenPattern(pattern.Pattern{Snapshot: life.Snapshot{Shape: soup}, Name: strconv.FormatInt(soup.Count(), 10)})
	first.saveAs(path)
	first.Close()

	random := rand.New(rand.NewPCG(1, 2))
	interrupted, versions := 0, map[string]bool{}
	for kill := range 100 {
		killAfter(t, dir, 1+kill%10/9, time.Duration(random.Int64N(int64(25*time.Millisecond))))
		saved := readPattern(t, path)
		wantWhole(t, "the saved file", saved.Name, saved.Snapshot)
		versions[saved.Name] = true
		wantWholeConfiguration(t, dir)
		if removeDrafts(t, dir)+removeDrafts(t, filepath.Join(dir, "autosave")) > 0 {
			interrupted++
		}
	}
	t.Logf("%d of 100 kills came in the middle of a write", interrupted)
	if interrupted == 0 || len(versions) < 2 {
		t.Errorf("the kills tested nothing: %d writes interrupted, %d versions seen", interrupted, len(versions))
	}
}

// killAfter starts the program, and kills it some time after it has begun so many saves.
func killAfter(t *testing.T, dir string, saves int, delay time.Duration) {
	t.Helper()
	victim := exec.Command(os.Args[0])
	victim.Env, victim.Stderr = append(os.Environ(), victimVariable+"="+dir), os.Stderr
	output, err := victim.StdoutPipe()
	expect.OK(t, err)
	expect.OK(t, victim.Start())
	lines, line := bufio.NewReader(output), ""
	for range saves {
		line, _ = lines.ReadString('\n')
	}
	time.Sleep(delay)
	_ = victim.Process.Kill()
	_ = victim.Wait()
	if line != "saving\n" {
		t.Fatalf("the program said %q", line)
	}
}

func wantWhole(t *testing.T, what, name string, s life.Snapshot) {
	t.Helper()
	if strconv.FormatInt(s.Count(), 10) != name {
		t.Fatalf("%s has %d cells, and was written with %s", what, s.Count(), name)
	}
}

func wantWholeConfiguration(t *testing.T, dir string) {
	t.Helper()
	autosaves := store.OpenAutosaves(dir)
	defer autosaves.Close()
	entries := autosaves.List()
	if problems := append(store.OpenPreferences(dir).Problems(), autosaves.Problems()...); len(problems) > 0 || len(entries) != 1 {
		t.Fatalf("%d autosaves, problems %v", len(entries), problems)
	}
	_, work, err := autosaves.Take(t.Context(), entries[0].ID)
	expect.OK(t, err)
	wantWhole(t, "the autosave", work.Notes.Name, work.Snapshot)
}

func removeDrafts(t *testing.T, dir string) (count int) {
	t.Helper()
	files, err := os.ReadDir(dir)
	expect.OK(t, err)
	for _, file := range files {
		if strings.HasPrefix(file.Name(), ".") {
			expect.OK(t, os.Remove(filepath.Join(dir, file.Name())))
			count++
		}
	}
	return count
}

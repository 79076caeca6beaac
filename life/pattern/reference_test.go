package pattern_test

import (
	"archive/tar"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/pattern"
)

// referenceFolder finds other people's patterns, which are kept beside the repository and not in it.
func referenceFolder(t testing.TB, name string) string {
	path := filepath.Join("..", "..", "..", "shared", "patterns", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("the reference patterns are not at %s", path)
	}
	return path
}

func after(t testing.TB, s life.Snapshot, generations int64) life.Shape {
	t.Helper()
	organism := life.NewOrganism()
	if err := errors.Join(organism.Restore(s), organism.Advance(t.Context(), generations)); err != nil {
		t.Fatal(err)
	}
	return organism.Snapshot().Shape
}

type expectedCells struct {
	RLE     string   `json:"live_cells_rle"`
	TopLeft [2]int64 `json:"top_left"`
}

func (e expectedCells) shape(t *testing.T) life.Shape {
	return must(read(t, e.RLE).Translate(life.Cell{X: e.TopLeft[0], Y: e.TopLeft[1]}))
}

func TestMessyFiles(t *testing.T) {
	folder := referenceFolder(t, "messy")
	var files []struct {
		expectedCells
		File, Rule string
		Population int64
		After      *struct {
			expectedCells
			Generations int64
		}
	}
	if err := json.Unmarshal(must(os.ReadFile(filepath.Join(folder, "expected.json"))), &files); err != nil {
		t.Fatal(err)
	}
	for _, want := range files {
		p, err := pattern.ReadFile(t.Context(), filepath.Join(folder, want.File), pattern.ReadOptions{})
		if err != nil || p.Rule.String() != want.Rule || p.Count() != want.Population {
			t.Errorf("%s: %d cells in %v, %v", want.File, p.Count(), p.Rule, err)
			continue
		}
		wantShape(t, want.File, p.Shape, want.shape(t))
		if want.After != nil {
			wantShape(t, want.File+", advanced", after(t, p.Snapshot, want.After.Generations), want.After.shape(t))
		}
	}
	t.Logf("%d files", len(files))
}

func TestReportedFiles(t *testing.T) {
	folder := referenceFolder(t, "reports")
	var files []struct {
		expectedCells
		File, Rule string
	}
	if err := json.Unmarshal(must(os.ReadFile(filepath.Join(folder, "expected.json"))), &files); err != nil {
		t.Fatal(err)
	}
	for _, want := range files {
		p, err := pattern.ReadFile(t.Context(), filepath.Join(folder, want.File), pattern.ReadOptions{})
		switch {
		case want.Rule == "":
			// These are refused or warned of, but for one whose fault lay in the window.
			if err == nil && p.Source.Warnings == nil && !p.Rule.Alternates() {
				t.Errorf("%s opens with no warning", want.File)
			}
		case err != nil || p.Rule.String() != want.Rule:
			t.Errorf("%s: got %v, %v", want.File, p.Rule, err)
		default:
			wantShape(t, want.File, p.Shape, want.shape(t))
		}
	}
	// Under the table no cell dies, as some would in the built-in Flock, and one with two neighbours is born.
	local := must(pattern.ReadFile(t.Context(), filepath.Join(folder, "p11-local-rule.rle"), within()))
	wantShape(t, "p11", after(t, local.Snapshot, 1), picture(0, 0, ".OO ..OO OOOO O.O"))
	walls := filepath.Join(folder, "p16-walls.rle")
	wantGollyAgrees(t, walls, must(pattern.ReadFile(t.Context(), walls, pattern.ReadOptions{States: pattern.ActiveStates})).Snapshot, 3)
}

func TestLifeWikiFiles(t *testing.T) {
	want := map[string]string{}
	for line := range strings.Lines(string(must(os.ReadFile(referenceFolder(t, "lifewiki.tsv"))))) {
		if fields := strings.Fields(line); fields[0] != "file" {
			want[fields[0]] = fields[1] + " " + fields[2]
		}
	}
	packed := must(os.Open(referenceFolder(t, "lifewiki.tar.gz")))
	defer packed.Close()
	archive, checked := tar.NewReader(must(gzip.NewReader(packed))), 0
	for entry, err := archive.Next(); !errors.Is(err, io.EOF); entry, err = archive.Next() {
		if must(entry, err).Typeflag != tar.TypeReg {
			continue
		}
		name := filepath.Base(entry.Name)
		p, err := pattern.Read(t.Context(), archive, pattern.ReadOptions{})
		if got := fmt.Sprint(p.Count(), after(t, p.Snapshot, 100).Count()); err != nil || got != want[name] {
			t.Errorf("%s: populations %s, %v; want %s", name, got, err, want[name])
		}
		if p.Source.Warnings != nil {
			t.Logf("%s: %q", name, p.Source.Warnings)
		}
		checked++
	}
	if checked != len(want) {
		t.Errorf("checked %d files of %d", checked, len(want))
	}
	t.Logf("%d files", checked)
}

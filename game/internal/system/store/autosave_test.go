package store

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lifescope/game/internal/expect"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func read(t *testing.T, text string) life.Snapshot {
	t.Helper()
	p, err := pattern.Read(t.Context(), strings.NewReader(text), pattern.ReadOptions{})
	expect.OK(t, err)
	return p.Snapshot
}

func window(t *testing.T, dir string) *Autosaves {
	t.Helper()
	a := OpenAutosaves(dir)
	t.Cleanup(func() { _ = a.Close() })
	return a
}

// leave autosaves the works from a window, and closes it.
func leave(t *testing.T, dir string, works ...Work) {
	t.Helper()
	a := OpenAutosaves(dir)
	for _, work := range works {
		a.Put(a.NewID(), work)
	}
	expect.OK(t, a.Close())
}

func lineOf(starts ...life.Snapshot) (line Line) {
	for i, start := range starts {
		line.Eras = append(line.Eras, Era{Revision: i + 1, Start: start})
	}
	return line
}

func named(name string, unsaved bool) Work {
	return Work{Lines: []Line{lineOf(life.Snapshot{})}, Notes: Notes{Name: name}, Unsaved: unsaved}
}

func wantListed(t *testing.T, a *Autosaves, want ...string) []Entry {
	t.Helper()
	entries := a.List()
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Notes.Name)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("listed %q, want %q", got, want)
	}
	return entries
}

func wantResumed(t *testing.T, dir string, want Work) {
	t.Helper()
	a := window(t, dir)
	sessions := Sessions(a.List())
	if len(sessions) == 0 {
		t.Fatalf("no session to resume: %v", a.Problems())
	}
	_, got, err := a.Take(t.Context(), sessions[0][0].ID)
	expect.OK(t, err)
	// Equal cells may be different trees, so each is put in the place of the other.
	same := func(got *life.Snapshot, want life.Snapshot) {
		if got.Equal(want.Shape) {
			got.Shape = want.Shape
		}
	}
	same(&got.Snapshot, want.Snapshot)
	for i, line := range got.Lines[:min(len(got.Lines), len(want.Lines))] {
		for j, era := range want.Lines[i].Eras[:min(len(line.Eras), len(want.Lines[i].Eras))] {
			same(&line.Eras[j].Start, era.Start)
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

// fullWork is what testdata/v1.autosave holds.
func fullWork(t *testing.T) Work {
	t.Helper()
	return Work{
		Snapshot: read(t, "#CXRLE Pos=2147483647,-2147483648 Gen=1103\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!"),
		Lines:    []Line{lineOf(read(t, "#CXRLE Pos=2147483646,-2147483649 Gen=1099\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!"))},
		Notes:    Notes{Name: "Planeur à l'aube", Author: "A. N. Author", Comments: []string{"one", "", "  three"}},
		File:     File{Path: "/patterns/glider.rle.gz", Format: "rle", Gzipped: true, Lost: []string{"marks"}, Stamp: Stamp{Size: 61, Modified: 1_700_000_000_123_456_789}},
		View:     View{X: 1<<62 - 1, Y: -2147483648, FractionX: 0.25, FractionY: 0.5, Zoom: 12.5},
		Unsaved:  true,
	}
}

func autosaveDir(t *testing.T, content []byte) string {
	t.Helper()
	dir := t.TempDir()
	path := filepath.Join(dir, "autosave", "earlier-1.autosave")
	expect.OK(t, os.Mkdir(filepath.Dir(path), 0o700))
	expect.OK(t, os.WriteFile(path, content, 0o600))
	return dir
}

func TestVersion1AutosaveOpensWhole(t *testing.T) {
	dir := autosaveDir(t, []byte(readText(t, "testdata/v1.autosave")))
	wantResumed(t, dir, fullWork(t))
}

// timelineWork is what testdata/v2.autosave holds.
func timelineWork(t *testing.T) Work {
	t.Helper()
	work := fullWork(t)
	seed, edit, stray := read(t, "3o!"), work.Lines[0].Eras[0].Start, read(t, "#CXRLE Gen=4\nx = 3, y = 3\n3o2$o!")
	work.Lines = []Line{
		{Eras: []Era{{"", 1, seed}, {"Paste", 7, edit}}, End: 5000, Samples: []Sample{{0, 3}, {5000, 1e20}}},
		{Eras: []Era{{"", 1, seed}, {"Draw", 2, stray}}, End: 9},
	}
	work.Copies, work.NotesChanged = []Copy{{work.File.Path, 1, 0}}, true
	work.Selection, work.Speed, work.StepSize = plane.Rect{Max: plane.Cell{X: plane.Limit, Y: 2}}, 0.5, 30
	work.Tab = Tab{Session: "earlier", Place: 1.5, Shown: 3}
	return work
}

func TestVersion2AutosaveOpensWhole(t *testing.T) {
	wantResumed(t, autosaveDir(t, []byte(readText(t, "testdata/v2.autosave"))), timelineWork(t))
}

func TestAnAutosaveIsWholeWhateverBecameOfThePreviousOne(t *testing.T) {
	for name, mishap := range map[string]func(path string) error{
		"nothing": func(string) error { return nil },
		"removed": os.Remove,
		"damaged": func(path string) error {
			return os.WriteFile(path, bytes.ReplaceAll([]byte(readText(t, path)), []byte("\x1f\x8b"), []byte("??")), 0o600)
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir, work := t.TempDir(), timelineWork(t)
			a := OpenAutosaves(dir)
			id := a.NewID()
			a.Put(id, work)
			expect.OK(t, a.Flush())
			expect.OK(t, mishap(a.path(id)))
			// Every pattern moves to another member.
			work.Snapshot, work.Lines = work.Lines[1].Eras[1].Start, []Line{work.Lines[1], work.Lines[0]}
			a.Put(id, work)
			expect.OK(t, a.Close())
			wantResumed(t, dir, work)
		})
	}
}

func TestEveryKindOfPatternComesBack(t *testing.T) {
	tree := read(t, "2o$2o!")
	for doubling := range 50 {
		moved, err := tree.Translate(plane.Cell{X: int64(doubling%2) << (3 + doubling/2), Y: int64(1-doubling%2) << (3 + doubling/2)})
		expect.OK(t, err)
		tree.Shape = tree.Union(moved)
	}
	corners, err := life.ShapeOf(plane.Cell{X: -plane.Limit, Y: plane.Limit}, plane.Cell{X: plane.Limit, Y: -plane.Limit})
	expect.OK(t, err)
	onZero, err := rule.Parse("B0123/S01")
	expect.OK(t, err)
	for name, s := range map[string]life.Snapshot{
		"4e15 cells":     tree,
		"corners":        {Shape: corners, Generation: 1<<63 - 1},
		"empty":          {Rule: onZero, Generation: 7},
		"birth on zero":  {Shape: read(t, "3o!").Shape, Rule: onZero, Generation: 7},
		"torus":          read(t, "x = 5, y = 4, rule = B3/S23:T5,4\no3bo3$o3bo!"),
		"not totalistic": read(t, "x = 3, y = 1, rule = B2-a/S12\nobo!"),
	} {
		t.Run(name, func(t *testing.T) {
			dir, work := t.TempDir(), fullWork(t)
			work.Snapshot, work.Lines = s, []Line{lineOf(s)}
			leave(t, dir, work)
			wantResumed(t, dir, work)
		})
	}
}

func TestAnOpenWindowsWorkIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	first, second, third := window(t, dir), window(t, dir), window(t, dir)
	first.Put(first.NewID(), named("gun", true))
	expect.OK(t, first.Flush())
	wantListed(t, second)

	expect.OK(t, first.Close())
	id := wantListed(t, second, "gun")[0].ID
	wantListed(t, third, "gun")
	_, _, err := second.Take(t.Context(), id)
	expect.OK(t, err)
	if _, _, err := third.Take(t.Context(), id); !errors.Is(err, ErrTaken) {
		t.Errorf("a second window took the same work: %v", err)
	}
	wantListed(t, third)
}

func TestOnlyUnsavedWorkAndTheLastSessionAreKept(t *testing.T) {
	dir := t.TempDir()
	shelved := named("shelved", true)
	shelved.Shelved = true
	leave(t, dir, named("unsaved", true), named("saved", false), named("last", false), shelved)
	if last := Sessions(wantListed(t, window(t, dir), "shelved", "last", "unsaved"))[0][0]; last.Notes.Name != "last" {
		t.Errorf("would resume %q", last.Notes.Name)
	}
	if files, _ := os.ReadDir(filepath.Join(dir, "autosave")); len(files) != 3 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestUnusableAutosavesAreSetAside(t *testing.T) {
	whole := []byte(readText(t, "testdata/v1.autosave"))
	flipped := bytes.Clone(whole)
	flipped[bytes.Index(flipped, []byte("Planeur"))] ^= 4
	withHeader := func(header string) string {
		var content strings.Builder
		archive := zip.NewWriter(&content)
		expect.OK(t, errors.Join(addMember(archive, headerMember, []byte(header)), archive.Close()))
		return content.String()
	}
	cases := map[string]string{
		string(flipped):                        "damaged",
		withHeader(`{"version":1}`):            "damaged",
		withHeader(`{"version":3,"notes":[]}`): "newer lifescope",
		withHeader(`{}`):                       "no format version",
	}
	for length := 0; length < len(whole); length += 29 {
		cases[string(whole[:length])] = "damaged"
	}
	for content, reason := range cases {
		dir := autosaveDir(t, []byte(content))
		a := window(t, dir)
		var err error
		if entries := a.List(); len(entries) > 0 {
			_, _, err = a.Take(t.Context(), entries[0].ID)
		}
		aside, _ := filepath.Glob(filepath.Join(dir, "autosave", "*.autosave.*"))
		if len(aside) != 1 || readText(t, aside[0]) != content {
			t.Fatalf("%q was not kept: %v", content, aside)
		}
		wantMessage(t, errors.Join(append(a.Problems(), err)...), aside[0], reason)
		wantListed(t, a)
	}
}

func TestAFailedAutosaveIsReportedOnceAndTriedAgain(t *testing.T) {
	dir := t.TempDir()
	obstacle := filepath.Join(dir, "autosave")
	expect.OK(t, os.WriteFile(obstacle, nil, 0o600))
	a := window(t, dir)
	a.Put(a.NewID(), named("gun", true))
	wantMessage(t, a.Flush(), "cannot autosave")
	wantMessage(t, a.Flush(), "cannot autosave")
	if problems := a.Problems(); len(problems) != 1 {
		t.Errorf("reported %v", problems)
	}
	expect.OK(t, os.Remove(obstacle))
	wantListed(t, a, "gun")
}

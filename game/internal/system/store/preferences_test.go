package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lifescope/game/internal/expect"
)

func settingsDir(t *testing.T, content string) string {
	t.Helper()
	dir := t.TempDir()
	expect.OK(t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte(content), 0o644))
	return dir
}

func readText(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	expect.OK(t, err)
	return string(content)
}

func wantSettings(t *testing.T, dir string, want Settings) {
	t.Helper()
	p := OpenPreferences(dir)
	expect.OK(t, errors.Join(p.Problems()...))
	if got := p.Get(); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestVersion1SettingsOpenWhole(t *testing.T) {
	wantSettings(t, settingsDir(t, readText(t, "testdata/settings-v1.json")), Settings{
		Theme: "light", Colouring: "plain", Speed: 0.5, StepSize: 30, PreviewGenerations: 200,
		WindowWidth: 1000, WindowHeight: 700, MaxMemory: 2 << 30,
		SpaceSteps: true, ScrollPans: true, HideGrid: true, HideDrawer: true, CollisionPreview: true, PauseWhenSettled: true,
		Recent: []string{"/patterns/gun.rle", "/patterns/acorn.cells"}, LibraryFolders: []string{"/patterns"},
	})
}

func TestChangesAreWrittenInTheBackground(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "new")
		OpenPreferences(dir).Change(func(s *Settings) { s.Theme = "light" })
		time.Sleep(time.Second)
		wantSettings(t, dir, Settings{Theme: "light"})
	})
}

func TestTwoWindowsKeepEachOthersChoices(t *testing.T) {
	dir := settingsDir(t, `{"version":1,"hide_grid":true,"added_later":7}`)
	first, second := OpenPreferences(dir), OpenPreferences(dir)
	first.Change(func(s *Settings) { s.Theme, s.HideGrid = "light", false })
	first.Flush()
	second.Change(func(s *Settings) { s.Speed = 5 })
	second.Flush()
	wantSettings(t, dir, Settings{Theme: "light", Speed: 5})
	if got := readText(t, first.path()); !strings.Contains(got, `"added_later": 7`) {
		t.Errorf("an unknown key was lost:\n%s", got)
	}
}

func TestUnusableSettingsAreSetAside(t *testing.T) {
	for content, reason := range map[string]string{
		"":                                  "damaged",
		"null":                              "damaged",
		`{"version":1,"theme":"li`:          "damaged",
		`{"version":1,"speed":"fast"}`:      "damaged",
		`{"theme":"light"}`:                 "no format version",
		`{"version":2,"theme":{"hue":120}}`: "newer lifescope",
	} {
		dir := settingsDir(t, content)
		p := OpenPreferences(dir)
		aside, _ := filepath.Glob(p.path() + ".*")
		if len(aside) != 1 || readText(t, aside[0]) != content {
			t.Fatalf("%q was not kept: %v", content, aside)
		}
		wantMessage(t, errors.Join(p.Problems()...), aside[0], reason)
		p.Change(func(s *Settings) { s.Speed = 5 })
		p.Flush()
		wantSettings(t, dir, Settings{Speed: 5})
	}
}

func TestAbsurdSettingsAreBroughtWithinReason(t *testing.T) {
	dir := settingsDir(t, "\uFEFF"+`{"version":1,"speed":-3,"window_width":99999999,"window_height":-1,"max_memory":1}`)
	wantSettings(t, dir, Settings{WindowWidth: maxWindowSide, MaxMemory: MinMemory})
}

func TestSettingsWorkWithoutAFolderAndSaySoOnce(t *testing.T) {
	p := OpenPreferences("")
	for speed := range 3 {
		p.Change(func(s *Settings) { s.Speed = float64(speed + 1) })
		p.Flush()
	}
	if problems := p.Problems(); len(problems) != 1 || p.Get().Speed != 3 {
		t.Errorf("speed %v, problems %v", p.Get().Speed, problems)
	}
}

func TestRecentFilesAreNewestFirstWithoutRepeats(t *testing.T) {
	p := OpenPreferences(t.TempDir())
	defer p.Flush()
	for _, n := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 5} {
		p.Change(func(s *Settings) { s.AddRecent(fmt.Sprint(n)) })
	}
	if got := p.Get().Recent; !slices.Equal(got, strings.Fields("5 11 10 9 8 7 6 4 3 2")) {
		t.Errorf("recent files: %v", got)
	}
}

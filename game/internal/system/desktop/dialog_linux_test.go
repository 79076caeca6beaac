package desktop

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// install makes shell scripts the only programs on the PATH.
func install(t *testing.T, scripts map[string]string) {
	t.Helper()
	dir := t.TempDir()
	for name, script := range scripts {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir)
}

const awkwardName = `-it's "my" $HOME; gun.rle`

func TestNamesReachTheDialogAsOneArgument(t *testing.T) {
	path := filepath.Join(t.TempDir(), awkwardName)
	for program, want := range map[string]string{"zenity": "--filename=" + path, "kdialog": path} {
		install(t, map[string]string{program: `printf '%s\n' "$@"`})
		got, err := SystemDialogs()(t.Context(), Request{Kind: SaveFile, Title: "Save", Path: path, Extensions: []string{".rle"}})
		if err != nil || !slices.Contains(strings.Split(got, "\n"), want) {
			t.Errorf("%s got arguments %q (%v), want %q among them", program, got, err, want)
		}
	}
}

func TestNamesStayOutOfTheAppleScript(t *testing.T) {
	dir := t.TempDir()
	got := osascriptArguments(Request{Kind: SaveFile, Title: "Save it", Path: filepath.Join(dir, awkwardName)})
	if script := osascriptArguments(Request{Kind: SaveFile})[1]; !slices.Equal(got, []string{"-e", script, dir, "Save it", awkwardName}) {
		t.Errorf("got arguments %q", got)
	}
}

func TestDialogOutcomes(t *testing.T) {
	for _, c := range []struct {
		script, path string
		fails        bool
	}{
		{script: `echo "/a/ends in a space "`, path: "/a/ends in a space "},
		{script: "echo a warning >&2; exit 1"},
		{script: "echo cannot open display >&2; exit 1", fails: true},
		{script: "exit 255", fails: true},
	} {
		install(t, map[string]string{"zenity": c.script})
		if path, err := SystemDialogs()(t.Context(), Request{}); path != c.path || (err != nil) != c.fails {
			t.Errorf("%s: got %q, %v", c.script, path, err)
		}
	}
}

func TestTheDesktopsOwnProgramIsPreferred(t *testing.T) {
	install(t, map[string]string{"zenity": "echo zenity", "kdialog": "echo kdialog"})
	for desktop, want := range map[string]string{"ubuntu:GNOME": "zenity", "KDE": "kdialog"} {
		t.Setenv("XDG_CURRENT_DESKTOP", desktop)
		if got, _ := SystemDialogs()(t.Context(), Request{}); got != want {
			t.Errorf("%s uses %q, want %s", desktop, got, want)
		}
	}
	install(t, nil)
	if SystemDialogs() != nil {
		t.Error("found dialogs with no program installed")
	}
}

func TestAVanishedFolderStartsAtItsParent(t *testing.T) {
	dir := t.TempDir()
	folder, name := Request{Kind: SaveFile, Path: filepath.Join(dir, "gone", "a.rle")}.Start()
	if folder != dir || name != "a.rle" {
		t.Errorf("starts at %q with %q", folder, name)
	}
}

func TestOnlyAnOldZenityIsToldToConfirm(t *testing.T) {
	for version, want := range map[string]bool{"3.44.0": true, "": true, "3.90.0": false, "4.0.1": false} {
		install(t, map[string]string{"zenity": `[ "$1" = --version ] && echo ` + version + ` || echo "$@"`})
		if got, _ := SystemDialogs()(t.Context(), Request{Kind: SaveFile}); strings.Contains(got, "--confirm-overwrite") != want {
			t.Errorf("zenity %s gets %s", version, got)
		}
	}
}

func TestZenityShowsEndingsInEitherCase(t *testing.T) {
	arguments := zenityArguments(Request{Extensions: []string{".rle", ".lif"}})
	_, globs, _ := strings.Cut(arguments[len(arguments)-2], "|")
	for name, want := range map[string]bool{"gun.rle": true, "GUN.LIF": true, "Gun.Rle": true, "gun.png": false} {
		shown := slices.ContainsFunc(strings.Fields(globs), func(glob string) bool {
			matched, _ := filepath.Match(glob, name)
			return matched
		})
		if shown != want {
			t.Errorf("%s shows %s: %v", globs, name, shown)
		}
	}
}

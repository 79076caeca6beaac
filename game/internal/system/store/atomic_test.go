package store

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/expect"
)

func text(s string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, s)
		return err
	}
}

// oldFile makes a file holding "old", alone in its folder.
func oldFile(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "gun.rle")
	expect.OK(t, os.WriteFile(path, []byte("old"), 0o644))
	return path
}

// wantOnly checks the file's content, and that no draft lies beside it.
func wantOnly(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	expect.OK(t, err)
	if string(got) != want {
		t.Errorf("the file holds %.40q, want %q", got, want)
	}
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
		t.Errorf("the folder holds %v, want the file alone", files)
	}
}

func wantMessage(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}

func TestWriteFileCreatesAndReplaces(t *testing.T) {
	t.Chdir(t.TempDir())
	name := strings.Repeat("n", 251) + ".rle"
	for _, content := range []string{"first", "second"} {
		expect.OK(t, WriteFile(name, text(content)))
		wantOnly(t, name, content)
	}
}

func TestFailedContentLeavesTheOldFile(t *testing.T) {
	path := oldFile(t)
	cancelled := errors.New("cancelled")
	err := WriteFile(path, func(w io.Writer) error {
		expect.OK(t, text(strings.Repeat("x", 1<<20))(w))
		return cancelled
	})
	if !errors.Is(err, cancelled) || err.Error() != "cancelled" {
		t.Errorf("got %v, want the writer's own error", err)
	}
	wantOnly(t, path, "old")
}

func TestImpossibleTargetsAreExplained(t *testing.T) {
	path := oldFile(t)
	dir := filepath.Dir(path)
	wantMessage(t, WriteFile(dir, text("new")), dir, "is a folder")
	wantMessage(t, WriteFile(filepath.Join(dir, "none", "a.rle"), text("new")), "a.rle", "folder does not exist")
	expect.OK(t, os.Chmod(path, 0o444))
	wantMessage(t, WriteFile(path, text("new")), path, "file is read-only")
	wantOnly(t, path, "old")
}

func TestDraftsOfOldCrashesAreSweptUp(t *testing.T) {
	path := oldFile(t)
	draft := filepath.Join(filepath.Dir(path), draftPrefix+"X")
	expect.OK(t, os.WriteFile(draft, nil, 0o644))
	expect.OK(t, WriteFile(path, text("new")))
	// A fresh draft may be another window's, so it must still be there.
	expect.OK(t, os.Chtimes(draft, time.Time{}, time.Now().Add(-2*draftLifetime)))
	expect.OK(t, WriteFile(path, text("new")))
	wantOnly(t, path, "new")
}

package store

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"lifescope/game/internal/expect"
)

func TestPermissionsAreKept(t *testing.T) {
	for _, mode := range []os.FileMode{0o600, 0o666, 0o755} {
		path := oldFile(t)
		expect.OK(t, os.Chmod(path, mode))
		expect.OK(t, WriteFile(path, text("new")))
		info, err := os.Stat(path)
		expect.OK(t, err)
		if info.Mode() != mode {
			t.Errorf("mode %v became %v", mode, info.Mode())
		}
	}
}

func TestLinksAreFollowed(t *testing.T) {
	for _, target := range []string{oldFile(t), filepath.Join(t.TempDir(), "not-yet.rle")} {
		dir := t.TempDir()
		relative, err := filepath.Rel(dir, target)
		expect.OK(t, err)
		first, second := filepath.Join(dir, "first"), filepath.Join(dir, "second")
		expect.OK(t, os.Symlink(second, first))
		expect.OK(t, os.Symlink(relative, second))
		expect.OK(t, WriteFile(first, text("new")))
		wantOnly(t, target, "new")
		if link, _ := os.Readlink(first); link != second {
			t.Errorf("the link now points to %q", link)
		}
	}
}

func TestPipesAreNotReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	expect.OK(t, syscall.Mkfifo(path, 0o600))
	received := make(chan []byte)
	go func() {
		content, _ := os.ReadFile(path)
		received <- content
	}()
	expect.OK(t, WriteFile(path, text("new")))
	if got := <-received; string(got) != "new" {
		t.Errorf("the pipe carried %q", got)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) {
	return 0, &os.PathError{Op: "write", Path: draftPrefix, Err: syscall.ENOSPC}
}

func TestAFullDiskIsNamed(t *testing.T) {
	err := &writeError{"gun.rle", fill(fullDisk{}, text("new"))}
	wantMessage(t, err, "cannot write gun.rle: the disk is full")
}

// A limit on file size makes the kernel refuse a write halfway, as a full disk does.
func TestRunningOutOfRoomLeavesTheOldFile(t *testing.T) {
	path := oldFile(t)
	var limit syscall.Rlimit
	expect.OK(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	expect.OK(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	err := WriteFile(path, func(w io.Writer) error {
		_ = text(strings.Repeat("x", 2<<20))(w)
		return nil
	})
	expect.OK(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	wantMessage(t, err, "cannot write "+path, "too large")
	wantOnly(t, path, "old")
}

func TestAReadOnlyFolderLeavesTheOldFile(t *testing.T) {
	path := oldFile(t)
	dir := filepath.Dir(path)
	expect.OK(t, os.Chmod(path, 0o666))
	expect.OK(t, os.Chmod(filepath.Dir(dir), 0o755))
	expect.OK(t, os.Chmod(dir, 0o555))
	defer func() { expect.OK(t, os.Chmod(dir, 0o755)) }()
	if os.Geteuid() == 0 {
		// Root may write anywhere, so act as an ordinary user.
		const nobody = 65534
		if err := syscall.Seteuid(nobody); err != nil {
			t.Skipf("cannot leave the root account: %v", err)
		}
		defer func() { expect.OK(t, syscall.Seteuid(0)) }()
	}
	wantMessage(t, WriteFile(path, text("new")), path, "folder is read-only")
	wantOnly(t, path, "old")
}

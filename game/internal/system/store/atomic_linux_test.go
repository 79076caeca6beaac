package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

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
	t.Cleanup(func() { expect.OK(t, os.Chmod(dir, 0o755)) })
	if os.Geteuid() == 0 {
		leaveRoot(t) // who may write anywhere
	}
	wantMessage(t, WriteFile(path, text("new")), path, "folder is read-only")
	wantOnly(t, path, "old")
}

func leaveRoot(t *testing.T) {
	const nobody = 65534
	if err := syscall.Seteuid(nobody); err != nil {
		t.Skipf("cannot leave the root account: %v", err)
	}
	t.Cleanup(func() { expect.OK(t, syscall.Seteuid(0)) })
}

func TestOwnerAndGroupAreKept(t *testing.T) {
	for _, user := range []string{"root", "another"} {
		t.Run(user, func(t *testing.T) {
			path := oldFile(t)
			if err := os.Chown(path, 1234, 5678); err != nil {
				t.Skipf("cannot give a file away: %v", err)
			}
			if user != "root" {
				expect.OK(t, os.Chmod(path, 0o666))
				expect.OK(t, os.Chmod(filepath.Dir(path), 0o777))
				expect.OK(t, os.Chmod(filepath.Dir(filepath.Dir(path)), 0o755))
				leaveRoot(t)
			}
			for _, content := range []string{"much longer", "n"} {
				expect.OK(t, WriteFile(path, text(content)))
				wantOnly(t, path, content)
			}
			var info syscall.Stat_t
			expect.OK(t, syscall.Stat(path, &info))
			if info.Uid != 1234 || info.Gid != 5678 {
				t.Errorf("1234:5678 became %d:%d", info.Uid, info.Gid)
			}
		})
	}
}

func TestExtendedAttributesAreKept(t *testing.T) {
	path, value := oldFile(t), make([]byte, 3)
	if err := syscall.Setxattr(path, "user.tag", []byte("gun"), 0); err != nil {
		t.Skipf("the file system has no attributes: %v", err)
	}
	expect.OK(t, WriteFile(path, text("new")))
	if _, err := syscall.Getxattr(path, "user.tag", value); err != nil || string(value) != "gun" {
		t.Errorf("the attribute is %q: %v", value, err)
	}
}

// As with -o /dev/stdout, under the shell's > or >>.
func TestADescriptorIsWrittenWhereItStands(t *testing.T) {
	for flag, want := range map[int]string{os.O_APPEND: "old<12>", os.O_TRUNC: "<12>"} {
		path, link := oldFile(t), filepath.Join(t.TempDir(), "stdout")
		log, err := os.OpenFile(path, os.O_WRONLY|flag, 0)
		expect.OK(t, err)
		expect.OK(t, os.Symlink(fmt.Sprint("/proc/self/fd/", log.Fd()), link))
		expect.OK(t, text("<")(log))
		expect.OK(t, WriteFile(link, text("1")))
		expect.OK(t, WriteFile(fmt.Sprint("/dev/fd/", log.Fd()), text("2")))
		expect.OK(t, text(">")(log))
		expect.OK(t, log.Close())
		wantOnly(t, path, want)
	}
}

func TestCancellingRemovesTheDraftWithoutWaiting(t *testing.T) {
	path := oldFile(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := WriteFileContext(ctx, path, func(io.Writer) error {
		cancel()
		for files := []os.DirEntry(nil); len(files) != 1; files, _ = os.ReadDir(filepath.Dir(path)) {
			time.Sleep(time.Millisecond)
		}
		return nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	wantOnly(t, path, "old")
}

// Package store keeps what must outlive the program: it writes files whole or
// not at all, and holds the settings and the autosaved work of every window.
package store

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

const (
	// draftPrefix starts the name of a file that is still being written. It does
	// not include the target's name, which may already be as long as a name can be.
	draftPrefix = ".lifescope-draft-"
	// draftLifetime is how long a draft may lie untouched before it counts as left by a crash.
	draftLifetime = time.Hour
	maxLinks      = 40
)

// WriteFile gives path the content that write produces. Whatever fails, and
// whenever the process dies, the file holds all of its old content or all of the
// new. It keeps its owner, group and permissions, and a symbolic link keeps
// pointing to it. An error of write's own is returned as it is.
//
// A device, a pipe or an open descriptor such as /dev/stdout is simply written to.
// And a file whose owner only root could restore is copied over once its new
// content is safe on the disk; a crash just then leaves that content in a draft.
func WriteFile(path string, write func(w io.Writer) error) error {
	return WriteFileContext(context.Background(), path, write)
}

// WriteFileContext is WriteFile that removes its draft as soon as ctx ends, even if write is slow to notice.
func WriteFileContext(ctx context.Context, path string, write func(w io.Writer) error) error {
	target, linkErr := followLinks(path)
	old, err := os.Stat(path)
	switch {
	case linkErr != nil && (err != nil || old.Mode().IsRegular()):
		err = linkErr
	case isDescriptor(target):
		err = stream(openDescriptor, target, write)
	case errors.Is(err, fs.ErrNotExist):
		err = replace(ctx, target, nil, write)
	case err != nil:
	case old.IsDir():
		err = errors.New("it is a folder")
	case !old.Mode().IsRegular():
		err = stream(openDevice, path, write)
	case !writable(path, old):
		err = errors.New("the file is read-only")
	default:
		err = replace(ctx, target, old, write)
	}
	if own, ok := errors.AsType[contentError](err); ok {
		return own.error
	}
	if err != nil {
		return &writeError{path, err}
	}
	return nil
}

// writable guards read-only files, which a rename would replace without complaint.
func writable(path string, info fs.FileInfo) bool {
	if info.Mode().Perm()&0o222 == 0 {
		return false
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		file.Close()
	}
	return !errors.Is(err, fs.ErrPermission)
}

// replace writes a draft beside the file and renames it into place.
func replace(ctx context.Context, target string, old fs.FileInfo, write func(io.Writer) error) error {
	dir := filepath.Dir(target)
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	draft, err := os.OpenFile(filepath.Join(dir, draftPrefix+rand.Text()), os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer func() { _ = remove(draft.Name()) }()
	defer draft.Close()
	defer context.AfterFunc(ctx, func() { os.Remove(draft.Name()) })()
	owned := true
	if old != nil {
		owned = inheritOwner(draft, old)
		inheritAttributes(draft, target)
		// Undoes the umask. File systems without permissions refuse, which is harmless.
		_ = draft.Chmod(mode)
	}
	if err := fill(draft, write); err != nil {
		return err
	}
	if err := draft.Sync(); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return contentError{err}
	}
	// Should the copy fail, the rename still leaves a whole file.
	if !owned && copyOver(target, draft) == nil {
		return nil
	}
	if err := draft.Close(); err != nil {
		return err
	}
	if err := rename(draft.Name(), target); err != nil {
		return err
	}
	settle(dir)
	return nil
}

// copyOver puts the draft's content into the old file itself.
func copyOver(target string, draft *os.File) error {
	file, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	size, err := io.Copy(file, io.NewSectionReader(draft, 0, math.MaxInt64))
	if err != nil {
		return err
	}
	return errors.Join(file.Truncate(size), file.Sync(), file.Close())
}

func openDevice(path string) (*os.File, error) { return os.OpenFile(path, os.O_WRONLY, 0) }

// stream writes to something that must not be replaced by a file.
func stream(open func(string) (*os.File, error), path string, write func(io.Writer) error) error {
	file, err := open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return fill(file, write)
}

func fill(file io.Writer, write func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(file, 1<<16)
	own := write(buffer)
	// The buffer remembers a failure of the disk, even one that write ignored.
	if _, err := buffer.Write(nil); err != nil {
		return err
	}
	if own != nil {
		return contentError{own}
	}
	return buffer.Flush()
}

// followLinks returns the file that path leads to, which need not exist yet, or else the descriptor.
func followLinks(path string) (string, error) {
	for range maxLinks {
		// Split and not Dir: cleaning "link/.." before resolving it would change its meaning.
		dir, name := filepath.Split(path)
		dir, err := filepath.EvalSymlinks(dir + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(dir, name)
		link, err := os.Readlink(path)
		if err != nil || isDescriptor(path) {
			return path, nil //nolint:nilerr // Not a link: the end of the chain.
		}
		if !filepath.IsAbs(link) {
			link = dir + string(filepath.Separator) + link
		}
		path = link
	}
	return "", errors.New("its symbolic links form a loop")
}

// settle makes a rename survive a power cut, and removes drafts that crashes left
// in the folder. The file is already whole, so failures do not matter.
func settle(dir string) {
	folder, err := os.Open(dir)
	if err != nil {
		return
	}
	defer folder.Close()
	_ = folder.Sync()
	names, _ := folder.Readdirnames(0)
	for _, name := range names {
		if path := filepath.Join(dir, name); strings.HasPrefix(name, draftPrefix) && olderThan(path, draftLifetime) {
			os.Remove(path)
		}
	}
}

func olderThan(path string, age time.Duration) bool {
	info, err := os.Stat(path)
	return err == nil && time.Since(info.ModTime()) > age
}

// contentError marks a failure of the caller's write function, as opposed to the disk's.
type contentError struct{ error }

// writeError names the file that was asked for, never the draft, and gives the cause in plain words.
type writeError struct {
	path  string
	cause error
}

func (e *writeError) Error() string {
	return fmt.Sprintf("cannot write %s: %s", e.path, plainCause(e.cause))
}
func (e *writeError) Unwrap() error { return e.cause }

// plainCause says in plain words, without file names, why a file operation failed.
func plainCause(err error) string {
	switch {
	case errors.Is(err, errHeld):
		return errHeld.Error()
	case errors.Is(err, syscall.ENOSPC):
		return "the disk is full"
	case errors.Is(err, syscall.EROFS):
		return "the disk is read-only"
	case errors.Is(err, fs.ErrPermission):
		return "the folder is read-only or not yours"
	case errors.Is(err, fs.ErrNotExist):
		return "the folder does not exist"
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno.Error()
	}
	return err.Error()
}

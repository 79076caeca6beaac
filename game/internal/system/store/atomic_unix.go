//go:build linux || darwin

package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// inheritOwner gives the draft the old file's owner and group, and reports whether it now has both.
func inheritOwner(draft *os.File, old fs.FileInfo) bool {
	info, err := draft.Stat()
	if err != nil {
		return false
	}
	has, wants := info.Sys().(*syscall.Stat_t), old.Sys().(*syscall.Stat_t)
	return has.Uid == wants.Uid && has.Gid == wants.Gid || draft.Chown(int(wants.Uid), int(wants.Gid)) == nil
}

// inheritAttributes copies the extended attributes that it is allowed to. On Linux they hold the access list.
func inheritAttributes(draft *os.File, old string) {
	buffer := make([]byte, 1<<16) // the most that Linux allows
	size, err := unix.Listxattr(old, buffer)
	if err != nil {
		return
	}
	for name := range strings.SplitSeq(string(buffer[:size]), "\x00") {
		if size, err := unix.Getxattr(old, name, buffer); err == nil {
			_ = unix.Setxattr(draft.Name(), name, buffer[:size], 0)
		}
	}
}

// isDescriptor reports whether a path, whose folder has no links, names a process's open file.
func isDescriptor(path string) bool {
	return slices.ContainsFunc([]string{"/dev/fd/*", "/proc/*/fd/*", "/proc/*/task/*/fd/*"}, func(pattern string) bool {
		matched, _ := filepath.Match(pattern, path)
		return matched
	})
}

// openDescriptor shares a descriptor of this process, so that writing goes on from where it
// stands: opened by name, it would start again at the top. Another's file is appended to.
func openDescriptor(path string) (*os.File, error) {
	number, err := strconv.Atoi(filepath.Base(path))
	own := strings.HasPrefix(path, "/dev/") || strings.HasPrefix(path, "/proc/"+strconv.Itoa(os.Getpid())+"/")
	if err != nil || !own {
		return os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	}
	shared, err := unix.FcntlInt(uintptr(number), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(shared), path), nil
}

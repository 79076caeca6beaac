//go:build amd64 && !purego && unix

package native

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// install puts code in memory that is never both written and run.
func (l *Loop) install(code []byte) error {
	pages, err := unix.Mmap(-1, 0, len(code), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return err
	}
	runtime.AddCleanup(l, func(pages []byte) { _ = unix.Munmap(pages) }, pages)
	copy(pages, code)
	l.entry = uintptr(unsafe.Pointer(&pages[0]))
	return unix.Mprotect(pages, unix.PROT_READ|unix.PROT_EXEC)
}

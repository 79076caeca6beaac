//go:build amd64 && !purego

package native

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

// install puts code in memory that is never both written and run.
func (l *Loop) install(code []byte) error {
	size := uintptr(len(code))
	pages, err := windows.VirtualAlloc(0, size, windows.MEM_COMMIT|windows.MEM_RESERVE, windows.PAGE_READWRITE)
	if err != nil {
		return err
	}
	runtime.AddCleanup(l, func(pages uintptr) { _ = windows.VirtualFree(pages, 0, windows.MEM_RELEASE) }, pages)
	copy(unsafe.Slice((*byte)(unsafe.Add(nil, pages)), size), code)
	l.entry = pages
	var old uint32
	return windows.VirtualProtect(pages, size, windows.PAGE_EXECUTE_READ, &old)
}

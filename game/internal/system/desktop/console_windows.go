package desktop

import (
	"os"

	"golang.org/x/sys/windows"
)

// AttachConsole lets a build that opens no console of its own (-H windowsgui)
// print to the one it was started from. Redirected streams are left alone. A
// console build needs nothing: Ebitengine closes the console of a double-click.
func AttachConsole() { attach(unredirectedStreams()) }

// LeaveConsole lets the program outlive its console, whose closing ends all that are attached to it.
// Nothing may be printed, or read from the keyboard, until rejoin.
func LeaveConsole() (rejoin func()) {
	streams := unredirectedStreams()
	_, _, _ = kernel32("FreeConsole").Call() // There may be none.
	return func() { attach(streams) }
}

// stream is a standard stream, and the console's device for it.
type stream struct {
	file   **os.File
	device string
}

// unredirectedStreams must be asked before attaching or leaving, which may replace the standard handles.
func unredirectedStreams() (streams []stream) {
	for _, s := range []stream{{&os.Stdin, "CONIN$"}, {&os.Stdout, "CONOUT$"}, {&os.Stderr, "CONOUT$"}} {
		handle := windows.Handle((*s.file).Fd())
		kind, err := windows.GetFileType(handle)
		if err != nil || kind == windows.FILE_TYPE_UNKNOWN || windows.GetConsoleMode(handle, new(uint32)) == nil {
			streams = append(streams, s)
		}
	}
	return streams
}

func attach(streams []stream) {
	const parentProcess = ^uint32(0)
	if ok, _, _ := kernel32("AttachConsole").Call(uintptr(parentProcess)); uint32(ok) == 0 {
		return
	}
	for _, s := range streams {
		if console, err := os.OpenFile(s.device, os.O_RDWR, 0); err == nil {
			*s.file = console
		}
	}
}

func kernel32(function string) *windows.LazyProc {
	return windows.NewLazySystemDLL("kernel32.dll").NewProc(function)
}

package desktop

import (
	"os"

	"golang.org/x/sys/windows"
)

// AttachConsole lets a build that opens no console of its own (-H windowsgui)
// print to the one it was started from. Redirected streams are left alone. A
// console build needs nothing: Ebitengine closes the console of a double-click.
func AttachConsole() {
	// Attaching may replace the standard handles, so look at them first.
	in, out, errs := connected(os.Stdin), connected(os.Stdout), connected(os.Stderr)
	const parentProcess = ^uint32(0)
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	if ok, _, _ := attach.Call(uintptr(parentProcess)); ok == 0 {
		return
	}
	if !in {
		reopen(&os.Stdin, "CONIN$")
	}
	if !out {
		reopen(&os.Stdout, "CONOUT$")
	}
	if !errs {
		reopen(&os.Stderr, "CONOUT$")
	}
}

func connected(stream *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

func reopen(stream **os.File, device string) {
	if console, err := os.OpenFile(device, os.O_RDWR, 0); err == nil {
		*stream = console
	}
}

package memory

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func physical() int64 {
	var kibibytes uint64
	installed := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetPhysicallyInstalledSystemMemory")
	if ok, _, _ := installed.Call(uintptr(unsafe.Pointer(&kibibytes))); ok == 0 {
		return 0
	}
	return int64(kibibytes << 10)
}

package memory

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// memoryStatus is MEMORYSTATUSEX.
type memoryStatus struct {
	size, _  uint32 // dwMemoryLoad
	physical uint64
	_        [6]uint64 // what is free, the page file and the address space
}

// physical asks what Windows can use. What is installed comes from the firmware's tables, which a virtual machine may lack.
func physical() int64 {
	status := memoryStatus{size: uint32(unsafe.Sizeof(memoryStatus{}))}
	ask := windows.NewLazySystemDLL("kernel32.dll").NewProc("GlobalMemoryStatusEx")
	if ok, _, _ := ask.Call(uintptr(unsafe.Pointer(&status))); uint32(ok) == 0 {
		return 0
	}
	return int64(status.physical)
}

// Package memory asks the operating system about memory: how much there is, and for huge pages.
package memory

import (
	"sync"
	"unsafe"
)

// HugePage is the usual size of a huge page, in bytes.
const HugePage = 2 << 20

// fallbackTotal stands in where the system does not say.
const fallbackTotal = 8 << 30

// Total returns the bytes of memory that this process can hope to use.
func Total() int64 { return total() }

// total asks only once: the answer takes several files to read, and every Organism wants it.
var total = sync.OnceValue(func() int64 {
	if bytes := physical(); bytes > 0 {
		return bytes
	}
	return fallbackTotal
})

// Large is make for a big array of a pointer-free type that is read in no
// order. On huge pages, such reads seldom have to wait for the page table too.
func Large[T any](length int) []T {
	size := length * int(unsafe.Sizeof(*new(T)))
	if size < HugePage || !hugePages {
		return make([]T, length)
	}
	// Only aligned memory gets them. The slack is never touched, and so costs nothing.
	region := make([]byte, size+HugePage)
	region = region[-uintptr(unsafe.Pointer(&region[0]))%HugePage:][:size]
	adviseHugePages(region)
	return unsafe.Slice((*T)(unsafe.Pointer(&region[0])), length)
}

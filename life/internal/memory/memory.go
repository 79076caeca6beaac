// Package memory asks the operating system about memory: how much there is, and for huge pages.
package memory

import "unsafe"

const hugePage = 2 << 20

// fallbackTotal stands in where the system does not say.
const fallbackTotal = 8 << 30

// Total returns the bytes of memory that this process can hope to use.
func Total() int64 {
	if total := physical(); total > 0 {
		return total
	}
	return fallbackTotal
}

// Large is make for a big array of a pointer-free type that is read in no
// order. On huge pages, such reads seldom have to wait for the page table too.
func Large[T any](length int) []T {
	items := make([]T, length)
	if size := length * int(unsafe.Sizeof(items[0])); size >= hugePage {
		adviseHugePages(unsafe.Slice((*byte)(unsafe.Pointer(&items[0])), size))
	}
	return items
}

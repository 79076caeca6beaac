//go:build !linux

package memory

const hugePages = false

func adviseHugePages([]byte) {}

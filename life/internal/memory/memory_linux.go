package memory

import (
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

func physical() int64 {
	var info unix.Sysinfo_t
	if unix.Sysinfo(&info) != nil {
		return 0
	}
	total := int64(info.Totalram) * int64(info.Unit)
	// A container may allow less than the machine has.
	if text, err := os.ReadFile("/sys/fs/cgroup/memory.max"); err == nil {
		if allowed, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64); err == nil {
			return min(total, allowed)
		}
	}
	return total
}

const hugePages = true

// adviseHugePages gives a hint, so a refusal needs no handling.
func adviseHugePages(region []byte) { _ = unix.Madvise(region, unix.MADV_HUGEPAGE) }

package memory

import (
	"github.com/KimMachineGun/automemlimit/memlimit"
	"golang.org/x/sys/unix"
)

func physical() int64 {
	var info unix.Sysinfo_t
	if unix.Sysinfo(&info) != nil {
		return 0
	}
	total := int64(info.Totalram) * int64(info.Unit)
	// The process's cgroup, or one above it, may allow less than the machine has.
	if allowed, err := memlimit.FromCgroup(); err == nil && allowed < uint64(total) {
		return int64(allowed)
	}
	return total
}

const hugePages = true

// adviseHugePages gives a hint, so a refusal needs no handling.
func adviseHugePages(region []byte) { _ = unix.Madvise(region, unix.MADV_HUGEPAGE) }

//go:build linux || darwin || windows

package memory

import "testing"

func TestTheSystemSaysHowMuchMemoryItHas(t *testing.T) {
	if bytes := physical(); bytes < 64<<20 || bytes > 64<<40 || Total() != bytes {
		t.Errorf("the system says %d bytes, and the total is %d", bytes, Total())
	}
}

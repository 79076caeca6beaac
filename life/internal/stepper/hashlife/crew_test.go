package hashlife

import (
	"testing"
	"time"
)

func TestACrewSpendsMostOfItsTimeAtTheBestSize(t *testing.T) {
	const most, milliseconds = 12, 4000
	c := newCrew(most)
	for _, best := range []int{1, most, 3} {
		atBest := 0
		for range milliseconds {
			if c.size == best {
				atBest++
			}
			c.note(int64(1000*min(c.size, best)/max(c.size, best)), time.Millisecond)
		}
		if atBest < milliseconds*8/10 {
			t.Errorf("it had %d workers for only %d ms in %d", best, atBest, milliseconds)
		}
	}
}

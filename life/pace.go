package life

import "time"

// pace is some generations and the time they took.
type pace struct {
	generations float64
	time        time.Duration
}

func (p pace) plus(other pace) pace {
	return pace{p.generations + other.generations, p.time + other.time}
}

// rate returns generations a second.
func (p pace) rate() float64 { return p.generations / max(p.time, time.Nanosecond).Seconds() }

// recent halves a pace that spans more than a few milliseconds, so that old measurements fade.
func (p pace) recent() pace {
	if p.time < 10*time.Millisecond {
		return p
	}
	return pace{p.generations / 2, p.time / 2}
}

// timeFor returns how long some generations take at a rate. It stops at days, far short of overflow.
func timeFor(generations, rate float64) time.Duration {
	return time.Duration(min(generations/max(rate, 1e-6), 1e6) * float64(time.Second))
}

func scaled(d time.Duration, factor float64) time.Duration { return time.Duration(float64(d) * factor) }

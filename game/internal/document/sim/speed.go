package sim

import (
	"math"
	"strconv"
)

// Speed is a number of generations a second.
type Speed float64

// The speeds from Slowest to Fastest are kept to. Max rises for as long as the engine keeps up.
const (
	Slowest      Speed = 0.5
	DefaultSpeed Speed = 30
	Fastest      Speed = 1e10
	Max          Speed = 1e15
)

// notches returns the speeds that the slider and the keys stop at. They are
// closest where the eye can follow single generations.
func notches() []Speed {
	return []Speed{
		Slowest, 1, 2, 3, 5, 10, 15, 20, 30, 60, 120, 250, 500,
		1e3, 2e3, 5e3, 1e4, 3e4, 1e5, 3e5, 1e6, 3e6, 1e7, 3e7, 1e8, 3e8, 1e9, 3e9, Fastest, Max,
	}
}

// SpeedAt returns the speed at a position of the slider, from 0 to 1.
func SpeedAt(slider float64) Speed {
	all := notches()
	last := len(all) - 1
	return all[min(max(int(math.Round(slider*float64(last))), 0), last)]
}

// Slider returns the position that SpeedAt maps to the speed.
func (v Speed) Slider() float64 { return float64(v.notch()) / float64(len(notches())-1) }

// Faster returns the next speed up.
func (v Speed) Faster() Speed {
	all := notches()
	return all[min(v.notch()+1, len(all)-1)]
}

// Slower returns the next speed down.
func (v Speed) Slower() Speed { return notches()[max(v.notch()-1, 0)] }

// notch returns the index of the fastest notch that is no faster than v.
func (v Speed) notch() int {
	found := 0
	for i, speed := range notches() {
		if speed <= v {
			found = i
		}
	}
	return found
}

// clamped mends a speed that came from a damaged file.
func (v Speed) clamped() Speed {
	switch {
	case v > Fastest:
		return Max
	case v > 0:
		return max(v, Slowest)
	}
	return DefaultSpeed
}

// String gives at most three digits: "0.5 gen/s", "1.2M gen/s", "max".
func (v Speed) String() string {
	if v >= Max {
		return "max"
	}
	number, suffixes := float64(v), []string{"", "k", "M", "B", "T"}
	for number >= 999.5 && len(suffixes) > 1 {
		number, suffixes = number/1000, suffixes[1:]
	}
	precision := 1.0
	if number < 10 {
		precision = 10
	}
	return strconv.FormatFloat(math.Round(number*precision)/precision, 'f', -1, 64) + suffixes[0] + " gen/s"
}

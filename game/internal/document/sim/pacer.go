package sim

import (
	"math"
	"math/bits"
	"time"
)

const (
	// maxBacklog is how far, in seconds, a run may fall behind and still catch up.
	maxBacklog = 0.5

	// Max is a speed that doubles for as long as the engine keeps up. Unbridled,
	// HashLife would take a glider gun to the last generation within a second.
	firstMaxRate       = 1 << 22
	lastMaxRate        = 1 << 46
	doublingsPerSecond = 4

	// stepsPerSecond sizes the steps of a fast run: two to four for each frame at 60 Hz.
	stepsPerSecond = 120

	meterWindow = 500 * time.Millisecond
)

// pacer turns the passing of time into generations due. The zero value starts a run.
type pacer struct {
	last      time.Time
	owed      float64 // generations
	doublings float64 // of Max
	meter     meter
}

func (p *pacer) rate(speed Speed) float64 {
	if speed == Max {
		return min(firstMaxRate*math.Exp2(p.doublings), lastMaxRate)
	}
	return float64(speed)
}

// due returns how many more generations to order, given how many are ordered but not yet shown.
func (p *pacer) due(now time.Time, speed Speed, stepSize, generation, behind int64) int64 {
	p.tick(now, speed, stepSize, generation, behind)
	return p.take(speed, stepSize)
}

// tick adds the generations that have fallen due since the last tick.
func (p *pacer) tick(now time.Time, speed Speed, stepSize, generation, behind int64) {
	if p.last.IsZero() {
		// The first step comes at once, so that even a slow run answers the key.
		p.last, p.owed = now, max(float64(stepSize), p.rate(speed)/stepsPerSecond)
	}
	seconds := max(now.Sub(p.last).Seconds(), 0)
	p.last = now

	rate := p.rate(speed)
	p.owed += rate * seconds
	allowed := max(rate*maxBacklog+2*float64(stepSize)-float64(behind), 0)
	lagging := p.owed > allowed
	p.owed = min(p.owed, allowed)
	if speed == Max && float64(behind) < rate*maxBacklog/2+2*float64(stepSize) {
		p.doublings += min(seconds, maxBacklog) * doublingsPerSecond
	}
	p.meter.read(now, generation, lagging)
}

// take removes from what is owed as many whole steps as it holds. A fast run's
// steps are a power of two that stays the same, which is what HashLife is quickest at.
func (p *pacer) take(speed Speed, stepSize int64) int64 {
	step := stepSize * powerOfTwoBelow(int64(p.rate(speed)/stepsPerSecond)/stepSize)
	steps := int64(p.owed / float64(step))
	p.owed -= float64(steps) * float64(step)
	return min(steps, math.MaxInt64/step) * step
}

// changeSpeed forgets what was measured at, and owed to, the former speed.
func (p *pacer) changeSpeed() { *p = pacer{last: p.last, owed: min(p.owed, 1)} }

// powerOfTwoBelow returns the largest power of two up to n, and 1 if there is none.
func powerOfTwoBelow(n int64) int64 { return 1 << (bits.Len64(uint64(max(n, 1))) - 1) }

// meter measures the speed that a run achieves.
type meter struct {
	speed          Speed
	ready, lagging bool

	since      time.Time
	generation int64
	dropped    bool // generations were let go during this window
}

func (m *meter) read(now time.Time, generation int64, lagging bool) {
	if m.since.IsZero() {
		m.since, m.generation = now, generation
	}
	m.dropped = m.dropped || lagging
	if elapsed := now.Sub(m.since); elapsed >= meterWindow && generation != m.generation {
		speed := math.Abs(float64(generation-m.generation)) / elapsed.Seconds()
		*m = meter{speed: Speed(speed), ready: true, lagging: m.dropped, since: now, generation: generation}
	}
}

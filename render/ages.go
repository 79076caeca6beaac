package render

import (
	"encoding/binary"
	"math"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// The state of a cell in view. Zero is dead with no trail, and 255, as in a
// density, is alive with no age.
const (
	justDied = 40           // a trail counts down from here to zero
	newborn  = 64           // a live cell counts up from here to oldest
	young    = newborn + 1  // also a cell whose birth was not seen
	oldest   = newborn + 24 // states up to here leave the top bit free
	aliveBit = 0x80
)

// Generations that pass between two scenes are computed again for the cells in
// view, within these limits. Beyond them, cells are drawn plain.
const (
	maxSkip        = 32
	maxReplayCells = 400_000
)

// canBridge reports whether the generations between two that lie elapsed apart can be computed in time.
func (v view) canBridge(elapsed int64) bool {
	skipped := elapsed - 1
	return elapsed <= maxSkip && skipped*(int64(v.columns)+2*skipped)*(int64(v.rows)+2*skipped) <= maxReplayCells
}

// ages follows the cells in view from scene to scene. It only ever shows what it has
// seen or computed: whatever comes into view, or follows a jump, starts with no history.
type ages struct {
	known     bool
	last      life.Snapshot
	view      view
	states    []uint8
	spare     []uint8
	jumpScore int // rises with each jump and falls with each step
}

func (a *ages) forget() { a.known, a.last = false, life.Snapshot{} }

// update returns the state of each cell of v in now, whose density is given.
func (a *ages) update(now life.Snapshot, v view, density []uint8) []uint8 {
	if !a.follows(now, v) {
		a.known, a.last, a.view = true, now, v
		a.states = startStates(append(a.states[:0], density...))
		return a.states
	}
	a.moveTo(v)
	switch {
	case now.Generation > a.last.Generation:
		if !a.replay(now.Generation - 1) {
			a.forget()
			return density
		}
		a.advance(density)
	case now.Shape != a.last.Shape:
		a.edit(density)
	}
	a.last = now
	return a.states
}

// follows reports whether the history so far leads to now.
func (a *ages) follows(now life.Snapshot, v view) bool {
	if !a.known || now.Rule != a.last.Rule {
		return false
	}
	elapsed := now.Generation - a.last.Generation
	if elapsed <= 0 {
		return elapsed == 0 && (!now.Empty() || a.last.Empty())
	}
	// One jump costs only the history. But at a speed near the limit, colours would
	// flicker on and off, so after several jumps they wait for some steps.
	const jump = 8
	if !v.canBridge(elapsed) {
		a.jumpScore = min(a.jumpScore+jump, 3*jump)
		return false
	}
	a.jumpScore = max(a.jumpScore-1, 0)
	if elapsed == 1 {
		a.jumpScore /= 2
	}
	return a.jumpScore <= jump
}

// moveTo keeps the states of the cells that stay in view.
func (a *ages) moveTo(v view) {
	old := a.view
	a.view = v
	if old.area() == v.area() {
		return
	}
	states := startStates(v.read(a.spare, a.last.Shape))
	kept := old.area().Intersect(v.area())
	for y := kept.Min.Y; y < kept.Max.Y; y++ {
		from, to := old.index(kept.Min.X, y), v.index(kept.Min.X, y)
		copy(states[to:], a.states[from:][:kept.Width()])
	}
	a.states, a.spare = states, a.states
}

// replay brings the states up to a generation that was never drawn, and reports whether it could.
func (a *ages) replay(generation int64) bool {
	skipped := generation - a.last.Generation
	if skipped == 0 {
		return true
	}
	// Nothing travels faster than light, except across joined edges.
	start, reach := a.last, a.view.area().Grow(skipped*int64(a.last.Rule.Range()))
	if !start.Rule.Joined() || reach.In(start.Rule.Area()) {
		start.Shape = start.Crop(reach.Intersect(plane.Everywhere()))
	} else if start.Count() > maxReplayCells/skipped {
		return false
	}
	if start.Rule.Family() == rule.Ranged && rangedWork(start)*float64(skipped) > maxRangedReplay {
		return false
	}
	organism := life.NewOrganism(life.WithEngine(life.Tiles), life.WithThreads(1))
	if organism.Restore(start) != nil {
		return false
	}
	for range skipped {
		if organism.Tick() != nil {
			return false
		}
		a.spare = a.view.read(a.spare, organism.Snapshot().Shape)
		a.advance(a.spare)
	}
	return true
}

// maxRangedReplay is the most rangedWork that fits in a frame.
const maxRangedReplay = 5e8

// rangedWork is the most that a generation can cost at long range: every cell near the pattern, times the cells that it sees.
func rangedWork(s life.Snapshot) float64 {
	side, box := float64(2*s.Rule.Range()+1), s.Bounds()
	return (float64(box.Width()) + side) * (float64(box.Height()) + side) * side * side
}

// advance moves every state on by one generation, whose density is given.
func (a *ages) advance(density []uint8) {
	var next [256]uint8
	for state := range uint8(oldest + 1) {
		if state < newborn {
			next[state], next[state|aliveBit] = max(state, 1)-1, newborn
		} else {
			next[state], next[state|aliveBit] = justDied, min(state+1, oldest)
		}
	}
	states := a.states[:len(density)]
	for i, d := range density {
		states[i] = next[states[i]|d&aliveBit]
	}
}

// edit takes in cells that were drawn or erased, which is neither birth nor death.
func (a *ages) edit(density []uint8) {
	for i, d := range density {
		if (d != 0) != (a.states[i] >= newborn) {
			a.states[i] = d & young
		}
	}
}

// startStates turns densities into states with no history, in place.
func startStates(density []uint8) []uint8 {
	rest := density
	for ; len(rest) >= 8; rest = rest[8:] {
		binary.NativeEndian.PutUint64(rest, binary.NativeEndian.Uint64(rest)&(young*0x0101010101010101))
	}
	for i := range rest {
		rest[i] &= young
	}
	return density
}

// ageInks returns the look of every age.
func ageInks(theme Theme) *inks {
	ages := &inks{}
	for state := newborn; state < len(ages.rounded); state++ {
		ages.rounded[state] = true
	}
	colours := &ages.colours
	colours[0], colours[newborn], colours[255] = pack(theme.Canvas), pack(theme.Newborn), pack(theme.Cell)
	for state := 1; state <= justDied; state++ {
		// A bright wake of a few generations, and a long haze.
		since := float64(justDied - state)
		haze := 0.24 * progress(since, justDied, justDied/2)
		colours[state] = pack(mix(theme.Canvas, theme.Trail, haze+0.76*math.Exp(-since/4)))
	}
	for state := young; state <= oldest; state++ {
		colours[state] = pack(mix(theme.Cell, theme.Old, math.Sqrt(progress(float64(state), young, oldest))))
	}
	return ages
}

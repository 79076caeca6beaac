package tiles

import (
	"unsafe"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/stepper"
)

// MaxStride is the most generations that one visit advances.
const MaxStride = kernel.Margin - 1

// Step advances by at least one and at most limit generations, and returns how
// many. After an error the pattern is as it was.
func (m *Map) Step(limit int64, limits stepper.Limits) (int64, error) {
	if limits.Halted() {
		return 0, stepper.ErrHalted
	}
	stride := strideFor(limit)
	if m.grid.twisted {
		stride = 1
	}
	if err := m.wake(stride, limits); err != nil {
		return 0, err
	}
	if len(m.visits) == 0 {
		m.turn(limit)
		return limit, nil
	}
	if len(m.visits) < haltVisits {
		limits.Halt = nil // to finish costs less than to abandon
	}
	m.crew.run(stride, limits)
	if limits.Halted() {
		m.abandon()
		m.littered = true
		return 0, stepper.ErrHalted
	}
	m.record(stride)
	m.turn(int64(stride))
	return int64(stride), nil
}

// strideFor picks an odd stride, and avoids leaving a remainder that needs a stride of 1, which wakes more.
func strideFor(limit int64) int {
	for stride := MaxStride; stride > 1; stride -= 2 {
		if rest := limit - int64(stride); rest == 0 || rest == 3 || rest > 4 {
			return stride
		}
	}
	return 1
}

// setParity says whether the present generation is even (0) or odd (1).
func (m *Map) setParity(parity int) {
	if m.alternates && parity != m.parity {
		// What slept under one half of the rule may not under the other.
		m.visits = m.visits[:0]
		for _, t := range m.index {
			m.visits = append(m.visits, visit{tile: t})
		}
		m.abandon()
	}
	m.parity = parity
}

func (m *Map) turn(generations int64) {
	m.phase ^= int(generations & 1)
	m.parity ^= int(generations & 1)
}

// visitAll makes some of a step's visits. It is the work that the crew shares out.
func (m *Map) visitAll(machine *kernel.Machine, from, to, stride int) {
	for i := from; i < to; i++ {
		if len(m.visits) > cachedVisits && i+2*prefetchAhead < len(m.visits) {
			m.prefetch(m.visits[i+prefetchAhead].tile, m.visits[i+2*prefetchAhead].tile)
		}
		v := &m.visits[i]
		var change kernel.Change
		if p := &m.places[v.tile]; p.edge {
			change = m.visitEdge(machine, v.tile, stride)
		} else {
			change = machine.StepTile(&p.cells, m.phase, stride, m.parity)
		}
		v.changed.far, v.occupied = tilesWithin(MaxStride, change.Columns, change.Rows), uint8(min(change.Live, 1))
		if stride == 1 { // after a longer one, nobody asks
			v.changed.near = tilesWithin(1, change.Columns, change.Rows)
		}
	}
}

// With more than cachedVisits, tiles have left the core's own cache by the next step, and are asked for some visits ahead.
const cachedVisits, prefetchAhead = 1024, 3

// prefetch asks for what a visit will be the first to touch, in the order of sortVisits, and for the place of a later one.
func (m *Map) prefetch(t, later id) {
	const southEast, tileLines, placeLines = 8, side / 8, 2
	kernel.Prefetch((*uint64)(unsafe.Pointer(&m.places[later])), placeLines)
	// These are never nil, but Go's own check would read the memory, and wait for it.
	if own, corner := m.places[t].cells[self], m.places[t].cells[southEast]; own != nil && corner != nil {
		kernel.Prefetch(&own[m.phase&1^1][0], tileLines)
		kernel.Prefetch(&corner[m.phase&1][0], tileLines)
	}
}

// record notes what the visits wrote.
func (m *Map) record(stride int) {
	// A stride of 1 takes the overwritten phase for the state two generations ago, which after a longer one it is not.
	blind := stride == 1 && m.strides[0] > 1
	m.strides = [2]int{stride, m.strides[0]}
	written := m.phase&1 ^ 1
	for i := range m.visits {
		v := &m.visits[i]
		s := &m.states[v.tile]
		if s.unsaved>>written&1 == 0 && v.changed.far != 0 {
			m.touch(v.tile, written)
		}
		s.occupied = s.occupied&^(1<<written) | v.occupied<<written
		v.changed, s.carried = v.changed.union(s.carried), reach{}
		if blind {
			v.changed = everywhere()
		}
	}
}

// abandon forgets a step that was cut short. The present is intact, but the other phase can no longer be trusted.
func (m *Map) abandon() {
	for i := range m.visits {
		v := &m.visits[i]
		s := &m.states[v.tile]
		m.touch(v.tile, m.phase^1)
		s.occupied |= 1 << (m.phase ^ 1)
		v.changed, s.carried = everywhere(), everywhere()
	}
}

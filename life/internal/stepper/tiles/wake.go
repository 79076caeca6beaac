package tiles

import (
	"cmp"
	"math/bits"
	"slices"

	"lifescope/life/internal/stepper"
)

// reach says which of the nine tiles around a change it can affect, a bit for
// each: within one generation (near), and within MaxStride (far).
type reach struct{ near, far uint16 }

func everywhere() reach { return reach{1<<9 - 1, 1<<9 - 1} }

func (r reach) union(other reach) reach { return reach{r.near | other.near, r.far | other.far} }

// reachOf judges by the bounding box of a change, given a bit for each of its columns and rows.
func reachOf(columns, rows uint64) reach {
	return reach{tilesWithin(1, columns, rows), tilesWithin(MaxStride, columns, rows)}
}

func tilesWithin(distance int, columns, rows uint64) uint16 {
	return sidesWithin(distance, columns, 1) * sidesWithin(distance, rows, 3)
}

// sidesWithin has a bit each, spacing apart, for the tile before, the tile itself and the tile after.
func sidesWithin(distance int, changed uint64, spacing int) uint16 {
	return uint16(min(changed<<(64-distance), 1) | min(changed, 1)<<spacing | min(changed>>(side-distance), 1)<<(2*spacing))
}

// visit is a tile's turn in a step, and afterwards what it found.
type visit struct {
	tile     id
	changed  reach
	occupied uint8 // 1 if a cell lives in it
}

// Visits are put in order again after sortEvery steps, if there are enough for it to matter.
const sortEvery, minSortedVisits = 64, 32

// wake replaces the last step's visits with those that a step of this stride needs, and frees empty sleepers.
func (m *Map) wake(stride int, limits stepper.Limits) error {
	m.nextStamp()
	m.states[0].stamp = m.stamp
	// Changed tiles are stamped first so that they keep their order, and with it their core's cache.
	// Here and below, arithmetic stands in for branches that the processor could not predict.
	for _, v := range m.visits {
		m.states[v.tile*id(min(v.changed.far, 1))].stamp = m.stamp
	}
	// A sleeper's other phase was written up to two steps ago, so those strides count too.
	short := stride == 1 && m.strides == [2]int{1, 1}
	next := m.spare[:0]
	for n, v := range m.visits {
		if n%haltVisits == haltVisits-1 && limits.Halted() {
			return stepper.ErrHalted
		}
		affected := v.changed.far
		if affected == 0 {
			continue
		}
		if short {
			affected = v.changed.near
		}
		next = append(next, visit{tile: v.tile})
		affected &^= 1 << self
		for ; affected != 0; affected &= affected - 1 {
			i := bits.TrailingZeros16(affected)
			t := m.places[v.tile].around[i]
			if t == 0 {
				t = m.createBeside(v.tile, i)
			}
			next = m.include(next, t)
		}
		if (m.grid.wraps || m.grid.twisted) && m.places[v.tile].edge {
			next = m.wakeAcrossSeam(next, v.tile)
		}
		if m.Len() > m.MaxTiles {
			return stepper.ErrFull
		}
	}
	for _, v := range m.visits {
		if s := &m.states[v.tile]; min(s.stamp^m.stamp, 1) > uint32(s.occupied) {
			m.release(v.tile) // asleep and empty
		}
	}
	m.visits, m.spare = next, m.visits
	m.unsorted++
	if m.unsorted >= sortEvery && len(next) >= minSortedVisits {
		m.unsorted = 0
		m.sortVisits(limits)
	}
	return nil
}

func (m *Map) nextStamp() {
	m.stamp++
	if m.stamp == 0 {
		for t := range m.states {
			m.states[t].stamp = 0
		}
		m.stamp++
	}
}

// include adds a visit to t, unless it has one already.
func (m *Map) include(visits []visit, t id) []visit {
	s := &m.states[t]
	added := int(min(s.stamp^m.stamp, 1))
	s.stamp = m.stamp
	return append(visits, visit{tile: t})[:len(visits)+added]
}

// sortVisits orders the visits column by column within bands of rows, so
// that a tile's neighbours were just read, by the same core, however wide the pattern is.
func (m *Map) sortVisits(limits stepper.Limits) {
	const bandLevel = 3
	slices.SortFunc(m.visits, func(v, w visit) int {
		if limits.Halted() {
			return 0 // any order will do, and this ends the sort at once
		}
		a, b := m.places[v.tile].at, m.places[w.tile].at
		if a.Y>>bandLevel != b.Y>>bandLevel || a.X == b.X {
			return cmp.Compare(a.Y, b.Y)
		}
		return cmp.Compare(a.X, b.X)
	})
}

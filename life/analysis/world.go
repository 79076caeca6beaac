package analysis

import (
	"context"

	"lifescope/life"
	"lifescope/life/internal/floor"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// world is a rule and its grid, ready for stepping lists of cells. Its time t
// counts generations from the snapshot under study.
type world struct {
	rule       rule.Rule
	tables     *[2]rule.Table              // for leaving even and odd t
	transition func(rule.Block) rule.State // nil with two states
	// stride is 2 where the background flashes, since a picture then has the
	// same future only after an even number of generations; otherwise 1.
	stride int64
	// evenAt is the parity of the t that are even generations.
	evenAt int64
	// neighbours has the bits of a block that touch its centre: that, and all that the rule looks at.
	neighbours int
	area       plane.Rect
	size       plane.Cell // of the grid; 0 along an unbounded axis
	wraps      bool
	twisted    bool
	// reach is the greatest distance at which two cells share a neighbour.
	reach  int64
	ranged *rangedEngine // in place of tables, for a Ranged rule
}

// gridOf returns a world that knows its places, but cannot step cells.
func gridOf(r rule.Rule) world {
	w := world{rule: r, twisted: isTwisted(r), area: r.Area(), wraps: r.Wraps(), reach: 2 * int64(r.Range())}
	if w.area.Width() != plane.Everywhere().Width() {
		w.size.X = int64(w.area.Width())
	}
	if w.area.Height() != plane.Everywhere().Height() {
		w.size.Y = int64(w.area.Height())
	}
	return w
}

func worldOf(s life.Snapshot) world {
	w := gridOf(s.Rule)
	w.stride, w.evenAt = 1, s.Generation&1
	if s.Rule.Family() == rule.Ranged {
		w.ranged = &rangedEngine{memory: rangedMemory, organisms: map[rule.Rule]*life.Organism{}}
	} else {
		w.tables = tablesOf(s.Rule, w.evenAt)
		w.neighbours = w.influences() | centreBit
	}
	if s.Rule.States() > 2 && w.ranged == nil {
		w.transition = s.Rule.Transition(0)
		for _, c := range s.Rule.Neighbours() {
			w.neighbours |= 1 << (3*(c.Y+1) + c.X + 1)
		}
	}
	if s.Rule.Alternates() {
		w.stride = 2
	}
	return w
}

// tablesOf gives, for a table of many states, what state 1 does on its own.
func tablesOf(r rule.Rule, generation int64) *[2]rule.Table {
	if !r.IsStateTable() {
		return &[2]rule.Table{r.Table(generation), r.Table(generation + 1)}
	}
	var table rule.Table
	transition := r.Transition(0)
	for block := range table {
		var states rule.Block
		for i := range states {
			states[i] = rule.State(block >> i & 1)
		}
		table[block] = transition(states) == rule.Alive
	}
	return &[2]rule.Table{table, table}
}

// unbounded returns the same rule on the endless plane.
func (w world) unbounded() world {
	w.area, w.size, w.wraps, w.twisted = plane.Everywhere(), plane.Cell{}, false, false
	return w
}

func (w world) law(t int64) law { return law{&w.tables[t&1], w.transition} }

// step returns the cells that follow those of time t.
func (w world) step(ctx context.Context, live cells, t int64) cells {
	if w.ranged != nil {
		return w.stepRanged(ctx, live, t)
	}
	law := w.law(t)
	next := make(cells, 0, len(live)+len(live)/4)
	if law.transition != nil {
		w.withImages(ctx, live).scanStates(ctx, func(n *neighbourhood) {
			for state := law.transition(n.states); state > 0 && w.area.Contains(n.centre); state-- {
				next = append(next, n.centre)
			}
		})
		return next
	}
	w.withImages(ctx, live).scan(ctx, func(n *neighbourhood) {
		if law.table[n.block] && w.area.Contains(n.centre) {
			next = append(next, n.centre)
		}
	})
	return next
}

// allowsTravel reports whether something can move by shift again and again
// without reaching a wall.
func (w world) allowsTravel(shift plane.Cell) bool {
	return w.keepsFacing(shift) && (w.wraps || (shift.X == 0 || w.size.X == 0) && (shift.Y == 0 || w.size.Y == 0))
}

// near reports whether cells in a and b could affect one another.
func (w world) near(a, b plane.Rect) bool {
	if w.twisted && w.nearSeam(a) && w.nearSeam(b) {
		return true
	}
	a = a.Grow(w.reach)
	overlap := func(aMin, aMax, bMin, bMax, size int64) bool {
		if w.wraps && size > 0 {
			return floor.Mod(bMin-aMin, size) < aMax-aMin || floor.Mod(aMin-bMin, size) < bMax-bMin
		}
		return bMin < aMax && aMin < bMax
	}
	return overlap(a.Min.X, a.Max.X, b.Min.X, b.Max.X, w.size.X) &&
		overlap(a.Min.Y, a.Max.Y, b.Min.Y, b.Max.Y, w.size.Y)
}

// influences returns the bits of a block that the rule looks at.
func (w world) influences() int {
	used := 0
	for block, alive := range w.tables[0] {
		for bit := 1; bit < len(rule.Table{}); bit <<= 1 {
			if w.tables[0][block^bit] != alive {
				used |= bit
			}
		}
	}
	return used
}

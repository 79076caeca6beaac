package analysis

import (
	"context"
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// rangedMemory is what a rangedEngine may take until a search gives it a share.
const rangedMemory = 64 << 20

// rangedEngine steps lists of cells under a Ranged rule, which has no table of blocks. It serves one goroutine.
type rangedEngine struct {
	memory     budget
	organisms  map[rule.Rule]*life.Organism // on the grid, and on the endless plane
	symmetries []plane.Orientation          // once they have been asked for
}

// stepRanged is step. It gives no cells for a list that does not fit, or is no pattern, and so agrees with no body.
func (w world) stepRanged(ctx context.Context, live cells, t int64) cells {
	e, r := w.ranged, w.rule
	if w.size == (plane.Cell{}) {
		r = r.OnGridOf(rule.Rule{})
	}
	o := e.organisms[r]
	if o == nil {
		o = life.NewOrganism(life.WithThreads(1))
		e.organisms[r] = o
	}
	o.SetMaxMemory(int64(e.memory))
	shape, err := live.shape()
	if err == nil {
		err = o.Restore(life.Snapshot{Shape: shape, Rule: r, Generation: (t + w.evenAt) & 1})
	}
	if err != nil || o.Advance(ctx, 1) != nil {
		return nil
	}
	next, err := o.SnapshotContext(ctx)
	if err != nil || listLength(next.Shape) > int64(e.memory/listedBytes) {
		return nil
	}
	return cellsOf(ctx, next.Shape)
}

// listCost returns about how many times longer it takes to watch a cell than in Life.
func (w world) listCost() int64 {
	if w.ranged == nil {
		return 1
	}
	return 16
}

func (w world) isTriangular() bool {
	return w.rule.Family() == rule.Ranged && w.rule.Region().Triangular()
}

// keepsFacing reports whether cells that move by shift, again and again, still point the same way.
func (w world) keepsFacing(shift plane.Cell) bool {
	return !w.isTriangular() || shift == plane.Cell{} || (shift.X+shift.Y)&1 == 0 && !w.hasOddSeam()
}

// hasOddSeam reports a torus of triangles in which those that meet at an edge point the same way.
func (w world) hasOddSeam() bool { return w.wraps && (w.size.X|w.size.Y)&1 != 0 && w.isTriangular() }

// anchor returns c or, if that is an upside-down triangle, the cell before it. Moving an anchor to the origin changes no cell's future.
func (w world) anchor(c plane.Cell) plane.Cell {
	if w.isTriangular() {
		from := c
		if w.size != (plane.Cell{}) {
			from = c.Sub(w.area.Min)
		}
		c.X -= (from.X + from.Y) & 1
	}
	return c
}

func (w world) rangedSymmetries() []plane.Orientation {
	if w.ranged.symmetries == nil {
		w.ranged.symmetries = []plane.Orientation{plane.Unchanged}
		for o := plane.Unchanged + 1; o < 8 && !w.isTriangular(); o++ {
			if isUnchangedBy(w.rule.Region(), o) {
				w.ranged.symmetries = append(w.ranged.symmetries, o)
			}
		}
	}
	return w.ranged.symmetries
}

func isUnchangedBy(region rule.Region, o plane.Orientation) bool {
	radius, centre := int64(region.Radius()), o.Apply(plane.Cell{})
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			if c := (plane.Cell{X: x, Y: y}); region.Weight(c) != region.Weight(o.Apply(c).Sub(centre)) {
				return false
			}
		}
	}
	return true
}

// rangeIndex finds the cells of a list that lie within the rule's range of a place. It holds them as stretches of rows.
type rangeIndex struct {
	*index
	boxes []plane.Rect
	ends  []int // of the stretches, in the list
}

func newRangeIndex(ctx context.Context, w world, list cells) rangeIndex {
	var s rangeIndex
	for i, c := range list {
		if last := len(s.boxes) - 1; last >= 0 && c.Y == s.boxes[last].Min.Y && c.X <= s.boxes[last].Max.X {
			s.boxes[last].Max.X, s.ends[last] = c.X+1, i+1
		} else {
			s.boxes, s.ends = append(s.boxes, plane.Span(c, c)), append(s.ends, i+1)
		}
	}
	w.reach /= 2
	s.index = newIndex(ctx, w, len(s.boxes), func(i int) plane.Rect { return s.boxes[i] })
	return s
}

// joinInRange merges the groups of cells that lie within range of one another, which is what it means for them to touch.
func (g *grouping) joinInRange(ctx context.Context) {
	g.inReach = newRangeIndex(ctx, g.world, g.live)
	first := 0
	for i, end := range g.inReach.ends {
		if ctx.Err() != nil {
			return
		}
		for _, label := range g.labels[first:end] {
			g.merged.union(g.labels[first], label)
		}
		g.joinAround(g.inReach.boxes[i])
		first = end
	}
}

// joinAround merges the groups that a box can see, and returns one of them.
func (g *grouping) joinAround(box plane.Rect) int32 {
	var joined []share
	for i := range g.inReach.near(box) {
		joined = addShare(joined, g.merged.root(g.labels[g.inReach.ends[i]-1]), 0)
	}
	if joined == nil {
		return 0 // the search has been cancelled
	}
	return g.merged.join(joined)
}

// stepRanged is step. It runs each group alone, and merges those round any cell whose fate is not theirs together.
func (g *grouping) stepRanged(ctx context.Context) {
	next, groups := g.world.step(ctx, g.live, g.t), g.groups(ctx)
	labels, made := make([]int32, len(next)), make([]bool, len(next))
	for _, group := range groups {
		alone, label := next, g.labels[g.live.find(group[0])]
		if len(groups) > 1 {
			alone = g.world.step(ctx, group, g.t)
		}
		for i, state := range alone.runs() {
			at, found := slices.BinarySearchFunc(next, alone[i], readingOrder)
			if !found || made[at] || !alone[i:][:state].within(next[at:]) {
				g.joinAround(plane.Span(alone[i], alone[i]))
				continue
			}
			for end := at + int(state); at < end; at++ {
				labels[at], made[at] = label, true
			}
		}
	}
	for i, c := range next {
		if !made[i] && ctx.Err() == nil {
			labels[i] = g.joinAround(plane.Span(c, c))
		}
	}
	g.live, g.labels = next, labels
	g.t++
	g.joinInRange(ctx)
}

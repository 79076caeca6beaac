package piece

import (
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
)

const (
	// maxSplit is the most cells that are divided into objects.
	maxSplit     = 200_000
	listedBytes  = 256 // that a cell takes meanwhile
	commonPeriod = 16
	// proofTime is how long an object must last beside cells that are still changing.
	proofTime = 8
)

// limits bound the division of cells into objects. Gaps are counted in ranges of the rule.
type limits struct {
	first, widest int64 // the gaps across which cells are taken to belong together: at once, and at most
	period        int64 // of one object
	ticks         int64 // for all of them, in each round
}

// brief returns the limits of work that nobody asked for.
func brief() limits { return limits{first: 1, widest: 9, period: 128, ticks: 800} }

// group is cells that are taken to belong together.
type group struct {
	cells []plane.Cell
	object
	tried int64 // the longest period that it is known not to have
	// absorbed are the objects that it took in, and gives up again if it never comes to repeat.
	absorbed []object
}

func (g group) changes() bool { return g.orbit == nil }

// split divides a pattern into objects that repeat when alone, and the rest. It does not say that the objects leave each other alone.
func (l *lab) split(s life.Snapshot, p limits) (objects []object, rest life.Shape) {
	if s.Count() > maxSplit {
		return nil, s.Shape
	}
	if l.OK() && l.Share.Memory > 0 && s.Count()*listedBytes > l.Share.Memory {
		l.Err = life.ErrMemoryLimit
		return nil, s.Shape
	}
	// Most periods are short, and most of the time would go on parts that have none.
	groups := l.gather(s, p, commonPeriod)
	if slices.ContainsFunc(groups, group.changes) {
		groups = l.gather(s, p, p.period)
	}
	var left []plane.Cell
	for _, g := range groups {
		if g.changes() {
			left, objects = append(left, g.cells...), append(objects, g.absorbed...)
		} else {
			objects = append(objects, g.object)
		}
	}
	if len(left) == 0 {
		return objects, life.Shape{}
	}
	// A part of a reaction may look like an object for a moment.
	soon := l.later(s, proofTime).Shape
	objects = slices.DeleteFunc(objects, func(o object) bool { return !l.Holds(soon, l.wrapped(l.at(o, proofTime), s.Rule)) })
	return objects, l.Subtract(s.Shape, l.allAt(objects, 0))
}

// gather tries cells that do not repeat with ever more distant others: first with those that do not repeat
// either, as a spark needs its ship, and then with any, as a shuttle needs its blocks.
func (l *lab) gather(s life.Snapshot, p limits, period int64) (groups []group) {
	for c := range s.Cells() {
		groups = append(groups, group{cells: []plane.Cell{c}})
	}
	deadline := l.ticks + p.ticks
	join := func(gap int64, withAny bool) {
		if !slices.ContainsFunc(groups, group.changes) {
			return
		}
		groups = l.joined(groups, gap*int64(s.Rule.Range()), withAny)
		for i := range groups {
			if g := &groups[i]; g.changes() && g.tried < period && l.ticks < deadline && l.OK() {
				g.object, _ = l.objectOf(withCells(s, l.pick(s.Shape, g.cells)), period)
				g.tried = period
			}
		}
	}
	for gap := p.first; gap <= p.widest && l.ticks < deadline; gap += max(gap/2, 1) {
		join(gap, false)
		join(gap/2, true)
	}
	// A large ship may have used up the time on its parts.
	deadline, period = l.ticks+p.ticks, p.period
	join(p.widest, true)
	return groups
}

// pick returns some cells of a shape, in their states.
func (l *lab) pick(s life.Shape, cells []plane.Cell) life.Shape {
	mask := l.ShapeOf(cells...)
	if s.HighestState() <= 1 {
		return mask
	}
	return l.Intersect(l.Crop(s, mask.Bounds()), mask)
}

// joined joins each group that does not repeat to those within a gap of it: any, or only those like it.
func (l *lab) joined(groups []group, gap int64, withAny bool) (joined []group) {
	if gap == 0 {
		return groups
	}
	type member struct {
		cell  plane.Cell
		group int
	}
	squareOf := func(c plane.Cell) plane.Cell {
		return plane.Cell{X: c.X - floorMod(c.X, gap), Y: c.Y - floorMod(c.Y, gap)}
	}
	squares := map[plane.Cell][]member{}
	for i, g := range groups {
		if withAny || g.changes() {
			for _, c := range g.cells {
				squares[squareOf(c)] = append(squares[squareOf(c)], member{c, i})
			}
		}
	}
	taken := make([]bool, len(groups))
	for i, g := range groups {
		if taken[i] || !g.changes() {
			continue
		}
		taken[i] = true
		// The list grows as it is walked. A group that repeats is added to the whole, but leads to no others.
		walk, whole := slices.Clone(g.cells), group{cells: slices.Clone(g.cells), absorbed: slices.Clone(g.absorbed)}
		take := func(other group) {
			whole.cells = append(whole.cells, other.cells...)
			if other.changes() {
				walk, whole.absorbed = append(walk, other.cells...), append(whole.absorbed, other.absorbed...)
			} else {
				whole.absorbed = append(whole.absorbed, other.object)
			}
		}
		for next := 0; next < len(walk) && l.OK(); next++ {
			c := walk[next]
			for n := range int64(9) {
				square := squareOf(c).Add(plane.Cell{X: (n%3 - 1) * gap, Y: (n/3 - 1) * gap})
				members, occupied := squares[square]
				if !occupied {
					continue
				}
				squares[square] = slices.DeleteFunc(members, func(m member) bool {
					if !taken[m.group] && max(abs(m.cell.X-c.X), abs(m.cell.Y-c.Y)) <= gap {
						taken[m.group] = true
						take(groups[m.group])
					}
					return taken[m.group]
				})
			}
		}
		if len(whole.cells) > len(g.cells) {
			g = whole
		}
		joined = append(joined, g)
	}
	for i, g := range groups {
		if !taken[i] {
			joined = append(joined, g)
		}
	}
	return joined
}

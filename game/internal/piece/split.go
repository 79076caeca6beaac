package piece

import (
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
)

// maxSplit is the most cells that are divided into objects.
const maxSplit = 200_000

// patience bounds the division of cells into objects. Gaps are counted in ranges of the rule.
type patience struct {
	first, widest int64 // the gaps across which cells are taken to belong together: at once, and at most
	period        int64 // of one object
	ticks         int64 // for all of them
}

// brief is the patience for work that nobody asked for.
func brief() patience { return patience{first: 1, widest: 9, period: 128, ticks: 4000} }

// group is cells that are taken to belong together.
type group struct {
	cells []plane.Cell
	object
	tried bool
}

func (g group) repeats() bool { return g.orbit != nil }

// split divides a pattern into objects that repeat when alone, and the rest. Cells that do not repeat are
// tried with ever more distant others: first with those that do not repeat either, as a spark needs its
// ship, and then with any, as a shuttle needs its blocks. It does not say that the objects leave each other alone.
func (l *lab) split(s life.Snapshot, p patience) (objects []object, rest life.Shape) {
	if s.Count() > maxSplit {
		return nil, s.Shape
	}
	var groups []group
	for c := range s.Cells() {
		groups = append(groups, group{cells: []plane.Cell{c}})
	}
	deadline, reach := l.ticks+p.ticks, int64(s.Rule.Range())
	join := func(gap int64, withAny bool) {
		if l.ticks >= deadline || !slices.ContainsFunc(groups, func(g group) bool { return !g.repeats() }) {
			return
		}
		groups = l.joined(groups, gap*reach, withAny)
		for i := range groups {
			if g := &groups[i]; !g.tried && l.ticks < deadline && l.ok() {
				g.object, _ = l.objectOf(holding(s, l.pick(s.Shape, g.cells)), p.period)
				g.tried = true
			}
		}
	}
	for gap := p.first; gap <= p.widest; gap += max(gap/2, 1) {
		join(gap, false)
		join(gap/2, true)
	}
	join(p.widest, true)

	var left []plane.Cell
	for _, g := range groups {
		if g.repeats() {
			objects = append(objects, g.object)
		} else {
			left = append(left, g.cells...)
		}
	}
	return objects, l.pick(s.Shape, left)
}

// pick returns some cells of a shape, in their states.
func (l *lab) pick(s life.Shape, cells []plane.Cell) life.Shape {
	var mask life.Shape
	if l.ok() {
		mask, l.err = life.ShapeOf(cells...)
	}
	if s.HighestState() <= 1 {
		return mask
	}
	return l.under(l.crop(s, mask.Bounds()), mask)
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
		if withAny || !g.repeats() {
			for _, c := range g.cells {
				squares[squareOf(c)] = append(squares[squareOf(c)], member{c, i})
			}
		}
	}
	taken := make([]bool, len(groups))
	for i, g := range groups {
		if taken[i] || g.repeats() {
			continue
		}
		taken[i] = true
		// The list grows as it is walked. A group that repeats is added to the whole, but leads to no others.
		walk, whole := slices.Clone(g.cells), slices.Clone(g.cells)
		for next := 0; next < len(walk) && l.ok(); next++ {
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
						whole = append(whole, groups[m.group].cells...)
						if !groups[m.group].repeats() {
							walk = append(walk, groups[m.group].cells...)
						}
					}
					return taken[m.group]
				})
			}
		}
		if len(whole) > len(g.cells) {
			g = group{cells: whole}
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

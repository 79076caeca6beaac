package analysis

import (
	"iter"
	"math"
	"slices"

	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

// Match is one copy of a Target.
type Match struct {
	Box   plane.Rect
	Phase int64 // the generations after which the target, perhaps turned, looks like this
}

// Matches are the copies in a pattern, numbered from 0 so that neighbours mostly follow one another.
// They share what repeats, as the pattern does, so there may be far more than could be listed. The zero value has none.
type Matches struct {
	target *Target
	root   quad.Placed[*matchNode]
}

// matchNode is the matches whose anchors lie in one square. It has either hits or parts.
type matchNode struct {
	count int64
	box   plane.Rect
	hits  []hit
	parts []quad.Placed[*matchNode]
}

// hit is a pose, with its anchor at a cell of a leaf.
type hit struct {
	x, y uint8
	pose int32
}

const (
	maxMatches     = 1 << 62
	matchNodeBytes = 96
	hitBytes       = 8
)

// Count returns how many there are.
func (m Matches) Count() int64 {
	if m.root.Answer == nil {
		return 0
	}
	return m.root.Answer.count
}

func (m Matches) box() plane.Rect { return m.root.Answer.box.Add(m.root.Corner) }

func (m Matches) part(p quad.Placed[*matchNode]) Matches {
	p.Corner = p.Corner.Add(m.root.Corner)
	return Matches{m.target, p}
}

func (m Matches) match(h hit) Match {
	p := &m.target.poses[h.pose]
	return Match{p.box.Add(m.root.Corner).Add(plane.Cell{X: int64(h.x), Y: int64(h.y)}), p.phase}
}

// At returns the match of a number, which must be below Count.
func (m Matches) At(number int64) Match {
	for _, p := range m.root.Answer.parts {
		if number < p.Answer.count {
			return m.part(p).At(number)
		}
		number -= p.Answer.count
	}
	return m.match(m.root.Answer.hits[number])
}

// Boxes yields the boxes of the matches that meet an area. Several that lie within a square
// of grain cells a side may be given as one, so the cost follows the size of a picture of them.
func (m Matches) Boxes(area plane.Rect, grain uint64) iter.Seq[plane.Rect] {
	return func(yield func(plane.Rect) bool) { m.yieldBoxes(area, grain, yield) }
}

func (m Matches) yieldBoxes(area plane.Rect, grain uint64, yield func(plane.Rect) bool) bool {
	if m.Count() == 0 || m.box().Intersect(area).Empty() {
		return true
	}
	if box := m.box(); max(box.Width(), box.Height()) <= grain {
		return yield(box)
	}
	for _, h := range m.root.Answer.hits {
		if box := m.match(h).Box; !box.Intersect(area).Empty() && !yield(box) {
			return false
		}
	}
	return !slices.ContainsFunc(m.root.Answer.parts, func(p quad.Placed[*matchNode]) bool { return !m.part(p).yieldBoxes(area, grain, yield) })
}

// nearest is a search for the match nearest to a cell.
type nearest struct {
	to       plane.Cell
	number   int64
	distance uint64
	work     int
}

// maxNearestWork bounds the squares that Nearest looks at, once it has any answer.
const maxNearestWork = 1 << 12

// Nearest returns the number of the match whose box is nearest to a cell or, in a vast
// pattern, nearly so. Distance is that along the longer axis. There must be a match.
func (m Matches) Nearest(c plane.Cell) int64 {
	n := nearest{to: c, distance: math.MaxUint64}
	n.search(m, 0)
	return n.number
}

func (n *nearest) search(m Matches, first int64) {
	n.work++
	for i, h := range m.root.Answer.hits {
		if d := distanceTo(m.match(h).Box, n.to); d < n.distance {
			n.number, n.distance = first+int64(i), d
		}
	}
	parts := m.root.Answer.parts
	var firsts [4]int64
	distances := make([]uint64, len(parts), 4)
	for i, p := range parts {
		firsts[i], distances[i] = first, distanceTo(m.part(p).box(), n.to)
		first += p.Answer.count
	}
	for range parts {
		i := slices.Index(distances, slices.Min(distances))
		if distances[i] >= n.distance || n.work > maxNearestWork {
			return
		}
		distances[i] = math.MaxUint64
		n.search(m.part(parts[i]), firsts[i])
	}
}

func distanceTo(box plane.Rect, c plane.Cell) uint64 {
	along := func(low, high, at int64) uint64 { return uint64(max(low, at) - min(high-1, at)) }
	return max(along(box.Min.X, box.Max.X, c.X), along(box.Min.Y, box.Max.Y, c.Y))
}

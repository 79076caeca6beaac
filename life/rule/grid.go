package rule

import (
	"fmt"
	"strconv"
	"strings"

	"lifescope/life/plane"
)

// maxGridSide is Golly's limit, so that it reads every file that lifescope writes.
const maxGridSide = 2_000_000_000

// grid is the part of a rule after the colon. A side of 0 is unbounded.
type grid struct {
	width, height int32
	wraps         bool
	seams
}

// Bounded reports whether the grid is finite along either axis.
func (r Rule) Bounded() bool { return r.grid != grid{} }

// Wraps reports whether the grid is a plain torus, whose opposite edges are neighbours. See also Joined.
func (r Rule) Wraps() bool { return r.grid.wraps }

// Area returns where cells may live. An unbounded axis spans that of plane.Everywhere.
func (r Rule) Area() plane.Rect {
	area := plane.Everywhere()
	if width := int64(r.grid.width); width > 0 {
		area.Min.X, area.Max.X = -(width / 2), width-width/2
	}
	if height := int64(r.grid.height); height > 0 {
		area.Min.Y, area.Max.Y = -(height / 2), height-height/2
	}
	return area
}

func (g grid) String() string {
	switch {
	case g == grid{}:
		return ""
	case g.shape != noSeams:
		return g.seamsString()
	case g.wraps:
		return fmt.Sprintf(":T%d,%d", g.width, g.height)
	}
	return fmt.Sprintf(":P%d,%d", g.width, g.height)
}

// parseGrid reads a lower-case suffix such as "t30,20".
func parseGrid(text string) (grid, error) {
	const hint = "a grid is written :P30,20 (plane) or :T30,20 (torus)"
	if text == "" {
		return grid{}, malformed(hint)
	}
	shape, size := text[0], text[1:]
	switch {
	case shape == 'k':
		return grid{}, beyondParse("a rule on a Klein bottle")
	case shape == 'c':
		return grid{}, beyondParse("a rule on a cross-surface")
	case shape == 's':
		return grid{}, beyondParse("a rule on a sphere")
	case shape != 'p' && shape != 't':
		return grid{}, malformed(hint)
	}
	sides := strings.Split(strings.ReplaceAll(size, "x", ","), ",")
	if len(sides) > 2 {
		return grid{}, malformed(hint)
	}
	var lengths [2]int32
	for axis := range lengths {
		side := sides[min(axis, len(sides)-1)]
		if at := strings.IndexAny(side, "+-"); at > 0 && shape == 't' {
			if strings.Trim(side[at+1:], "0") != "" {
				return grid{}, beyondParse("a rule on a shifted torus")
			}
			side = side[:at]
		}
		if side == "" || strings.Trim(side, digits) != "" {
			return grid{}, malformed(hint)
		}
		length, err := strconv.ParseInt(side, 10, 32)
		if err != nil || length > maxGridSide {
			return grid{}, malformed(fmt.Sprintf("a grid's side is at most %d cells", maxGridSide))
		}
		lengths[axis] = int32(length)
	}
	return grid{width: lengths[0], height: lengths[1], wraps: shape == 't' && lengths != [2]int32{}}, nil
}

// OnGridOf returns this rule on the grid of another. With the zero Rule, that is the unbounded plane.
// A Ranged rule takes the nearest grid that it can have.
func (r Rule) OnGridOf(other Rule) Rule {
	r.grid = other.grid
	if r.family == Ranged && r.Bounded() {
		r.grid = r.roomyGrid(other.grid, other.Joined())
	}
	return r
}

package rule

import (
	"fmt"
	"regexp"
	"strconv"
	"sync"

	"lifescope/life/internal/floor"
	"lifescope/life/plane"
)

// seams is how the edges of a finite grid join, if not as on a plain torus.
type seams struct {
	shape seamShape
	// upright says that the shift or the twist is in the join of the left and right edges, and not of the top and bottom.
	upright bool
	shift   int32
}

type seamShape uint8

const (
	noSeams seamShape = iota
	shiftedTorus
	kleinBottle
	crossSurface
	sphere
)

// Joined reports whether cells see across the edges of the grid: on a torus, which Wraps, or on any other closed surface.
func (r Rule) Joined() bool { return r.grid.wraps || r.grid.shape != noSeams }

// Fold returns the cell that is read at a position on the grid or one step outside it. Past an edge that joins nothing, there is none.
func (r Rule) Fold(c plane.Cell) (read plane.Cell, ok bool) {
	area := r.Area()
	if area.Contains(c) || !r.Joined() {
		return c, area.Contains(c)
	}
	g, at := r.grid, c.Sub(area.Min)
	size := plane.Cell{X: int64(g.width), Y: int64(g.height)}
	switch {
	case g.wraps:
		c = plane.Cell{X: wrap(c.X, area.Min.X, size.X), Y: wrap(c.Y, area.Min.Y, size.Y)}
		return c, area.Contains(c)
	case g.upright:
		return area.Min.Add(transposed(g.fold(transposed(at), transposed(size)))), true
	}
	return area.Min.Add(g.fold(at, size)), true
}

func transposed(c plane.Cell) plane.Cell { return plane.Cell{X: c.Y, Y: c.X} }

// wrap brings n into the length from first on, unless that is 0, for no bound.
func wrap(n, first, length int64) int64 {
	if length == 0 {
		return n
	}
	return first + floor.Mod(n-first, length)
}

// fold counts from the grid's top-left cell, and takes any shift or twist to be in the join of top and bottom.
func (s seams) fold(at, size plane.Cell) plane.Cell {
	inside := plane.Cell{X: min(max(at.X, 0), size.X-1), Y: min(max(at.Y, 0), size.Y-1)}
	beyond := at.Sub(inside)
	switch {
	case s.shape == shiftedTorus:
		at.X += beyond.Y * int64(s.shift)
	case s.shape == kleinBottle:
		if beyond.Y != 0 {
			at.X = size.X - 1 - int64(s.shift) - at.X
		}
	case beyond.X != 0 && beyond.Y != 0:
		return inside // a corner is its own neighbour
	case s.shape == sphere:
		return transposed(inside)
	case beyond.Y != 0:
		at.X = size.X - 1 - at.X
	default:
		at.Y = size.Y - 1 - at.Y
	}
	return plane.Cell{X: wrap(at.X, 0, size.X), Y: wrap(at.Y, 0, size.Y)}
}

func (g grid) seamsString() string {
	sides, marked := [2]string{fmt.Sprint(g.width), fmt.Sprint(g.height)}, 0
	if g.upright {
		marked = 1
	}
	if g.shape == kleinBottle {
		sides[marked] += "*"
	}
	if g.shift != 0 {
		sides[marked] += fmt.Sprintf("%+d", g.shift)
	}
	if g.shape == sphere {
		return ":S" + sides[0]
	}
	return ":" + [...]string{shiftedTorus: "T", kleinBottle: "K", crossSurface: "C"}[g.shape] + sides[0] + "," + sides[1]
}

var joinedGridForm = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([tkcs])(\d+)(\*?)([-+]\d{1,10})?(?:[,x](\d+)(\*?)([-+]\d{1,10})?)?$`)
})

// parseJoinedGrid is parseGrid for every shape.
func parseJoinedGrid(text string) (grid, error) {
	g, err := parseGrid(text)
	if err == nil {
		return g, nil
	}
	match := joinedGridForm().FindStringSubmatch(text)
	if match == nil {
		return grid{}, malformed("a grid is written :P30,20 (plane), :T30,20 or :T30+5,20 (torus), :K30*,20 (Klein bottle), :C30,20 (cross-surface) or :S30 (sphere)")
	}
	shape := map[string]seamShape{"t": shiftedTorus, "k": kleinBottle, "c": crossSurface, "s": sphere}[match[1]]
	size, stars, shifts := match[2], [2]bool{match[3] != "", match[6] != ""}, [2]string{match[4], match[7]}
	if match[5] != "" {
		size += "," + match[5]
	}
	g, err = parseGrid("p" + size)
	if err != nil {
		return grid{}, err
	}
	g.seams = seams{shape: shape, upright: shifts[1] != ""}
	if shape == kleinBottle {
		g.upright = !stars[0]
	}
	side, shift, otherShift := g.width, shifts[0], shifts[1]
	if g.upright {
		side, shift, otherShift = g.height, shifts[1], shifts[0]
	}
	switch {
	case g.width == 0 || g.height == 0:
		return grid{}, malformed("only a plane or an unshifted torus can have a side of 0")
	case shape == sphere && match[5] != "":
		return grid{}, malformed("a sphere has one size, as in :S30")
	case stars[0] && stars[1] || shape != kleinBottle && (stars[0] || stars[1]):
		return grid{}, malformed("a star marks one side of a Klein bottle, as in :K30*,20")
	case otherShift != "" || shift != "" && shape > kleinBottle:
		return grid{}, malformed("a shift follows one side of a torus, or the star of a Klein bottle")
	}
	amount, _ := strconv.ParseInt(shift, 10, 64) // none is 0
	g.shift = int32(amount % int64(side))
	switch {
	case shape == shiftedTorus && g.shift == 0:
		g.seams, g.wraps = seams{}, true
	case shape == kleinBottle && g.shift != 0:
		g.shift = 1 - side%2 // any other gives the same surface
	}
	return g, nil
}

package lifetest

import (
	"cmp"
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

// Picture reads rows of O and dots, set apart by white space, with the first cell at (0, 0).
func Picture(rows string) World {
	w := World{}
	for y, row := range strings.Fields(rows) {
		for x, symbol := range row {
			if symbol == 'O' {
				w[plane.Cell{X: int64(x), Y: int64(y)}] = true
			}
		}
	}
	return w
}

// Soup fills area at random, half alive.
func Soup(area plane.Rect, seed uint64) World {
	w, random := World{}, rand.New(rand.NewPCG(seed, 0))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if random.IntN(2) == 0 {
				w[plane.Cell{X: x, Y: y}] = true
			}
		}
	}
	return w
}

// Collect returns the set of these cells.
func Collect(cells iter.Seq[plane.Cell]) World {
	w := World{}
	for c := range cells {
		w[c] = true
	}
	return w
}

// Moved returns the world shifted by offset.
func (w World) Moved(offset plane.Cell) World {
	moved := World{}
	for c := range w {
		moved[c.Add(offset)] = true
	}
	return moved
}

// Sorted lists the cells by row and then column.
func (w World) Sorted() []plane.Cell {
	return slices.SortedFunc(maps.Keys(w), func(a, b plane.Cell) int {
		return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X))
	})
}

// Tree returns the same cells as a quadtree.
func (w World) Tree(t Failer) quad.Tree {
	var builder quad.Builder
	for c := range w {
		builder.Set(c.X, c.Y)
	}
	tree, err := builder.Tree()
	if err != nil {
		t.Fatalf("building a tree: %v", err)
	}
	return tree
}

// Failer is the part of *testing.T that property tests have too.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Expect fails the test, naming a cell, unless got yields exactly the world's cells in order.
func (w World) Expect(t Failer, got iter.Seq[plane.Cell]) {
	t.Helper()
	want, i := w.Sorted(), 0
	for c := range got {
		switch {
		case !w[c]:
			t.Fatalf("%v is alive but should be dead", c)
		case i == len(want) || c != want[i]:
			t.Fatalf("%v comes as cell %d, but should not; the cells from there are %v", c, i, want[i:min(i+3, len(want))])
		}
		i++
	}
	if i < len(want) {
		t.Fatalf("%v is dead but should be alive", want[i])
	}
}

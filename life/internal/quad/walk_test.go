package quad

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"lifescope/life/plane"
)

// scatter returns cells at random within a box around the origin, by row and then column, and their tree.
func scatter(t *testing.T, count int, width, height uint64) ([]plane.Cell, Tree) {
	random := rand.New(rand.NewPCG(width, height))
	var builder Builder
	cells := make([]plane.Cell, count)
	for i := range cells {
		cells[i] = plane.Cell{X: int64(random.Uint64N(width) - width/2), Y: int64(random.Uint64N(height) - height/2)}
		builder.Set(cells[i].X, cells[i].Y)
	}
	tree, err := builder.Tree()
	if err != nil {
		t.Fatal(err)
	}
	slices.SortFunc(cells, func(a, b plane.Cell) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	return slices.Compact(cells), tree
}

func TestWordsComeInOrderHoweverSmallTheBands(t *testing.T) {
	sides := []uint64{1, 3, 100, 3000, 1 << 32, 1 << 63}
	for _, width := range sides {
		for _, height := range sides {
			want, tree := scatter(t, 2000, width, height)
			for _, most := range []int{40, 300, bandWords} {
				var got []plane.Cell
				for word := range tree.wordsInBands(most) {
					got = slices.AppendSeq(got, word.Cells())
				}
				if !slices.Equal(got, want) {
					t.Fatalf("%d × %d, in bands of %d words: %d cells, want %d in order", width, height, most, len(got), len(want))
				}
			}
		}
	}
}

func TestALoneCellTakesUnder300Bytes(t *testing.T) {
	for _, height := range []uint64{1, 1 << 32, 1 << 63} {
		cells, tree := scatter(t, 10_000, 1<<32, height)
		if each := tree.Footprint(Tree{}, nil) / int64(len(cells)); each > 300 {
			t.Errorf("in %d rows, a cell takes %d bytes", height, each)
		}
	}
}

func TestDensityFindsScatteredCellsAtEveryScale(t *testing.T) {
	const width = 40
	for _, side := range []uint64{3000, 1 << 32} {
		cells, tree := scatter(t, 500, side, side)
		for scale := range 34 {
			origin := plane.Cell{X: cells[250].X>>scale - width/2, Y: cells[250].Y>>scale - width/2}
			got := make([]uint8, width*width)
			tree.Density(got, width, origin, scale)
			if want := densityByCounting(cells, width, origin, scale); !slices.Equal(got, want) {
				t.Fatalf("side %d, scale %d:\n got %v\nwant %v", side, scale, got, want)
			}
		}
	}
}

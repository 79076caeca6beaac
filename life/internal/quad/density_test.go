package quad

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lifescope/life/plane"
)

func TestDensityIsTheShareOfEachSquareRoundedUp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, corner := range []plane.Cell{{X: -70, Y: -45}, {X: plane.Limit - 150, Y: -plane.Limit}} {
		for _, share := range []float64{0.01, 0.5, 1} {
			var builder Builder
			var cells []plane.Cell
			for i := range int64(150 * 150) {
				if random.Float64() < share {
					c := corner.Add(plane.Cell{X: i % 150, Y: i / 150})
					cells = append(cells, c)
					builder.Set(c.X, c.Y)
				}
			}
			tree, err := builder.Tree()
			if err != nil {
				t.Fatal(err)
			}
			for _, scale := range []int{0, 1, 2, 3, 4, 5, 6, 7, 27, 28, 55, 63} {
				// The first window holds everything, and the others cut through leaves.
				for _, inset := range []int64{-40, 1, 19} {
					origin := plane.Cell{X: (corner.X + inset) >> scale, Y: (corner.Y + max(inset, 0)) >> scale}
					width := int(150-2*inset)>>scale + 2
					got := make([]uint8, width*width)
					tree.Density(got, width, origin, scale)
					if want := densityByCounting(cells, width, origin, scale); !slices.Equal(got, want) {
						t.Fatalf("corner %v, share %v, scale %d, inset %d:\n got %v\nwant %v", corner, share, scale, inset, got, want)
					}
				}
			}
		}
	}
}

func densityByCounting(cells []plane.Cell, width int, origin plane.Cell, scale int) []uint8 {
	counts := make([]uint64, width*width)
	for _, c := range cells {
		if x, y := c.X>>scale-origin.X, c.Y>>scale-origin.Y; x >= 0 && y >= 0 && x < int64(width) && y < int64(width) {
			counts[int(y)*width+int(x)]++
		}
	}
	density := make([]uint8, len(counts))
	for i, count := range counts {
		if count > 0 {
			density[i] = uint8((count*255-1)>>(2*scale) + 1)
		}
	}
	return density
}

func TestDensityOfRepeatedNodes(t *testing.T) {
	node := NewLeaf(&Leaf{3: 0b1011, 20: 0xffff0000})
	for range 4 {
		node = Join(Quarters{node, nil, node, node})
	}
	tree, err := Centred(node)
	if err != nil {
		t.Fatal(err)
	}
	cells := slices.Collect(tree.Cells())
	for scale := range 6 {
		origin, width := plane.Cell{X: -250 >> scale, Y: -256 >> scale}, 520>>scale
		got := make([]uint8, width*width)
		tree.Density(got, width, origin, scale)
		if !slices.Equal(got, densityByCounting(cells, width, origin, scale)) {
			t.Errorf("wrong at scale %d", scale)
		}
	}
}

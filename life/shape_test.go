package life_test

import (
	"context"
	"errors"
	"maps"
	"math"
	"math/big"
	"testing"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/plane"

	"pgregory.net/rapid"
)

// drawWorld draws a few soups, some near the origin and some anywhere.
func drawWorld(t *rapid.T) lifetest.World {
	world := lifetest.DrawSoup(t, 70, 50)
	for range rapid.IntRange(0, 2).Draw(t, "far soups") {
		maps.Copy(world, lifetest.DrawSoup(t, 1<<61-100, 10))
	}
	// Specks in clusters of any size give forks at every level, and long ways between them.
	centre, reach := lifetest.DrawCell(t, 1<<20), int64(1)<<rapid.IntRange(5, 30).Draw(t, "cluster")
	for range rapid.IntRange(0, 12).Draw(t, "specks") {
		maps.Copy(world, lifetest.DrawSoup(t, reach, 3).Moved(centre))
	}
	return world
}

func filtered(w lifetest.World, keep func(life.Cell) bool) lifetest.World {
	kept := maps.Clone(w)
	maps.DeleteFunc(kept, func(c life.Cell, _ bool) bool { return !keep(c) })
	return kept
}

func wantShape(t *rapid.T, got life.Shape, want lifetest.World) {
	t.Helper()
	want.Expect(t, got.Cells())
	var bounds plane.Rect
	for c := range want {
		bounds = bounds.Union(plane.Span(c, c))
		if !got.Alive(c) {
			t.Fatalf("Alive misses %v", c)
		}
	}
	if got.Bounds() != bounds || got.Count() != int64(len(want)) || got.Empty() != (len(want) == 0) || !got.Equal(shape(t, want)) {
		t.Fatalf("%d cells in %v, want %d in %v, and Equal", got.Count(), got.Bounds(), len(want), bounds)
	}
}

func TestShapesCombineAsSetsDo(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		a, b, r := drawWorld(t), drawWorld(t), lifetest.DrawRect(t, 70, 100)
		// Part of b lies on, or just beside, the far parts of a.
		maps.Copy(b, filtered(a, func(c life.Cell) bool { return c.Y%3 == 0 }).Moved(lifetest.DrawCell(t, 40)))
		if cells := a.Sorted(); len(cells) > 0 {
			r = r.Add(rapid.SampledFrom(cells).Draw(t, "near"))
		}
		s, both := shape(t, a), maps.Clone(a)
		maps.Copy(both, b)
		wantShape(t, s.Union(shape(t, b)), both)
		wantShape(t, s.Subtract(shape(t, b)), filtered(a, func(c life.Cell) bool { return !b[c] }))
		wantShape(t, s.Crop(r), filtered(a, r.Contains))
		wantShape(t, s.Erase(r), filtered(a, func(c life.Cell) bool { return !r.Contains(c) }))
		if s.Equal(shape(t, b)) != maps.Equal(a, b) {
			t.Fatalf("Equal disagrees with the sets")
		}
	})
}

func TestShapesMoveAsTheirCellsDo(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		world, offset := drawWorld(t), lifetest.DrawCell(t, 1<<61)
		moved, err := shape(t, world).Translate(offset)
		must(t, err)
		wantShape(t, moved, world.Moved(offset))

		o, want := plane.Orientation(rapid.IntRange(0, 7).Draw(t, "orientation")), lifetest.World{}
		for c := range world {
			want[o.Apply(c)] = true
		}
		turned, err := shape(t, world).Orient(o)
		must(t, err)
		wantShape(t, turned, want)
	})
}

func TestRotateRightTurnsClockwise(t *testing.T) {
	turned, err := shape(t, lifetest.Picture("OOO O..")).Orient(plane.RotateRight)
	must(t, err)
	lifetest.Picture("OO .O .O").Moved(life.Cell{X: -2}).Expect(t, turned.Cells())
}

func TestShapesReachTheLimitAndNoFurther(t *testing.T) {
	corners, err := life.ShapeOf(life.Cell{X: -plane.Limit, Y: -plane.Limit}, life.Cell{X: plane.Limit, Y: plane.Limit})
	must(t, err)
	if b := corners.Bounds(); b != plane.Everywhere() || b.Width() != 1<<63+1 {
		t.Errorf("bounds %v of width %d, want the whole plane", b, b.Width())
	}
	_, beyond := life.ShapeOf(life.Cell{X: math.MinInt64})
	_, nudged := corners.Translate(life.Cell{Y: -1})
	_, thrown := corners.Translate(life.Cell{X: math.MaxInt64})
	_, mirrored := corners.Orient(plane.FlipX)
	for _, err := range []error{beyond, nudged, thrown, mirrored} {
		if !errors.Is(err, life.ErrOutOfRange) {
			t.Errorf("got %v, want ErrOutOfRange", err)
		}
	}
}

func TestHugeShapesStayShared(t *testing.T) {
	field := doubled(t, shape(t, lifetest.Picture(block)), 4, 40)
	moved, err := field.Translate(life.Cell{X: -12345, Y: 777})
	must(t, err)
	turned, err := moved.Orient(plane.RotateLeft)
	must(t, err)
	b := turned.Bounds()
	b.Max.X--
	cropped := turned.Crop(b)
	want := new(big.Int).Lsh(big.NewInt(1), 82)
	want.Sub(want, big.NewInt(1<<41))
	if cropped.Population().Cmp(want) != 0 {
		t.Errorf("%v cells, want %v", cropped.Population(), want)
	}
	if bytes := cropped.Footprint(life.Shape{}); bytes > 1<<20 || cropped.Footprint(cropped) != 0 {
		t.Errorf("the shape takes %d bytes, and %d beyond itself", bytes, cropped.Footprint(cropped))
	}
}

func TestLongOperationsStopWhenCancelledOrOutOfMemory(t *testing.T) {
	cells, row := soup(t, 2048), plane.Rect{Min: life.Cell{Y: 5}, Max: life.Cell{X: 2048, Y: 6}}
	other, err := cells.Translate(life.Cell{X: 1})
	must(t, err)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, operation := range map[string]func(context.Context, int64) (life.Shape, error){
		"crop":  func(ctx context.Context, bytes int64) (life.Shape, error) { return cells.CropContext(ctx, row, bytes) },
		"erase": func(ctx context.Context, bytes int64) (life.Shape, error) { return cells.EraseContext(ctx, row, bytes) },
		"union": func(ctx context.Context, bytes int64) (life.Shape, error) {
			return cells.UnionContext(ctx, other, bytes)
		},
		"subtract": func(ctx context.Context, bytes int64) (life.Shape, error) {
			return cells.SubtractContext(ctx, other, bytes)
		},
		"translate": func(ctx context.Context, bytes int64) (life.Shape, error) {
			return cells.TranslateContext(ctx, life.Cell{Y: 3}, bytes)
		},
		"orient": func(ctx context.Context, bytes int64) (life.Shape, error) {
			return cells.OrientContext(ctx, plane.FlipX, bytes)
		},
		"random": func(ctx context.Context, bytes int64) (life.Shape, error) {
			return life.RandomShapeWithin(ctx, cells.Bounds(), 0.5, 1, bytes)
		},
	} {
		if _, err := operation(cancelled, 0); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled: got %v", name, err)
		}
		if _, err := operation(t.Context(), 10_000); !errors.Is(err, life.ErrMemoryLimit) {
			t.Errorf("%s, in 10 kB: got %v", name, err)
		}
		if result, err := operation(t.Context(), 4<<20); err != nil || result.Empty() {
			t.Errorf("%s, in 4 MiB: got %d cells and %v", name, result.Count(), err)
		}
	}
}

func TestComparingAndWeighingCanBeCancelled(t *testing.T) {
	a, b := soup(t, 512), soup(t, 512)
	equal, equalErr := a.EqualContext(t.Context(), b, 0)
	bytes, weighErr := a.FootprintContext(t.Context(), b)
	if !equal || bytes != a.Footprint(b) || errors.Join(equalErr, weighErr) != nil {
		t.Errorf("equal %v and %d bytes, with errors %v and %v", equal, bytes, equalErr, weighErr)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, equalErr = a.EqualContext(ctx, b, 0)
	_, weighErr = a.FootprintContext(ctx, b)
	if !errors.Is(equalErr, context.Canceled) || !errors.Is(weighErr, context.Canceled) {
		t.Errorf("cancelled, they give %v and %v", equalErr, weighErr)
	}
}

func TestRandomShapeFillsItsAreaToItsDensity(t *testing.T) {
	area := plane.Rect{Min: life.Cell{X: -70, Y: -3}, Max: life.Cell{X: 130, Y: 497}}
	for _, density := range []float64{0.1, 0.37, 1} {
		s, err := life.RandomShape(t.Context(), area, density, 7)
		must(t, err)
		if share := float64(s.Count()) / 1e5; math.Abs(share-density) > 0.01 || s.Bounds() != area {
			t.Errorf("density %v gives %v in %v", density, share, s.Bounds())
		}
	}
	if _, err := life.RandomShape(t.Context(), plane.Everywhere(), 0.5, 7); !errors.Is(err, life.ErrMemoryLimit) {
		t.Errorf("filling the plane gives %v, want ErrMemoryLimit", err)
	}
}

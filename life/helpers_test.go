package life_test

import (
	"context"
	"maps"
	"slices"
	"testing"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/plane"
)

const (
	block      = "OO OO"
	blinker    = "OOO"
	glider     = ".O. ..O OOO"
	rPentomino = ".OO OO. .O."
	acorn      = ".O..... ...O... OO..OOO"
	lidka      = ".O O.O .O . . . . . . . ........O ......O.O .....OO.O . ....OOO"
	gosperGun  = `
		........................O
		......................O.O
		............OO......OO............OO
		...........O...O....OO............OO
		OO........O.....O...OO
		OO........O...O.OO....O.O
		..........O.....O.......O
		...........O...O
		............OO`
)

func organism(t lifetest.Failer, picture string, opts ...life.Option) *life.Organism {
	t.Helper()
	return organismOf(t, lifetest.Picture(picture), opts...)
}

func organismOf(t lifetest.Failer, w lifetest.World, opts ...life.Option) *life.Organism {
	t.Helper()
	o := life.NewOrganism(opts...)
	must(t, o.InsertCells(slices.Collect(maps.Keys(w))...))
	return o
}

func organismFrom(t lifetest.Failer, s life.Shape, opts ...life.Option) *life.Organism {
	t.Helper()
	o := life.NewOrganism(opts...)
	must(t, o.Restore(life.Snapshot{Shape: s, Rule: o.Rule()}))
	return o
}

func shape(t lifetest.Failer, w lifetest.World) life.Shape { return life.Shape(w.Tree(t)) }

func soup(t lifetest.Failer, side int64) life.Shape {
	s, err := life.RandomShape(context.Background(), plane.Rect{Max: life.Cell{X: side, Y: side}}, 0.5, 1)
	must(t, err)
	return s
}

// doubled returns 4^times copies of a shape, in a square, the first two spacing apart.
func doubled(t lifetest.Failer, s life.Shape, spacing int64, times int) life.Shape {
	for i := range 2 * times {
		offset := life.Cell{X: spacing << (i / 2)}
		if i%2 == 1 {
			offset = life.Cell{Y: offset.X}
		}
		moved, err := s.Translate(offset)
		must(t, err)
		s = s.Union(moved)
	}
	return s
}

func must(t lifetest.Failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func advance(t lifetest.Failer, o *life.Organism, generations int64) {
	t.Helper()
	must(t, o.Advance(context.Background(), generations))
}

func wantPicture(t *testing.T, o *life.Organism, picture string) {
	t.Helper()
	lifetest.Picture(picture).Expect(t, slices.Values(o.LiveCells()))
}

func eachEngine(t *testing.T, test func(t *testing.T, engine life.Option)) {
	for _, e := range []life.Engine{life.Tiles, life.HashLife, life.Auto} {
		t.Run(e.String(), func(t *testing.T) { test(t, life.WithEngine(e)) })
	}
}

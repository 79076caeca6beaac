package analysis

import (
	"context"

	"pgregory.net/rapid"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

const (
	block   = "OO OO"
	blinker = "OOO"
	glider  = ".O. ..O OOO"
	beacon  = "OO.. O... ...O ..OO"
	lwss    = ".O..O O.... O...O OOOO."
	rPent   = ".OO OO. .O."
	acorn   = ".O..... ...O... OO..OOO"
	diehard = "......O. OO...... .O...OOO"
	pulsar  = `
		..OOO...OOO..
		.............
		O....O.O....O
		O....O.O....O
		O....O.O....O
		..OOO...OOO..
		.............
		..OOO...OOO..
		O....O.O....O
		O....O.O....O
		O....O.O....O
		.............
		..OOO...OOO..`
	pentadecathlon = `
		..O....O..
		OO.OOOO.OO
		..O....O..`
	gosperGun = `
		........................O...........
		......................O.O...........
		............OO......OO............OO
		...........O...O....OO............OO
		OO........O.....O...OO..............
		OO........O...O.OO....O.O...........
		..........O.....O.......O...........
		...........O...O....................
		............OO......................`
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// at returns a picture, whose rows are parted by white space, with its corner at x, y.
func at(x, y int64, picture string) life.Shape {
	return must(life.ShapeOf(lifetest.Picture(picture).Moved(life.Cell{X: x, Y: y}).Sorted()...))
}

func inRule(name string, shapes ...life.Shape) life.Snapshot {
	s := life.Snapshot{Rule: must(rule.ParseAny(name))}
	for _, shape := range shapes {
		s.Shape = s.Union(shape)
	}
	return s
}

func inLife(shapes ...life.Shape) life.Snapshot { return inRule("B3/S23", shapes...) }

func alone(picture string) life.Snapshot { return inLife(at(0, 0, picture)) }

func after(generations int64, s life.Snapshot) life.Snapshot {
	r := must(startRun(s, budgetOf(0)))
	return r.renumbered(must(r.Snapshot, r.Advance(context.Background(), generations))())
}

// soups draws a small random pattern in one of the rules.
func soups(t *rapid.T, rules ...string) life.Snapshot {
	s := inRule(rapid.SampledFrom(rules).Draw(t, "rule"))
	square := plane.Rect{Max: plane.Cell{X: 1, Y: 1}}.Grow(rapid.Int64Range(1, 5).Draw(t, "radius"))
	s.Shape = must(life.RandomShape(context.Background(), square.Intersect(s.Rule.Area()), 0.4, rapid.Uint64().Draw(t, "seed")))
	s.Generation = rapid.Int64Range(0, 1).Draw(t, "generation")
	return s
}

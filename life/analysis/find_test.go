package analysis

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func copiesOf(object, pattern life.Snapshot) Matches {
	target := must(NewTarget(context.Background(), object, pattern.Rule, Options{}))
	return must(target.Find(context.Background(), pattern, Options{}))
}

func boxesOf(m Matches) (boxes []string) {
	for i := range m.Count() {
		boxes = append(boxes, fmt.Sprint(m.At(i).Box))
	}
	slices.Sort(boxes)
	return boxes
}

// plainPoses runs an object on the oracle for its period, and turns each phase every way.
func plainPoses(object life.Snapshot, period int64) (poses []lifetest.States) {
	for t := range period {
		phase := lifetest.StatesOf(quad.Tree(object.Shape)).After(object.Rule, 0, t)
		for o := range plane.Orientation(8) {
			var box plane.Rect
			for c := range phase {
				box = box.Union(o.ApplyRect(plane.Span(c, c)))
			}
			pose := lifetest.States{}
			for c, state := range phase {
				pose[o.Apply(c).Sub(box.Min)] = state
			}
			if !slices.ContainsFunc(poses, func(p lifetest.States) bool { return maps.Equal(p, pose) }) {
				poses = append(poses, pose)
			}
		}
	}
	return poses
}

// plainFind lays each pose on each cell, and looks at all that touch it.
func plainFind(poses []lifetest.States, pattern lifetest.States, r rule.Rule) (boxes []string) {
	stateAt := func(c plane.Cell) rule.State {
		c, _ = r.Fold(c)
		if r.HasMarks() {
			return pattern[c] & 1
		}
		return pattern[c]
	}
	for _, pose := range poses {
		own := cells(slices.SortedFunc(maps.Keys(pose), readingOrder))
		for place := range pattern {
			offset := place.Sub(own[0])
			differs := func(c plane.Cell) bool {
				for i := range int64(9) {
					if near := c.Add(plane.Cell{X: i%3 - 1, Y: i/3 - 1}); stateAt(near.Add(offset)) != pose[near] {
						return true
					}
				}
				return false
			}
			if !slices.ContainsFunc(own, differs) {
				boxes = append(boxes, fmt.Sprint(own.bounds().Add(offset)))
			}
		}
	}
	slices.Sort(boxes)
	return boxes
}

func TestFindAgreesWithTheOracle(t *testing.T) {
	type object struct {
		rule, picture string
		period        int64
	}
	objects := []object{
		{"Life", glider, 4}, {"Life", block, 1}, {"Life", beacon, 2}, {"Life", lwss, 4}, {"Life", diehard, 1}, {"LifeHistory", glider, 4},
		{"Life", "OO.......................................OO OO.......................................OO", 1}, {"B3/S23/4", blinker, 1},
	}
	targets := map[string]*Target{}
	lifetest.Check(t, func(t *rapid.T) {
		o := rapid.SampledFrom(objects).Draw(t, "object")
		sought, highest := inRule(o.rule, at(0, 0, o.picture)), rule.State(must(rule.ParseAny(o.rule)).States()-1)
		poses := plainPoses(life.Snapshot{Shape: sought.Shape, Rule: withoutMarks(sought.Rule)}, o.period)
		cell := func(reach int64) plane.Cell { return lifetest.DrawCell(t, reach) }
		tile := lifetest.StateSoup(plane.Rect{Max: plane.Cell{X: 64, Y: 64}}, highest, 0.004, rapid.Uint64().Draw(t, "seed"))
		for range 5 {
			offset := cell(40)
			for c, state := range rapid.SampledFrom(poses).Draw(t, "pose") {
				tile[c.Add(offset)] = state
			}
		}
		// Tiles repeat, so that the tree shares them, among neighbours that differ.
		pattern, far := inRule(o.rule), cell(1).Mul(1<<rapid.IntRange(0, 61).Draw(t, "distance"))
		if rapid.IntRange(0, 3).Draw(t, "torus") == 0 {
			pattern, far = inRule(o.rule+":T70,50"), plane.Cell{}
		}
		for range 4 {
			offset := cell(2).Mul(64).Add(far)
			pattern.Shape = pattern.Union(must(life.Shape(tile.Tree(t)).Translate(offset)).Crop(pattern.Rule.Area()))
		}
		key := o.picture + pattern.Rule.String()
		if targets[key] == nil {
			targets[key] = must(NewTarget(t.Context(), sought, pattern.Rule, Options{}))
		}
		got, want := boxesOf(must(targets[key].Find(t.Context(), pattern, Options{}))), plainFind(poses, lifetest.StatesOf(quad.Tree(pattern.Shape)), pattern.Rule)
		if pattern.Rule.Wraps() && len(got) == len(want) {
			return // Which image of a copy is given is open.
		}
		if !slices.Equal(got, want) {
			t.Fatalf("found %v, want %v", got, want)
		}
	})
}

func TestACopyHasNothingTouchingIt(t *testing.T) {
	for _, c := range []struct {
		name            string
		object, pattern life.Snapshot
		want            int64
	}{
		{"a tight stream", alone(glider), inLife(at(0, 0, glider), at(4, 3, glider), at(8, 6, glider)), 3},
		{"a beacon's full phase", alone(block), after(1, alone(beacon)), 0},
		{"a gun in another phase", alone(gosperGun), after(317, alone(gosperGun)), 1},
		{"a gun's gliders", alone(glider), after(300, alone(gosperGun)), 10},
		{"a rule of longer range", inRule("R2,C0,S2-3,B3,NM", at(0, 0, block)), inRule("R2,C0,S2-3,B3,NM", at(0, 0, block), at(-33, 31, block)), 2},
		{"a hexagonal rule's symmetries", inRule("B2/S34H", at(0, 0, "OOO O..")), inRule("B2/S34H", at(0, 0, "..O OOO"), at(9, 0, "OOO ..O")), 1},
		{"across an edge", alone(glider), after(18, inRule("Life:T12,12", at(0, 0, glider))), 1},
		{"touched across an edge", alone(block), inRule("Life:T12,12", at(4, 0, block), at(-6, 0, "O")), 0},
	} {
		if got := copiesOf(c.object, c.pattern).Count(); got != c.want {
			t.Errorf("%s: found %d, want %d", c.name, got, c.want)
		}
	}
	for phase := range int64(4) {
		if got := copiesOf(alone(glider), after(phase, alone(glider))).At(0).Phase; got != phase {
			t.Errorf("phase %d is given as %d", phase, got)
		}
	}
}

// doubled repeats a shape in a square of 4^times copies, each a power of two from the next.
func doubled(s life.Shape, pitch int64, times int) life.Shape {
	for ; times > 0; times, pitch = times-1, 2*pitch {
		s = s.Union(must(s.Translate(plane.Cell{X: pitch})))
		s = s.Union(must(s.Translate(plane.Cell{Y: pitch})))
	}
	return s
}

func TestFindSearchesWhatRepeatsOnce(t *testing.T) {
	// Only the first column of blocks is clear of the cell that touches the next.
	pattern := inLife(doubled(at(0, 0, block).Union(at(63, 2, "O")), 64, 25))
	if got := copiesOf(alone(block), pattern).Count(); got != 1<<25 {
		t.Errorf("found %d blocks", got)
	}
	gliders := copiesOf(alone(glider), inLife(doubled(at(30, 31, glider), 64, 25)))
	corner := plane.Cell{X: 30 + 64*1000, Y: 31 + 64*77}
	box := plane.Rect{Min: corner, Max: corner.Add(plane.Cell{X: 3, Y: 3})}
	if got := gliders.At(gliders.Nearest(corner.Add(plane.Cell{X: 20, Y: -9}))).Box; gliders.Count() != 1<<50 || got != box {
		t.Errorf("found %d gliders, and the nearest at %v", gliders.Count(), got)
	}
	if got := slices.Collect(gliders.Boxes(box.Grow(40), 1)); !slices.Equal(got, []plane.Rect{box}) {
		t.Errorf("the boxes in view are %v", got)
	}
	if got := len(slices.Collect(gliders.Boxes(plane.Everywhere(), 1<<28))); got != 64 {
		t.Errorf("a coarse picture has %d boxes", got)
	}
	target := must(NewTarget(t.Context(), alone(block), pattern.Rule, Options{}))
	if _, err := target.Find(t.Context(), inLife(doubled(at(0, 0, block), 4, 33)), Options{}); !errors.Is(err, errTooManyCopies) {
		t.Errorf("2^66 blocks give %v", err)
	}
}

func TestAMosaicTooVariedToSearchIsRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tiles := make([]life.Shape, 16)
	for i := range tiles {
		tiles[i] = doubled(at(0, 0, "O"), 2, 4).Union(at(int64(2*i+1), 31, "O"))
	}
	for side := int64(32); side < 1<<20; side *= 2 {
		larger := make([]life.Shape, len(tiles))
		for i := range 4 * len(tiles) {
			corner := plane.Cell{X: int64(i&1) * side, Y: int64(i>>1&1) * side}
			larger[i/4] = larger[i/4].Union(must(tiles[random.IntN(len(tiles))].Translate(corner)))
		}
		tiles = larger
	}
	target := must(NewTarget(t.Context(), alone(glider), rule.Rule{}, Options{}))
	if _, err := target.Find(t.Context(), inLife(tiles[0]), Options{}); !errors.Is(err, errTooVaried) {
		t.Errorf("got %v", err)
	}
}

func TestFindKeepsToItsLimits(t *testing.T) {
	target := must(NewTarget(t.Context(), alone("O"), rule.Rule{}, Options{}))
	soup := inLife(must(life.RandomShape(t.Context(), plane.Rect{Max: plane.Cell{X: 512, Y: 512}}, 0.1, 1)))
	if _, err := target.Find(t.Context(), soup, Options{MaxMemory: 1 << 14}); !errors.Is(err, life.ErrMemoryLimit) {
		t.Errorf("with little memory: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := target.Find(ctx, soup, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
	if _, err := NewTarget(ctx, alone(glider), rule.Rule{}, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a target that is cancelled: %v", err)
	}
	for _, object := range []life.Snapshot{inLife(), inLife(doubled(at(0, 0, block), 4, 10)), inLife(at(0, 0, block), at(1<<40, 0, block))} {
		if _, err := NewTarget(t.Context(), object, rule.Rule{}, Options{}); err == nil {
			t.Errorf("an object of %d cells in %v is taken", object.Count(), object.Bounds())
		}
	}
}

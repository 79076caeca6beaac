package life_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"lifescope/life"
	"lifescope/life/plane"
)

func TestSearchesAgreeWithLookingAtEveryCell(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 600 {
		spread := int64(1) << (3 + trial%20*3)
		origin := plane.Cell{X: (plane.Limit - spread) * (random.Int64N(3) - 1), Y: (plane.Limit - spread) * (random.Int64N(3) - 1)}
		somewhere := func() plane.Cell {
			return origin.Add(plane.Cell{X: random.Int64N(2*spread+1) - spread, Y: random.Int64N(2*spread+1) - spread})
		}
		cells := make([]life.Cell, 1+random.IntN(200))
		for i := range cells {
			cells[i] = somewhere()
		}
		s, err := life.ShapeOf(cells...)
		must(t, err)

		from, area := somewhere(), plane.Span(somewhere(), somewhere())
		distance := func(c life.Cell) float64 { return math.Hypot(float64(c.X-from.X), float64(c.Y-from.Y)) }
		least := math.Inf(1)
		for _, c := range cells {
			least = min(least, distance(c))
		}
		nearest, _ := s.Nearest(from)
		if !s.Alive(nearest) || distance(nearest) > 1.002*least {
			t.Fatalf("trial %d: the nearest to %v is %v, %g away, but one is %g away", trial, from, nearest, distance(nearest), least)
		}
		if got, want := s.Meets(area), !s.Crop(area).Empty(); got != want {
			t.Fatalf("trial %d: Meets(%v) is %v", trial, area, got)
		}
		group := s.GroupAt(nearest)
		moat := int64(max(10, group.Width()/16, group.Height()/16))
		if !group.Contains(nearest) || s.Crop(group.Grow(moat)).Bounds() != group {
			t.Fatalf("trial %d: the group %v is not tight, or has cells in its moat", trial, group)
		}
	}
}

func TestGroupsPartWhereTheMoatIsEmpty(t *testing.T) {
	s, err := life.ShapeOf(life.Cell{X: 0}, life.Cell{X: 10}, life.Cell{X: 21})
	must(t, err)
	if got, want := s.GroupAt(life.Cell{}), plane.Span(life.Cell{}, life.Cell{X: 10}); got != want {
		t.Errorf("the group is %v, want %v", got, want)
	}
	if got := s.GroupAt(life.Cell{X: 5}); !got.Empty() {
		t.Errorf("a dead cell has the group %v", got)
	}
	if _, ok := (life.Shape{}).Nearest(life.Cell{}); ok {
		t.Error("nothing has a nearest cell")
	}
}

// None of these would end if it followed an edge cell by cell.
func TestSearchesEndOnHugeShapes(t *testing.T) {
	for _, s := range []life.Shape{mosaic(t, 45), doubled(t, soup(t, 16), 16, 40)} {
		nearest, _ := s.Nearest(life.Cell{X: -plane.Limit, Y: 12345})
		if !s.Alive(nearest) || s.GroupAt(nearest) != s.Bounds() {
			t.Errorf("the group at %v is %v, want %v", nearest, s.GroupAt(nearest), s.Bounds())
		}
		if !s.Meets(s.Bounds().Grow(-3)) {
			t.Error("there is nothing inside")
		}
	}
}

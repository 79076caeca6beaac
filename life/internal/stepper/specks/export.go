package specks

import (
	"cmp"
	"math"
	"slices"

	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/plane"
)

// Tree paints the list onto the crowd's tree. It always has room, in the memory that each speck sets aside.
func (s *Stepper) Tree(limits stepper.Limits) (quad.Tree, error) {
	crowd, err := s.crowd.Tree(limits)
	if err != nil {
		return quad.Tree{}, err
	}
	return paint(crowd, s.lone, limits.Meter(math.MaxInt64))
}

// Draft implements stepper.Drafter.
func (s *Stepper) Draft(limits stepper.Limits) stepper.Draft {
	list := slices.Clone(s.lone)
	return s.crowd.Draft(limits).Then(func(crowd quad.Tree, meter *quad.Meter) (quad.Tree, error) {
		return paint(crowd, list, meter)
	})
}

func paint(crowd quad.Tree, list []speck, meter *quad.Meter) (quad.Tree, error) {
	spots := make([]quad.Spot[*speck], 0, len(list)+len(list)/4)
	for i := range list {
		lone := &list[i]
		end := lone.corner.Add(lone.size())
		for y := lone.corner.Y &^ (quad.LeafSide - 1); y < end.Y; y += quad.LeafSide {
			for x := lone.corner.X &^ (quad.LeafSide - 1); x < end.X; x += quad.LeafSide {
				spots = append(spots, quad.Spot[*speck]{Corner: plane.Cell{X: x, Y: y}, Source: lone})
			}
		}
	}
	return quad.Paint(crowd, spots, meter, paintSpecks)
}

func paintSpecks(old quad.Planes, spots []quad.Spot[*speck]) quad.Planes {
	planes := quad.Planes{old.Plane(0)}
	leaf := &planes[0]
	for _, spot := range spots {
		for word := range spot.Source.words() {
			if y := word.Y - spot.Corner.Y; 0 <= y && y < quad.LeafSide {
				leaf[y] |= uint32(uint64(word.Bits) << (word.X - spot.Corner.X + side) >> side)
			}
		}
	}
	return quad.Replace(old, planes)
}

// Cells implements stepper.Lister. The cells must lie within the limit of the plane.
func (s *Stepper) Cells() []plane.Cell {
	crowd, _ := s.crowd.Tree(stepper.Limits{})
	rows := crowd.Count()
	for _, lone := range s.lone {
		rows += lone.size().Y
	}
	words := slices.AppendSeq(make([]quad.Word, 0, rows), crowd.Words())
	for _, lone := range s.lone {
		for word := range lone.words() {
			words = append(words, word)
		}
	}
	words, _ = quad.SortRows(words, nil)
	cells := slices.Grow([]plane.Cell(nil), int(s.Count()))
	for len(words) > 0 {
		end := 1
		for end < len(words) && words[end].Y == words[0].Y {
			end++
		}
		if end > 1 {
			slices.SortFunc(words[:end], func(a, b quad.Word) int { return cmp.Compare(a.X, b.X) })
		}
		for _, word := range words[:end] {
			for c := range word.Cells() {
				cells = append(cells, c)
			}
		}
		words = words[end:]
	}
	return cells
}

package soup

import (
	"slices"
	"testing"

	"lifescope/life/internal/lifetest"
	"lifescope/life/plane"
)

func (s *sheet) cellsIn(tiles []tile) []plane.Cell {
	var cells []plane.Cell
	for _, t := range tiles {
		cells = s.appendCells(cells, plane.Rect{Max: plane.Cell{X: tileSide, Y: tileSide}}.Add(t.corner()))
	}
	return s.among(cells)
}

func TestTheBoardAgreesWithTheOracle(t *testing.T) {
	const skewed = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"
	rules := map[string]int64{"B3/S23": 96, "B36/S125": 24, "B2/S": 16, "B3/S2-i34q": 24, "B2/S34H": 24, "B1/S013V": 24, "B017/S01": 12, "B0123478/S01234678": 24, skewed: 24}
	scratch := new(sheet)
	for name, generations := range rules {
		r := lifetest.Rule(t, name)
		for parity := range int64(2) {
			corner := plane.Cell{X: side/2 - 7*parity - 3, Y: side/2 - 11}
			world := lifetest.Soup(plane.Rect{Max: plane.Cell{X: 20, Y: 18}}.Add(corner), uint64(parity))
			var boards []*board
			for set := range best() + 1 {
				b := newBoard(r)
				b.set, b.parity = set, int(parity)
				b.flip(world.Sorted(), plane.Cell{}, bounds(world.Sorted()))
				boards = append(boards, &b)
			}
			for g := int64(1); g <= generations; g++ {
				world = world.After(r, parity+g-1, 1)
				want := world.Sorted()
				for _, b := range boards {
					cells := scratch
					switch {
					case g%leap == 0:
						b.step()
						cells = b.now
					case g < 3*leap:
						b.used.add(blockOver(bounds(want)))
						b.preview(cells, b.now, int(g%leap))
					default:
						continue
					}
					if !slices.Equal(cells.cellsIn(b.usedTiles()), want) {
						t.Fatalf("%s from parity %d differs at generation %d, with instructions %d", name, parity, g, b.set)
					}
				}
			}
		}
	}
}

func TestTilesSleepAndTheEdgeIsNoticed(t *testing.T) {
	b := newBoard(lifetest.Rule(t, "B3/S23"))
	put := func(picture string) {
		cells := lifetest.Picture(picture).Moved(plane.Cell{X: side/2 - 1, Y: side/2 - 1}).Sorted()
		b.clear()
		b.flip(cells, plane.Cell{}, bounds(cells))
	}
	put("OOO")
	if !b.step() || !b.asleep() {
		t.Error("a blinker keeps tiles awake")
	}
	put(".O. ..O OOO")
	for b.step() {
		if b.t > 4*side {
			t.Fatal("a glider passed the edge")
		}
	}
	if got := b.now.population(b.usedTiles()); got != 5 {
		t.Errorf("the glider has %d cells at the edge", got)
	}
}

package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lifescope/life/internal/lifetest"
)

// exercise calls every routine of a Machine on random cells, and returns all that they write, within their rows and beyond.
func exercise(m *Machine, rows span, seed uint64) map[string][]uint64 {
	random := rand.New(rand.NewPCG(seed, 0))
	board := func() *Board {
		b := new(Board)
		for y := range b {
			b[y] = random.Uint64() * uint64(min(random.IntN(4), 1))
		}
		return b
	}
	tile := func() (t Tile) {
		for y, row := range board()[:TileSide] {
			t[y] = row & TileColumns
		}
		return t
	}
	results, generations := map[string][]uint64{}, 1+int(seed%3)
	note := func(name string, b *Board, more ...uint64) { results[name] = append(b[:], more...) }

	dst, trail, p := board(), board(), m.rule.programs[0]
	switch p.kind {
	case lifeKind:
		m.life(dst, board(), rows, generations)
		cells := board()
		m.lifeWithTrail(cells, trail, rows, generations)
		note("lifeWithTrail", cells, trail[:]...)
	case totalisticKind:
		m.totalistic(dst, board(), rows, generations, p.terms)
	case circuitKind:
		m.circuit(dst, board(), rows, p.gates)
	}
	note("the rule", dst)

	registers := []Board{*board(), *board(), *board(), *board()}
	m.gates(registers, rows, []gate{{3 * BoardSide, 0, BoardSide, 2 * BoardSide}, {0, 3 * BoardSide, 0, BoardSide}})
	note("gates", &registers[0], registers[3][:]...)

	var around [9]*Phases
	for i := range around {
		around[i] = &[]Phases{{tile(), tile()}, {tile(), tile()}}[0]
	}
	gathered, blank := board(), board()
	live := m.gather(gathered, blank, &around, int(seed%4))
	note("gather", gathered, append(blank[:], live)...)

	next, stored := board(), tile()
	earlier := *next
	copy(stored[:], next[Margin:])
	for y := range stored {
		stored[y] &= TileColumns
	}
	earlier[random.IntN(BoardSide)] ^= 1 << random.IntN(64)
	stored[random.IntN(TileSide)] ^= 1 << (Margin + random.IntN(TileSide))
	columns, changed, live := m.scatter(&stored, next, &earlier)
	note("scatter", next, append(stored[:], columns, changed, live, m.liveRowsExcept(next, &earlier), m.differingRows(next, &earlier, TileColumns))...)

	quarters, joined := [4]*Leaf{{}, {}, {}, {}}, board()
	for _, quarter := range quarters {
		for y, row := range board()[:LeafSide] {
			quarter[y] = uint32(row)
		}
	}
	note("join", joined, m.join(joined, &quarters))
	return results
}

func TestEveryRoutineAgreesWithItsTwinOnEverySpan(t *testing.T) {
	for _, name := range []string{"Life", "B35678/S0248", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"} {
		compiled := Compile(lifetest.Rule(t, name))
		for set := portable + 1; set <= best(); set++ {
			t.Run(name+"/"+set.String(), func(t *testing.T) {
				plain, vector := newMachine(compiled, portable), newMachine(compiled, set)
				step := vector.spanAround(1, 0).to
				for from := 0; from < BoardSide; from += step {
					for to := from + step; to <= BoardSide; to += step {
						rows, seed := span{from, to}, uint64(from+to/step)
						got := exercise(vector, rows, seed)
						for routine, want := range exercise(plain, rows, seed) {
							if !slices.Equal(got[routine], want) {
								t.Fatalf("%s on rows %v gives %x, want %x", routine, rows, got[routine], want)
							}
						}
					}
				}
			})
		}
	}
}

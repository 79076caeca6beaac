package kernel

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"testing"

	"lifescope/life/internal/lifetest"
	"lifescope/life/plane"
	"lifescope/life/rule"

	"pgregory.net/rapid"
)

func (set instructions) String() string {
	if runtime.GOARCH == "arm64" && set == neon {
		return "neon"
	}
	return [...]string{"portable", "avx2", "avx512"}[set]
}

func drawRule(t *rapid.T) rule.Rule {
	if rapid.Bool().Draw(t, "named") {
		names := []string{"B3/S23", "B3/S2-i34q", "B2-a/S12", "B2/S34H", "B13/S012V", "B01e2-k/S3ai4w8", "B02n/S1c3"}
		return lifetest.Rule(t, rapid.SampledFrom(names).Draw(t, "rule"))
	}
	return lifetest.Rule(t, rapid.StringMatching(`B0?1?2?3?4?5?6?7?8?/S0?1?2?3?4?5?6?7?8?`).Draw(t, "rule"))
}

// drawBoard draws soups small and large, so that both few and all rows are live.
func drawBoard(t *rapid.T) lifetest.World {
	area := lifetest.DrawRect(t, 32, 64).Add(plane.Cell{X: 24, Y: 24})
	return lifetest.Soup(area.Intersect(square(0, BoardSide)), rapid.Uint64().Draw(t, "seed"))
}

func square(from, side int64) plane.Rect {
	return plane.Rect{Min: plane.Cell{X: from, Y: from}, Max: plane.Cell{X: from + side, Y: from + side}}
}

func middleTile(w lifetest.World) (tile Tile) {
	for c := range w {
		if square(Margin, TileSide).Contains(c) {
			tile[c.Y-Margin] |= 1 << c.X
		}
	}
	return tile
}

func everyMachine(r rule.Rule) (machines []*Machine) {
	for set := range best() + 1 {
		machines = append(machines, newMachine(Compile(r), set))
	}
	hot := newMachine(Compile(r), min(best(), avx2))
	hot.rule.improve()
	hot.rule.improve()
	machines = append(machines, hot)
	return machines
}

// checkTileStep requires each machine to step a board as the oracle does.
func checkTileStep(t *rapid.T, machines []*Machine, r rule.Rule, world lifetest.World, generations int) {
	parity := rapid.IntRange(0, 1).Draw(t, "parity")
	var around [9]*Phases
	for i := range int64(9) {
		tile := middleTile(world.Moved(plane.Cell{X: (1 - i%3) * TileSide, Y: (1 - i/3) * TileSide}))
		around[i] = &Phases{1: tile}
	}
	want := middleTile(world.After(r, int64(parity), int64(generations)))
	earlier, overwritten := want, middleTile(drawBoard(t))
	if generations > 1 {
		earlier = middleTile(world.After(r, int64(parity), int64(generations-2)))
	}
	var wantChange Change
	for y, row := range want {
		wantChange.Live |= row >> Margin
		if changed := (row ^ earlier[y]) | (row ^ overwritten[y]); changed != 0 {
			wantChange.Columns |= changed >> Margin
			wantChange.Rows |= 1 << y
		}
	}
	for _, m := range machines {
		around[4][0] = overwritten
		change := m.StepTile(&around, 1, generations, parity)
		if got := around[4][0]; got != want || change != wantChange {
			t.Fatalf("%v gives %x and %v, want %x and %v", m.set, got, change, want, wantChange)
		}
	}
}

func TestEveryInstructionSetStepsTilesAsTheOracleDoes(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		r := drawRule(t)
		checkTileStep(t, everyMachine(r), r, drawBoard(t), rapid.IntRange(1, Margin).Draw(t, "generations"))
	})
}

func TestASparkAmongAshIsRightAnywhereOnTheBoard(t *testing.T) {
	r := lifetest.Rule(t, "B3/S23")
	ash, machines := lifetest.Soup(square(-4, BoardSide+8), 1).After(r, 0, 400), everyMachine(r)
	after := ash.After(r, 0, 2)
	maps.DeleteFunc(ash, func(c plane.Cell, _ bool) bool { return !after[c] })
	lifetest.Check(t, func(t *rapid.T) {
		corner := rapid.Int64Range(-4, BoardSide)
		world := lifetest.Soup(square(0, 4), rapid.Uint64().Draw(t, "seed")).Moved(plane.Cell{X: corner.Draw(t, "x"), Y: corner.Draw(t, "y")})
		maps.Copy(world, ash)
		checkTileStep(t, machines, r, world, rapid.SampledFrom([]int{5, 7}).Draw(t, "generations"))
	})
}

func TestARememberedSpeckIsRightAnywhereOnTheBoard(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		r, size := drawRule(t), rapid.Int64Range(1, speckSide+1)
		area := plane.Rect{Max: plane.Cell{X: size.Draw(t, "width"), Y: size.Draw(t, "height")}}
		cells, machines := lifetest.Soup(area, rapid.Uint64().Draw(t, "seed")), everyMachine(r)
		longest, corner := rapid.IntRange(2, Margin).Draw(t, "generations"), rapid.SampledFrom([]int64{-2, 0, 3, 8, 29, 50, 56, 61})
		for range 8 {
			moved := cells.Moved(plane.Cell{X: corner.Draw(t, "x"), Y: corner.Draw(t, "y")})
			checkTileStep(t, machines, r, moved, longest-rapid.IntRange(0, 1).Draw(t, "shorter"))
		}
	})
}

func TestEveryInstructionSetStepsLeavesAsTheOracleDoes(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		r, world := drawRule(t), drawBoard(t)
		if r.Alternates() {
			r = rule.Rule{}
		}
		generations := rapid.IntRange(0, LeafReach).Draw(t, "generations")
		quarters := [4]*Leaf{{}, {}, {}, {}}
		for c := range world {
			quarters[c.X/LeafSide+c.Y/LeafSide*2][c.Y%LeafSide] |= 1 << (c.X % LeafSide)
		}
		var want Leaf
		for c := range world.After(r, 0, int64(generations)) {
			if square(LeafReach, LeafSide).Contains(c) {
				want[c.Y-LeafReach] |= 1 << (c.X - LeafReach)
			}
		}
		for _, m := range everyMachine(r) {
			var got Leaf
			m.StepLeaves(&got, &quarters, generations)
			if got != want {
				t.Fatalf("%v gives %x, want %x", m.set, got, want)
			}
		}
	})
}

// BenchmarkTile counts only the cells that a visit keeps, not the margin that it computes too.
func BenchmarkTile(b *testing.B) {
	tile := &make([]Phases, 3)[0] // with the planes that more states need
	random := rand.New(rand.NewPCG(1, 0))
	for y := range tile[0] {
		tile[0][y] = random.Uint64() & TileColumns
	}
	around := [9]*Phases{tile, tile, tile, tile, tile, tile, tile, tile, tile}
	for _, name := range []string{"Life", "HighLife", "tlife", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e", "LifeHistory", "StarWars"} {
		for set := range best() + 1 {
			b.Run(fmt.Sprint(name, "/", set), func(b *testing.B) {
				m := newMachine(Compile(lifetest.Rule(b, name)), set)
				m.SetHighest(Reachable(m.rule.source, 1))
				for b.Loop() {
					m.StepTile(&around, 0, Margin-1, 0)
				}
				b.ReportMetric(float64(b.N)*TileSide*TileSide*(Margin-1)/b.Elapsed().Seconds()/1e9, "Gcells/s")
			})
		}
	}
}

func TestDiagramsAnswerAsTheirTablesDo(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		table := drawRule(t).Table(0)
		for _, block := range rapid.SliceOfN(rapid.IntRange(1, 511), 1, 300).Draw(t, "exceptions") {
			table[block] = !table[block]
		}
		if table == (rule.Table{}) {
			t.Skip("a constant needs no diagram")
		}
		nodes := smallestDiagram(&table)
		for block, lives := range table {
			inputs, at := inputsOf(block), root
			for at >= root {
				at = [...]int{nodes[at].ifDead, nodes[at].ifAlive}[inputs>>nodes[at].input&1]
			}
			if lives != (at == alive) {
				t.Fatalf("block %09b gives %d", block, at)
			}
		}
	})
}

func TestOwnInstructionsStayRightAsTheyShrink(t *testing.T) {
	if !best().ownLoops() {
		t.Skip("they need AVX2")
	}
	random := rand.New(rand.NewPCG(1, 0))
	for _, exceptions := range []int{0, 3, 30, 400} {
		table := rule.Rule{}.Table(0)
		table[1<<4|1<<3] = true
		for range exceptions {
			table[1+random.IntN(511)] = random.IntN(2) == 0
		}
		r := &Rule{programs: [2]*program{compile(table)}, near: &program{}}
		r.programs[1] = r.programs[0]
		plain, hot := newMachine(r, portable), newMachine(r, avx2)
		for pass := range 4 {
			r.improve()
			var want, got Board
			for y := range want {
				want[y] = random.Uint64()
			}
			if !hot.runHot(r.programs[0], &got, &want, span{0, BoardSide}, 3) {
				t.Fatal("the rule has no instructions of its own")
			}
			plain.run(&want, &want, span{0, BoardSide}, 3, 0)
			if got != want {
				t.Fatalf("with %d exceptions, pass %d gives %x, want %x", exceptions, pass, got, want)
			}
		}
	}
}

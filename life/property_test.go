package life_test

import (
	"context"
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	"lifescope/life"
	"lifescope/life/internal/lifetest"

	"pgregory.net/rapid"
)

// model is an Organism beside the oracle, with some snapshots of their past.
type model struct {
	organism *life.Organism
	world    lifetest.World
	past     []moment
	later    []func() // each finishes a snapshot, and checks it
}

type moment struct {
	snapshot life.Snapshot
	world    lifetest.World
}

// run advances both, perhaps stopped by ctx or the memory limit, and requires a whole generation.
func (m *model) run(ctx context.Context, t *rapid.T, generations int64) {
	if len(m.world) > 1500 {
		m.erase(t)
		return
	}
	o := m.organism
	start := o.Generation()
	err := o.Advance(ctx, generations)
	advanced := o.Generation() - start
	stopped := errors.Is(err, context.DeadlineExceeded) || errors.Is(err, life.ErrMemoryLimit)
	if advanced < 0 || advanced > generations || !stopped && (err != nil || advanced != generations) {
		t.Fatalf("advanced %d of %d generations: %v", advanced, generations, err)
	}
	m.world = m.world.After(o.Rule(), start, advanced)
}

func (m *model) insert(t *rapid.T) {
	soup, area := lifetest.DrawSoup(t, 60, 12), m.organism.Rule().Area()
	maps.DeleteFunc(soup, func(c life.Cell, _ bool) bool { return !area.Contains(c) })
	must(t, m.organism.InsertCells(soup.Sorted()...))
	maps.Copy(soup, m.world)
	m.world = soup
}

func (m *model) erase(t *rapid.T) {
	kept := lifetest.DrawRect(t, 40, 50)
	removed := slices.DeleteFunc(m.world.Sorted(), kept.Contains)
	m.organism.RemoveCells(removed...)
	m.world = maps.Clone(m.world)
	maps.DeleteFunc(m.world, func(c life.Cell, _ bool) bool { return !kept.Contains(c) })
}

func (m *model) actions() map[string]func(*rapid.T) {
	o := m.organism
	return map[string]func(*rapid.T){
		"insert": m.insert,
		"erase":  m.erase,
		"tick": func(t *rapid.T) {
			for range rapid.IntRange(1, 6).Draw(t, "ticks") {
				m.run(context.Background(), t, 1)
			}
		},
		"advance": func(t *rapid.T) { m.run(context.Background(), t, rapid.Int64Range(0, 70).Draw(t, "generations")) },
		"cancel": func(t *rapid.T) {
			ctx, cancel := context.WithTimeout(context.Background(), time.Duration(rapid.IntRange(0, 100).Draw(t, "µs"))*time.Microsecond)
			defer cancel()
			m.run(ctx, t, 40)
		},
		"engine":  func(t *rapid.T) { life.WithEngine(life.Engine(rapid.IntRange(0, 2).Draw(t, "engine")))(o) },
		"threads": func(t *rapid.T) { life.WithThreads(rapid.IntRange(0, 2).Draw(t, "threads"))(o) },
		"memory":  func(t *rapid.T) { o.SetMaxMemory(rapid.SampledFrom([]int64{0, 30_000, 300_000}).Draw(t, "bytes")) },
		"look": func(t *rapid.T) {
			m.past = append(m.past, moment{o.Snapshot(), m.world})
			m.world.Expect(t, o.Snapshot().Cells())
		},
		"look later": func(t *rapid.T) {
			finish, world, generation := o.SnapshotLater(context.Background()), m.world, o.Generation()
			m.later = append(m.later, func() {
				snapshot, err := finish()
				if err != nil && !errors.Is(err, life.ErrMemoryLimit) || err == nil && snapshot.Generation != generation {
					t.Fatalf("the snapshot of generation %d is of %d: %v", generation, snapshot.Generation, err)
				}
				if err == nil {
					world.Expect(t, snapshot.Cells())
				}
			})
		},
		"rewind": func(t *rapid.T) {
			then := m.past[rapid.IntRange(0, len(m.past)-1).Draw(t, "moment")]
			must(t, o.Restore(then.snapshot))
			m.world = then.world
		},
	}
}

func TestAnyUseAgreesWithTheOracle(t *testing.T) {
	for name, rules := range map[string][]string{
		"Life":         {"B3/S23"},
		"other rules":  {"B36/S23", "B3/S2-i34q", "B2/S34H", "B3/S234V", "B0123478/S01234678", "B0/S", "B01245/S0125"},
		"finite grids": {"B3/S23:T100,97", "B3/S23:P101,96", "B3/S23:T5,3", "B36/S23:T0,20", "B3/S23:P30,0", "B2/S:T49,1", "B0/S2:T50,50"},
	} {
		t.Run(name, func(t *testing.T) {
			lifetest.Check(t, func(t *rapid.T) {
				o := life.NewOrganism(life.WithRule(lifetest.Rule(t, rapid.SampledFrom(rules).Draw(t, "rule"))))
				m := &model{organism: o, past: []moment{{snapshot: o.Snapshot()}}}
				m.insert(t)
				t.Repeat(m.actions())
				for _, check := range m.later {
					check()
				}
				for _, then := range append(m.past, moment{o.Snapshot(), m.world}) {
					then.world.Expect(t, then.snapshot.Cells())
				}
			})
		})
	}
}

// Sleep goes wrong only in settled ash whose strides vary, which short histories do not reach.
func TestSleepingTilesAgreeWithHashLifeUnderAnyStrides(t *testing.T) {
	lifetest.Check(t, func(t *rapid.T) {
		world := lifetest.DrawSoup(t, 60, 40)
		tiles, hash := organismOf(t, world, life.WithEngine(life.Tiles)), organismOf(t, world, life.WithEngine(life.HashLife))
		for _, generations := range rapid.SliceOfN(rapid.SampledFrom([]int64{1, 1, 1, 2, 3, 4, 5, 7, 14, 30, 64}), 150, 150).Draw(t, "steps") {
			advance(t, tiles, generations)
			advance(t, hash, generations)
			if generations == 30 {
				c := lifetest.DrawCell(t, 60)
				must(t, errors.Join(tiles.InsertCells(c), hash.InsertCells(c)))
			}
			if !tiles.Snapshot().Equal(hash.Snapshot().Shape) {
				t.Fatalf("they differ at generation %d", tiles.Generation())
			}
		}
	})
}

package life_test

import (
	"context"
	"errors"
	"sync"
	"testing"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/plane"
)

func TestASnapshotIsFinishedWhileTheRunGoesOn(t *testing.T) {
	chaos := lifetest.Soup(plane.Rect{}.Grow(150), 1)
	for _, c := range []struct {
		name, rule string
		world      lifetest.World
		step       int64
	}{
		{"a soup", "Life", chaos, 21},
		{"with escaped gliders", "Life", lifetest.Picture(rPentomino), 1001},
		{"scattered", "Life", scattered(400, block, blinker, glider, rPentomino), 5},
		{"with trails", "LifeHistory", chaos, 8},
		{"with more states", "345/2/6", chaos, 3},
		{"of longer range", "R5,C3,S33-57,B34-45", chaos, 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			options := []life.Option{life.WithRule(lifetest.Rule(t, c.rule)), life.WithEngine(life.Tiles)}
			o, plain := organismOf(t, c.world, options...), organismOf(t, c.world, options...)
			var finishing sync.WaitGroup
			defer finishing.Wait()
			for i := range 12 {
				advance(t, o, c.step)
				advance(t, plain, c.step)
				ctx, cancel := context.WithCancel(context.Background())
				finish, want := o.SnapshotLater(ctx), plain.Snapshot()
				if i%5 == 2 {
					cancel() // The next must still have what this one never painted.
				}
				finishing.Go(func() {
					defer cancel()
					switch got, err := finish(); {
					case i%5 == 2 && errors.Is(err, context.Canceled):
					case err != nil || got.Generation != want.Generation || !got.Equal(want.Shape):
						t.Errorf("generation %d has %d cells, want %d at %d: %v", got.Generation, got.Count(), want.Count(), want.Generation, err)
					}
				})
				if i == 8 {
					advance(t, o, c.step)
					must(t, o.Restore(want))
				}
			}
		})
	}
}

package life

import (
	"errors"
	"testing"
	"time"

	"lifescope/life/internal/quad"
)

// These tests tell the chooser how long things took, so no clock decides them.

// afterTiles returns a chooser that has seen tiles do a thousand generations a millisecond.
func afterTiles(spent time.Duration, requests int) *chooser {
	return &chooser{tilePace: pace{1000, time.Millisecond}, tileTime: spent, tileGenerations: 1e6 * spent.Seconds(), firstTiles: 100, requests: requests}
}

func TestWhoGetsATrialOfHashLife(t *testing.T) {
	for _, c := range []struct {
		name                string
		spent               time.Duration
		requests, tileCount int
		remaining           int64
		want                bool
	}{
		{"one long request", time.Millisecond, 1, 10, 1e9, true},
		{"one request that is nearly over", 50 * time.Millisecond, 1, 10, 1000, false},
		{"a pattern that has stayed its size", 5 * time.Millisecond, 1, 200, 100_000, false},
		{"a pattern that has grown", 5 * time.Millisecond, 1, 400, 100_000, true},
		{"many short requests", 50 * time.Millisecond, 50, 10, 1000, true},
		{"requests quicker than any leap", time.Second, 1e6, 10, 1, false},
		{"a pattern that takes long to move", 50 * time.Millisecond, 50, 1e5, 1000, false},
	} {
		if budget := afterTiles(c.spent, c.requests).trialBudget(c.remaining, c.tileCount); (budget > 0) != c.want {
			t.Errorf("%s: a budget of %v", c.name, budget)
		}
	}
}

func TestATrialWaitsForThePopulationToStopFalling(t *testing.T) {
	c := afterTiles(time.Second, 1)
	for _, census := range []struct {
		population int64
		burning    bool
	}{{9000, true}, {8000, true}, {7990, false}, {8500, false}} {
		if c.stillBurning(census.population) != census.burning {
			t.Errorf("at %d cells, burning should be %v", census.population, census.burning)
		}
	}
}

func TestATrialEndsByWhatItLoses(t *testing.T) {
	for _, c := range []struct {
		name       string
		step, look time.Duration // for 1,000 generations, which tiles do in a millisecond
		steps      int
		end        stage
	}{
		{"quicker", 500 * time.Microsecond, 0, 1, onHashLife},
		{"quicker but for its snapshots", 500 * time.Microsecond, 2500 * time.Microsecond, 5, onTiles},
		{"a little slower", 1100 * time.Microsecond, 0, 100, onTiles},
		{"far slower", 6 * time.Millisecond, 0, 2, onTiles},
	} {
		trial, steps := afterTiles(time.Second, 100), 0
		for trial.startTrial(10 * time.Millisecond); trial.stage == tryingHashLife; steps++ {
			trial.hashTime, trial.hashPace = trial.hashTime+c.step, pace{1000, c.step}
			trial.noteLook(snapshotLook, c.look)
			trial.judgeTrial(nil, 1000)
		}
		if trial.stage != c.end || steps != c.steps {
			t.Errorf("%s: stage %d after %d steps, want %d after %d", c.name, trial.stage, steps, c.end, c.steps)
		}
	}
}

func TestOnlySteadyRequestsWithoutSnapshotsMoveToTilesOnAForecast(t *testing.T) {
	var builder quad.Builder
	for i := range int64(3 * 10_000) { // a blinker in each leaf
		builder.Set(i/3%100*32+i%3+8, i/300*32+8)
	}
	blinkers := Snapshot{Shape: Shape(inRange(builder.Tree()))}
	for _, c := range []struct {
		name     string
		look     look
		requests int
		next     int64
		tileTime time.Duration
		want     stage
	}{
		{"ticks and counts", countLook, 2, 1, 0, onTiles},
		{"ticks and snapshots", snapshotLook, 2, 1, 0, onHashLife},
		{"a tick, and then a longer step", countLook, 2, 8, 0, onHashLife},
		{"the first tick", countLook, 1, 1, 0, onHashLife},
		{"tiles that have lost before", countLook, 2, 1, time.Second, onHashLife},
	} {
		o := NewOrganism(WithEngine(HashLife))
		if err := errors.Join(o.Restore(blinkers), o.Tick()); err != nil {
			t.Fatal(err)
		}
		const took = 5 * time.Millisecond
		o.chooser = chooser{stage: onHashLife, requests: c.requests, leaps: leaps{total: int64(c.requests) - 1}, tileTime: c.tileTime, hashTime: took, hashPace: pace{1, took}}
		o.chooser.noteLook(c.look, took)
		if o.reviewHashLife(o.chooser.hashPace, c.next); o.chooser.stage != c.want {
			t.Errorf("%s: stage %d, want %d", c.name, o.chooser.stage, c.want)
		}
	}
}

func TestATrialCanEndWhileItIsStillLoading(t *testing.T) {
	c := afterTiles(time.Second, 1)
	c.startTrial(10 * time.Millisecond)
	c.hashTime = time.Second
	if c.judgeTrial(&pace{}, 1000); c.stage != onTiles {
		t.Errorf("stage %d, far past the budget", c.stage)
	}
}

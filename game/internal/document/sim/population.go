package sim

import (
	"context"
	"math/big"
	"slices"

	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/rule"
)

// What a Sample holds for a population that is not known.
const (
	uncounted   = -1
	uncountable = -2 // within the memory limit
)

func (s Sample) unknown() bool { return s.Population < 0 }

// marked reports whether a snapshot holds marks, and so has fewer live cells than cells.
// Counting those takes a pass over the pattern, which the game loop leaves to others.
func marked(s life.Snapshot) bool { return s.Rule.HasMarks() && s.HighestState() > rule.Alive }

// counter counts the cells that the window calls the population. From one
// snapshot to the next it pays only for the changes. It belongs to one goroutine at a time.
type counter struct {
	rule rule.Rule
	live *life.StateMap
}

// count is a snapshot's population, which is nil if it could not be counted.
type count struct {
	of         life.Snapshot
	population *big.Int
}

func (c *counter) count(ctx context.Context, s life.Snapshot, memory int64) count {
	if !marked(s) {
		*c = counter{}
		return count{s, s.Population()}
	}
	if c.live == nil || c.rule != s.Rule {
		*c = counter{s.Rule, life.Conversion(s.Rule, s.Rule.Base())}
	}
	population, err := c.live.Population(ctx, s.Shape, memory)
	if err != nil {
		return count{of: s}
	}
	return count{s, population}
}

func (c count) sample() Sample {
	if c.population == nil {
		return Sample{c.of.Generation, uncountable}
	}
	population, _ := c.population.Float64()
	return Sample{c.of.Generation, population}
}

func sampleOf(s life.Snapshot) Sample {
	if marked(s) {
		return Sample{s.Generation, uncounted}
	}
	return count{s, s.Population()}.sample()
}

// tally counts, in the background, the marked snapshots that did not come from the worker: edits and checkpoints.
type tally struct {
	latest  count // of the present, or of a recent one
	counter *counter

	task    *task.Task[count]
	era     *era // of what the task counts
	present bool // it was the present when the task began
}

func (t *tally) clear() {
	t.task.Cancel()
	t.task, t.counter = nil, nil
}

// Population returns the number of cells or, in History and Super, of live cells. After an
// edit there it is the number from before until they have been counted, or nil if there is none.
func (s *Sim) Population() *big.Int {
	if marked(s.present) {
		return s.tally.latest.population
	}
	return s.present.Population()
}

// nextToCount returns the present if its population is not known, or else such an edit.
func (s *Sim) nextToCount() (next life.Snapshot, ok bool) {
	if marked(s.present) && s.tally.latest.of != s.present {
		return s.present, true
	}
	for _, era := range s.history.eras {
		if !marked(era.start) {
			continue
		}
		if i, found := findSample(s.history.samples, era.start.Generation); found && s.history.samples[i].Population == uncounted {
			return era.start, true
		}
	}
	return life.Snapshot{}, false
}

func (s *Sim) updateTally() {
	t := &s.tally
	if counted, done := t.task.Poll(); done {
		t.task = nil
		if t.present && t.latest.of != s.present {
			t.latest = counted
		}
		if s.history.eraAt(counted.of.Generation) == t.era {
			s.history.note(counted.sample())
		}
	}
	if !marked(s.present) {
		t.latest = count{s.present, s.present.Population()}
	}
	next, ok := s.nextToCount()
	if t.task != nil || !ok {
		return
	}
	if t.counter == nil {
		t.counter = &counter{}
	}
	counter := t.counter
	t.era, t.present = s.history.eraAt(next.Generation), next == s.present
	t.task = task.Spend(s.budget, task.Unasked, func(ctx context.Context, share task.Share) count {
		return counter.count(ctx, next, share.Memory)
	})
}

// bridged returns the samples with each unknown population replaced by the one before, so that the graph has no dips.
func bridged(samples []Sample) []Sample {
	if !slices.ContainsFunc(samples, Sample.unknown) {
		return samples
	}
	samples = slices.Clone(samples)
	last := 0.0
	for i, sample := range samples {
		if !sample.unknown() {
			last = sample.Population
		}
		samples[i].Population = last
	}
	return samples
}

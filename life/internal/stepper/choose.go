package stepper

import (
	"errors"
	"math"
	"slices"
	"time"

	"lifescope/life/internal/quad"
)

const (
	challengeShare = 0.1                    // of the time spent and foreseen, which challengers may lose
	grace          = 15 * time.Millisecond  // taken off that, so that short work never pays for a turn
	repeatedWork   = 700 * time.Millisecond // foreseen for a caller that keeps asking for a little
	winningMargin  = 1.25                   // how much quicker a challenger must be to take over
	learnersMargin = 1.0 / 3                // the same, if it is learning and has far to go
	farAhead       = 16                     // how many times its latest work is far
	loadsPerSlice  = 3                      // a first slice, against the time to move the pattern
	restFactor     = 4                      // a challenger's rest after a turn, in slices
	grown          = 3                      // how many times its first leaves show that a pattern is growing
	steadyLeaves   = 512                    // fewer may grow by chance

	shortestWait, longestWait = time.Millisecond, 250 * time.Millisecond // between two looks at the pace
)

// Chooser advances a pattern on whichever of its steppers it measures to be quickest. The one that
// suits the pattern best takes the lead, and the others challenge it with real turns, in doubling slices.
type Chooser struct {
	Relay
	Stopwatch
	entrants      []entrant
	lead, running *entrant
	leaves        int64         // when the choice began
	review, lost  time.Duration // when the pace is next judged; what the challengers have lost

	mark          float64       // the lead's nanoseconds a generation, before this turn
	began, budget time.Duration // of this turn; the most that it may lose while it learns
}

type entrant struct {
	Stepper
	fit       Fit
	slice     time.Duration // what its turn may lose
	restUntil time.Duration
	halted    pace     // of a step that its next turn may finish
	fullAt    shortage // the last
}

// shortage is the generation and the limit at which a stepper ran out of memory.
type shortage struct{ generation, maxBytes int64 }

// NewChooser returns a Chooser that holds an empty pattern. Of steppers that suit a pattern equally, the first leads.
func NewChooser(clock Clock, steppers ...Stepper) *Chooser {
	c := &Chooser{Stopwatch: Stopwatch{clock: clock}}
	for _, s := range steppers {
		c.entrants = append(c.entrants, entrant{Stepper: s})
	}
	c.Begin(1)
	return c
}

// Restore replaces the pattern. The choice begins afresh unless it is of about the last one's size.
func (c *Chooser) Restore(tree quad.Tree, maxBytes int64) {
	c.SetTree(tree)
	if leaves := tree.LeafCount(); leaves > 2*c.leaves || c.leaves > 2*leaves {
		c.Begin(maxBytes)
	}
}

// Begin forgets all measurements. If only one stepper has the pattern, that one leads.
func (c *Chooser) Begin(maxBytes int64) {
	c.Stopwatch = Stopwatch{clock: c.clock}
	c.leaves, c.review, c.lost, c.lead = c.Leaves(0), shortestWait, 0, &c.entrants[0]
	for i, e := range c.entrants {
		c.entrants[i] = entrant{Stepper: e.Stepper, fit: e.Suits(c.tree, maxBytes)}
		if c.behind && e.Stepper == c.holders[0] {
			c.entrants[i].fit = Ideal
		}
		if c.entrants[i].fit > c.lead.fit {
			c.lead = &c.entrants[i]
		}
	}
	c.run(c.lead)
}

func (c *Chooser) run(e *entrant) { c.running, c.began, c.lap = e, c.elapsed, lap{halted: e.halted} }

// Running returns the stepper at work.
func (c *Chooser) Running() Stepper { return c.running.Stepper }

// Step does a bounded piece of work, and returns how many of the remaining generations it made, which may be none.
func (c *Chooser) Step(generation, remaining int64, limits Limits) (int64, error) {
	// Steps are judged only now, so that the looks which followed them count too.
	if c.elapsed >= c.review {
		c.judge(remaining, limits)
	}
	began := c.clock()
	limits.Clock, limits.Until = c.clock, began+c.review-c.elapsed
	progress, err := c.Relay.Step(c.Running(), generation, remaining, limits)
	c.record(progress, began)
	c.running.halted = c.halted
	if errors.Is(err, ErrFull) {
		err = c.giveWay(generation, limits)
	}
	return progress.Done, err
}

// loss is how much longer this turn has taken than the lead would have.
func (c *Chooser) loss() time.Duration {
	return c.elapsed - c.began - duration(c.generations*c.mark)
}

func (c *Chooser) judge(remaining int64, limits Limits) {
	margin := winningMargin
	if c.learning && float64(remaining) > farAhead*c.recent.generations {
		margin = learnersMargin
	}
	switch {
	case c.running == c.lead:
		c.challenge(remaining, limits)
	case c.recent.nanoseconds()*margin < c.mark:
		c.lead.restUntil = c.elapsed + c.running.slice
		c.lead = c.running
	case c.loss() >= c.running.slice && (!c.learning || c.loss() >= c.budget):
		c.endTurn()
	}
	wait := c.elapsed / 4
	if c.running != c.lead {
		wait = max(c.loss(), c.running.slice) / 4
	}
	c.review = c.elapsed + min(max(wait, shortestWait), longestWait)
	c.fade()
}

// challenge starts the turn of a stepper that has a chance, if there is time for it.
func (c *Chooser) challenge(remaining int64, limits Limits) {
	// The lead has the benefit of the doubt: a halted step may be all but finished.
	mark := c.recent.plus(c.halted).nanoseconds()
	for i := range c.entrants {
		e := &c.entrants[i]
		costs := e.Costs(remaining)
		if e == c.lead || e.fit == Unfit || c.elapsed < e.restUntil || mark == unknown || duration(float64(remaining)*mark) < costs.Request {
			continue
		}
		hope := costs.Best
		if c.learning {
			hope = costs.Worst / learnersMargin // a lead that is still speeding up yields only to a certainty
		}
		// To move the pattern must not take longer than all the work so far.
		movable := float64(c.elapsed / costs.Load)
		winnable := mark / winningMargin / hope
		fitting := c.share(e.Stepper, limits).MaxBytes() / max(costs.Bytes, 1)
		most := min(int64(min(movable, winnable)), fitting) // leaves
		leaves := c.Leaves(most)
		budget := c.allowance(float64(remaining), mark, leaves)
		slice := max(e.slice, loadsPerSlice*time.Duration(leaves)*costs.Load, min(budget/farAhead, 2*grace))
		certain := e.slice == 0 && c.requests > 1 && !c.snapshot && float64(leaves)*costs.Worst < mark*learnersMargin
		if leaves < most && (slice <= budget && budget > 0 || certain) {
			e.slice, c.mark, c.budget = slice, mark, budget
			c.run(e)
			return
		}
	}
}

// allowance returns the time that challengers may still lose.
func (c *Chooser) allowance(remaining, mark float64, leaves int64) time.Duration {
	if leaves >= max(steadyLeaves, grown*c.leaves) {
		remaining *= 1 + remaining/c.total/2 // it should go on growing, and so slow the lead down
	}
	foreseen := duration(remaining * mark / 2) // chaos calms down
	if c.requests > 1 {
		foreseen = max(foreseen, repeatedWork)
	}
	return duration(float64(c.elapsed+foreseen)*challengeShare) - c.lost - grace
}

func (c *Chooser) endTurn() {
	c.lost += max(c.loss(), 0)
	rest := float64(restFactor)
	if !math.IsInf(c.running.Costs(1).Worst, 1) { // it keeps a steady pace, and so will lose by as much again
		rest *= min(max(c.recent.nanoseconds()/c.mark, 1), restFactor)
	}
	c.running.restUntil = c.elapsed + duration(rest*float64(c.running.slice))
	c.running.slice *= 2
	c.run(c.lead)
}

// giveWay is for when the running stepper is out of memory. The lead first gets the others', and then yields to any that might fit.
func (c *Chooser) giveWay(generation int64, limits Limits) error {
	tree, err := c.Tree(limits)
	if err != nil || c.running == c.lead && c.releaseOthers(c.Running()) {
		return err
	}
	c.free(c.Running())
	if c.running != c.lead {
		c.endTurn()
		return nil
	}
	c.lead.fullAt = shortage{generation, limits.MaxBytes()}
	next := slices.IndexFunc(c.entrants, func(e entrant) bool { return e.fullAt != c.lead.fullAt && e.Suits(tree, limits.MaxBytes()) > Cramped })
	if next < 0 {
		return ErrFull
	}
	c.lead = &c.entrants[next]
	c.run(c.lead)
	return nil
}

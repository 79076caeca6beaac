package stepper

import (
	"errors"
	"slices"
	"time"

	"lifescope/life/internal/quad"
)

// The stepper that suits a pattern best takes the lead. The others challenge it in real turns, which
// may lose a tenth of the time spent and foreseen, in doubling slices. They keep what they learn.
const (
	challengeShare = 0.1
	// winningMargin is how much quicker a challenger must be to take over.
	winningMargin = 1.25
	// One that is learning, and has farAhead times its latest work before it, needs only this much.
	learnersMargin, farAhead = 1.0 / 3, 16
	// grace is taken off the challengers' time, so that work which is over in a moment never pays for a turn.
	grace = 15 * time.Millisecond
	// believedShare of the time that a request would take at the present pace is foreseen, as chaos calms down.
	believedShare = 0.5
	// A caller that has made habitRequests is expected to go on for habitTime, however little each asks for.
	habitRequests, habitTime = 4, 700 * time.Millisecond
	// A pattern is growing if it has grown times its first leaves, and steadyLeaves, which is more than chance gives.
	grown, steadyLeaves = 3, 512
	// A first slice is loadsPerSlice times what moving the pattern costs.
	loadsPerSlice = 3
	// After a turn, a challenger rests for restFactor times what it lost.
	restFactor = 4
	// The pace is judged each time that a quarter more time has passed, within these bounds.
	shortestWait, longestWait = time.Millisecond, 250 * time.Millisecond
)

// Chooser advances a pattern on whichever of its steppers it measures to be quickest.
type Chooser struct {
	Relay
	clock    Clock
	entrants []entrant
	contest
}

type entrant struct {
	Stepper
	fit       Fit
	slice     time.Duration // what its next turn may lose, once it has lost one
	restUntil time.Duration
	full      bool // it has run out of memory at this generation
}

// contest is what has been measured of one pattern. Its times count only the steppers' work.
type contest struct {
	leaves         int64
	lead, running  *entrant
	requests       int
	generations    float64
	elapsed, lost  time.Duration
	review         time.Duration
	recent, unmade pace // of the finished steps, and of one that was halted
	snapshots      float64
	learning       bool

	// The turn of a challenger.
	mark         float64       // the lead's nanoseconds a generation
	loss, budget time.Duration // against the lead's pace; the most that it may grow to while it learns
}

type pace struct {
	generations float64
	time        time.Duration
}

func (p pace) nanoseconds() float64 { return float64(p.time) / p.generations }

// NewChooser returns a Chooser that holds an empty pattern. Of steppers that suit a pattern equally, the first leads.
func NewChooser(clock Clock, steppers ...Stepper) *Chooser {
	c := &Chooser{clock: clock}
	for _, s := range steppers {
		c.entrants = append(c.entrants, entrant{Stepper: s})
	}
	c.start(0, func(s Stepper) Fit { return s.Suits(quad.Tree{}, 1) })
	return c
}

// Restore replaces the pattern. The choice starts afresh unless it is of about the last one's size.
func (c *Chooser) Restore(tree quad.Tree, maxBytes int64) {
	c.SetTree(tree)
	if leaves := tree.LeafCount(); leaves > 2*c.leaves || c.leaves > 2*leaves {
		c.start(leaves, func(s Stepper) Fit { return s.Suits(tree, maxBytes) })
	}
}

// Adopt starts afresh with a pattern that the caller has put into one of the steppers.
func (c *Chooser) Adopt(holder Stepper) {
	c.SetHolder(holder)
	c.start(holder.Leaves(0), func(s Stepper) Fit {
		if s == holder {
			return Ideal
		}
		return Poor
	})
}

func (c *Chooser) start(leaves int64, suits func(Stepper) Fit) {
	c.contest = contest{leaves: leaves, lead: &c.entrants[0], review: shortestWait}
	for i := range c.entrants {
		e := &c.entrants[i]
		*e = entrant{Stepper: e.Stepper, fit: suits(e.Stepper)}
		if e.fit > c.lead.fit {
			c.lead = e
		}
	}
	c.running = c.lead
}

// Running returns the stepper at work.
func (c *Chooser) Running() Stepper { return c.running.Stepper }

// NoteRequest says that the caller has asked for more generations.
func (c *Chooser) NoteRequest() { c.requests++ }

// Look charges to the running stepper the time that it takes to read the pattern, which can be more than short steps take.
func (c *Chooser) Look(snapshot bool, read func()) {
	began := c.clock()
	read()
	c.recent.time += c.spend(began)
	if snapshot {
		c.snapshots++
	}
}

func (c *Chooser) spend(began time.Duration) time.Duration {
	took := c.clock() - began
	c.elapsed += took
	c.loss += took
	return took
}

// Step does a bounded piece of work, and returns how many of the remaining generations it made, which may be none.
func (c *Chooser) Step(generation, remaining int64, limits Limits) (int64, error) {
	// Steps are judged only now, so that the looks which followed them count too.
	if c.elapsed >= c.review {
		c.judge(remaining, limits.MaxBytes())
	}
	began, timed := c.clock(), limits
	if len(c.entrants) > 1 {
		timed.Clock, timed.Until = c.clock, began+c.review-c.elapsed
	}
	progress, err := c.Relay.Step(c.running.Stepper, generation, remaining, timed)
	c.record(progress, c.spend(began))
	switch {
	case errors.Is(err, ErrFull):
		err = c.makeRoom(limits)
	case errors.Is(err, ErrHalted):
		err = nil
	}
	return progress.Done, err
}

func (c *Chooser) record(progress Progress, took time.Duration) {
	c.learning = progress.Learning
	if progress.Attempted > 0 {
		c.unmade = pace{float64(progress.Attempted), c.unmade.time + took}
	}
	if progress.Done > 0 {
		c.recent = pace{c.recent.generations + float64(progress.Done), c.recent.time + c.unmade.time + took}
		c.unmade = pace{}
		c.generations += float64(progress.Done)
		c.loss -= duration(float64(progress.Done) * c.mark)
		for i := range c.entrants {
			c.entrants[i].full = false
		}
	}
}

// duration stops at days, far short of overflow.
func duration(nanoseconds float64) time.Duration { return time.Duration(min(nanoseconds, 1e15)) }

func (c *Chooser) judge(remaining, maxBytes int64) {
	wait, margin := c.elapsed/4, winningMargin
	if c.learning && float64(remaining) > farAhead*c.recent.generations {
		margin = learnersMargin
	}
	switch {
	case c.running == c.lead:
		c.challenge(remaining, maxBytes)
	case c.recent.generations > 0 && c.recent.nanoseconds()*margin < c.mark:
		c.lead.restUntil = c.elapsed + c.running.slice
		c.lead = c.running
	case c.loss >= c.running.slice && (!c.learning || c.loss >= c.budget):
		c.endTurn()
	}
	if c.running != c.lead {
		wait = max(c.loss/2, c.running.slice/4)
	}
	c.review = c.elapsed + min(max(wait, shortestWait), longestWait)
	// Old measurements fade.
	c.recent, c.snapshots = pace{c.recent.generations / 2, c.recent.time / 2}, c.snapshots/2
}

// challenge starts the turn of a stepper that has a chance, if there is time for it.
func (c *Chooser) challenge(remaining, maxBytes int64) {
	// The lead has the benefit of the doubt: a halted step may be all but finished.
	lead := pace{c.recent.generations + c.unmade.generations, c.recent.time + c.unmade.time}
	if lead.generations == 0 {
		return
	}
	mark := lead.nanoseconds()
	for i := range c.entrants {
		e := &c.entrants[i]
		costs := e.Costs(remaining)
		if e == c.lead || e.fit == Unfit || c.elapsed < e.restUntil || duration(float64(remaining)*mark) < costs.Request {
			continue
		}
		hope := costs.Best
		if c.learning {
			hope = costs.Worst / learnersMargin // a lead that is still speeding up yields only to a certainty
		}
		// To move the pattern must not take longer than all the work so far.
		most := int64(min(float64(c.elapsed/costs.Load), mark/winningMargin/hope))
		leaves := c.Leaves(most)
		if leaves >= most || leaves*costs.Bytes > c.share(e.Stepper, Limits{Bytes: maxBytes}).Bytes {
			continue
		}
		load, budget := time.Duration(leaves)*costs.Load, c.allowance(float64(remaining), mark, leaves)
		slice := max(e.slice, loadsPerSlice*load, min(budget/16, 2*grace), shortestWait)
		worst := float64(leaves)*costs.Worst + float64(load)*c.snapshots/lead.generations
		if sure := e.slice == 0 && c.requests > 1 && 2*worst < mark; sure || slice <= budget {
			e.slice, c.mark, c.budget = slice, mark, budget
			c.run(e)
			return
		}
	}
}

// allowance returns the time that challengers may still lose.
func (c *Chooser) allowance(remaining, mark float64, leaves int64) time.Duration {
	if leaves >= max(steadyLeaves, grown*c.leaves) {
		remaining *= 1 + remaining/c.generations/2 // it should go on growing, and so slow the lead down
	}
	foreseen := duration(remaining * mark * believedShare)
	if c.requests >= habitRequests {
		foreseen = max(foreseen, habitTime)
	}
	return duration(float64(c.elapsed+foreseen)*challengeShare) - c.lost - grace
}

func (c *Chooser) run(e *entrant) {
	c.running, c.recent, c.unmade, c.snapshots, c.loss = e, pace{}, pace{}, 0, 0
}

func (c *Chooser) endTurn() {
	loss := max(c.loss, 0)
	c.lost += loss
	c.running.slice = 2 * max(loss, c.running.slice)
	c.running.restUntil = c.elapsed + restFactor*loss
	c.run(c.lead)
}

// makeRoom is for when the running stepper is out of memory. The lead gets the others' first, and then gives way to any that might fit.
func (c *Chooser) makeRoom(limits Limits) error {
	tree, err := c.Tree(limits)
	if err != nil {
		return err
	}
	full := c.running
	if full == c.lead && c.releaseOthers(full.Stepper) {
		return nil
	}
	c.free(full.Stepper)
	if full != c.lead {
		c.endTurn()
		return nil
	}
	full.full = true
	next := slices.IndexFunc(c.entrants, func(e entrant) bool { return !e.full && e.Suits(tree, limits.MaxBytes()) > Cramped })
	if next < 0 {
		return ErrFull
	}
	c.lead = &c.entrants[next]
	c.run(c.lead)
	return nil
}

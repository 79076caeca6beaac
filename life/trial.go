package life

import "time"

const (
	// foreseenShare of the time that tiles would still take may be lost in HashLife's trials.
	foreseenShare = 0.1
	// Chaos calms down, so beyond trustedAhead times the time spent only this share of a forecast is believed.
	trustedAhead, believedShare = 6, 0.4
	// A caller that has made habitRequests is expected to go on for habitTime, however little each asks for.
	habitRequests, habitTime = 4, 700 * time.Millisecond

	// steadyTiles is the size from which a change in a pattern's size is a trend, and not chance.
	steadyTiles = 256
	// grown is how many times its first size shows that it is growing.
	grown = 3

	// After a trial, tiles run for so many times what it lost.
	restAfterTrial, restAfterChaos = 3, 8

	// shortestTrial covers the cost of setting HashLife up.
	shortestTrial = 3 * time.Millisecond
	// quickestLeap is what a step of HashLife takes when it knows all but the root.
	quickestLeap = 5 * time.Microsecond
	// shortestVerdict is enough steps that one lucky one cannot win a trial.
	shortestVerdict = time.Millisecond
	// firstPatience is the number of generations after which a trial ends if it still finds chaos.
	// A machine of long period looks like chaos too, so each such end makes the next trial more patient.
	firstPatience, patienceGrowth = 1024, 8
	// chaosShare of the time spent is all that a trial may lose on chaos, however much lies ahead.
	chaosShare = 1.0 / 6
	// A trial that finds repetition and has far longer, and so quicker, steps ahead may be this much slower, and lose this much more.
	promisedPace, promisedBudget = 3, 2
)

// considerTrial gives HashLife a turn if the time is ripe.
func (o *Organism) considerTrial(remaining int64) {
	c := &o.chooser
	budget := c.trialBudget(remaining, o.tiles.Len())
	if budget == 0 || o.tiles.Len() >= steadyTiles && c.stillBurning(o.tiles.Count()) {
		return
	}
	c.startTrial(budget)
}

// stillBurning puts a trial off until the population has stopped falling. Until
// then HashLife would lose, and use up the budget that it will need afterwards.
func (c *chooser) stillBurning(population int64) bool {
	burning := c.population == 0 || population < c.population-c.population/100
	if c.population = population; burning {
		c.nextTrial = c.tileTime + c.tileTime/2
	}
	return burning
}

func (c *chooser) startTrial(budget time.Duration) {
	c.stage, c.leaps, c.budget, c.earned = tryingHashLife, leaps{}, budget, 0
	c.hashTime, c.unfinished, c.hashPace, c.review = 0, 0, pace{}, min(budget, shortRun)
}

// trialBudget returns what a trial may lose, or 0 if that is too little for a pattern of so many tiles.
func (c *chooser) trialBudget(remaining int64, tileCount int) time.Duration {
	if c.tileTime < c.nextTrial || c.tilePace.generations == 0 {
		return 0
	}
	if timeFor(float64(remaining), c.tileRate()) < quickestLeap {
		return 0
	}
	budget := scaled(c.tileTime, spentShare) + scaled(c.foresee(remaining, tileCount), foreseenShare) - c.lost - shortRun
	// The tiles' first steps are slow, and no fair mark to beat.
	if toMove := time.Duration(tileCount) * 2 * leafMoveTime; c.tileTime > toMove && budget > max(c.minTrial, 3*toMove, shortestTrial) {
		return budget
	}
	return 0
}

// foresee returns how much longer the tiles are likely to run.
func (c *chooser) foresee(remaining int64, tileCount int) time.Duration {
	work := float64(remaining)
	if tileCount >= max(steadyTiles, grown*c.firstTiles) {
		// It should go on growing, and will soon be too large to move cheaply.
		work *= 1 + work/c.tileGenerations/2
	}
	requested := timeFor(work, c.tileRate())
	expected := requested
	if c.requests >= habitRequests {
		expected = max(requested, habitTime)
	}
	return max(min(expected, trustedAhead*c.tileTime), scaled(requested, believedShare))
}

// judgeTrial looks at the steps finished since the last verdict, and at the one
// that was interrupted, unless that is nil. The trial is won, lost, or goes on.
func (c *chooser) judgeTrial(interrupted *pace, remaining int64) {
	latest := c.hashPace
	if interrupted != nil {
		latest = latest.plus(*interrupted)
	}
	mark, budget := c.tileRate(), c.budget
	switch {
	case c.leaps.chaotic:
		mark *= lead // with nothing to learn, a narrow win is likelier noise than a trend
		budget = min(budget, scaled(c.tileTime, chaosShare)+2*shortRun)
	case float64(remaining) > quickGrowth*latest.generations:
		mark /= promisedPace
		budget *= promisedBudget
	}
	worth := timeFor(c.hashPace.generations, c.tileRate())
	if interrupted == nil && max(latest.time, worth) < shortestVerdict {
		return
	}
	c.earned, c.hashPace, c.looks = c.earned+worth, pace{}, looks{}
	slower, end := latest.rate() < mark, budget+c.earned
	switch {
	case !slower && interrupted == nil:
		c.stage, c.review = onHashLife, 2*c.hashTime+shortRun
	case c.hashTime >= end:
		c.cutTrialShort()
	case slower && c.leaps.chaotic && c.leaps.total >= max(c.patience, firstPatience):
		c.patience = patienceGrowth * max(c.patience, firstPatience)
		c.endTrial(restAfterTrial)
	case c.hashTime >= c.review:
		c.review = min(end, 2*c.hashTime)
	}
}

// cutTrialShort is for a trial that ran out of time or memory. Only a longer one can show more.
func (c *chooser) cutTrialShort() {
	if c.leaps.chaotic {
		c.endTrial(restAfterChaos)
	} else {
		c.endTrial(restAfterTrial)
	}
	c.minTrial *= 2
}

func (c *chooser) endTrial(rest float64) {
	loss := max(c.hashTime-c.earned, 0)
	c.stage, c.lost, c.minTrial = onTiles, c.lost+loss, loss
	c.nextTrial = c.tileTime + scaled(loss, rest) + c.tileTime/8
}

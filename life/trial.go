package life

import "time"

const (
	// foreseenShare of the time that tiles would still take may be lost in HashLife's trials.
	foreseenShare = 0.1
	// Chaos calms down, so beyond trustedAhead times the time spent only this share of a forecast is believed.
	trustedAhead, believedShare = 6, 0.4
	// A caller that has made habitRequests is expected to go on for habitTime, however little each asks for.
	habitRequests, habitTime = 4, 700 * time.Millisecond

	// steadyTiles is the size from which a fall in population is a trend, and not chance.
	steadyTiles = 256

	// shortestTrial covers the cost of setting HashLife up.
	shortestTrial = 3 * time.Millisecond
	// quickestLeap is what a step of HashLife takes when it knows all but the root.
	quickestLeap = 5 * time.Microsecond
	// shortestVerdict is enough steps that one lucky one cannot win a trial.
	shortestVerdict = time.Millisecond
	// patience is the number of generations after which a trial ends if it still finds chaos.
	patience = 1024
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
	requested := timeFor(float64(remaining), c.tileRate())
	if requested < quickestLeap {
		return 0
	}
	expected := requested
	if c.requests >= habitRequests {
		expected = max(requested, habitTime)
	}
	foreseen := max(min(expected, trustedAhead*c.tileTime), scaled(requested, believedShare))
	budget := scaled(c.tileTime, spentShare) + scaled(foreseen, foreseenShare) - c.lost - shortRun
	// The tiles' first steps are slow, and no fair mark to beat.
	if toMove := time.Duration(tileCount) * 2 * leafMoveTime; c.tileTime > toMove && budget > max(c.minTrial, 3*toMove, shortestTrial) {
		return budget
	}
	return 0
}

// judgeTrial looks at the steps finished since the last verdict, and at one that was interrupted, if any.
// The trial is won, lost, or goes on.
func (c *chooser) judgeTrial(interrupted pace, remaining int64) {
	latest := c.hashPace.plus(interrupted)
	mark, budget := c.tileRate(), c.budget
	switch {
	case c.leaps.chaotic:
		mark *= lead // with nothing to learn, a narrow win is likelier noise than a trend
	case float64(remaining) > quickGrowth*latest.generations:
		mark /= promisedPace
		budget *= promisedBudget
	}
	worth := timeFor(c.hashPace.generations, c.tileRate())
	if interrupted.generations == 0 && max(latest.time, worth) < shortestVerdict {
		return
	}
	c.earned, c.hashPace, c.looks = c.earned+worth, pace{}, looks{}
	slower, end := latest.rate() < mark, budget+c.earned
	switch {
	case !slower && interrupted.generations == 0:
		c.stage, c.review = onHashLife, 2*c.hashTime+shortRun
	case c.hashTime >= end:
		c.endTrial(true)
	case slower && c.leaps.chaotic && c.leaps.total >= patience:
		c.endTrial(false)
	case c.hashTime >= c.review:
		c.review = min(end, 2*c.hashTime)
	}
}

// endTrial returns to the tiles. After a trial that was cut short, only a longer one can show more.
func (c *chooser) endTrial(cutShort bool) {
	loss := max(c.hashTime-c.earned, 0)
	c.stage, c.lost, c.nextTrial = onTiles, c.lost+loss, c.tileTime+3*loss+c.tileTime/8
	if c.minTrial = loss; cutShort {
		c.minTrial *= 2
	}
}

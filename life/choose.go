package life

import (
	"time"

	"lifescope/life/internal/quad"
	"lifescope/life/internal/tiles"
)

// The two steppers are tried against each other in different ways. Tiles show
// their pace within a few steps, so a copy of the pattern is timed on them and
// thrown away. HashLife starts slowly and speeds up as it learns, so it gets
// real turns, on a budget: a share of the time that tiles have taken and would still take.

// stage is the chooser's state.
type stage uint8

const (
	onTiles stage = iota
	tryingHashLife
	onHashLife
)

const (
	// Trials of the losing stepper may take these shares of the time spent, and of that foreseen on tiles.
	spentShare, foreseenShare = 0.08, 0.04
	// shortRun is taken off HashLife's budget, so that runs which are over in a moment never pay
	// for a trial. It is also the least time between two reviews of HashLife's work.
	shortRun = 15 * time.Millisecond
	// shortestTrial covers the cost of setting HashLife up.
	shortestTrial = 3 * time.Millisecond
	// patience is the number of generations after which a trial ends if it still finds chaos.
	patience = 1024
	// promise is the allowance for a trial that finds repetition and has far longer, and so quicker, steps ahead.
	promise = 3
	// lead is how much quicker tiles must be to take over, since leaving HashLife wastes what it learnt.
	lead = 1.25

	// A pattern of largeLeaves or more starts on HashLife if this share of a sample of that many repeats.
	largeLeaves, repetitive = 4096, 0.25

	// hashLeafBytes is the memory limit that HashLife needs for each distinct leaf, with room to work and to collect.
	hashLeafBytes = 1500

	// Rough costs for each leaf of the pattern, where nothing has been measured yet.
	leafMoveTime = 1500 * time.Nanosecond
	leafStepTime = 200 * time.Nanosecond
	// leastAwake is the most hopeful guess at the share of the tiles that would be awake.
	leastAwake = 1.0 / 32
)

// pace is some generations and the time they took.
type pace struct {
	generations float64
	time        time.Duration
}

func (p pace) plus(other pace) pace {
	return pace{p.generations + other.generations, p.time + other.time}
}

// rate returns generations a second.
func (p pace) rate() float64 { return p.generations / max(p.time, time.Nanosecond).Seconds() }

// recent halves a pace that spans more than a few milliseconds, so that old measurements fade.
func (p pace) recent() pace {
	if p.time < 10*time.Millisecond {
		return p
	}
	return pace{p.generations / 2, p.time / 2}
}

// chooser holds what has been measured of both steppers.
type chooser struct {
	stage stage
	leaps leaps

	tilePace   pace
	tileTime   time.Duration // since the tiles last took over
	exportTime time.Duration // the part of that which went on snapshots
	trialTime  time.Duration // that HashLife's trials have taken since then
	nextTrial  time.Duration // the tileTime before which none starts
	minTrial   time.Duration // the least budget that makes one worthwhile

	hashTime   time.Duration // since the trial began
	budget     time.Duration // the hashTime at which it ends
	review     time.Duration // the hashTime at which a step is interrupted to look at it
	unfinished time.Duration // spent on the present step
	hashPace   pace          // of the steps finished since the last review
	snapshots  int           // taken since the last review
}

// noteSnapshot charges a snapshot to the stepper that made it. They can cost more than short steps do.
func (c *chooser) noteSnapshot(took time.Duration) {
	if c.stage == onTiles {
		c.exportTime, c.tileTime = c.exportTime+took, c.tileTime+took
	} else {
		c.unfinished, c.hashTime, c.snapshots = c.unfinished+took, c.hashTime+took, c.snapshots+1
	}
}

// tileRate is the tiles' recent rate, less the share of all their time that snapshots have taken.
func (c *chooser) tileRate() float64 {
	return c.tilePace.rate() * (1 - c.exportTime.Seconds()/max(c.tileTime, time.Nanosecond).Seconds())
}

// greet starts the choice afresh for a pattern that is of another size than the last one loaded.
func (o *Organism) greet(tree quad.Tree) {
	leaves := tree.LeafCount()
	if leaves <= 2*o.greeted && o.greeted <= 2*leaves {
		return
	}
	o.greeted, o.chooser = leaves, chooser{}
	if leaves >= largeLeaves && (!o.fitsTiles(tree) || tree.Repetition(largeLeaves) >= repetitive) {
		o.chooser = chooser{stage: onHashLife, review: shortRun}
	}
}

func (o *Organism) strideAuto(remaining int64) error {
	c := &o.chooser
	if c.stage == onTiles {
		o.considerTrial(remaining)
	}
	if c.stage == onTiles {
		return o.strideOnTiles(remaining)
	}

	began := time.Now()
	step, err := o.leap(remaining, began.Add(c.review-c.hashTime))
	c.hashTime += time.Since(began)
	step.time += c.unfinished
	if c.unfinished = step.time; err == nil {
		c.unfinished = 0
	}
	switch {
	case isFull(err):
		return o.fallBackToTiles(remaining)
	case c.stage == tryingHashLife:
		c.judgeTrial(step, err == nil, remaining)
	case c.hashTime >= c.review && (err != nil || step.generations < float64(remaining) || step.time < c.hashTime/4):
		o.reviewHashLife(c.hashPace.plus(step), remaining)
	case err == nil:
		c.hashPace = c.hashPace.plus(step)
	}
	return err
}

func (o *Organism) strideOnTiles(remaining int64) error {
	c := &o.chooser
	run, err := o.runTiles(remaining)
	c.tilePace, c.tileTime = c.tilePace.recent().plus(run), c.tileTime+run.time
	if !isFull(err) {
		return err
	}
	if o.drop(HashLife) {
		return nil
	}
	// HashLife helps only with a pattern that is sparse or repeats; with dense chaos it would thrash, and then fail too.
	o.drop(Tiles)
	if distinct := float64(o.tree.LeafCount()) * (1 - o.tree.Repetition(largeLeaves)); distinct*hashLeafBytes > float64(o.memoryLimit()) &&
		o.fitsTiles(o.tree) {
		return err
	}
	*c = chooser{stage: onHashLife, review: shortRun}
	return nil
}

// fallBackToTiles is for when HashLife has run out of memory. If the tiles have too, so has the Organism.
func (o *Organism) fallBackToTiles(remaining int64) error {
	o.drop(HashLife)
	o.chooser.endTrial(true)
	_, err := o.runTiles(remaining)
	return err
}

func (o *Organism) considerTrial(remaining int64) {
	c := &o.chooser
	if c.tileTime < c.nextTrial || o.holder != Tiles || c.tilePace.generations == 0 {
		return
	}
	foreseen := min(float64(remaining)/c.tilePace.rate(), 1e6) * float64(time.Second)
	budget := time.Duration(spentShare*float64(c.tileTime)+foreseenShare*foreseen) - c.trialTime - shortRun
	// The tiles' first steps are slow, and no fair mark to beat.
	if toMove := time.Duration(o.tiles.Len()) * 2 * leafMoveTime; c.tileTime > toMove && budget > max(c.minTrial, 4*toMove, shortestTrial) {
		c.stage, c.leaps, c.hashTime, c.unfinished = tryingHashLife, leaps{}, 0, 0
		c.budget, c.review = budget, min(budget, shortRun)
	}
}

func (c *chooser) judgeTrial(step pace, finished bool, remaining int64) {
	mark, budget := c.tileRate(), c.budget
	switch {
	case c.leaps.chaotic:
		mark *= lead // with nothing to learn, a narrow win is likelier noise than a trend
	case float64(remaining) > quickGrowth*step.generations:
		mark /= promise
		budget *= promise
	}
	slower := step.rate() < mark
	switch {
	case finished && !slower:
		c.stage, c.hashPace, c.snapshots, c.review = onHashLife, pace{}, 0, 2*c.hashTime+shortRun
	case c.hashTime >= budget:
		c.endTrial(true)
	case slower && c.leaps.chaotic && c.leaps.total >= patience:
		c.endTrial(false)
	case c.hashTime >= c.review:
		c.review = min(budget, 2*c.hashTime)
	}
}

// endTrial returns to the tiles. After a trial that was cut short, only a longer one can show more.
func (c *chooser) endTrial(cutShort bool) {
	c.stage, c.trialTime, c.nextTrial = onTiles, c.trialTime+c.hashTime, c.tileTime+3*c.hashTime+c.tileTime/8
	if c.minTrial = c.hashTime; cutShort {
		c.minTrial *= 2
	}
}

// reviewHashLife hands over to the tiles if they are worth timing, and beat its pace.
func (o *Organism) reviewHashLife(hashPace pace, remaining int64) {
	c := &o.chooser
	began := time.Now()
	if leaves := c.leavesWorthTiming(hashPace, remaining); o.holder == HashLife && o.hash.LeafCount(leaves) < leaves {
		if tilePace, ok := o.sampleTiles(remaining); ok {
			snapshotTime := time.Duration(c.snapshots*o.tiles.Active()) * 2 * leafMoveTime
			if lead*(hashPace.generations/tilePace.rate()+snapshotTime.Seconds()) < hashPace.time.Seconds() {
				*c = chooser{tilePace: tilePace, nextTrial: max(hashPace.time, shortRun), minTrial: c.unfinished}
				return
			}
		}
	}
	c.hashPace, c.snapshots = pace{}, 0
	c.review = c.hashTime + max(min(c.hashTime/2, time.Second), time.Duration(2*float64(time.Since(began))/spentShare), shortRun)
}

// leavesWorthTiming returns the size below which the pattern should be timed on tiles: either
// that is cheap and they have a chance, or it costs what HashLife has and they should win by far.
func (c *chooser) leavesWorthTiming(hashPace pace, remaining int64) int64 {
	const farBetter = 3
	loadable := float64(c.hashTime) / float64(leafMoveTime+5*leafStepTime)
	stepping := hashPace.generations / float64(min(remaining, tiles.MaxStride)) * float64(leafStepTime)
	hopeful := float64(hashPace.time) / (stepping * leastAwake)
	likely := float64(hashPace.time) / (stepping + float64(c.snapshots)*float64(leafMoveTime)) / farBetter
	return int64(max(min(spentShare*loadable, hopeful), min(loadable, likely)))
}

// sampleTiles times a few steps of a copy of the pattern. It takes the quickest, as the first ones wake every tile.
func (o *Organism) sampleTiles(remaining int64) (quickest pace, ok bool) {
	if _, err := o.presentTree(); err != nil || o.loadTiles() != nil {
		return pace{}, false
	}
	for range 5 {
		began := time.Now()
		generations, err := o.tiles.Step(min(remaining, tiles.MaxStride), &o.halt)
		if err != nil {
			o.drop(Tiles)
			return pace{}, false
		}
		if step := (pace{float64(generations), time.Since(began)}); step.rate() > quickest.rate() {
			quickest = step
		}
	}
	return quickest, true
}

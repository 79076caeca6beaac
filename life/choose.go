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
	// shortRun is taken off HashLife's budget, so that runs which are over in a moment never pay for a trial.
	shortRun = 15 * time.Millisecond
	// patience is the number of generations after which a trial ends unless HashLife is still speeding up.
	patience = 1024
	// lead is how much quicker tiles must be to take over, since leaving HashLife wastes what it learnt.
	lead = 1.4

	// Rough costs for each leaf of the pattern. They only decide when a measurement is affordable.
	leafMoveTime = 700 * time.Nanosecond
	leafStepTime = 100 * time.Nanosecond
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
	leapt int64 // generations that HashLife has advanced since it last took over

	tilePace  pace
	tileTime  time.Duration // since the tiles last took over
	trialTime time.Duration // that HashLife's trials have taken since then
	nextTrial time.Duration // the tileTime before which none starts
	minTrial  time.Duration // the least budget that makes one worthwhile

	hashTime   time.Duration // since the trial began
	deadline   time.Duration // the hashTime at which it ends, or at which the tiles are next timed
	hashPace   pace          // of the steps finished since the tiles were last timed
	unfinished time.Duration // spent on the present step
	rates      [2]float64    // of the trial's last two steps, the latest first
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
	step, err := o.leap(remaining, began.Add(c.deadline-c.hashTime))
	c.hashTime += time.Since(began)
	step.time += c.unfinished
	if c.unfinished = step.time; err == nil {
		c.unfinished = 0
	}
	switch {
	case isFull(err):
		return o.fallBackToTiles(remaining)
	case c.stage == tryingHashLife:
		c.judgeTrial(step, err == nil)
	case c.hashTime >= c.deadline:
		o.timeTiles(c.hashPace.plus(step), remaining)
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
	if !o.drop(HashLife) {
		o.drop(Tiles)
		*c = chooser{stage: onHashLife, deadline: shortRun}
	}
	return nil
}

// fallBackToTiles is for when HashLife has run out of memory. If the tiles have too, so has the Organism.
func (o *Organism) fallBackToTiles(remaining int64) error {
	c := &o.chooser
	o.drop(HashLife)
	c.endTrial(true)
	_, err := o.runTiles(remaining)
	return err
}

func (o *Organism) considerTrial(remaining int64) {
	c := &o.chooser
	if c.tileTime < c.nextTrial {
		return
	}
	tilePace, toLoad, toLeave := c.tilePace, time.Duration(0), time.Duration(0)
	if o.holder == Tiles {
		toLeave = time.Duration(o.tiles.Len()) * 2 * leafMoveTime
	} else if leaves := time.Duration(inRange(o.presentTree()).LeafCount()); o.tiles == nil || leaves > time.Duration(8*o.tiles.Len()) {
		tilePace, toLoad = pace{float64(min(remaining, tiles.MaxStride)), leaves * leafStepTime}, leaves*leafMoveTime
	}
	if tilePace.generations == 0 {
		return
	}
	foreseen := min(float64(remaining)/tilePace.rate(), 1e6) * float64(time.Second)
	budget := time.Duration(spentShare*float64(c.tileTime)+foreseenShare*(foreseen+float64(toLoad))) - c.trialTime - shortRun
	if budget > max(c.minTrial, 4*toLeave) {
		c.stage, c.tilePace, c.leapt = tryingHashLife, tilePace, 0
		c.hashTime, c.deadline, c.unfinished, c.rates = 0, budget, 0, [2]float64{}
	}
}

func (c *chooser) judgeTrial(step pace, finished bool) {
	rate := step.rate()
	switch {
	case finished && rate > c.tilePace.rate():
		c.stage, c.hashPace, c.deadline = onHashLife, pace{}, 2*c.hashTime+shortRun
	case c.hashTime >= c.deadline:
		c.endTrial(true)
	case finished && c.leapt >= patience && rate < 1.25*c.rates[1]:
		c.endTrial(false)
	case finished:
		c.rates = [2]float64{rate, c.rates[0]}
	}
}

// endTrial returns to the tiles. After a trial that was cut short, only a longer one can show more.
func (c *chooser) endTrial(cutShort bool) {
	c.stage, c.trialTime, c.nextTrial = onTiles, c.trialTime+c.hashTime, c.tileTime+3*c.hashTime
	if c.minTrial = c.hashTime; cutShort {
		c.minTrial *= 2
	}
}

// timeTiles hands over to the tiles if they beat HashLife's pace, and can be timed for a small share of its time.
func (o *Organism) timeTiles(hashPace pace, remaining int64) {
	c := &o.chooser
	began := time.Now()
	tree, err := o.presentTree()
	if err == nil && time.Duration(tree.LeafCount())*leafMoveTime < time.Duration(spentShare*float64(c.hashTime)) {
		if tilePace, ok := o.sampleTiles(tree, remaining); ok && tilePace.rate() > lead*hashPace.rate() {
			*c = chooser{tilePace: tilePace, nextTrial: max(hashPace.time, shortRun), minTrial: c.unfinished}
			return
		}
	}
	c.hashPace = pace{}
	c.deadline = c.hashTime + max(min(c.hashTime/2, time.Second), time.Duration(float64(time.Since(began))/spentShare), shortRun)
}

// sampleTiles times a few steps of a copy of the pattern. It takes the quickest, as the first ones wake every tile.
func (o *Organism) sampleTiles(tree quad.Tree, remaining int64) (quickest pace, ok bool) {
	if !o.fitsTiles(tree) || o.loadTiles() != nil {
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

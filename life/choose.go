package life

import (
	"time"

	"lifescope/life/internal/quad"
)

// The two steppers are tried against each other in different ways. HashLife starts
// slowly and speeds up as it learns, so it gets real turns, on a budget (trial.go).
// The pace of tiles can be foreseen, or timed within a few steps (review.go).

// stage is the chooser's state.
type stage uint8

const (
	onTiles stage = iota
	tryingHashLife
	onHashLife
)

const (
	// spentShare of the time spent may go on trying the stepper that is losing.
	spentShare = 0.08
	// shortRun is taken off HashLife's budget, so that runs which are over in a moment never pay
	// for a trial. It is also the least time between two reviews of HashLife's work.
	shortRun = 15 * time.Millisecond
	// lead is how much quicker a stepper must be to take over, when the other has nothing to learn or much to forget.
	lead = 1.25

	// A pattern of largeLeaves or more starts on HashLife if this share of a sample of that many repeats.
	largeLeaves, repetitive = 4096, 0.25

	// hashLeafBytes is the memory limit that HashLife needs for each distinct leaf, with room to work and to collect.
	hashLeafBytes = 1500
)

// chooser holds what has been measured of both steppers.
type chooser struct {
	stage    stage
	leaps    leaps
	requests int // calls of Advance

	// The work on tiles.
	tilePace        pace // recently
	tileGenerations float64
	tileTime        time.Duration
	lookTime        time.Duration // the part of that which went on looks
	firstTiles      int           // in use after the first stride

	// What decides the next trial.
	lost       time.Duration // by HashLife's turns, against the tiles' pace
	nextTrial  time.Duration // the tileTime before which none starts
	minTrial   time.Duration // the least budget that makes one worthwhile
	patience   int64         // in generations, once it is above firstPatience
	population int64         // when one was last considered

	// HashLife's present turn.
	budget     time.Duration // what it may lose, while it is a trial
	earned     time.Duration // what tiles would have taken for the steps judged so far
	hashTime   time.Duration
	review     time.Duration // the hashTime at which a step is interrupted to look at it
	unfinished time.Duration // spent on the present step
	hashPace   pace          // of the steps finished since it was last judged
	looks      looks         // in the same period
}

// look is a way of reading the pattern between steps, which can cost more than short steps do.
type look uint8

const (
	snapshotLook look = iota
	countLook
)

// looks has the number of each.
type looks [countLook + 1]int

// noteLook charges a look to the stepper that served it.
func (c *chooser) noteLook(kind look, took time.Duration) {
	if c.stage == onTiles {
		c.lookTime, c.tileTime = c.lookTime+took, c.tileTime+took
		return
	}
	c.hashPace.time += took
	c.hashTime += took
	c.looks[kind]++
}

// tileRate is the tiles' recent rate, less the share of all their time that looks have taken.
func (c *chooser) tileRate() float64 {
	return c.tilePace.rate() * (1 - c.lookTime.Seconds()/max(c.tileTime, time.Nanosecond).Seconds())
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

// strideAuto judges finished steps only now, so that the looks which followed them count too.
func (o *Organism) strideAuto(remaining int64) error {
	switch c := &o.chooser; {
	case c.stage == onTiles:
		if o.holder == Tiles {
			o.considerTrial(remaining)
		}
	case c.hashPace.generations == 0:
	case c.stage == tryingHashLife:
		c.judgeTrial(nil, remaining)
	case c.hashTime >= c.review:
		o.reviewHashLife(c.hashPace, remaining)
	}
	if o.chooser.stage == onTiles {
		return o.strideOnTiles(remaining)
	}
	return o.strideOnHashLife(remaining)
}

func (o *Organism) strideOnHashLife(remaining int64) error {
	c := &o.chooser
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
	case err == nil:
		c.hashPace = c.hashPace.plus(step)
	case c.stage == tryingHashLife:
		c.judgeTrial(&step, remaining)
	case c.hashTime >= c.review:
		// HashLife has the benefit of the doubt: the step may be all but finished.
		o.reviewHashLife(c.hashPace.plus(step), remaining)
	}
	return err
}

func (o *Organism) strideOnTiles(remaining int64) error {
	c := &o.chooser
	run, err := o.runTiles(remaining)
	c.tilePace, c.tileTime = c.tilePace.recent().plus(run), c.tileTime+run.time
	if c.tileGenerations += run.generations; c.firstTiles == 0 && err == nil {
		c.firstTiles = o.tiles.Len()
	}
	if !isFull(err) {
		return err
	}
	if o.drop(HashLife) {
		return nil
	}
	o.drop(Tiles)
	if o.fitsTiles(o.tree) && o.tooDenseForHashLife(o.tree) {
		return err
	}
	*c = chooser{stage: onHashLife, review: shortRun}
	return nil
}

// tooDenseForHashLife reports that it would thrash, and then run out of memory too. It helps only with a pattern that is sparse or repeats.
func (o *Organism) tooDenseForHashLife(tree quad.Tree) bool {
	distinctLeaves := float64(tree.LeafCount()) * (1 - tree.Repetition(largeLeaves))
	return distinctLeaves*hashLeafBytes > float64(o.memoryLimit())
}

// fallBackToTiles is for when HashLife has run out of memory. If the tiles have too, so has the Organism.
func (o *Organism) fallBackToTiles(remaining int64) error {
	o.drop(HashLife)
	o.chooser.cutTrialShort()
	_, err := o.runTiles(remaining)
	return err
}

package life

import (
	"time"

	"lifescope/life/internal/tiles"
)

const (
	// Rough costs on tiles for each leaf of a pattern: to load it, step it, snapshot it and count it.
	leafMoveTime     = 1500 * time.Nanosecond
	leafStepTime     = 100 * time.Nanosecond
	leafSnapshotTime = 1000 * time.Nanosecond
	leafCountTime    = 25 * time.Nanosecond
	// farBetter is the margin that makes up for their roughness.
	farBetter = 2
	// mostlyAsleep is the share of leaves awake below which that margin is safe for steps longer than a tick.
	mostlyAsleep = 1.0 / 8
	// Hopeful guesses at the share of the tiles that would be awake. A forecast costs little, so it is more hopeful than a timing.
	awakeForTiming, awakeForForecast = 1.0 / 32, 1.0 / 1024

	// A load that a forecast favours may take boldness times what HashLife has taken, up to
	// boldestLoad. Beyond that it waits for HashLife to take as long, as the caller may be about to stop.
	boldness, boldestLoad = 4, time.Second
)

// reviewHashLife hands over to the tiles if they would have beaten a pace.
func (o *Organism) reviewHashLife(hashPace pace, remaining int64) {
	c := &o.chooser
	began := time.Now()
	if tileTime, ok := o.timeOnTiles(hashPace, remaining); ok && scaled(tileTime, lead) < hashPace.time {
		c.stage, c.tilePace = onTiles, pace{}
		c.lost += hashPace.time - tileTime
		c.nextTrial, c.minTrial = c.tileTime+max(hashPace.time, shortRun), max(c.minTrial, c.unfinished)
		return
	}
	c.hashPace, c.looks = pace{}, looks{}
	c.review = c.hashTime + max(min(c.hashTime/2, time.Second), scaled(time.Since(began), 2/spentShare), shortRun)
}

// timeOnTiles returns what tiles would have taken for HashLife's work since the last review, if that is worth finding out.
func (o *Organism) timeOnTiles(hashPace pace, remaining int64) (time.Duration, bool) {
	c := &o.chooser
	if o.holder != HashLife {
		return 0, false
	}
	work := tileWork{generations: hashPace.generations, stride: min(remaining, tiles.MaxStride), looks: c.looks}
	// A forecast is believed only until tiles have had a turn, as some rules and processors are far slower,
	// and only of a caller whose requests are short and all alike: as they grow, HashLife gains more than tiles do.
	steady := c.leaps.total > 0 && c.leaps.total == int64(c.requests-1)*remaining
	if steady && remaining <= tiles.MaxStride && c.tileTime == 0 {
		if forecast, ok := o.forecastTiles(work, hashPace.time); ok {
			return forecast, true
		}
	}
	// Otherwise they are timed, if that is cheap and they have a chance.
	allowed := scaled(c.hashTime, spentShare)
	if c.requests >= habitRequests {
		allowed += min(c.hashTime/2, 2*shortRun)
	}
	leaves, ok := o.leavesWithin(allowed, hashPace.time, work.leafTime(awakeForTiming))
	if !ok {
		return 0, false
	}
	step, load, ok := o.sampleTiles(work.stride)
	if !ok {
		return 0, false
	}
	// A snapshot of the tiles that are awake costs about what loading them did.
	awake := float64(o.tiles.Active()) / float64(max(o.tiles.Len(), 1))
	snapshots := scaled(load, awake*float64(c.looks[snapshotLook]))
	counts := time.Duration(leaves*int64(c.looks[countLook])) * leafCountTime
	return timeFor(work.generations, step.rate()) + snapshots + counts, true
}

// leavesWithin returns the pattern's leaves, if tiles can load them in the time allowed, and beat hashTime at leafTime each.
func (o *Organism) leavesWithin(allowed, hashTime time.Duration, leafTime float64) (leaves int64, ok bool) {
	limit := int64(min(float64(allowed/leafMoveTime), float64(hashTime)/leafTime))
	leaves = o.hash.LeafCount(limit)
	return leaves, leaves < limit
}

// forecastTiles spares a large pattern the two loads that timing it would cost, if tiles should be far better.
func (o *Organism) forecastTiles(work tileWork, hashTime time.Duration) (forecast time.Duration, ok bool) {
	spent := o.chooser.hashTime
	leaves, ok := o.leavesWithin(max(spent, min(boldness*spent, boldestLoad)), hashTime, work.leafTime(awakeForForecast))
	if !ok || !o.tilesHaveRoom(leaves) {
		return 0, false
	}
	awake := float64(o.hash.RestlessLeaves(leaves)) / float64(max(leaves, 1))
	forecast = time.Duration(float64(leaves) * work.leafTime(awake))
	// With steps longer than a tick, the two are too close to call unless the pattern is mostly asleep.
	return forecast, farBetter*forecast < hashTime && (work.stride == 1 || awake < mostlyAsleep)
}

// tileWork is what tiles would have had to do.
type tileWork struct {
	generations float64
	stride      int64
	looks       looks
}

// leafTime returns its nanoseconds for each leaf of a pattern of which a share is awake.
func (w tileWork) leafTime(awake float64) float64 {
	// A visit of the longest stride takes about half as long again as one of a single generation.
	visitTime := float64(leafStepTime) * (1 + float64(w.stride-1)/(tiles.MaxStride-1)/2)
	changing := w.generations/float64(w.stride)*visitTime + float64(w.looks[snapshotLook])*float64(leafSnapshotTime)
	return awake*changing + float64(w.looks[countLook])*float64(leafCountTime)
}

// sampleTiles times loading a copy of the pattern, and a few steps of it. It takes the quickest, as the first ones wake every tile.
func (o *Organism) sampleTiles(stride int64) (quickest pace, load time.Duration, ok bool) {
	_, err := o.presentTree()
	loadBegan := time.Now()
	if err != nil || o.loadTiles() != nil {
		return pace{}, 0, false
	}
	load = time.Since(loadBegan)
	for range 5 {
		began := time.Now()
		generations, err := o.tiles.Step(stride, &o.halt)
		if err != nil {
			o.drop(Tiles)
			return pace{}, 0, false
		}
		if step := (pace{float64(generations), time.Since(began)}); step.rate() > quickest.rate() {
			quickest = step
		}
	}
	return quickest, load, true
}

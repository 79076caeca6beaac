package render

import (
	"context"
	"errors"
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// findPeriodInside reports whether the film can loop on what is inside its area. It tries in turn:
//
//   - the area as it runs with all the rest, such as a gun or an eater in its stream. Unless
//     exact, the film then starts once the stream has reached the edge;
//   - the cells of the area alone, if they are an oscillator or a spaceship.
//
// If roomy, an oscillator that needs more room than the area goes straight to the second.
func (f *film) findPeriodInside(ctx context.Context, exact, roomy bool) (bool, error) {
	alone := *f
	var err error
	alone.start.Shape, err = f.start.CropContext(ctx, f.area, f.maxMemory)
	if err != nil {
		return false, err
	}
	repeats, err := alone.findPeriod(ctx, longestLoop)
	if err != nil {
		return false, err
	}
	travels := alone.drift != plane.Cell{}
	repeats = repeats && !exact && (alone.period > 1 || travels)
	if travels {
		alone.area = plane.Rect{}
	} else if repeats && roomy {
		once := alone
		once.frames, once.step = int(alone.period), 1
		extent, err := once.extent(ctx, func() {})
		if err != nil {
			return false, err
		}
		if !extent.In(f.area) {
			alone.area = extent.Union(f.area)
			*f = alone
			return true, nil
		}
	}
	found, err := f.findCycle(ctx, exact)
	if found || err != nil || !repeats {
		return found, err
	}
	*f = alone
	return true, nil
}

// findCycle looks for a period in the area's own pictures, and moves the start to where that holds.
func (f *film) findCycle(ctx context.Context, exact bool) (bool, error) {
	hashes, err := f.hashes(ctx)
	start, period := cycleOf(hashes)
	if err != nil || period == 0 || start > 0 && (exact || period == 1) {
		return false, err
	}
	// Two periods are enough for sparks to fade. Beyond that, only the growth of a stream is
	// skipped, which takes no cell away: a reaction is what the viewer came to see.
	early := min(start, 2*period)
	late := early + (start-early+period-1)/period*period
	var states [3]life.Snapshot
	s := f.start
	for i, t := range []int64{early, late, late + period} {
		s, err = after(ctx, s, f.start.Generation+t-s.Generation, f.maxMemory)
		if err != nil {
			return false, err
		}
		states[i] = s
	}
	before, first, again := states[0].Crop(f.area), states[1].Crop(f.area), states[2].Crop(f.area)
	lost, err := before.SubtractContext(ctx, first, f.maxMemory)
	if err != nil || !lost.Empty() || first.Empty() && period == 1 {
		return false, err
	}
	if same, err := first.EqualContext(ctx, again, f.maxMemory); !same || err != nil {
		return false, err
	}
	f.start, f.period, f.watched = states[1], period, true
	return true, nil
}

// The generations for which an area is watched: as many as searchWork allows, within these.
const shortestWatch, longestWatch = 64, 4096

var errWatched = errors.New("the area has been watched for long enough")

// hashes returns a hash of the cells in the area for each of some generations.
func (f film) hashes(ctx context.Context) ([]uint64, error) {
	whole := f.start.Shape
	f.frames, f.step = 2*longestWatch, 1
	for f.frames > longestWatch || f.frames > shortestWatch && f.start.Count() > searchWork/int64(f.frames) {
		f.frames /= 2
		// What is too far away to reach the area in that time need not run.
		if !f.start.Rule.Joined() {
			f.start.Shape = whole.Crop(f.area.Grow(int64(f.frames * f.start.Rule.Range())))
		}
	}
	var hashes []uint64
	work := int64(2 * searchWork)
	err := f.run(ctx, func(_ int, s life.Snapshot) error {
		work -= min(s.Count(), work)
		if work == 0 {
			return errWatched
		}
		hash := uint64(0)
		for c := range s.Crop(f.area).Cells() {
			if hash%4096 == 0 && ctx.Err() != nil {
				break
			}
			const odd = 0x9e3779b97f4a7c15
			hash = ((hash+uint64(c.X)+1)*odd ^ hash>>32 + uint64(c.Y)) * odd
			if s.HighestState() > rule.Alive {
				hash += uint64(s.State(c) - rule.Alive)
			}
		}
		hashes = append(hashes, hash)
		return ctx.Err()
	})
	if errors.Is(err, errWatched) || errors.Is(err, life.ErrOutOfRange) {
		return hashes, nil
	}
	return hashes, err
}

// cycleOf returns the shortest period that holds for the last two thirds of the
// hashes, and so at least twice over, and where it starts. The period is 0 if there is none.
func cycleOf(hashes []uint64) (start, period int64) {
	third := len(hashes) / 3
	for p := 1; p <= third; p++ {
		if !slices.Equal(hashes[third:len(hashes)-p], hashes[third+p:]) {
			continue
		}
		first := third
		for first > 0 && hashes[first-1] == hashes[first-1+p] {
			first--
		}
		return int64(first), int64(p)
	}
	return 0, 0
}

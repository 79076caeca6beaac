package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

const (
	defaultFrames = 120
	longestLoop   = 600 // frames; a longer period is shown in larger steps
	searchWork    = 2e7 // cells times generations
)

// film is the plan of an animation: which generations it shows, and how its camera travels.
type film struct {
	start  life.Snapshot
	frames int
	step   int64
	leadIn int // frames run but not shown, so that the first frame has the trails that the last leaves

	// The camera moves by drift every period generations.
	drift  plane.Cell
	period int64

	area      plane.Rect // to which it is cropped, unless empty
	loops     bool
	watched   bool // the period is that of the area's own pictures, marks and all
	maxMemory int64
}

// planFilm settles what e leaves open.
func (e Export) planFilm(ctx context.Context) (film, error) {
	frames, step := e.span()
	f := film{start: e.Snapshot, frames: int(frames), step: step, period: 1, area: e.Area, maxMemory: e.MaxMemory}
	// A rule heeds only whether a generation is odd, and so even the last one can be filmed.
	f.start.Generation %= 2
	var periodic bool
	var err error
	if e.Area.Empty() {
		periodic, err = f.findPeriod(ctx, maxFrames)
	} else {
		periodic, err = f.findPeriodInside(ctx, e.Length > 0 || e.Frames == 1, e.Margin == nil)
	}
	if err != nil {
		return film{}, err
	}
	if periodic && f.lap() {
		f.loop(e.Style.Ages)
		if err := f.settleMarks(ctx); err != nil {
			return film{}, err
		}
	}
	if f.frames == 0 {
		f.frames = defaultFrames
	}
	f.step = max(f.step, 1)
	if f.step > (math.MaxInt64-f.start.Generation)/int64(f.frames+f.leadIn) {
		return film{}, fmt.Errorf("%d frames, %d generations apart: %w", f.frames, f.step, life.ErrGenerationLimit)
	}
	return f, nil
}

// findPeriod reports whether the whole pattern repeats from its first generation, and if so takes its period and drift.
func (f *film) findPeriod(ctx context.Context, longest int64) (bool, error) {
	options := analysis.Options{MaxGenerations: f.searchLimit(ctx, longest), MaxMemory: f.maxMemory}
	identity, err := analysis.Identify(ctx, f.start, options)
	if errors.Is(err, life.ErrOutOfRange) || errors.Is(err, life.ErrMemoryLimit) {
		return false, nil // The film may well end sooner than the search.
	}
	if err != nil || identity.Period == 0 || identity.Start > 0 {
		return false, err
	}
	// A camera that went with a ship would leave the marks behind.
	if identity.Kind == analysis.Spaceship && f.start.Rule.HasMarks() && f.start.HighestState() > rule.Trail {
		return false, nil
	}
	f.drift, f.period = identity.Displacement, identity.Period
	return true, nil
}

// searchLimit keeps the search for a period short, for most patterns have none and nobody asked for one.
// It looks ahead, since a few cells may soon be millions.
func (f film) searchLimit(ctx context.Context, longest int64) int64 {
	const shortest = 16
	limit := clamp(searchWork/max(f.start.Count(), 1), shortest, longest)
	s := f.start
	for reached := int64(shortest); 2*reached < limit; reached *= 2 {
		var err error
		s, err = after(ctx, s, f.start.Generation+reached-s.Generation, f.maxMemory)
		if err != nil || s.Count() > searchWork/reached {
			return reached
		}
	}
	return limit
}

// lap stops the camera along each axis that wraps, where a spaceship comes round by itself,
// and lengthens the period to match. It reports false if that takes too long to show.
func (f *film) lap() bool {
	grid := f.start.Rule.Area()
	for _, axis := range []struct {
		drift  *int64
		length uint64
	}{{&f.drift.X, grid.Width()}, {&f.drift.Y, grid.Height()}} {
		if axis.length > plane.Limit {
			continue
		}
		periods := int64(axis.length) / gcd(int64(axis.length), max(*axis.drift, -*axis.drift))
		if periods > maxFrames/f.period {
			f.drift = plane.Cell{}
			return false
		}
		*axis.drift = 0
		f.period, f.drift = f.period*periods, plane.Cell{X: f.drift.X * periods, Y: f.drift.Y * periods}
	}
	return true
}

// loop chooses what is still open so that the film is a whole number of periods.
func (f *film) loop(ages bool) {
	if f.step == 0 && f.frames == 0 {
		f.step = 1
		for frames := min(f.period, longestLoop); frames >= min(f.period, defaultFrames/4); frames-- {
			if f.period%frames == 0 {
				f.step = f.period / frames
				break
			}
		}
	}
	if f.step == 0 && f.period%int64(f.frames) == 0 {
		f.step = f.period / int64(f.frames)
	}
	f.step = max(f.step, 1)
	cycle := f.period / gcd(f.period, f.step) // frames
	if f.frames == 0 && cycle <= maxFrames {
		f.frames = int(cycle)
	}
	f.loops = f.frames > 0 && int64(f.frames)%cycle == 0
	if ages && f.step <= maxSkip && f.loops {
		// Ages are settled once every trail has faded, and every cell then alive has grown old or died.
		const memory = justDied + oldest - newborn
		f.leadIn = int((memory/f.step/cycle + 1) * cycle)
	}
}

// settleMarks makes the marks of a film loop with its live cells: a lead-in lays the trail.
func (f *film) settleMarks(ctx context.Context) error {
	if !f.loops || !f.start.Rule.HasMarks() || f.watched {
		return nil
	}
	cycle := f.period / gcd(f.period, f.step) // frames
	if speed := max(f.drift.X, -f.drift.X, f.drift.Y, -f.drift.Y); speed > 0 {
		const wake = 400 // cells, which is past the edge of any picture of a ship
		periods := f.step / gcd(f.period, f.step)
		f.leadIn = int(cycle * (wake/speed/periods + 1))
		return nil
	}
	if f.step > plane.Limit/(4*cycle) {
		f.loops = false
		return nil
	}
	// One cycle lays the trail, and a second ends what was alive from the start. Labels may go on changing.
	f.leadIn = 2 * int(cycle)
	first, err := after(ctx, f.start, 2*cycle*f.step, f.maxMemory)
	if err != nil {
		return err
	}
	again, err := after(ctx, first, cycle*f.step, f.maxMemory)
	f.loops = first.Equal(again.Shape)
	return err
}

// run calls show with each frame's number and cells. Frames of the lead-in have negative numbers.
func (f film) run(ctx context.Context, show func(frame int, s life.Snapshot) error) error {
	organism := life.NewOrganism(life.WithMaxMemory(f.maxMemory))
	if err := organism.Restore(f.start); err != nil {
		return err
	}
	for frame := -f.leadIn; frame < f.frames; frame++ {
		if frame > -f.leadIn {
			if err := organism.Advance(ctx, f.step); err != nil {
				return err
			}
		}
		s, err := organism.SnapshotContext(ctx)
		if err != nil {
			return err
		}
		if err := show(frame, s); err != nil {
			return err
		}
	}
	return nil
}

// travel returns how far the camera has come by a generation, in whole cells and a fraction.
func (f film) travel(generation int64) (plane.Cell, Vec) {
	elapsed := generation - f.start.Generation
	periods, share := elapsed/f.period, float64(elapsed%f.period)/float64(f.period)
	return plane.Cell{X: f.drift.X * periods, Y: f.drift.Y * periods}, Vec{float64(f.drift.X) * share, float64(f.drift.Y) * share}
}

// seemsStill reports whether the pattern is so vast that in this film its edges cannot move by a pixel.
func (f film) seemsStill() bool {
	bounds := f.start.Bounds()
	return max(bounds.Width(), bounds.Height())/(2*maxSide) > uint64(f.step)*uint64(f.frames)
}

// extent returns all the cells that the film visits, as seen from its travelling camera.
func (f film) extent(ctx context.Context, progress func()) (plane.Rect, error) {
	var area plane.Rect
	f.leadIn = 0
	live := life.Conversion(f.start.Rule, f.start.Rule.Base())
	err := f.run(ctx, func(_ int, s life.Snapshot) (err error) {
		if s.Rule.HasMarks() && f.drift != (plane.Cell{}) { // A ship's trail has no end.
			s.Shape, err = live.Apply(ctx, s.Shape, f.maxMemory)
		}
		whole, part := f.travel(s.Generation)
		moved := whole.Add(plane.Cell{X: int64(math.Round(part.X)), Y: int64(math.Round(part.Y))})
		area = area.Union(s.Bounds().Add(plane.Cell{}.Sub(moved)))
		progress()
		return cmp.Or(err, ctx.Err())
	})
	return area, err
}

// follow returns the first frame's camera as it stands at a later generation.
func (f film) follow(c Camera, generation int64) Camera {
	whole, part := f.travel(generation)
	c.Centre = c.Centre.Add(whole)
	// Whole pixels keep the tiles the same from frame to frame.
	if c.Zoom >= 1 {
		return c.Pan(Vec{-math.Round(part.X * c.Zoom), -math.Round(part.Y * c.Zoom)})
	}
	return c.Pan(Vec{-part.X * c.Zoom, -part.Y * c.Zoom})
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

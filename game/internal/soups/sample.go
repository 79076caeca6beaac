package soups

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"lifescope/game/internal/search"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

// Sample is a soup to be opened, with rings round what a row counts there.
type Sample struct {
	pattern.Pattern
	Rings store.Rings
}

// Find runs one of a row's sample soups again.
func Find(ctx context.Context, from search.Soups, row Row, number int64, share task.Share) (Sample, error) {
	seen, err := from.Locate(ctx, number, row.Apgcode, share.Memory)
	if err != nil {
		return Sample{}, err
	}
	comments := []string{fmt.Sprintf("Seed %s, symmetry %s.", from.Seed(number), from.Symmetry)}
	if row.Apgcode != "" {
		comments = append(comments, "Counted as "+row.Apgcode+".")
	}
	if seen.Settled {
		comments = append(comments, "It settles at generation "+text.Commas(seen.Generation)+".")
	}
	rings, err := ringsOf(ctx, seen, periodOf(row.Apgcode), share)
	rings.Label = text.Capital(cmp.Or(row.Name, row.Class))
	return Sample{pattern.Pattern{Snapshot: seen.Soup, Name: "Soup " + text.Commas(number), Comments: comments}, rings}, err
}

// periodOf returns the period that a code gives its object, or 0.
func periodOf(code string) int64 {
	for _, prefix := range []string{"xp", "xq", "ov_p", "ov_q"} {
		if period, ok := numberAfter(code, prefix); ok {
			return period
		}
	}
	for _, prefix := range []string{"xs", "ov_s"} {
		if _, ok := numberAfter(code, prefix); ok {
			return 1
		}
	}
	return 0
}

// ringsOf follows each object back to where it formed. The one that forms first comes first.
func ringsOf(ctx context.Context, seen search.Sighting, period int64, share task.Share) (store.Rings, error) {
	const mostRings, mostFrames = 64, 128
	rings := store.Rings{Generation: seen.Generation, Period: period}
	for _, place := range seen.Places[:min(len(seen.Places), mostRings)] {
		rings.All = append(rings.All, store.Ring{Area: place, Formed: seen.Generation})
	}
	if period == 0 || len(rings.All) == 0 {
		return rings, nil
	}
	r := recorder{life.NewOrganism(life.WithMaxMemory(share.Memory), life.WithThreads(1))}
	frames, err := r.record(ctx, seen.Soup, seen.Generation, period*(seen.Generation/period/mostFrames+1))
	if err != nil {
		return rings, err
	}
	for i := range rings.All {
		if err := r.trace(ctx, &rings, &rings.All[i], frames, seen.Soup); err != nil {
			return rings, err
		}
	}
	slices.SortStableFunc(rings.All, func(a, b store.Ring) int { return cmp.Compare(a.Formed, b.Formed) })
	return rings, nil
}

// recorder takes snapshots of a soup at even intervals.
type recorder struct{ *life.Organism }

// record returns the generations from start on that lie a whole number of strides before end, with end itself first.
func (r recorder) record(ctx context.Context, start life.Snapshot, end, stride int64) (frames []life.Snapshot, err error) {
	if err := r.Restore(start); err != nil {
		return nil, err
	}
	for step := (end - start.Generation) % stride; r.Generation()+step <= end; step = stride {
		if err := r.Advance(ctx, step); err != nil {
			return nil, err
		}
		frame, err := r.SnapshotContext(ctx)
		if err != nil {
			return nil, err
		}
		frames = append(frames, frame)
	}
	slices.Reverse(frames)
	return frames, nil
}

// trace fills in a ring's move, and the generation since which its object has been there: by the frames, and then to within a period.
func (r recorder) trace(ctx context.Context, rings *store.Rings, ring *store.Ring, frames []life.Snapshot, soup life.Snapshot) error {
	object := frames[0]
	object.Shape = object.Crop(ring.Area)
	alone, err := r.record(ctx, object, object.Generation+rings.Period, rings.Period)
	if err != nil {
		return err
	}
	move := alone[0].Bounds().Min.Sub(object.Bounds().Min)
	holds := func(frame life.Snapshot) bool {
		periods := (frame.Generation - object.Generation) / rings.Period
		offset := plane.Cell{X: move.X * periods, Y: move.Y * periods}
		moved, err := object.Translate(offset)
		return err == nil && frame.Crop(ring.Area.Add(offset)).Equal(moved)
	}
	if !holds(alone[0]) {
		return nil // Another object reaches into its box.
	}
	ring.Move = move
	// goBack returns the latest frame without the object.
	goBack := func(frames []life.Snapshot) life.Snapshot {
		for _, frame := range frames {
			if !holds(frame) {
				return frame
			}
			ring.Formed = frame.Generation
		}
		return soup
	}
	before := goBack(frames)
	frames, err = r.record(ctx, before, ring.Formed, rings.Period)
	goBack(frames)
	return err
}

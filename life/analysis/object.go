package analysis

import (
	"context"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Object is one periodic object within a larger pattern.
type Object struct {
	Identity
	Shape life.Shape // its cells, where they are and in the states that they have
}

// The bounds that keep ObjectAt quick enough to follow the cursor.
const (
	objectRadius     = 64
	objectPopulation = 800
	objectRange      = objectRadius / 4
	objectWatch      = 32
	objectMemory     = 64 << 20
)

// ObjectAt returns the small still life, oscillator or spaceship that has a live
// cell at c or next to it, as it would be if left alone. It finds nothing in
// empty space, in chaos, or in an object that is large or of long period.
func ObjectAt(ctx context.Context, s life.Snapshot, c plane.Cell) (Object, bool) {
	return ObjectAtWithin(ctx, s, c, objectMemory)
}

// ObjectAtWithin is ObjectAt, but also finds nothing if the search would take over maxMemory bytes.
func ObjectAtWithin(ctx context.Context, s life.Snapshot, c plane.Cell, maxMemory int64) (Object, bool) {
	memory := min(budgetOf(maxMemory), objectMemory)
	seed, ok := liveCellNear(s, c)
	if !ok || s.Rule.Range() > objectRange {
		return Object{}, false
	}
	nearby, sub, err := surroundings(ctx, s, seed, memory)
	if err != nil || sub.elapsed > 0 {
		return Object{}, false
	}
	w, start := worldOf(sub.Snapshot), cellsOf(ctx, sub.Shape)
	g, tr := newGrouping(ctx, w, start, 0), newTracer(w, memory)
	for watch := int64(1); watch <= objectWatch; watch *= 2 {
		for g.t < watch {
			g.step(ctx)
			if ctx.Err() != nil || outgrown(len(start), len(g.live)) {
				return Object{}, false
			}
		}
		for _, group := range g.groups(ctx) {
			// The seed may be a spark that has died by now, so look for the body that made it.
			if !w.near(w.unwrap(ctx, group).bounds(), plane.Span(seed, seed).Grow(watch*w.reach/2)) {
				continue
			}
			whole, ok := tr.body(ctx, group, g.t, periodsPerWatch*max(watch, shortestWatch))
			if !ok {
				continue
			}
			for _, b := range whole.appendObjects(nil) {
				own := cellsAt(ctx, w, 0, b)
				if !own.has(seed) || !own.within(start) {
					continue
				}
				id, err := b.identify(ctx, w, w.symmetries(), memory)
				if err != nil {
					return Object{}, false
				}
				shape, err := life.ShapeOf(own...)
				return Object{id, nearby.Subtract(nearby.Subtract(shape))}, err == nil
			}
		}
	}
	return Object{}, false
}

// liveCellNear takes a dying cell too, but no mark or fixture.
func liveCellNear(s life.Snapshot, c plane.Cell) (plane.Cell, bool) {
	belongs := func(c plane.Cell) bool {
		return s.Rule.Lives(s.State(c)) || s.Alive(c) && (s.Rule.Family() == rule.Generations || s.Rule.Family() == rule.Ranged)
	}
	if belongs(c) {
		return c, true
	}
	for neighbour := range s.Crop(plane.Span(c, c).Grow(1)).Cells() {
		if belongs(neighbour) {
			return neighbour, true
		}
	}
	return c, false
}

// surroundings returns the cells round c, as they are and as a subject, from a smaller square where they are crowded.
func surroundings(ctx context.Context, s life.Snapshot, c plane.Cell, memory budget) (life.Shape, subject, error) {
	w, part := worldOf(s), s
	for radius := int64(objectRadius); ; radius = radius * 3 / 4 {
		square := plane.Span(c, c).Grow(radius)
		part.Shape = s.Crop(square)
		for _, offset := range w.imageOffsets() {
			part.Shape = part.Union(s.Crop(square.Add(offset)))
		}
		for _, across := range w.acrossSeams(c, radius) {
			part.Shape = part.Union(s.Crop(across))
		}
		sub, err := subjectOf(ctx, part, memory)
		if err != nil || sub.Count() <= objectPopulation {
			return part.Shape, sub, err
		}
	}
}

package analysis

import (
	"context"
	"slices"

	"lifescope/life/plane"
)

const (
	watchedBytes   = listedBytes + 2*cellBytes // for a cell that is watched
	maxTracedCells = 1 << 17
)

// watcher deals some cells of time 0 to bodies, by how they evolve.
type watcher struct {
	*tracer
	start  cells
	owners []int32 // of start: the number of a body, counting from 1, or else 0
	bodies []body  // one that has become part of a later one has no orbit
	// aperiodic has the keys of groups that were not seen to repeat.
	aperiodic map[string]bool
}

// newWatcher takes active cells, and bodies that stand unless they turn out to be part of an object with those.
func newWatcher(ctx context.Context, tr *tracer, active cells, neighbours []body) *watcher {
	start := merged(active, cellsAt(ctx, tr.world, 0, neighbours...))
	w := &watcher{tracer: tr, start: start, owners: make([]int32, len(start)), aperiodic: map[string]bool{}}
	for _, b := range neighbours {
		w.claim(ctx, b, nil)
	}
	return w
}

// watch groups the cells by how they evolve, and claims those whose groups repeat.
func (w *watcher) watch(ctx context.Context, generations int64, o Options) {
	g := newGrouping(ctx, w.world, w.start, 0)
	for g.t < generations && ctx.Err() == nil && !outgrown(len(w.start), len(g.live)) {
		o.report(g.t, generations)
		g.step(ctx)
	}
	// A group keeps the label of one of its first cells, and those were numbered in order.
	origins := (&grouping{live: w.start, labels: newForest(len(w.start)), merged: g.merged}).groups(ctx)
	originOf := make([]int32, len(w.start))
	for i, origin := range origins {
		if stopped(ctx, i) {
			return
		}
		originOf[g.merged.root(int32(w.start.find(origin[0])))] = int32(i)
	}
	for _, group := range g.groups(ctx) {
		if ctx.Err() != nil || !w.fits(int64(len(w.start))*watchedBytes+int64(len(w.bodies))*bodyBytes) {
			return
		}
		origin := origins[originOf[g.labels[g.live.find(group[0])]]]
		if len(group) > maxTracedCells || !slices.ContainsFunc(origin, w.isActive) {
			continue
		}
		if b, ok := w.repeating(ctx, group, g.t, max(generations, periodsPerWatch*shortestWatch)); ok {
			w.claim(ctx, b, origin)
		}
	}
}

// repeating is tracer.body, but also remembers what does not repeat.
func (w *watcher) repeating(ctx context.Context, group cells, t, maxPeriod int64) (body, bool) {
	w.key = w.world.appendKey(w.key[:0], group, t)
	if w.aperiodic[string(w.key)] {
		return body{}, false
	}
	b, ok := w.body(ctx, group, t, maxPeriod)
	if !ok && group.bounds().Grow(maxPeriod*w.world.reach).In(w.world.area) {
		w.aperiodic[string(w.world.appendKey(nil, group, t))] = true
	}
	return b, ok
}

func (w *watcher) isActive(c plane.Cell) bool { return w.isActiveAt(w.start.find(c)) }

func (w *watcher) isActiveAt(i int) bool {
	return w.owners[i] == 0 || w.bodies[w.owners[i]-1].orbit == nil
}

// claim gives a body its cells of time 0, unless it has only become what it is. It may have more than its origin: sparks that did nothing.
func (w *watcher) claim(ctx context.Context, b body, origin cells) {
	own := cellsAt(ctx, w.world, 0, b)
	if ctx.Err() != nil || !slices.Equal(own, origin) && (!origin.within(own) || !own.within(w.start)) {
		return
	}
	w.bodies = append(w.bodies, b)
	at := 0
	for i, state := range own.runs() {
		if at >= len(w.start) || w.start[at] != own[i] {
			at = w.start.find(own[i])
		}
		if earlier := w.owners[at]; earlier > 0 {
			w.bodies[earlier-1].orbit = nil
		}
		for range state {
			w.owners[at] = int32(len(w.bodies))
			at++
		}
	}
}

func (w *watcher) appendBodies(bodies []body) []body {
	return append(bodies, slices.DeleteFunc(slices.Clone(w.bodies), func(b body) bool { return b.orbit == nil })...)
}

func (w *watcher) active() (active cells) {
	for i, c := range w.start {
		if w.isActiveAt(i) {
			active = append(active, c)
		}
	}
	return active
}

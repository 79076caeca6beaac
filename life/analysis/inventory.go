package analysis

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
)

// Inventory is a census of one generation. Each cell, but for marks and fixtures, is in one object or one active region.
type Inventory struct {
	Generation int64
	Population int64
	Objects    []Tally  // commonest first
	Active     []Region // largest first
	// MaxPeriod is the longest period that was looked for in what is active. It is less in a large pattern.
	MaxPeriod int64
}

// Region is cells that lie close together, and are part of no object.
type Region struct {
	Box        plane.Rect
	Population int64
}

const (
	maxInventoryCells  = 1 << 26
	maxWatchedCells    = 1 << 24 // each takes a microsecond or two
	lastInventoryWatch = 256     // generations
	maxInventoryWork   = 1 << 29 // cells × generations², of a watch after the first
	inventoryMargin    = 24      // round what is active, within which objects may turn out to be part of it
	regionGap          = 10
)

// TakeInventory counts the objects that s has just now. An object is a still life, an oscillator or a spaceship that
// nothing disturbs for four generations; they are separated as in a census. The rest is watched for longer, with
// its surroundings, in case it is an object of a longer period, and is otherwise active. Options.MaxGenerations is not used.
func TakeInventory(ctx context.Context, s life.Snapshot, o Options) (Inventory, error) {
	memory := budgetOf(o.MaxMemory)
	sub, err := subjectOf(ctx, s, memory)
	if err != nil {
		return Inventory{}, err
	}
	if listLength(sub.Shape) > maxInventoryCells {
		return Inventory{}, fmt.Errorf("the pattern has too many cells to count one by one: the limit is 67,108,864, and it has %v", sub.Population())
	}
	inv := inventoryRun{tracer: newTracer(worldOf(sub.Snapshot), memory.without(ctx, s.Shape))}
	inv.lone, inv.active, err = inv.loneObjects(ctx, sub.Snapshot)
	if err != nil {
		return Inventory{}, cmp.Or(ctx.Err(), err)
	}
	watched := inv.separate(ctx, o)
	switch {
	case ctx.Err() != nil:
		return Inventory{}, ctx.Err()
	case inv.full:
		return Inventory{}, memory.exceeded(fmt.Sprintf("%d cells cannot be sorted into objects", sub.Count()))
	}
	objects, err := inv.ash(ctx).tally(ctx, 0, memory)
	if err != nil {
		return Inventory{}, err
	}
	restored, err := sub.restoreCensus(ctx, Census{Objects: objects}, memory)
	in := Inventory{
		Generation: sub.Generation, Population: sub.Count() - sub.fixed.Int64(),
		Objects: restored.Objects, Active: inv.regions(ctx), MaxPeriod: watched,
	}
	return in, cmp.Or(err, ctx.Err())
}

// inventoryRun is the cells of time 0, as far as they have been dealt to bodies.
type inventoryRun struct {
	*tracer
	lone   []body // which are near no other
	others []body
	active cells
}

// separate watches the active cells briefly, and then for longer those that stay so and the bodies near them. It returns the longest watch.
func (inv *inventoryRun) separate(ctx context.Context, o Options) int64 {
	var neighbours []body
	for watch := int64(shortestWatch); ; watch *= 4 {
		w := newWatcher(ctx, inv.tracer, inv.active, neighbours)
		w.watch(ctx, watch, o)
		inv.others = w.appendBodies(inv.others)
		inv.active = w.active()
		if watch == lastInventoryWatch || len(inv.active) == 0 || inv.full || ctx.Err() != nil {
			return watch
		}
		room := maxInventoryWork/inv.world.listCost()/(16*watch*watch) - int64(len(inv.active))
		if room < 0 {
			return watch
		}
		neighbours = inv.takeNearActive(ctx)
		if populationAt(0, neighbours) > room {
			inv.others = append(inv.others, neighbours...)
			return watch
		}
	}
}

// patches returns the active cells in groups that touch.
func (inv *inventoryRun) patches(ctx context.Context) []cells {
	return newGrouping(ctx, inv.world, inv.active, 0).groups(ctx)
}

// takeNearActive removes the bodies that are near an active cell, and returns them.
func (inv *inventoryRun) takeNearActive(ctx context.Context) (near []body) {
	patches := inv.patches(ctx)
	margins := newIndex(ctx, inv.world, len(patches), func(i int) plane.Rect { return patches[i].bounds().Grow(inventoryMargin) })
	turn := 0
	take := func(b body) bool {
		if stopped(ctx, turn) {
			return false
		}
		turn++
		taken := margins.hasNear(b.box(0), -1)
		if taken {
			near = append(near, b)
		}
		return taken
	}
	inv.lone, inv.others = slices.DeleteFunc(inv.lone, take), slices.DeleteFunc(inv.others, take)
	return near
}

// regions joins the patches that have short gaps between their boxes.
func (inv *inventoryRun) regions(ctx context.Context) []Region {
	patches := inv.patches(ctx)
	regions := make([]Region, len(patches))
	for i, patch := range patches {
		regions[i] = Region{patch.bounds(), inv.world.population(patch)}
	}
	sets := newForest(len(patches))
	all := newIndex(ctx, inv.world, len(patches), func(i int) plane.Rect { return regions[i].Box })
	for i := 0; i < len(regions) && !stopped(ctx, i); i++ {
		for j := range all.near(regions[i].Box.Grow(regionGap)) {
			sets.union(int32(i), int32(j))
		}
	}
	joined := make([]Region, len(regions))
	for i, r := range regions {
		whole := &joined[sets.root(int32(i))]
		*whole = Region{whole.Box.Union(r.Box), whole.Population + r.Population}
	}
	joined = slices.DeleteFunc(joined, func(r Region) bool { return r.Population == 0 })
	sortUntil(ctx, joined, func(a, b Region) int {
		return cmp.Or(cmp.Compare(b.Population, a.Population), readingOrder(a.Box.Min, b.Box.Min))
	})
	return slices.Clone(joined)
}

// ash returns the objects, divided and joined as those of a census are.
func (inv *inventoryRun) ash(ctx context.Context) ash {
	a := ash{world: inv.world}
	for _, b := range inv.others {
		a.bodies = b.appendObjects(a.bodies)
	}
	touching := a.companions(ctx, 0)
	touching.period = min(touching.period, lastInventoryWatch)
	a = touching.joinTouching(ctx, inv.tracer, 0)
	a.bodies = slices.Grow(a.bodies, len(inv.lone))
	for _, b := range inv.lone {
		a.bodies = b.appendObjects(a.bodies)
	}
	return a
}

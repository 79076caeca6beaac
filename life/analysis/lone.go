package analysis

import (
	"context"
	"fmt"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

// loneBytes is what a lone object takes while it is sorted out, with its index and its place in a tally.
const loneBytes = 160

// islandScan takes small islands that repeat straight from a pattern's bitmaps. Most of a large pattern is such, and listing its cells is slow.
type islandScan struct {
	*tracer
	*reader
	kinds  map[signature]smallIsland
	bodies []body
	taken  quad.Builder // their cells
}

// smallIsland is what a signature is, if it is a whole island. It has no orbit unless it repeats.
type smallIsland struct {
	*orbit
	strips []strip
}

// loneObjects returns objects that nothing can reach within the shortest watch, and the cells of all else.
func (tr *tracer) loneObjects(ctx context.Context, s life.Snapshot) (lone []body, others cells, err error) {
	w, rest := tr.world, s.Shape
	var crowded []body
	if w.transition == nil && w.ranged == nil && w.size == (plane.Cell{}) {
		var small []body
		small, rest = tr.smallIslands(ctx, s)
		lone, crowded = w.setApart(ctx, small, rest)
	}
	if count := rest.Count() + populationAt(0, crowded); count > maxWatchedCells {
		return nil, nil, fmt.Errorf("the pattern has too many cells to watch: the limit is 16,777,216 beside small objects that stand alone, and it has %d", count)
	}
	tr.kept += int64(len(lone)) * loneBytes
	if !tr.fits((listLength(rest) + populationAt(0, crowded)) * watchedBytes) {
		return nil, nil, nil
	}
	return lone, merged(cellsOf(ctx, rest), cellsAt(ctx, w, 0, crowded...)), nil
}

func (tr *tracer) smallIslands(ctx context.Context, s life.Snapshot) (bodies []body, rest life.Shape) {
	scan := islandScan{tracer: tr, reader: newReader(s), kinds: map[signature]smallIsland{}}
	meter := quad.NewMeter(ctx.Err, int64(tr.room))
	for corner := range quad.Tree(s.Shape).LeafCorners() {
		before := len(scan.bodies)
		for anchor := range scan.anchors(corner) {
			scan.takeIsland(ctx, anchor)
		}
		if !meter.Spend(quad.LeafBytes+int64(len(scan.bodies)-before)*loneBytes) || !tr.fits(int64(len(scan.kinds))*bodyBytes) {
			break
		}
	}
	taken, _ := scan.taken.Tree() // The cells are those of a shape.
	left, err := quad.Tree(s.Shape).Subtract(taken, meter)
	tr.full = tr.full || err != nil
	return scan.bodies, life.Shape(left)
}

func (scan *islandScan) takeIsland(ctx context.Context, anchor plane.Cell) {
	key := scan.signatureAt(anchor)
	if !key.isWhole() {
		return
	}
	kind, known := scan.kinds[key]
	if !known {
		kind.strips = stripsOf(ctx, key.cells())
	}
	if !scan.holds(kind.strips, anchor) {
		return
	}
	if !known {
		kind.orbit = scan.freeOrbit(ctx, key.cells(), 0, periodsPerWatch*shortestWatch)
		scan.kinds[key] = kind
	}
	if kind.orbit == nil {
		return
	}
	scan.bodies = append(scan.bodies, body{orbit: kind.orbit, origin: anchor})
	for _, c := range kind.phases[0] {
		scan.taken.Set(anchor.X+c.X, anchor.Y+c.Y)
	}
}

// setApart reuses the list for those bodies that meet no other, and are out of reach of any that do and of the rest.
func (w world) setApart(ctx context.Context, bodies []body, rest life.Shape) (lone, crowded []body) {
	sweep := func(i int) plane.Rect { return bodies[i].sweep(0, shortestWatch) }
	all := newIndex(ctx, w, len(bodies), sweep)
	reached := make([]bool, len(bodies))
	for i := 0; i < len(bodies) && !stopped(ctx, i); i++ {
		box := sweep(i)
		reached[i] = reached[i] || rest.Meets(box.Grow(shortestWatch+w.reach))
		if !all.hasNear(box, i) {
			continue
		}
		for j := range all.near(box.Grow(shortestWatch)) {
			reached[j] = true
		}
	}
	lone = bodies[:0]
	for i, b := range bodies {
		if reached[i] {
			crowded = append(crowded, b)
		} else {
			lone = append(lone, b)
		}
	}
	return lone, crowded
}

package ranged

import (
	"iter"
	"math/bits"
	"sync"

	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/internal/tally"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

const (
	smallestSide, largestSide = 128, 1024
	sidesInRanges             = 4
	// bookkeepingBytes is what a tile's record takes, with those of the empty ones round it.
	bookkeepingBytes = 1024
)

// field is the pattern.
type field struct {
	lastState     rule.State
	alternates    bool
	area          plane.Rect
	wraps, walled bool
	reach         int64
	plan          *tally.Plan

	side        int // of a tile
	statePlanes int // as in quad.Planes
	firstLayer  int // the plane of the plan's first layer, or 0 if every layer is plane 0

	tiles   map[plane.Cell]*tile // by their top-left cells
	awake   []*tile
	unsaved map[*tile]bool
	tree    stepper.Draft // of the last one exported or loaded

	pool       pool
	workers    []*worker
	maxWorkers int
}

type tile struct {
	corner plane.Cell
	// cells is nil if there are none. It has plane after plane, and in each, column after column of words.
	cells []uint64
	next  []uint64 // what a visit made of them, if they changed

	stirred boxes      // within range of what has changed here since the last schedule
	dirty   boxes      // to visit
	changed plane.Rect // by the visit
	unsaved plane.Rect // differs from the tree

	awake, inTree, counted bool
	population             int64
}

func newField(r rule.Rule) *field {
	f := &field{
		lastState: rule.State(r.States() - 1), alternates: r.Alternates(),
		area: r.Area(), wraps: r.Wraps(), walled: r.Bounded() && !r.Wraps(),
		reach: int64(r.Range()), plan: tally.Compile(r),
		side:        min(max(1<<bits.Len(uint(sidesInRanges*r.Range()-1)), smallestSide), largestSide),
		statePlanes: quad.PlanesFor(rule.State(r.States() - 1)),
		tiles:       map[plane.Cell]*tile{}, unsaved: map[*tile]bool{}, tree: stepper.Finished(quad.Tree{}),
	}
	f.pool.words = f.planeWords()
	if r.States() > 2 {
		f.firstLayer = f.statePlanes
		f.pool.words *= f.statePlanes + len(f.plan.Layers)
	}
	return f
}

func (f *field) planeWords() int { return f.side * f.side / tally.Width }

func (f *field) occupied(cells []uint64) []uint64 { return cells[:min(len(cells), f.planeWords())] }

// layerStart returns where in a tile's cells one of the plan's layers starts.
func (f *field) layerStart(layer int) int {
	if f.firstLayer == 0 {
		return 0
	}
	return (f.firstLayer + layer) * f.planeWords()
}

// index returns the word of plane 0 that holds a cell, in the tile that it lies in.
func (f *field) index(c plane.Cell) int {
	return int(c.X)&(f.side-1)/tally.Width*f.side + int(c.Y)&(f.side-1)
}

func (f *field) cornerOf(c plane.Cell) plane.Cell {
	return plane.Cell{X: c.X &^ int64(f.side-1), Y: c.Y &^ int64(f.side-1)}
}

func (f *field) tileBytes() int64 { return int64(8*f.pool.words)*treeFactor + bookkeepingBytes }

func (f *field) workerBytes() int64 { return f.plan.WindowBytes(f.side) }

// allow divides the memory. Workers beyond the first may take a quarter of it.
func (f *field) allow(maxBytes int64, threads int) {
	f.maxWorkers = int(min(int64(threads), max(maxBytes/4/f.workerBytes(), 1)))
	if len(f.workers) > f.maxWorkers {
		clear(f.workers[f.maxWorkers:])
		f.workers = f.workers[:f.maxWorkers]
	}
	f.pool.most = int((maxBytes - int64(f.maxWorkers)*f.workerBytes()) / f.tileBytes())
}

// wake returns the tile at a corner, which is new if need be, and has the next schedule look at it.
func (f *field) wake(corner plane.Cell) *tile {
	t := f.tiles[corner]
	if t == nil {
		t = &tile{corner: corner}
		f.tiles[corner] = t
	}
	if !t.awake {
		t.awake, f.awake = true, append(f.awake, t)
	}
	return t
}

// forget drops a tile if nothing needs it.
func (f *field) forget(t *tile) {
	if t.cells == nil && !t.awake && !t.inTree {
		delete(f.tiles, t.corner)
		delete(f.unsaved, t)
	}
}

// touch notes that some cells of a tile were written.
func (f *field) touch(t *tile, written plane.Rect) {
	if t.unsaved.Empty() {
		f.unsaved[t] = true
	}
	t.unsaved, t.counted = t.unsaved.Union(written), false
}

// pieces cuts a rectangle where tiles or the grid end. It yields the cells that each piece
// reads, which on a torus may lie elsewhere, and the offset from those to the piece.
func (f *field) pieces(r plane.Rect) iter.Seq2[plane.Rect, plane.Cell] {
	return func(yield func(plane.Rect, plane.Cell) bool) {
		if f.walled {
			r = r.Intersect(f.area)
		}
		for y := r.Min.Y; y < r.Max.Y; {
			top, bottom := f.stretch(y, r.Max.Y, f.area.Min.Y, f.area.Max.Y)
			for x := r.Min.X; x < r.Max.X; {
				left, right := f.stretch(x, r.Max.X, f.area.Min.X, f.area.Max.X)
				read := plane.Rect{Min: plane.Cell{X: left, Y: top}, Max: plane.Cell{X: right, Y: bottom}}
				if !yield(read, plane.Cell{X: x - left, Y: y - top}) {
					return
				}
				x += right - left
			}
			y += bottom - top
		}
	}
}

// stretch is pieces along one axis, for the first piece. The grid runs from first to end.
func (f *field) stretch(from, to, first, end int64) (start, stop int64) {
	start, stop = from, to
	if f.wraps {
		// A side is at least twice the range, so nothing looks further than once round.
		if from < first {
			start += end - first
		} else if from >= end {
			start -= end - first
		}
		stop = min(start+to-from, end)
	}
	return start, min(stop, (start|int64(f.side-1))+1)
}

// columns yields the left edge of each column of words that meets a rectangle, and the bits that lie in it.
func columns(r plane.Rect) iter.Seq2[int64, uint64] {
	return func(yield func(int64, uint64) bool) {
		const all = ^uint64(0)
		for x := r.Min.X &^ (tally.Width - 1); x < r.Max.X; x += tally.Width {
			if !yield(x, all<<max(r.Min.X-x, 0)&^(all<<(r.Max.X-x))) {
				return
			}
		}
	}
}

// pool hands out the memory for tiles' cells, up to a limit.
type pool struct {
	mutex             sync.Mutex
	words, held, most int
	free              [][]uint64
}

// copyOf returns a copy of some cells, which are nil if there are none. It returns nil if the memory is full.
func (p *pool) copyOf(cells []uint64) []uint64 {
	p.mutex.Lock()
	var taken []uint64
	full := p.held-len(p.free) >= p.most
	if last := len(p.free) - 1; !full && last >= 0 {
		taken, p.free[last], p.free = p.free[last], nil, p.free[:last]
	} else if !full {
		p.held++
	}
	p.mutex.Unlock()
	if full {
		return nil
	}
	if taken == nil {
		taken = make([]uint64, p.words)
	}
	clear(taken[copy(taken, cells):])
	return taken
}

// give takes cells back, and keeps them for reuse unless it has enough.
func (p *pool) give(cells []uint64) {
	if cells == nil {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if inUse := p.held - len(p.free); len(p.free) < inUse+16 && p.held <= p.most {
		p.free = append(p.free, cells)
	} else {
		p.held--
	}
}

package hashlife

import (
	"cmp"
	"errors"

	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
)

// twins remembers which squares and tree nodes stand for each other, so that moving
// a pattern in or out costs only its new squares, and snapshots share the rest.
type twins struct {
	nodes   map[ref]*quad.Node
	squares map[*quad.Node]ref // not of the small nodes, which are most, and are about as quick to load again
	needed  int                // how many nodes the first tree took
	loading *quad.Node         // the root whose load was cut short; it goes on from what squares holds
}

// twinBytes is roughly what an entry keeps alive.
const twinBytes = 256

// prepare forgets everything once most of it must be of past generations.
func (t *twins) prepare(maxBytes int64) {
	if t.needed == 0 {
		t.needed = len(t.nodes)
	}
	if t.nodes == nil || max(len(t.nodes), len(t.squares)) > 2*t.needed+int(min(maxBytes/16/twinBytes, 1<<17)) {
		*t = twins{nodes: map[ref]*quad.Node{}, squares: map[*quad.Node]ref{}}
	}
}

// Load makes tree the pattern. Results remembered so far stay.
func (u *Universe) Load(tree quad.Tree, limits stepper.Limits) error {
	if tree.Root() == nil || u.twins.loading != tree.Root() {
		u.setRoot(halves{}, rootLevel)
		u.twins.prepare(limits.MaxBytes())
	}
	if tree.Root() == nil {
		return nil
	}
	for {
		before := u.store
		if err := u.makeRoom(limits); err != nil {
			return err
		}
		if u.store != before {
			u.twins.prepare(limits.MaxBytes())
		}
		if u.collections > 1 {
			u.twins = twins{}
			return stepper.ErrFull
		}
		u.twins.loading = tree.Root()
		l := loader{maker: &u.workers[0].maker, leafForm: u.leafForm, twins: &u.twins, limits: limits}
		if root, ok := l.load(tree.Root().Square()); ok {
			u.setRoot(halves{root}, tree.Root().Level())
			u.loaded, u.twins.loading = int64(len(u.twins.squares)), nil
			return nil
		}
		if limits.Due() {
			return stepper.ErrHalted
		}
	}
}

// leafCountOf returns how many leaves a square would have if none were shared, but stops counting at limit.
func (s *store) leafCountOf(square ref, level int, limit int64) (count int64) {
	if square == 0 || level == quad.LeafLevel {
		return int64(min(square, 1))
	}
	for _, quarter := range s.node(square).quarters {
		if count < limit {
			count += s.leafCountOf(quarter, level-1, limit-count)
		}
	}
	return count
}

type loader struct {
	*maker
	leafForm
	twins  *twins
	limits stepper.Limits
	work   uint
}

// load reports false if it was cut short.
func (l *loader) load(s quad.Square) (ref, bool) {
	if s.Empty() {
		return 0, true
	}
	if planes := s.Planes(); planes != nil {
		return l.loadPlanes(planes), true
	}
	n, whole := s.Whole()
	if whole {
		if square, ok := l.twins.squares[n]; ok {
			return square, true
		}
		l.work++
		if l.crowded.Load() || l.work%pollEvery == 0 && l.limits.Due() {
			return 0, false
		}
	}
	var quarters [4]ref
	for i, quarter := range s.Quarters() {
		loaded, ok := l.load(quarter)
		if !ok {
			return 0, false
		}
		quarters[i] = loaded
	}
	square := l.join(quarters)
	if whole {
		l.twins.squares[n] = square
	}
	return square, true
}

// leastTreeBytes is allowed for a tree even under a limit that the smallest store passes.
const leastTreeBytes = 1 << 20

// Tree returns the pattern, which fails if it has passed the limit of the plane.
func (u *Universe) Tree(limits stepper.Limits) (quad.Tree, error) {
	if u.level > quad.MaxLevel {
		return quad.Tree{}, quad.ErrPastLimit
	}
	tree, err := u.exportRoot(limits)
	if errors.Is(err, stepper.ErrFull) {
		if err = u.shed(limits); err == nil {
			tree, err = u.exportRoot(limits)
		}
	}
	return tree, err
}

func (u *Universe) exportRoot(limits stepper.Limits) (quad.Tree, error) {
	u.twins.prepare(limits.MaxBytes())
	meter := limits.Meter(max(limits.MaxBytes()-u.Bytes(), leastTreeBytes))
	tree, err := quad.Centred(u.export(u.root[0], u.level, meter))
	if u.root[1] != 0 && err == nil {
		var back quad.Tree
		back, err = quad.Centred(u.export(u.root[1], u.level, meter))
		if err == nil {
			tree, err = tree.Union(back, meter)
		}
	}
	if errors.Is(meter.Err(), quad.ErrMemoryLimit) {
		u.twins = twins{}
		return quad.Tree{}, stepper.ErrFull
	}
	return tree, cmp.Or(meter.Err(), err)
}

// twinEntryBytes is what a node's place in the twins takes.
const twinEntryBytes = 32

func (u *Universe) export(square ref, level int, meter *quad.Meter) *quad.Node {
	if square == 0 {
		return nil
	}
	n := u.twins.nodes[square]
	if n != nil || meter.Err() != nil {
		return n
	}
	if level == quad.LeafLevel {
		n = u.exportPlanes(square)
		meter.Spend(quad.NodeBytes + int64(u.planes)*(quad.LeafBytes-quad.NodeBytes) + twinEntryBytes)
	} else {
		var quarters quad.Quarters
		for i, quarter := range u.store.node(square).quarters {
			quarters[i] = u.export(quarter, level-1, meter)
		}
		if !meter.Spend(quad.NodeBytes + twinEntryBytes) {
			return nil
		}
		n = quad.Join(quarters)
	}
	u.twins.nodes[square] = n
	if n.Level() > rootLevel+1 {
		u.twins.squares[n] = square
	}
	return n
}

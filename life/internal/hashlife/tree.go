package hashlife

import (
	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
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
func (u *Universe) Load(tree quad.Tree, deadline Deadline) error {
	u.setRoot(0, baseLevel)
	u.before = [2]past{}
	if tree.Root() == nil {
		return nil
	}
	if u.twins.loading != tree.Root() {
		u.twins.prepare(u.MaxBytes)
	}
	for collections := 0; ; {
		before := u.store
		if err := u.makeRoom(deadline); err != nil {
			return err
		}
		if u.store != before {
			if collections++; collections > 1 {
				return ErrFull
			}
			u.twins.prepare(u.MaxBytes)
		}
		u.twins.loading = tree.Root()
		l := loader{maker: &u.workers[0].maker, twins: &u.twins, deadline: deadline}
		if root, ok := l.load(tree.Root().Square()); ok {
			u.setRoot(root, tree.Root().Level())
			u.loaded, u.twins.loading = int64(len(u.twins.squares)), nil
			return nil
		}
		if deadline.passed() {
			return ErrHalted
		}
	}
}

// Loaded returns about how many distinct inner nodes the last pattern loaded had.
func (u *Universe) Loaded() int64 { return u.loaded }

// LeafCount returns how many leaves the pattern would have if none were shared, but stops counting at limit.
func (u *Universe) LeafCount(limit int64) int64 {
	return min(u.store.differingLeaves(u.root, 0, limit), limit)
}

// RestlessLeaves returns how many leaves differ from two steps ago, up to limit.
// That is known only after two short steps; otherwise it returns limit.
func (u *Universe) RestlessLeaves(limit int64) int64 {
	if earlier := u.before[1]; earlier.level == u.level {
		return min(u.store.differingLeaves(u.root, earlier.root, limit), limit)
	}
	return limit
}

func (s *store) differingLeaves(a, b ref, limit int64) (count int64) {
	if a == b || a|b >= leafBit {
		return int64(min(a^b, 1))
	}
	others := &s.node(b).quarters
	for i, quarter := range s.node(a).quarters {
		if count < limit {
			count += s.differingLeaves(quarter, others[i], limit-count)
		}
	}
	return count
}

type loader struct {
	*maker
	twins    *twins
	deadline Deadline
	work     uint
}

func (l *loader) load(s quad.Square) (square ref, ok bool) {
	if s.Empty() {
		return 0, true
	}
	if leaf := s.Leaf(); leaf != nil {
		return l.internLeaf((*kernel.Leaf)(leaf)), true
	}
	n, whole := s.Whole()
	if whole {
		if square, ok = l.twins.squares[n]; ok {
			return square, true
		}
		l.work++
		if l.crowded.Load() || l.work%pollEvery == 0 && l.deadline.passed() {
			return 0, false
		}
	}
	var quarters [4]ref
	for i, quarter := range s.Quarters() {
		if quarters[i], ok = l.load(quarter); !ok {
			return 0, false
		}
	}
	square = l.join(quarters)
	if whole {
		l.twins.squares[n] = square
	}
	return square, true
}

// Tree returns the pattern, which fails if it has passed the limit of the plane.
func (u *Universe) Tree() (quad.Tree, error) {
	if u.level > quad.MaxLevel {
		return quad.Tree{}, quad.ErrPastLimit
	}
	u.twins.prepare(u.MaxBytes)
	return quad.Centred(u.export(u.root))
}

func (u *Universe) export(square ref) *quad.Node {
	if square == 0 {
		return nil
	}
	n := u.twins.nodes[square]
	if n != nil {
		return n
	}
	if square >= leafBit {
		leaf := quad.Leaf(*u.store.leaf(square))
		n = quad.NewLeaf(&leaf)
	} else {
		var quarters quad.Quarters
		for i, quarter := range u.store.node(square).quarters {
			quarters[i] = u.export(quarter)
		}
		n = quad.Join(quarters)
	}
	if u.twins.nodes[square] = n; n.Level() > baseLevel+1 {
		u.twins.squares[n] = square
	}
	return n
}

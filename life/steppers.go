package life

import (
	"runtime"
	"runtime/debug"
	"sync/atomic"

	"lifescope/life/internal/hashlife"
	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/tiles"
	"lifescope/life/rule"
)

// nobody, as a holder, means that only the tree has the present generation.
const nobody = Auto

// steppers moves the present generation between a tree and the two steppers,
// and shares the memory among them. A stepper that falls behind is kept, since
// it catches up at the cost of the difference and HashLife's results stay true.
type steppers struct {
	rule      rule.Rule
	threads   int
	maxMemory int64

	tree   quad.Tree
	behind bool   // the holder has stepped since tree was made
	holder Engine // the stepper that has the present generation

	compiled *kernel.Rule
	tiles    *tiles.Map
	hash     *hashlife.Universe
	reloaded bool // the tiles were loaded over an earlier pattern, whose remains may be in the way

	// halt interrupts a stepper. It is only a nudge to look at the context, so a late one does no harm.
	halt atomic.Bool
}

// tileShare is the percentage of the memory that tiles may take; a tree made from them needs most of the rest.
const tileShare = 45

func (s *steppers) presentTree() (quad.Tree, error) {
	var err error
	switch {
	case !s.behind:
	case s.holder == Tiles:
		s.tree, err = s.tiles.Tree()
	default:
		s.tree, err = s.hash.Tree()
	}
	s.behind = err != nil
	return s.tree, err
}

func (s *steppers) setTree(tree quad.Tree) {
	if s.behind || tree != s.tree {
		s.tree, s.behind, s.holder = tree, false, nobody
	}
}

// stepped notes that the holder has moved on, and lets the old tree go.
func (s *steppers) stepped() { s.tree, s.behind = quad.Tree{}, true }

func (s *steppers) setRule(r rule.Rule) {
	s.rule, s.compiled, s.tiles, s.hash = r, nil, nil, nil
	s.tree, s.behind, s.holder = quad.Tree{}, false, nobody
}

func (s *steppers) memoryLimit() int64 {
	if s.maxMemory < 1 {
		s.maxMemory = DefaultMaxMemory()
	}
	return s.maxMemory
}

func (s *steppers) threadCount() int {
	cores := runtime.GOMAXPROCS(0)
	if s.threads < 1 {
		return cores
	}
	return min(s.threads, cores)
}

func (s *steppers) kernelRule() *kernel.Rule {
	if s.compiled == nil {
		s.compiled = kernel.Compile(s.rule)
	}
	return s.compiled
}

// fitsTiles is false only for a tree that cannot fit: a tile covers at most four leaves.
func (s *steppers) fitsTiles(tree quad.Tree) bool {
	return tree.LeafCount()/4 <= s.maxTiles(0)
}

// tilesHaveRoom reports that a pattern should fit beside HashLife, as a leaf seldom keeps two tiles in use.
func (s *steppers) tilesHaveRoom(leaves int64) bool { return 2*leaves <= s.maxTiles(s.hashBytes()) }

func (s *steppers) maxTiles(taken int64) int64 {
	return min(max(s.memoryLimit()-taken, 0)/100*tileShare/tiles.TileBytes, 1<<30)
}

func (s *steppers) tileBytes() int64 {
	if s.tiles == nil {
		return 0
	}
	return int64(s.tiles.Capacity()) * tiles.TileBytes / tileShare * 100
}

func (s *steppers) hashBytes() int64 {
	if s.hash == nil {
		return 0
	}
	return s.hash.Bytes()
}

// useTiles makes the tiles the holder.
func (s *steppers) useTiles(generation int64) error {
	if s.tiles != nil && s.tilesWasteful() {
		s.drop(Tiles)
	}
	if s.holder != Tiles {
		if err := s.loadTiles(); err != nil {
			return err
		}
		s.holder = Tiles
	}
	s.tiles.MaxTiles = int(s.maxTiles(s.hashBytes()))
	s.tiles.SetParity(int(generation & 1))
	return nil
}

// tilesWasteful reports that a pattern has shrunk so far that its tiles are worth packing afresh.
// Packing must not cause that itself: a loaded tile can wake eight more, and a quarter is kept spare.
func (s *steppers) tilesWasteful() bool {
	return s.tiles.Capacity() > 12*s.tiles.Len()+4096
}

// loadTiles copies the present generation to the tiles.
func (s *steppers) loadTiles() error {
	tree := inRange(s.presentTree())
	if !s.fitsTiles(tree) {
		return tiles.ErrFull
	}
	if s.reloaded = s.tiles != nil; !s.reloaded {
		s.tiles = tiles.New(s.rule, s.kernelRule(), s.threadCount())
	}
	s.tiles.MaxTiles = int(s.maxTiles(s.hashBytes()))
	err := s.tiles.Load(tree, &s.halt)
	if err != nil && !isHalted(err) {
		s.drop(Tiles)
	}
	return err
}

// useHashLife makes HashLife the holder.
func (s *steppers) useHashLife(deadline hashlife.Deadline) error {
	if s.hashBytes() > max(s.memoryLimit(), largeDrop) {
		s.drop(HashLife) // the limit was lowered
	}
	if s.hash == nil {
		s.hash = hashlife.New(s.kernelRule(), s.threadCount())
	}
	s.hash.MaxBytes = s.memoryLimit() - s.tileBytes()
	if s.holder != HashLife {
		if err := s.hash.Load(inRange(s.presentTree()), deadline); err != nil {
			return err
		}
		s.holder = HashLife
	}
	return nil
}

// largeDrop is the size from which dropped memory is taken back at once, lest it count twice against the limit.
const largeDrop = 16 << 20

// drop frees a stepper, and reports whether there was one.
func (s *steppers) drop(e Engine) bool {
	if s.holder == e {
		s.tree, s.holder = inRange(s.presentTree()), nobody
	}
	var freed int64
	if e == Tiles {
		freed, s.tiles = s.tileBytes(), nil
	} else {
		freed, s.hash = s.hashBytes(), nil
	}
	if freed >= largeDrop {
		debug.FreeOSMemory()
	}
	return freed > 0
}

package hashlife

import "lifescope/life/internal/stepper"

// Shares of the limit, in hundredths. A collection copies what survives, so
// both are held at once; the rest is left for the trees that Tree returns.
const (
	storeShare    = 55
	survivorShare = 20
)

// makeRoom grows the store's table if the memory allows it, and otherwise collects.
func (u *Universe) makeRoom(limits stepper.Limits) error {
	s := u.store
	s.limit = max(limits.MaxBytes()/100*storeShare, 2*minTableBytes)
	u.pool.limit = s.limit
	switch {
	case s.bytes() > s.limit, s.tableFull() && !s.canGrow():
		if err := u.collect(true, limits); err != nil {
			return err
		}
		u.collections++
		return nil
	case s.tableFull() && !s.grow(s.bytes()+u.pool.table.bytes() <= s.limit, len(u.workers), limits):
		return stepper.ErrHalted
	}
	s.crowded.Store(false)
	return nil
}

// collect copies to a new store the pattern, the unfinished work, and if asked as many of their
// results as fit. The old store is untouched until the end, so it can be halted at any time.
func (u *Universe) collect(results bool, limits stepper.Limits) error {
	old := u.store
	quota := max(limits.MaxBytes()/100*survivorShare, 3*minTableBytes/2)
	c := copier{
		old: old, fresh: maker{store: newStore(&u.pool, quota)}, limits: limits,
		nodes: make([]ref, old.nodeCount), leaves: make([]ref, old.leafCount),
	}
	root := halves{c.copy(u.root[0]), c.copy(u.root[1])}
	for _, w := range u.workers {
		for _, square := range w.kept {
			c.copyResults(square)
		}
		w.kept = nil // if they do not fit, the next try is a shorter step
	}
	if c.err != nil {
		c.fresh.retire()
		return c.err
	}
	for i := 0; results && i < len(c.copied) && c.err == nil; i++ {
		c.copyResults(c.copied[i])
	}
	old.retire()
	u.root = root
	u.useStore(c.fresh.store)
	u.store.limit = old.limit
	if u.store.tableFull() && !u.store.grow(false, 1, limits) {
		return stepper.ErrHalted
	}
	u.store.crowded.Store(false)
	return nil
}

// shed gives up all memory but the pattern's.
func (u *Universe) shed(limits stepper.Limits) error {
	u.forgetWork()
	// Spare chunks lie among those in use, so only a new pool lets them go.
	old := u.pool
	u.pool, u.store.pool = pool{}, &old
	err := u.collect(false, limits)
	if u.store.pool == &old {
		u.pool, u.store.pool = old, &u.pool
	}
	return err
}

type copier struct {
	old           *store
	fresh         maker
	limits        stepper.Limits
	nodes, leaves []ref // the new ref for each old one, or 0
	copied        []ref // old nodes, in the order in which they were copied
	err           error
}

// copy returns a square's ref in the fresh store, which means nothing once c.err is set.
func (c *copier) copy(square ref) ref {
	if square == 0 || !c.reserve() {
		return 0
	}
	if square >= leafBit {
		moved := &c.leaves[square&^leafBit]
		if *moved == 0 {
			*moved = c.fresh.internLeaf(c.old.leaf(square))
		}
		return *moved
	}
	if c.nodes[square] == 0 {
		quarters := c.old.node(square).quarters
		for i, quarter := range quarters {
			quarters[i] = c.copy(quarter)
		}
		if c.err != nil {
			return 0
		}
		c.nodes[square] = c.fresh.join(quarters)
		c.copied = append(c.copied, square)
	}
	return c.nodes[square]
}

// reserve makes room for one more square, or sets c.err.
func (c *copier) reserve() bool {
	switch s := c.fresh.store; {
	case c.err != nil:
	case c.limits.Halted():
		c.err = stepper.ErrHalted
	case !s.crowded.Load():
	case s.bytes() > s.limit || !s.canGrow():
		c.err = stepper.ErrFull
	case !s.grow(false, 1, c.limits):
		c.err = stepper.ErrHalted
	default:
		s.crowded.Store(false)
	}
	return c.err == nil
}

func (c *copier) copyResults(square ref) {
	if square == 0 {
		return
	}
	from, to := c.old.node(square), c.fresh.node(c.copy(square))
	if full := from.full.Load(); full != 0 {
		if result := c.copy(ref(^full)); c.err == nil {
			to.full.Store(uint32(^result))
		}
	}
	if partial := from.partial.Load(); partial != 0 {
		if result := c.copy(ref(^partial)); c.err == nil {
			to.partial.Store(partial>>32<<32 | uint64(^result))
		}
	}
}

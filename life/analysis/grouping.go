package analysis

import "context"

// grouping finds out which cells belong together by watching them evolve.
//
// Cells that touch are of one group, and a cell of the next generation belongs
// to the group that made it. Groups merge wherever a cell's fate differs from
// what they would have done separately. So the quarters of a pulsar come
// together, and the two blocks of a bi-block never do.
//
// A merge takes effect only in the next generation. Otherwise the groups would
// depend on the order of the cells, and so on how the pattern is turned.
type grouping struct {
	world   world
	t       int64
	live    cells
	labels  []int32    // of live
	merged  forest     // of labels
	inReach rangeIndex // of live, in a Ranged rule
}

func newGrouping(ctx context.Context, w world, live cells, t int64) *grouping {
	g := &grouping{world: w, t: t, live: live, labels: newForest(len(live)), merged: newForest(len(live))}
	if w.ranged != nil {
		g.joinInRange(ctx)
		return g
	}
	for i := 1; i < len(live) && w.transition != nil; i++ {
		if live[i] == live[i-1] {
			g.merged.union(int32(i-1), int32(i))
		}
	}
	g.visit(ctx, func(n *neighbourhood, shares []share) {
		if n.block&centreBit != 0 {
			g.merged.join(shares)
		}
	})
	return g
}

func (g *grouping) step(ctx context.Context) {
	if g.world.ranged != nil {
		g.stepRanged(ctx)
		return
	}
	law := g.world.law(g.t)
	live, labels := make(cells, 0, len(g.live)), make([]int32, 0, len(g.live))
	g.visit(ctx, func(n *neighbourhood, shares []share) {
		makers, maker := 0, int32(0)
		for _, s := range shares {
			if law.next(s.block, &n.states) != 0 {
				makers++
				maker = s.group
			}
		}
		next := law.next(n.block, &n.states)
		if n.block&centreBit != 0 || makers > 1 || (next != 0) != (makers == 1) {
			maker = g.merged.join(shares)
		}
		for range next {
			live, labels = append(live, n.centre), append(labels, maker)
		}
	})
	g.live, g.labels = live, labels
	g.t++
}

// share is what one group has in a neighbourhood.
type share struct {
	group int32
	block int
}

func addShare(shares []share, group int32, block int) []share {
	for i := range shares {
		if shares[i].group == group {
			shares[i].block |= block
			return shares
		}
	}
	return append(shares, share{group, block})
}

// visit divides every neighbourhood among the groups present in it, as they were before the visit.
func (g *grouping) visit(ctx context.Context, each func(*neighbourhood, []share)) {
	for i, label := range g.labels {
		if stopped(ctx, i) {
			return
		}
		g.labels[i] = g.merged.root(label)
	}
	live, labels := g.withImages(ctx)
	scan := live.scan
	if g.world.transition != nil {
		var distinct []int32
		for i := range live.runs() {
			distinct = append(distinct, labels[i])
		}
		scan, labels = live.scanStates, distinct
	}
	room := make([]share, 0, 9)
	scan(ctx, func(n *neighbourhood) {
		if !g.world.area.Contains(n.centre) {
			return
		}
		shares := room
		for row, i := range n.ends {
			for bit := 0b100 << (3 * row); bit >= 1<<(3*row); bit >>= 1 {
				if n.block&bit == 0 {
					continue
				}
				i--
				if g.world.neighbours&bit != 0 {
					shares = addShare(shares, labels[i], bit)
				}
			}
		}
		each(n, shares)
	})
}

// withImages labels the result of world.withImages.
func (g *grouping) withImages(ctx context.Context) (cells, []int32) {
	all := g.world.withImages(ctx, g.live)
	if len(all) == len(g.live) {
		return g.live, g.labels
	}
	labels := make([]int32, len(all))
	for i, c := range all {
		if stopped(ctx, i) {
			return nil, nil
		}
		labels[i] = g.labels[g.live.find(g.world.home(c))]
	}
	return all, labels
}

// groups returns the live cells, group by group, or nothing if ctx ends.
func (g *grouping) groups(ctx context.Context) []cells {
	numbers := make([]int32, len(g.merged)) // by root, counting from 1
	var sizes []int32
	for i, label := range g.labels {
		if stopped(ctx, i) {
			return nil
		}
		root := g.merged.root(label)
		if numbers[root] == 0 {
			sizes = append(sizes, 0)
			numbers[root] = int32(len(sizes))
		}
		g.labels[i] = root
		sizes[numbers[root]-1]++
	}
	groups, room := make([]cells, len(sizes)), make(cells, len(g.live))
	for i, size := range sizes {
		groups[i], room = room[:0:size], room[size:]
	}
	for i, c := range g.live {
		if stopped(ctx, i) {
			return nil
		}
		group := &groups[numbers[g.labels[i]]-1]
		*group = append(*group, c)
	}
	return groups
}

// forest is a union-find forest: each number's parent.
type forest []int32

func newForest(size int) forest {
	f := make(forest, size)
	for i := range f {
		f[i] = int32(i)
	}
	return f
}

func (f forest) root(n int32) int32 {
	for f[n] != n {
		f[n] = f[f[n]]
		n = f[n]
	}
	return n
}

func (f forest) union(a, b int32) { f[f.root(b)] = f.root(a) }

// join merges the groups of the shares, and returns one of them.
func (f forest) join(shares []share) int32 {
	for _, s := range shares[1:] {
		f.union(shares[0].group, s.group)
	}
	return shares[0].group
}

package analysis

import "slices"

// grouping finds out which cells belong together by watching them evolve.
//
// Every cell starts in a group of its own, and a cell of the next generation
// belongs to the group that made it. Groups merge wherever a cell's fate differs
// from what they would have done separately. So the quarters of a pulsar come
// together, and the two blocks of a bi-block never do.
type grouping struct {
	world      world
	influences int
	t          int64
	live       cells
	labels     []int32 // of live
	parents    []int32 // a union-find forest of labels
}

func newGrouping(w world, live cells, t int64) *grouping {
	labels := make([]int32, len(live))
	for i := range labels {
		labels[i] = int32(i)
	}
	return &grouping{w, w.influences(), t, live, labels, slices.Clone(labels)}
}

func (g *grouping) root(label int32) int32 {
	for g.parents[label] != label {
		g.parents[label] = g.parents[g.parents[label]]
		label = g.parents[label]
	}
	return label
}

// share is what one group has in a neighbourhood.
type share struct {
	group int32
	block int
}

func (g *grouping) step() {
	live, labels := g.withImages()
	table := g.world.table(g.t)
	g.live, g.labels = make(cells, 0, len(live)), make([]int32, 0, len(live))
	g.t++
	shares := make([]share, 0, 9)
	live.scan(func(n *neighbourhood) {
		if !g.world.area.Contains(n.centre) {
			return
		}
		shares = g.appendShares(shares[:0], n, labels)
		makers, maker := 0, int32(0)
		for _, s := range shares {
			if table[s.block] {
				makers, maker = makers+1, s.group
			}
		}
		alive := table[n.block]
		if makers > 1 || alive != (makers == 1) {
			maker = shares[0].group
			for _, s := range shares {
				g.parents[s.group] = maker
			}
		}
		if alive {
			g.live, g.labels = append(g.live, n.centre), append(g.labels, maker)
		}
	})
}

// appendShares divides a neighbourhood among the groups present in it.
func (g *grouping) appendShares(shares []share, n *neighbourhood, labels []int32) []share {
	for row, i := range n.ends {
		for bit := 0b100 << (3 * row); bit >= 1<<(3*row); bit >>= 1 {
			if n.block&bit == 0 {
				continue
			}
			i--
			if g.influences&bit == 0 {
				continue
			}
			group := g.root(labels[i])
			if at := slices.IndexFunc(shares, func(s share) bool { return s.group == group }); at >= 0 {
				shares[at].block |= bit
			} else {
				shares = append(shares, share{group, bit})
			}
		}
	}
	return shares
}

// withImages labels the result of world.withImages.
func (g *grouping) withImages() (cells, []int32) {
	all := g.world.withImages(g.live)
	if len(all) == len(g.live) {
		return g.live, g.labels
	}
	labels := make([]int32, len(all))
	for i, c := range all {
		original, _ := slices.BinarySearchFunc(g.live, g.world.wrap(c), readingOrder)
		labels[i] = g.labels[original]
	}
	return all, labels
}

// groups returns the live cells, group by group.
func (g *grouping) groups() []cells {
	var groups []cells
	numbers := make([]int32, len(g.parents)) // by root, counting from 1
	for i, c := range g.live {
		root := g.root(g.labels[i])
		if numbers[root] == 0 {
			groups = append(groups, nil)
			numbers[root] = int32(len(groups))
		}
		groups[numbers[root]-1] = append(groups[numbers[root]-1], c)
	}
	return groups
}

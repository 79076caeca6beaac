package analysis

import (
	"context"
	"slices"

	"lifescope/life/plane"
	"lifescope/life/rule"
)

// division deals the islands of a still life or oscillator into objects, as
// apgsearch does. An island is a set of touching cells, all phases laid over one
// another. The objects are as many sets of islands as can each run alone just as
// they do together.
//
// Whatever is ever alive touches only its own island, so islands affect one
// another in one way: by crowding a dead cell that some would bring to life.
type division struct {
	visited  cells
	islands  []int32 // of visited
	contacts []contact
	sets     forest // of islands
}

// contact is a dead cell with several islands round it.
type contact struct {
	law    law
	states rule.Block
	shares []share
}

// objects returns the cells of each object in phase 0 of a stationary orbit on the endless plane.
func (o *orbit) objects(ctx context.Context, w world) []cells {
	d := newDivision(ctx, w, o.visited, o.phases, o.parity)
	turn := plane.Unchanged
	if choice := d.mergeForced(ctx, d.sets); choice != nil {
		// Which of equally good divisions is found first must not depend on how the orbit lies.
		var first int64
		turn, first = o.standardPose(ctx, w)
		phases := slices.Concat(o.phases[first:], o.phases[:first])
		for i, phase := range phases {
			phases[i] = phase.turned(ctx, turn)
		}
		d = newDivision(ctx, w, o.visited.turned(ctx, turn), phases, o.parity+first)
		d.choose(ctx)
	}
	if ctx.Err() != nil {
		return nil
	}
	g := grouping{live: o.phases[0], labels: make([]int32, len(o.phases[0])), merged: d.sets}
	for i, c := range g.live {
		if stopped(ctx, i) {
			return nil
		}
		g.labels[i] = d.islands[d.visited.find(turn.Apply(c))]
	}
	return g.groups(ctx)
}

// newDivision starts with every island in a set of its own. The first phase is that of time t.
func newDivision(ctx context.Context, w world, visited cells, phases []cells, t int64) *division {
	d := &division{visited: visited, islands: make([]int32, len(visited))}
	islands := newGrouping(ctx, w, visited, 0).groups(ctx)
	d.sets = newForest(len(islands))
	if len(islands) < 2 {
		return d
	}
	for number, island := range islands {
		for i, c := range island {
			if stopped(ctx, i) {
				return d
			}
			d.islands[visited.find(c)] = int32(number)
		}
	}
	for elapsed, phase := range phases {
		g := grouping{world: w, live: phase, labels: make([]int32, len(phase)), merged: d.sets}
		for i, c := range phase {
			if stopped(ctx, i) {
				return d
			}
			g.labels[i] = d.islands[visited.find(c)]
		}
		law := w.law(t + int64(elapsed))
		g.visit(ctx, func(n *neighbourhood, shares []share) {
			c := contact{law: law, states: n.states}
			// Two islands that make no birth apart make none together either, for the cell stays dead.
			if len(shares) > 2 || len(shares) == 2 && (c.isBornOf(shares[0]) || c.isBornOf(shares[1])) {
				c.shares = slices.Clone(shares)
				d.contacts = append(d.contacts, c)
			}
		})
	}
	return d
}

func (c *contact) isBornOf(s share) bool { return c.law.next(s.block, &c.states) != 0 }

// birth returns the sets round the cell, led by one that would bring it to life, or nil if none would.
func (c *contact) birth(sets forest) []share {
	var shares []share
	for _, s := range c.shares {
		shares = addShare(shares, sets.root(s.group), s.block)
	}
	maker := slices.IndexFunc(shares, c.isBornOf)
	if maker < 0 || len(shares) == 1 {
		return nil
	}
	shares[0], shares[maker] = shares[maker], shares[0]
	return shares
}

// mergeForced merges sets where only one other can prevent a birth. It returns a birth that is left, if any.
func (d *division) mergeForced(ctx context.Context, sets forest) (choice []share) {
	for again := true; again; {
		again, choice = false, nil
		for i, c := range d.contacts {
			if stopped(ctx, i) {
				return nil
			}
			switch shares := c.birth(sets); {
			case len(shares) == 2:
				sets.join(shares)
				again = true
			case choice == nil:
				choice = shares
			}
		}
	}
	return choice
}

// maxChoiceWork bounds the contacts and islands that choose looks at. Past it, the best division so far stands.
const maxChoiceWork = 1 << 20

// choose tries each way of preventing each birth, and keeps the one that leaves the most sets.
func (d *division) choose(ctx context.Context) {
	apart, most, work := d.sets, 1, 0
	d.sets = make(forest, len(apart)) // all in one set, which always works
	var try func(sets forest)
	try = func(sets forest) {
		work += len(d.contacts) + len(sets)
		choice := d.mergeForced(ctx, sets)
		count := 0
		for n, parent := range sets {
			if int32(n) == parent {
				count++
			}
		}
		if count <= most {
			return
		}
		if choice == nil {
			d.sets, most = sets, count
			return
		}
		for _, other := range choice[1:] {
			if work < maxChoiceWork {
				next := slices.Clone(sets)
				next.union(choice[0].group, other.group)
				try(next)
			}
		}
	}
	try(apart)
}

// standardPose returns the orientation and phase in which the orbit's list of cells comes first.
func (o *orbit) standardPose(ctx context.Context, w world) (turn plane.Orientation, phase int64) {
	var best cells
	for _, symmetry := range w.symmetries() {
		for i, live := range o.phases {
			if (o.parity+int64(i)+w.evenAt)%w.stride != 0 || ctx.Err() != nil {
				continue
			}
			live = live.turned(ctx, symmetry)
			live = live.moved(live[0].Mul(-1))
			if best == nil || slices.CompareFunc(live, best, readingOrder) < 0 {
				best, turn, phase = live, symmetry, int64(i)
			}
		}
	}
	return turn, phase
}

// touches reports whether two stationary bodies visit cells that touch, at whatever times.
func (w world) touches(ctx context.Context, a, b body) bool {
	if len(a.visited) > len(b.visited) {
		a, b = b, a
	}
	// On a torus, the copy of a that is nearest to b.
	offset := w.wrap(a.envelope.Min.Add(a.origin).Sub(b.envelope.Min.Add(b.origin))).Add(b.envelope.Min).Sub(a.envelope.Min)
	for i, c := range a.visited {
		if stopped(ctx, i) {
			return false
		}
		for bit := range int64(9) {
			neighbour := c.Add(offset).Add(plane.Cell{X: bit%3 - 1, Y: bit/3 - 1})
			if w.neighbours>>bit&1 != 0 && b.envelope.Contains(neighbour) && b.visited.has(neighbour) {
				return true
			}
		}
	}
	return false
}

package rulefile

import (
	"errors"
	"slices"

	"lifescope/life/internal/ruletree"
)

// A table is compiled as an automaton is made deterministic: a node stands for the list of rows that
// still match, and equal lists share a node. The centre is asked for first: lines for different centres
// have little in common, and with the centre last the tree can be the product of what is now a sum.

// row is a pattern in its upper 24 bits, and the new state in the lowest 8.
type row = uint32

// maxWork limits the rows and entries that compiling may handle, to a second or two.
const maxWork = 100_000_000

var errTooInvolved = errors.New("the table is too large: compiling it would pass the limit of 100 million steps")

type compiler struct {
	*patterns
	rows    []row
	centres []uint32  // for each row, the number of its centre's set
	classOf []uint8   // for each state
	firsts  []uint8   // a state of each class
	inSet   [][]uint8 // the classes in each set, as far as they have been needed

	builder *ruletree.Builder
	known   map[string]uint32 // nodes by their lists
	lists   [][][]row         // for each depth and class
	entries [8][256]uint32    // the same
	seen    []uint32          // for each pattern, the stamp of the last list that had it
	stamp   uint32
}

func (t *table) compile() (ruletree.Packed, error) {
	c := &compiler{patterns: newPatterns(t.states, t.symmetry.permute), known: map[string]uint32{}}
	ring := t.hood.ring
	centres, err := c.expand(t)
	if err != nil {
		return ruletree.Packed{}, err
	}
	c.classOf, c.firsts = c.classes(t.states)
	c.builder = ruletree.NewBuilder(len(c.firsts), append([]int{ruletree.Centre}, ring...))
	for range ring {
		c.lists = append(c.lists, make([][]row, len(c.firsts)))
	}
	anything := c.of(make([]uint32, len(ring)))
	roots := make([]uint32, t.states)
	var list []row
	for state := range roots {
		list = list[:0]
		for i, r := range c.rows {
			if centres.values[c.centres[i]].has(uint8(state)) {
				list = append(list, r)
			}
		}
		c.work += len(list)
		list = append(list, anything<<8|row(state)) // with no match a cell stays as it is
		roots[state] = c.node(0, list)
	}
	if c.tooLarge() {
		return ruletree.Packed{}, atLine(t.line, ruletree.ErrTooLarge)
	}
	if c.exhausted() {
		return ruletree.Packed{}, atLine(t.line, errTooInvolved)
	}
	return c.builder.PackClasses(roots, c.classOf), nil
}

// expand lists the rows in the order in which they are tried, and returns the sets that their centres refer to.
func (c *compiler) expand(t *table) (centres numbered[stateSet], err error) {
	size := len(t.hood.ring)
	ring, image := make([]uint32, size), make([]uint32, size)
	emptyMatched := false
	for _, tr := range t.transitions {
		for sets := range tr.bindings {
			var result row
			for state := range sets[size+1].members {
				result = row(state)
			}
			if !emptyMatched && !slices.ContainsFunc(sets[:size+1], func(s stateSet) bool { return !s.has(0) }) {
				if result != 0 {
					return centres, atLine(tr.line, errBackground)
				}
				emptyMatched = true
			}
			for i := range ring {
				ring[i] = c.sets.of(sets[1+i])
			}
			centre := centres.of(sets[0])
			for _, entries := range t.symmetry.images {
				for place, entry := range entries {
					image[place] = ring[entry]
				}
				if c.permute {
					slices.Sort(image)
				}
				c.rows = append(c.rows, c.of(image)<<8|result)
				c.centres = append(c.centres, centre)
			}
		}
	}
	return centres, nil
}

func (c *compiler) exhausted() bool {
	return c.work > maxWork || len(c.always) > 1<<23 || c.tooLarge()
}

func (c *compiler) tooLarge() bool { return c.builder.Count()*len(c.classOf) > ruletree.MaxEntries }

// node returns the node, or at the end the state, for a list that ends with a row that always matches.
func (c *compiler) node(depth int, list []row) uint32 {
	if depth == len(c.lists) {
		return list[0] & 0xff
	}
	list = c.tidy(list)
	if at, ok := c.known[string(ruletree.Bytes(list))]; ok || c.exhausted() {
		return at
	}
	// A new node also takes memory, so it counts for more.
	c.work += 100 + 4*len(list) + 4*len(c.firsts)
	next := c.lists[depth]
	for class := range next {
		next[class] = next[class][:0]
	}
	spread := 0
	for _, r := range list {
		for _, move := range c.after(r >> 8) {
			classes := c.classesIn(move.set)
			for _, class := range classes {
				next[class] = append(next[class], move.rest<<8|r&0xff)
			}
			spread += len(classes)
		}
		if spread > maxWork/10 || c.work > maxWork {
			c.work += maxWork // a node that spreads so far fills the memory, and its children would pass the limit
			return 0
		}
	}
	c.work += spread
	entries := c.entries[depth][:len(next)]
	for from, to := 0, 1; from < len(next); to++ {
		if to < len(next) && slices.Equal(next[to], next[from]) {
			continue
		}
		for node := c.node(depth+1, next[from]); from < to; from++ {
			entries[from] = node
		}
	}
	at := c.builder.Node(1+depth, entries)
	c.known[string(ruletree.Bytes(list))] = at
	return at
}

// tidy drops the rows that cannot decide anything and sorts those whose order cannot, so that more lists are equal.
func (c *compiler) tidy(list []row) []row {
	c.stamp++
	c.seen = append(c.seen, make([]uint32, len(c.always)-len(c.seen))...)
	kept := list[:0]
	for _, r := range list {
		pattern := r >> 8
		if c.always[pattern] {
			for len(kept) > 0 && uint8(kept[len(kept)-1]) == uint8(r) {
				kept = kept[:len(kept)-1]
			}
			kept = append(kept, r)
			break
		}
		if c.seen[pattern] != c.stamp {
			c.seen[pattern] = c.stamp
			kept = append(kept, r)
		}
	}
	for from, to := 0, 1; to < len(kept); to++ {
		if uint8(kept[to]) != uint8(kept[from]) {
			slices.Sort(kept[from:to])
			from = to
		}
	}
	return kept
}

func (c *compiler) classesIn(set uint32) []uint8 {
	for int(set) >= len(c.inSet) {
		var classes []uint8
		for class, state := range c.firsts {
			if c.sets.values[len(c.inSet)].has(state) {
				classes = append(classes, uint8(class))
			}
		}
		c.inSet = append(c.inSet, classes)
	}
	return c.inSet[set]
}

package pattern

import (
	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

// canvas collects cells in any order, within a memory budget.
type canvas struct {
	builder quad.Builder
	budget  *memoryBudget
	leaves  int // already paid for
	// A leaf far from all others needs a chain of ancestors of its own. Noting
	// every fifth ancestor estimates their number at little cost.
	ancestors map[ancestor]struct{}
}

type ancestor struct {
	x, y  int64
	level int
}

const (
	ancestorStride = 5
	leafCost       = quad.LeafBytes + quad.NodeBytes/2
)

func (c *canvas) set(x, y int64) error {
	c.builder.Set(x, y)
	return c.settle(x, y)
}

// setBits makes the cell (x+i, y) alive for each bit i that is set in row.
func (c *canvas) setBits(x, y int64, row uint64) error {
	c.builder.SetBits(x, y, row)
	return c.settle(x, y)
}

// settle pays for any leaves that drawing at (x, y) has added.
func (c *canvas) settle(x, y int64) error {
	if c.builder.Leaves() == c.leaves {
		return nil
	}
	return c.pay(x, y)
}

func (c *canvas) pay(x, y int64) error {
	if c.ancestors == nil {
		c.ancestors = map[ancestor]struct{}{}
	}
	known := len(c.ancestors)
	for level := quad.LeafLevel + ancestorStride; level < quad.MaxLevel; level += ancestorStride {
		square := ancestor{x >> level, y >> level, level}
		if _, ok := c.ancestors[square]; ok {
			break
		}
		c.ancestors[square] = struct{}{}
	}
	cost := (c.builder.Leaves()-c.leaves)*leafCost + (len(c.ancestors)-known)*ancestorStride*quad.NodeBytes
	c.leaves = c.builder.Leaves()
	return c.budget.spend(int64(cost))
}

func (c *canvas) shape() (life.Shape, error) {
	tree, err := c.builder.Tree()
	return life.Shape(tree), err
}

// inRange reports whether a coordinate is within the plane.
func inRange(coordinate int64) bool { return -plane.Limit <= coordinate && coordinate <= plane.Limit }

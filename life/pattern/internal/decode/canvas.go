package decode

import (
	"math"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/plane"
)

// canvas collects cells in any order, within a memory budget.
type canvas struct {
	builder quad.Builder
	budget  *limit.Budget
	paid    int64
}

func (c *canvas) set(x, y int64) error {
	c.builder.Set(x, y)
	return c.settle()
}

// settle pays for any leaves that drawing has added.
func (c *canvas) settle() error {
	owed := c.builder.Bytes() - c.paid
	if owed == 0 {
		return nil
	}
	c.paid += owed
	return c.budget.Spend(owed)
}

func (c *canvas) Finish() (life.Shape, plane.Rect, error) {
	tree, err := c.builder.TreeWithin(quad.NewMeter(c.budget.Context().Err, math.MaxInt64))
	return life.Shape(tree), tree.Bounds(), err
}

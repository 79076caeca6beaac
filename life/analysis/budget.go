package analysis

import (
	"context"
	"fmt"
	"slices"

	"lifescope/life"
	"lifescope/life/internal/quad"
)

// budget is the bytes that a search, or a part of one, may take.
type budget int64

func budgetOf(maxMemory int64) budget {
	if maxMemory < 1 {
		return budget(life.DefaultMaxMemory())
	}
	return budget(maxMemory)
}

// What lists take, with room for their garbage.
const (
	cellBytes   = 16
	listedBytes = 64  // for a cell that is grouped and stepped
	bodyBytes   = 256 // for a body, in the ash and its indexes
)

// without returns what is left beside shapes that are kept, and at least a byte.
func (b budget) without(ctx context.Context, shapes ...life.Shape) budget {
	left := b
	for i, s := range shapes {
		if slices.Contains(shapes[:i], s) {
			continue
		}
		// Measuring walks the tree, so a shape that is small even with nothing shared is not measured.
		bytes := quad.Tree(s).LeafCount() * (quad.LeafBytes + quad.NodeBytes)
		if bytes > int64(b)/16 {
			bytes, _ = s.FootprintContext(ctx, life.Shape{}) // The caller will notice that ctx has ended.
		}
		left -= budget(bytes)
	}
	return max(left, 1)
}

// exceeded is the error for something that does not fit in a search's whole budget.
func (b budget) exceeded(what string) error {
	return fmt.Errorf("%w: %s within the limit of %.4g MiB", life.ErrMemoryLimit, what, float64(b)/(1<<20))
}

// stopped reports whether ctx has ended, but looks only at every so many turns of a loop.
func stopped(ctx context.Context, turn int) bool { return turn%4096 == 0 && ctx.Err() != nil }

// sortUntil sorts, unless ctx ends. All items then compare equal, which finishes the sort in a pass or two.
func sortUntil[T any](ctx context.Context, items []T, compare func(a, b T) int) {
	if len(items) < 1<<14 {
		slices.SortFunc(items, compare)
		return
	}
	turn := 0
	slices.SortFunc(items, func(a, b T) int {
		if stopped(ctx, turn) {
			return 0
		}
		turn++
		return compare(a, b)
	})
}

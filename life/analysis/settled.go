package analysis

import (
	"context"

	"lifescope/life"
)

// maxQuickPopulation is the most cells that Settled looks at.
const maxQuickPopulation = 1 << 20

// Settled reports whether s has already settled or died. It is never true
// wrongly, but it is meant to be asked often, so it gives up early on long
// periods and very large patterns.
func Settled(ctx context.Context, s life.Snapshot) bool { return SettledWithin(ctx, s, 0) }

// SettledWithin is Settled under a limit like Options.MaxMemory. It is false for what does not fit.
func SettledWithin(ctx context.Context, s life.Snapshot, maxMemory int64) bool {
	memory := budgetOf(maxMemory)
	sub, err := subjectOf(ctx, s, memory)
	if err != nil || sub.elapsed > 0 {
		return false
	}
	s = sub.Snapshot
	if s.Empty() || listLength(s.Shape) > maxQuickPopulation {
		return s.Empty()
	}
	r, err := startRun(s, memory, life.WithThreads(1))
	if err != nil {
		return false
	}
	trend, err := r.watch(ctx, allowance{work: 2e5, least: 192, most: 1024}.generations(s.Count()))
	if err != nil {
		return false
	}
	sep := separator{world: worldOf(s), memory: memory}
	_, settled, err := sep.separate(ctx, s.Shape, 0, levelPatience(trend, s.Count()))
	return settled && err == nil
}

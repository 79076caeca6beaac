package life

import (
	"context"
	"math"

	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
)

// SnapshotLater is SnapshotContext in two parts, for showing a run without holding it up. It sets aside the present
// generation, which on tiles is a small part of the cost. Any goroutine may then call finish, while the Organism goes on.
func (o *Organism) SnapshotLater(ctx context.Context) (finish func() (Snapshot, error)) {
	draft := o.draft(ctx)
	if draft == nil {
		snapshot, err := o.SnapshotContext(ctx)
		return func() (Snapshot, error) { return snapshot, err }
	}
	r, generation := o.rule, o.generation
	return func() (Snapshot, error) {
		if err := ctx.Err(); err != nil {
			return Snapshot{}, err
		}
		tree, err := draft(quad.NewMeter(ctx.Err, math.MaxInt64))
		return Snapshot{Shape: Shape(tree), Rule: r, Generation: generation}, err
	}
}

func (o *Organism) draft(ctx context.Context) (draft stepper.Draft) {
	o.halt.Store(false)
	defer o.haltWith(ctx)()
	o.takeInserted()
	chooser := o.chooser()
	chooser.Look(true, func() { draft = chooser.Draft(o.limits()) })
	return draft
}

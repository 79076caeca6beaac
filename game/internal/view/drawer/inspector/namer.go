package inspector

import (
	"context"
	"time"

	"lifescope/game/internal/task"
	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
)

const restingTime = 400 * time.Millisecond

// Namer names the small object on which the cursor rests.
type Namer struct {
	Budget *task.Budget

	subject life.Snapshot
	cell    plane.Cell
	since   time.Time
	search  *task.Task[analysis.Object] // nil until the cursor has rested
}

// Name is called every tick, and gives the object's caption and place once they
// are known. resting says that the pattern is paused and the cursor idle over the cell.
func (n *Namer) Name(now time.Time, s life.Snapshot, cell plane.Cell, resting bool) (text string, area plane.Rect, ok bool) {
	object, _ := n.search.Poll()
	found := !object.Shape.Empty()
	area = object.Shape.Bounds()
	stillOnIt := cell == n.cell || found && object.Shape.Crop(plane.Span(cell, cell).Grow(1)).Count() > 0
	switch {
	case !resting || s != n.subject || !stillOnIt || n.since.IsZero():
		n.Close()
		*n = Namer{Budget: n.Budget, subject: s, cell: cell, since: now}
	case found:
		return wording.Caption(object.Identity), area, true
	case n.search == nil && now.Sub(n.since) >= restingTime:
		n.search = task.Spend(n.Budget, task.Unasked, func(ctx context.Context, share task.Share) analysis.Object {
			object, _ := analysis.ObjectAtWithin(ctx, s, cell, share.Memory)
			return object
		})
	}
	return "", plane.Rect{}, false
}

// Close stops any search.
func (n *Namer) Close() { n.search.Cancel() }

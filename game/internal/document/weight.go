package document

import (
	"context"
	"slices"

	"lifescope/game/internal/task"
	"lifescope/life"
)

// weighing weighs a document's cells in the background, each shape only once.
type weighing struct {
	bytes map[life.Shape]int64 // beyond the shape before; never changed once made
	total int64
	task  *task.Task[map[life.Shape]int64]
}

// Weight returns the memory that the seed, the edits and the present took when last weighed.
func (d *Document) Weight() int64 { return d.weighing.total }

// Weigh brings Weight up to date, and reports whether it is. Call it until then.
func (d *Document) Weigh() (known bool) {
	s := &d.weighing
	if s.task != nil {
		bytes, done := s.task.Poll()
		if !done {
			return false
		}
		*s = weighing{bytes: bytes}
		for _, n := range bytes {
			s.total += n
		}
	}
	shapes, weighed := d.shapes(), s.bytes
	isNew := func(shape life.Shape) bool {
		_, known := weighed[shape]
		return !known
	}
	if len(shapes) == len(weighed) && !slices.ContainsFunc(shapes, isNew) {
		return true
	}
	s.task = task.Start(func(ctx context.Context) map[life.Shape]int64 {
		bytes, before := map[life.Shape]int64{}, life.Shape{}
		for _, shape := range shapes {
			bytes[shape] = weighed[shape]
			if isNew(shape) {
				bytes[shape], _ = shape.FootprintContext(ctx, before) // It fails only once the document is closed.
			}
			before = shape
		}
		return bytes
	})
	return false
}

// shapes returns the different ones that the timeline holds, in order.
func (d *Document) shapes() (shapes []life.Shape) {
	record, seen := d.Sim.Record(), map[life.Shape]bool{}
	add := func(shape life.Shape) {
		if !seen[shape] {
			seen[shape] = true
			shapes = append(shapes, shape)
		}
	}
	for _, line := range slices.Insert(record.Aside, 0, record.Line) {
		for _, era := range line.Eras {
			add(era.Start.Shape)
		}
	}
	add(record.Present.Shape)
	return shapes
}

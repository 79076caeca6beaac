package editor

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"lifescope/game/internal/metered"
	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/plane"
)

// Work on up to this many cells, or on an area of up to this many, takes well under a frame.
const (
	lightCount = 2048
	lightArea  = 512 * 512

	lightGenerations = 8
	// lightMemory is ample for such work, which is over too soon to claim from the budget.
	lightMemory = 16 << 20
)

// workbench is everything that an operation may read or change, and the work by which it does so.
// It shares only immutable values with the editor, so an operation can take it to another goroutine.
type workbench struct {
	pattern   life.Snapshot
	selection selection
	float     *floating
	labels    labels
	notice    string // for the user
	then      func() // for the game loop, once the operation has succeeded

	work
}

// operation is one command of the editor.
type operation struct {
	name  string // of its undo step
	light func(workbench) bool
	apply func(*workbench) error
}

// queue holds operations in the order given, while the first runs in the background.
type queue struct {
	operations []operation
	task       *task.Task[workbench]
	before     life.Shape // what the task was given
	progress   *progress
}

func (q *queue) busy() bool { return len(q.operations) > 0 }

func (q *queue) clear() {
	q.task.Cancel()
	*q = queue{}
}

// Working returns the name of the edit that is running in the background.
func (e *Editor) Working() (name string, ok bool) {
	if !e.queue.busy() {
		return "", false
	}
	return e.queue.operations[0].name, true
}

// Progress returns how much of that edit is done, or a negative share if that is not known.
func (e *Editor) Progress() float64 { return e.queue.progress.share() }

// do carries out an operation after those given before it: at once, if it is light and none is waiting.
func (e *Editor) do(op operation) {
	e.Release()
	e.queue.operations = append(e.queue.operations, op)
	e.work()
}

// work gets as far through the queue as it can without waiting.
func (e *Editor) work() {
	defer e.hold()
	if _, drawing := e.gesture.(*stroke); drawing {
		return // a stroke is one undo step, and nothing may land inside it
	}
	q := &e.queue
	for q.busy() {
		op := q.operations[0]
		result, done := q.task.Poll()
		if q.task == nil {
			b := workbench{pattern: e.sim.Snapshot(), selection: e.selection, float: e.float, labels: e.labels()}
			q.before = b.pattern.Shape
			done = op.light(b)
			if done {
				result = op.run(b, *lightWork())
			} else {
				e.start(op, b)
			}
		}
		if !done {
			return
		}
		e.finish(op.name, q.before, result)
		q.task, q.before, q.progress = nil, life.Shape{}, nil
		q.operations = q.operations[1:]
	}
}

func (e *Editor) start(op operation, b workbench) {
	p := &progress{}
	e.queue.progress = p
	e.queue.task = task.Spend(e.sim.Budget(), task.Asked, func(ctx context.Context, share task.Share) workbench {
		return op.run(b, work{metered.Within(ctx, share), p})
	})
}

func (op operation) run(b workbench, w work) workbench {
	b.work = w
	err := op.apply(&b)
	b.Err = cmp.Or(b.Err, err)
	return b
}

func (e *Editor) finish(name string, before life.Shape, result workbench) {
	if result.Err != nil {
		e.fail(fmt.Errorf("cannot %s: %w", strings.ToLower(name), result.Err))
		return
	}
	present := e.sim.Snapshot()
	if result.pattern.Shape != before || result.pattern.Rule != present.Rule {
		strokes := unlimitedWork()
		result.pattern.Shape = strokes.redraw(result.pattern, before, present)
		if strokes.Err != nil {
			e.fail(fmt.Errorf("cannot %s: %w", strings.ToLower(name), strokes.Err))
			return
		}
		e.record(name)
		e.sim.Edit(name, result.pattern)
		e.markRest()
	} else if result.labels.changed {
		e.push(name)
	}
	if result.labels.changed {
		e.setLabels(result.labels.all)
	}
	e.selection, e.float = result.selection, result.float
	e.notify(result.notice)
	if result.then != nil {
		result.then()
	}
}

// redraw adds to an operation's result the strokes that were made in the meantime, and led from before to present.
func (w *work) redraw(result life.Snapshot, before life.Shape, present life.Snapshot) life.Shape {
	if present.Shape == before {
		return result.Shape
	}
	painted := w.Unlike(present.Shape, before)
	touched := w.Union(w.Subtract(before, present.Shape), painted)
	painted = w.Convert(w.Crop(painted, result.Rule.Area()), present.Rule, result.Rule)
	return w.Union(w.Subtract(result.Shape, touched), painted)
}

func always(workbench) bool { return true }

func never(workbench) bool { return false }

func smallArea(r plane.Rect) bool { return float64(r.Width())*float64(r.Height()) <= lightArea }

func smallShape(s life.Shape) bool { return s.Count() <= lightCount || smallArea(s.Bounds()) }

func smallPattern(b workbench) bool { return smallShape(b.pattern.Shape) }

func smallSelection(b workbench) bool { return smallPattern(b) || smallArea(b.selection.area()) }

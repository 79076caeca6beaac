// Package metered does the steps of a calculation on shapes within a context and a share of the budget.
// As with bufio.Scanner, the first error is kept, so a calculation reads as a formula and is checked once at its end.
package metered

import (
	"context"

	"lifescope/game/internal/marks"
	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Work is one calculation. Once a step has failed, Err says why and the later ones return nothing.
type Work struct {
	Context context.Context
	Share   task.Share
	Err     error
}

// Within returns work that keeps to a context and a share.
func Within(ctx context.Context, share task.Share) Work { return Work{Context: ctx, Share: share} }

// OK reports whether the work should go on: nothing has failed, and it has not been cancelled.
func (w *Work) OK() bool {
	if w.Err == nil {
		w.Err = w.Context.Err()
	}
	return w.Err == nil
}

func step[T plane.Rect | plane.Cell | plane.Orientation | life.Shape](w *Work, do func(context.Context, T, int64) (life.Shape, error), with T) (result life.Shape) {
	if w.OK() {
		result, w.Err = do(w.Context, with, w.Share.Memory)
	}
	return result
}

// ShapeOf returns the shape of some live cells.
func (w *Work) ShapeOf(cells ...plane.Cell) (s life.Shape) {
	if w.OK() {
		s, w.Err = life.ShapeOf(cells...)
	}
	return s
}

// Crop returns the cells of s within r.
func (w *Work) Crop(s life.Shape, r plane.Rect) life.Shape { return step(w, s.CropContext, r) }

// Erase returns the cells of s outside r.
func (w *Work) Erase(s life.Shape, r plane.Rect) life.Shape { return step(w, s.EraseContext, r) }

// Union returns the cells of both. Where they share one, other's state wins.
func (w *Work) Union(s, other life.Shape) life.Shape { return step(w, s.UnionContext, other) }

// Subtract returns the cells of s at whose places other has none.
func (w *Work) Subtract(s, other life.Shape) life.Shape { return step(w, s.SubtractContext, other) }

// Intersect returns the cells of s at whose places other has one.
func (w *Work) Intersect(s, other life.Shape) life.Shape { return w.Subtract(s, w.Subtract(s, other)) }

// Unlike returns the cells of s that other does not have in the same state.
func (w *Work) Unlike(s, other life.Shape) life.Shape { return step(w, s.Unlike, other) }

// Holds reports whether s has all the cells of part, in the same states.
func (w *Work) Holds(s, part life.Shape) bool { return w.Unlike(part, s).Empty() && w.Err == nil }

// Equal reports whether two shapes have the same cells in the same states.
func (w *Work) Equal(s, other life.Shape) (same bool) {
	if w.OK() {
		same, w.Err = s.EqualContext(w.Context, other, w.Share.Memory)
	}
	return same
}

// Translate returns s moved by offset.
func (w *Work) Translate(s life.Shape, offset plane.Cell) life.Shape {
	return step(w, s.TranslateContext, offset)
}

// Orient returns s turned or flipped.
func (w *Work) Orient(s life.Shape, o plane.Orientation) life.Shape {
	return step(w, s.OrientContext, o)
}

// Map returns s with its states mapped.
func (w *Work) Map(s life.Shape, m *life.StateMap) life.Shape { return step(w, m.Apply, s) }

// Restate gives each cell the state that to returns for its own, and drops those that get 0.
func (w *Work) Restate(s life.Shape, to func(life.State) life.State) life.Shape {
	return w.Map(s, life.NewStateMap(to))
}

// Only returns the cells in some of the states.
func (w *Work) Only(s life.Shape, wanted func(life.State) bool) life.Shape {
	return w.Restate(s, func(state life.State) life.State {
		if wanted(state) {
			return state
		}
		return 0
	})
}

// InState puts all the cells in one state.
func (w *Work) InState(s life.Shape, state life.State) life.Shape {
	return w.Restate(s, func(life.State) life.State { return state })
}

// Convert returns the cells of one rule as another has them.
func (w *Work) Convert(s life.Shape, from, to rule.Rule) life.Shape {
	return w.Map(s, life.Conversion(from, to))
}

// Unmarked returns the live cells of History or Super, and all the cells of any other rule.
func (w *Work) Unmarked(s life.Shape, r rule.Rule) life.Shape {
	if !r.HasMarks() {
		return s
	}
	return w.Convert(s, r, r.Base())
}

// Acting drops the marks that have no effect on the live cells, which leaves less to run. It drops the family too, unless there are walls.
func (w *Work) Acting(s life.Snapshot) life.Snapshot {
	if s.Rule.HasMarks() {
		s.Shape = w.Map(s.Shape, marks.Acting(s.Rule))
	}
	return marks.PlainIfUnmarked(s)
}

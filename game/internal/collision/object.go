package collision

import (
	"context"
	"errors"
	"fmt"

	"lifescope/game/internal/metered"
	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/rule"
)

// Object is a still life, an oscillator or a spaceship on the endless plane, at an even generation.
type Object struct {
	analysis.Identity
	Shape life.Shape
	Rule  rule.Rule
}

const (
	// maxObject is the most cells that an object or a paste may have.
	maxObject = 10_000
	maxPeriod = 2048
)

// NewObject returns the object that s is or, if its Start is above 0, becomes. Marks are left out.
func NewObject(ctx context.Context, s life.Snapshot, memory int64) (Object, error) {
	w := metered.Within(ctx, task.Share{Memory: memory})
	s = w.Acting(s)
	switch {
	case w.Err != nil:
		return Object{}, w.Err
	case s.Rule.Bounded():
		return Object{}, fmt.Errorf("objects come from afar to collide, and the grid of %s is finite", s.Rule)
	case s.Rule.HasMarks():
		return Object{}, errors.New("it has walls, which are no part of any object")
	case isTriangular(s.Rule):
		return Object{}, errTriangular
	case s.Rule.IsStateTable():
		return Object{}, fmt.Errorf("the symmetries of %s are not known, so its collisions cannot be told apart", s.Rule)
	case s.Count() > maxObject:
		return Object{}, fmt.Errorf("it has %s, and the limit is %s", text.Count(s.Count(), "cell"), text.Commas(maxObject))
	}
	id, err := analysis.Identify(ctx, s, analysis.Options{MaxGenerations: maxPeriod, MaxMemory: memory})
	switch {
	case err != nil:
		return Object{}, err
	case id.Kind == analysis.Dies:
		return Object{}, fmt.Errorf("it dies in %s", s.Rule)
	case id.Kind == analysis.Unknown:
		return Object{}, fmt.Errorf("it is no still life, oscillator or spaceship in %s: it does not repeat within %s", s.Rule, text.Count(id.Searched, "generation"))
	}
	l := newLab(ctx, s.Rule, s.Generation, memory)
	shape := l.advance(s.Shape, 0, id.Start+(l.parity+id.Start)%l.stride())
	return Object{id, shape, s.Rule}, l.Err
}

var errTriangular = errors.New("collisions are not tried on a triangular grid, where a piece that is moved by a cell becomes another")

func isTriangular(r rule.Rule) bool { return r.Family() == rule.Ranged && r.Region().Triangular() }

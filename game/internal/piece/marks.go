package piece

import (
	"lifescope/game/internal/marks"
	"lifescope/life"
	"lifescope/life/rule"
)

// coloured gives an object's earlier cells the colour that it has now in s, if it is all of one.
func (l *lab) coloured(then, now life.Shape, s life.Snapshot) life.Shape {
	if s.Rule.Family() != rule.Super || s.HighestState() < marks.FirstColour {
		return then
	}
	own := l.Intersect(l.Crop(s.Shape, now.Bounds()), now)
	colour := own.HighestState()
	if colour < marks.FirstColour || !l.Equal(l.InState(own, colour), own) {
		return then
	}
	return l.InState(then, colour)
}

// amongMarks returns s with other live cells. Its marks stay in their places, alive or dead to suit.
func (l *lab) amongMarks(live life.Shape, s life.Snapshot) life.Shape {
	if !s.Rule.HasMarks() || s.HighestState() <= rule.Alive {
		return live
	}
	dead := l.Restate(s.Shape, func(state life.State) life.State {
		switch {
		case state == rule.MarkedAlive, state == rule.StartAlive:
			return rule.MarkedDead
		case state == marks.SuperMarkedAlive:
			return marks.SuperMarkedDead
		case s.Rule.Lives(state):
			return 0
		}
		return state
	})
	lit := l.Restate(l.Intersect(dead, live), func(state life.State) life.State {
		switch state {
		case rule.MarkedDead:
			return rule.MarkedAlive
		case marks.SuperMarkedDead:
			return marks.SuperMarkedAlive
		case rule.Wall:
			return state
		}
		return 0
	})
	return l.Union(l.Union(dead, live), lit)
}

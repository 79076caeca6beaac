package piece

import (
	"lifescope/life"
	"lifescope/life/rule"
)

// Super's states from firstColour on go with a live cell's descendants. The lower ones belong to a place.
const (
	superMarkedAlive life.State = 7
	superMarkedDead  life.State = 8
	firstColour      life.State = 9
)

// coloured gives an object's earlier cells the colour that it has now in s, if it is all of one.
func (l *lab) coloured(then, now life.Shape, s life.Snapshot) life.Shape {
	if s.Rule.Family() != rule.Super || s.HighestState() < firstColour {
		return then
	}
	own := l.under(l.crop(s.Shape, now.Bounds()), now)
	colour := own.HighestState()
	paint := func(life.State) life.State { return colour }
	if colour < firstColour || !l.same(l.restate(own, paint), own) {
		return then
	}
	return l.restate(then, paint)
}

// amongMarks returns s with other live cells. Its marks stay in their places, alive or dead to suit.
func (l *lab) amongMarks(live life.Shape, s life.Snapshot) life.Shape {
	if !s.Rule.HasMarks() || s.HighestState() <= rule.Alive {
		return live
	}
	dead := l.restate(s.Shape, func(state life.State) life.State {
		switch {
		case state == rule.MarkedAlive, state == rule.StartAlive:
			return rule.MarkedDead
		case state == superMarkedAlive:
			return superMarkedDead
		case s.Rule.Lives(state):
			return 0
		}
		return state
	})
	lit := l.restate(l.under(dead, live), func(state life.State) life.State {
		switch state {
		case rule.MarkedDead:
			return rule.MarkedAlive
		case superMarkedDead:
			return superMarkedAlive
		case rule.Wall:
			return state
		}
		return 0
	})
	return l.union(l.union(dead, live), lit)
}

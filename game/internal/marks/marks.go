// Package marks sorts the states of History and Super. They are Life with marks: only
// the live cells and the walls act, and the rest is a record of what has happened.
package marks

import (
	"lifescope/life"
	"lifescope/life/rule"
)

// Super's own states. Those from FirstColour on go with a live cell's descendants, and the lower ones belong to a place.
const (
	SuperMarkedAlive life.State = 7
	SuperMarkedDead  life.State = 8
	FirstColour      life.State = 9
)

// Acting returns the map that leaves only the walls, and the live cells as plain ones.
func Acting(r rule.Rule) *life.StateMap {
	base := r.Base()
	return life.NewStateMap(func(s life.State) life.State {
		if s == rule.Wall {
			return s
		}
		return r.Convert(s, base)
	})
}

// PlainIfUnmarked gives a pattern that has only plain live cells its base rule, under which it leaves no trail.
func PlainIfUnmarked(s life.Snapshot) life.Snapshot {
	if s.Rule.HasMarks() && s.HighestState() <= rule.Alive {
		s.Rule = s.Rule.Base()
	}
	return s
}

package laws

import (
	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/life/rule"
)

// A table of more than two states has no births, deaths or counts, only a next state for each case.

func ofTable(r rule.Rule) *Laws {
	return &Laws{
		Title: "What the rule does", Neighbours: r.Neighbours(), rule: r, transition: r.Transition(0),
		List: []Law{
			{Stays, "Stays", "Keeps its state"},
			{Changes, "Changes", "Takes another state"},
			{Appears, "Appears", "In state 0: takes another"},
			{Vanishes, "Vanishes", "Goes to state 0"},
		},
		Remark: "This rule is a table of cases, and has no four laws. Each number is the cell's next state. " + remark(r),
	}
}

func (s *Survey) takeFromTable(l *Laws, shape life.Shape) {
	s.readStates(l.rule, shape)
	width := int(s.Area.Width())
	for y := range int(s.Area.Height()) {
		above, here, below := s.states[y*(width+2):], s.states[(y+1)*(width+2):], s.states[(y+2)*(width+2):]
		for x := range width {
			block := rule.Block{above[x], above[x+1], above[x+2], here[x], here[x+1], here[x+2], below[x], below[x+1], below[x+2]}
			var v Verdict
			if block != (rule.Block{}) {
				v = change(block[4], l.transition(block))
			}
			s.Verdicts[y*width+x] = v
			s.Tally[v.Fate]++
		}
	}
}

func change(now, next rule.State) Verdict {
	v := Verdict{Fate: Changes, State: now, Number: int32(next)}
	switch {
	case now == 0 && next == 0:
		v.Fate = Empty
	case now == next:
		v.Fate = Stays
	case now == 0:
		v.Fate = Appears
	case next == 0:
		v.Fate = Vanishes
	}
	return v
}

func (l *Laws) whyInTable(v Verdict) string {
	now, next := wording.State(l.rule, v.State), wording.State(l.rule, rule.State(v.Number))
	if now == next {
		return now + ": stays"
	}
	return now + ": becomes " + next
}

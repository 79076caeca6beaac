package laws

import (
	"slices"

	"lifescope/game/internal/text"
	"lifescope/life/rule"
)

// isFixture reports whether a state is one that no law changes, and that acts on its neighbours in a way of its own.
func (l *Laws) isFixture(s rule.State) bool {
	return l.rule.HasMarks() && s == rule.Wall || l.rule.Family() == rule.Investigator && s > rule.Alive
}

// seesAlive reports whether a neighbour in some state is alive in the eyes of a cell that is alive, or dead.
func (l *Laws) seesAlive(neighbour rule.State, alive bool) bool {
	if l.rule.Family() != rule.Investigator {
		return l.rule.Lives(neighbour)
	}
	switch neighbour {
	case 1, 2, 4, 6, 8, 10, 12, 15, 16:
		return true
	case 17, 19:
		return !alive
	case 18, 20:
		return alive
	}
	return false
}

// judge is for a cell that a fixture touches. Where the rule overrides its base, the fixture is the cause.
func (l *Laws) judge(block rule.Block) Verdict {
	alive, index := l.rule.Lives(block[4]), 0
	for i, state := range block {
		if l.seesAlive(state, alive) {
			index |= 1 << i
		}
	}
	verdict, lives := l.verdicts[index], l.rule.Lives(l.transition(block))
	switch {
	case l.isFixture(block[4]):
		verdict.Fate = Fixture
	case lives == l.table[index]:
	case lives:
		verdict.Fate = Spawned
	case alive:
		verdict.Fate = Killed
	default:
		verdict.Fate = HeldBack
	}
	return verdict
}

// amend corrects a survey of the live cells for what the other states do.
func (s *Survey) amend(l *Laws, highest rule.State) {
	width, height := int(s.Area.Width()), int(s.Area.Height())
	stride := width + 2
	set := func(x, y int, v Verdict) {
		s.Tally[s.Verdicts[y*width+x].Fate]--
		s.Tally[v.Fate]++
		s.Verdicts[y*width+x] = v
	}
	if l.rule.Family() == rule.Generations {
		for y := range height {
			for x, state := range s.states[(y+1)*stride+1:][:width] {
				if state > rule.Alive {
					set(x, y, Verdict{Fate: Dying, Number: s.Verdicts[y*width+x].Number})
				}
			}
		}
		return
	}
	if l.rule.HasMarks() && highest < rule.Wall {
		return
	}
	// The live cells have been counted, so their picture now says which cells are fixtures.
	for i, state := range s.states {
		s.cells[i] = l.fixtures[state]
	}
	for y := range height {
		if !slices.Contains(s.cells[y*stride:][:3*stride], alive) {
			continue
		}
		for x := range width {
			var block rule.Block
			var touched uint8
			for i := range block {
				at := (y+i/3)*stride + x + i%3
				block[i], touched = s.states[at], touched|s.cells[at]
			}
			if touched != 0 {
				set(x, y, l.judge(block))
			}
		}
	}
}

// familyLaws returns those that the rule adds to its base's.
func (l *Laws) familyLaws() []Law {
	walls := []Law{{Killed, "Beside a wall", "Alive, with a wall for a neighbour: dies"}, {Fixture, "Wall", "Never changes, and does not count as alive"}}
	switch l.rule.Family() {
	case rule.Generations, rule.Ranged:
		if l.rule.States() == 2 {
			return nil
		}
		counting := "or count as alive "
		if l.rule.Family() == rule.Ranged && l.rule.Region().Weighted() {
			counting = "" // Its state may have a weight.
		}
		return []Law{{Dying, "Dying", "Fades for " + text.Count(l.rule.States()-2, "generation") + " after its death, and cannot be born " + counting + "until then"}}
	case rule.History:
		return walls
	case rule.Super:
		return append(walls, Law{HeldBack, "Wiped", "A label, or state 8, beside a wall: is cleared and not born"})
	case rule.Investigator:
		return []Law{
			{Killed, "Killed", "Alive, beside a killer: dies"},
			{Spawned, "Spawned", "Dead, beside a spawner: is born"},
			{HeldBack, "Held back", "Dead, beside a catalyst and no live cell: stays empty"},
			{Fixture, "Fixture", "Stays or blinks, whatever is round it"},
		}
	}
	return nil
}

// whyInFamily explains the fates of familyLaws.
func (l *Laws) whyInFamily(v Verdict) string {
	cause := text.Capital(neighbours(int(v.Number)))
	forMarks := map[Fate]string{
		Killed: cause + ", but a wall touches it: dies", HeldBack: cause + ", but a wall wipes its label: stays empty", Fixture: "A wall: never changes",
	}
	if l.rule.HasMarks() {
		return forMarks[v.Fate]
	}
	return map[Fate]string{
		Dying:   "Dying: fades, whatever its neighbours",
		Killed:  cause + ", but a killer touches it: dies",
		Spawned: cause + ", but a spawner touches it: is born", HeldBack: cause + ", but a catalyst needs a live cell too: stays empty",
		Fixture: "A fixture: its neighbours do not change it",
	}[v.Fate]
}

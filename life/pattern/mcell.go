package pattern

import (
	"lifescope/life"
	"lifescope/life/rule"
)

// settleMCell gives the cells the states of their rule, and centres them on its grid.
func (p *finding) settleMCell(r rule.Rule) error {
	inRule := func(s life.State) life.State { return p.MCellState(s, r.States()) }
	var seen [256]bool
	for state, used := range p.States.Seen {
		seen[inRule(life.State(state))] = seen[inRule(life.State(state))] || used
	}
	p.States.Seen = seen
	if err := p.convert(life.NewStateMap(inRule)); err != nil || !r.Bounded() {
		return err
	}
	area, box := r.Area(), p.Bounds()
	corner := cornerOnGrid(r, 0, 0)
	if area.Width() <= 1<<32 && area.Height() <= 1<<32 && box.Width() <= 1<<32 && box.Height() <= 1<<32 {
		corner = corner.Add(life.Cell{X: (int64(area.Width()) + 1 - int64(box.Width())) / 2, Y: (int64(area.Height()) + 1 - int64(box.Height())) / 2})
	}
	return p.move(corner)
}

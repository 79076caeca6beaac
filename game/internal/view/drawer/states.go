package drawer

import (
	"context"
	"math/big"
	"time"

	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/rule"
	"lifescope/render"
)

const (
	stateCountHeight = 22
	// countingRest is how many times longer than a count took the next one waits, so that a run keeps its core.
	countingRest = 4
)

// StateCounts is the part of the Inspector that says how many cells are in each state.
type StateCounts struct {
	counted stateCounts
	task    *task.Task[stateCounts]
	began   time.Time
	next    time.Time
	scroll  ui.Scroll
}

type stateCounts struct {
	of          life.Snapshot
	populations []*big.Int // by state
	err         error
}

// Close stops any work.
func (s *StateCounts) Close() { s.task.Cancel() }

func (s *StateCounts) update(now time.Time, present life.Snapshot, budget *task.Budget) {
	if counted, done := s.task.Poll(); done {
		s.counted, s.task = counted, nil
		s.next = now.Add(countingRest * now.Sub(s.began))
	}
	if s.task != nil || s.counted.of == present || now.Before(s.next) {
		return
	}
	s.began = now
	s.task = task.Spend(budget, task.Unasked, func(ctx context.Context, share task.Share) stateCounts {
		populations, err := present.Populations(ctx, share.Memory)
		return stateCounts{present, populations, err}
	})
}

// Layout lists, at the foot of an area, the states that have cells, and returns the room that is left. A two-state rule has no list.
func (s *StateCounts) Layout(c *ui.Context, area ui.Rect, host Host, theme render.Theme) ui.Rect {
	const headingHeight = 30
	present := host.Snapshot()
	if present.Rule.States() == 2 {
		s.counted = stateCounts{}
		return area
	}
	s.update(c.Input.Now, present, host.Budget())
	// The room does not depend on the counts, or a run would make the report above jump.
	box := area.CutBottom(min(headingHeight+float32(min(present.Rule.States()-1, 8))*stateCountHeight+gap, area.H*0.45))
	c.Divider(ui.Rect{X: box.X, Y: box.Y, W: box.W, H: 1})
	c.Heading(box.CutTop(headingHeight).Inset(margin, 0), "Cells by state")
	switch states := s.counted.present(); {
	case s.counted.of.Rule != present.Rule:
	case s.counted.err != nil:
		c.Paragraph(box.Inset(margin, 0), "Too many to count within the memory limit.", ui.Small, c.Palette.Muted)
	case len(states) == 0:
		c.Paragraph(box.Inset(margin, 0), "There are no cells.", ui.Small, c.Palette.Muted)
	default:
		c.Scroll("inspector.states", box, &s.scroll, float32(len(states))*stateCountHeight, func(rows ui.Rect) {
			for _, state := range states {
				s.counted.row(c, rows.CutTop(stateCountHeight).Inset(margin, 0), theme, state)
			}
		})
	}
	return area
}

// present returns the states that have cells.
func (s stateCounts) present() (states []rule.State) {
	for state, population := range s.populations {
		if population.Sign() > 0 {
			states = append(states, rule.State(state))
		}
	}
	return states
}

func (s stateCounts) row(c *ui.Context, row ui.Rect, theme render.Theme, state rule.State) {
	c.Swatch(row.CutLeft(12).Centred(12, 12), theme.StateColour(s.of.Rule, state))
	row.CutLeft(gap)
	figure := text.Commas(s.populations[state])
	c.Text(row.CutRight(min(c.TextWidth(figure, ui.Small), row.W*0.7)), figure, ui.Small, c.Palette.Text, ui.Right)
	c.Text(row, s.of.Rule.StateName(state), ui.Small, c.Palette.Muted, ui.Left)
}

package inspector

import (
	"context"
	"math/big"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/drawer"
	"lifescope/game/internal/view/swatch"
	"lifescope/life"
	"lifescope/life/rule"
	"lifescope/render"
)

const (
	stateCountHeight = 22
	countsHeading    = 30
	// reportRoom is the height that a report needs, with the buttons over it.
	reportRoom = 300
	// countingRest is how many times longer than a count took the next one waits, so that a run keeps its core.
	countingRest = 4
)

// StateCounts is the part of the Inspector that says how many cells are in each state.
type StateCounts struct {
	counted  stateCounts
	task     *task.Task[stateCounts]
	began    time.Time
	next     time.Time
	scroll   ui.Scroll
	samples  swatch.Sheet
	unfolded bool // where there is room only for the list or the report
}

type stateCounts struct {
	of          life.Snapshot
	populations []*big.Int // by state
	err         error
}

// Fold gives the room back to the report, if the list had taken it.
func (s *StateCounts) Fold() { s.unfolded = false }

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
// If the list would crowd a report, it folds into its heading, and takes all the room when that is clicked.
func (s *StateCounts) Layout(c *ui.Context, area ui.Rect, host Host, reporting bool) ui.Rect {
	present := host.Snapshot()
	if present.Rule.States() == 2 {
		s.counted = stateCounts{}
		return area
	}
	// The room does not depend on the counts, or a run would make the report above jump.
	height := min(countsHeading+float32(min(present.Rule.States()-1, 8))*stateCountHeight+drawer.Gap, area.H*0.45)
	crowded := reporting && area.H-height < reportRoom
	fold := ui.Button{ID: "inspector.fold", Icon: icons.NavigationExpandLess, IconSize: 18, Tip: "Show the counts"}
	switch {
	case !crowded:
		s.unfolded = false
	case s.unfolded:
		height, fold.Icon, fold.Tip = area.H, icons.NavigationExpandMore, "Show the report"
	default:
		height = countsHeading
	}
	box := area.CutBottom(height)
	heading := box.CutTop(countsHeading)
	c.Divider(heading)
	c.Heading(heading.Inset(drawer.Margin, 0), "Cells by state")
	if crowded && c.Button(heading.CutRight(40).Centred(26, 26), fold) {
		s.unfolded = !s.unfolded
	}
	if !box.Empty() {
		s.update(c.Input.Now, present, host.Budget())
		s.list(c, box, present.Rule, host.Theme())
	}
	return area
}

func (s *StateCounts) list(c *ui.Context, box ui.Rect, r rule.Rule, theme render.Theme) {
	switch states := s.counted.present(); {
	case s.counted.of.Rule != r:
	case s.counted.err != nil:
		c.Paragraph(box.Inset(drawer.Margin, 0), "Too many to count within the memory limit.", ui.Small, c.Palette.Muted)
	case len(states) == 0:
		c.Paragraph(box.Inset(drawer.Margin, 0), "There are no cells.", ui.Small, c.Palette.Muted)
	default:
		c.Scroll("inspector.states", box, &s.scroll, float32(len(states))*stateCountHeight, func(rows ui.Rect) {
			for _, state := range states {
				s.counted.row(c, rows.CutTop(stateCountHeight).Inset(drawer.Margin, 0), &s.samples, theme, state)
			}
		})
	}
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

func (s stateCounts) row(c *ui.Context, row ui.Rect, samples *swatch.Sheet, theme render.Theme, state rule.State) {
	samples.Draw(c, row.CutLeft(16).Centred(16, 16), theme, s.of.Rule, state)
	row.CutLeft(drawer.Gap)
	figure := text.Commas(s.populations[state])
	c.Text(row.CutRight(min(c.TextWidth(figure, ui.Small), row.W*0.7)), figure, ui.Small, c.Palette.Text, ui.Right)
	c.Text(row, s.of.Rule.StateName(state), ui.Small, c.Palette.Muted, ui.Left)
}

package panel

import (
	"slices"
	"strings"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/life/plane"
)

// StatusHeight is the height of the status line.
const StatusHeight = 24

// Status is what the status line says.
type Status struct {
	Hints     []string // the most useful first: those that do not fit are left out
	Selection plane.Rect
	Paste     plane.Rect  // where a floating paste would land
	Aim       *plane.Cell // nil when no cell is pointed at
	Sim       *sim.Sim
	Searching bool // soups, in the background
}

// Layout shows the status line.
func (s Status) Layout(c *ui.Context, bar ui.Rect) {
	c.Fill(bar, c.Palette.Panel)
	c.Divider(bar)
	bar = bar.Inset(14, 0)
	for _, fact := range slices.Backward(s.facts()) {
		if width := c.TextWidth(fact, ui.Small); width <= bar.W {
			c.Text(bar.CutRight(width), fact, ui.Small, c.Palette.Muted, ui.Right)
			bar.CutRight(20)
		}
	}
	s.Hints = slices.DeleteFunc(s.Hints, func(hint string) bool { return hint == "" })
	for n := len(s.Hints); n > 0; n-- {
		if line := strings.Join(s.Hints[:n], " · "); c.TextWidth(line, ui.Small) <= bar.W {
			c.Text(bar, line, ui.Small, c.Palette.Muted, ui.Left)
			break
		}
	}
}

func (s Status) facts() (facts []string) {
	if s.Searching {
		facts = append(facts, "searching soups")
	}
	switch {
	case !s.Paste.Empty():
		facts = append(facts, "paste "+sizeOf(s.Paste)+" at "+wording.Place(s.Paste.Min))
	case !s.Selection.Empty():
		facts = append(facts, "selection "+sizeOf(s.Selection))
	}
	if s.Aim != nil && s.Paste.Empty() {
		if present := s.Sim.Snapshot(); present.Rule.States() > 2 {
			state := present.State(*s.Aim)
			facts = append(facts, wording.State(present.Rule, state))
		}
		facts = append(facts, wording.Place(*s.Aim))
	}
	engine := "tile engine"
	if s.Sim.Engine() == life.HashLife {
		engine = "HashLife engine"
	}
	return append(facts, engine, s.motion())
}

func sizeOf(r plane.Rect) string { return text.Commas(r.Width()) + " × " + text.Commas(r.Height()) }

func (s Status) motion() string {
	if _, long := s.Sim.Progress(); long {
		return "seeking"
	}
	if !running(s.Sim) {
		return "paused"
	}
	motion := "running"
	if s.Sim.Motion() == sim.Backwards {
		motion = "running backwards"
	}
	if achieved, lagging := s.Sim.Achieved(); lagging {
		motion += " at " + achieved.String()
	}
	return motion
}

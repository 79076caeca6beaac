package panel

import (
	"slices"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
)

// Help is the overlay that lists every key. The zero value is closed.
type Help struct {
	sections []command.Section
	scroll   ui.Scroll
}

const (
	helpLineHeight  = 23
	helpColumnWidth = 340
	helpColumnGap   = 28
)

// Open shows the entries that have keys.
func (h *Help) Open(sections []command.Section) {
	*h = Help{}
	for _, section := range sections {
		section.Entries = slices.DeleteFunc(slices.Clone(section.Entries), func(e command.Entry) bool { return len(e.Keys) == 0 })
		h.sections = append(h.sections, section)
	}
}

// Active reports whether the overlay is open.
func (h *Help) Active() bool { return h.sections != nil }

// arrange puts each section in the shortest of count columns, and returns where they start and the height of all.
func (h *Help) arrange(count int) (corners []ui.Point, height float32) {
	heights := make([]float32, count)
	for _, section := range h.sections {
		column := slices.Index(heights, slices.Min(heights))
		corners = append(corners, ui.Point{X: float32(column) * (helpColumnWidth + helpColumnGap), Y: heights[column]})
		heights[column] += float32(len(section.Entries)+2) * helpLineHeight
	}
	return corners, slices.Max(heights) - helpLineHeight
}

// Layout shows the overlay if it is open.
func (h *Help) Layout(c *ui.Context) {
	if !h.Active() {
		return
	}
	count := min(max(int((c.Window().W-36)/(helpColumnWidth+helpColumnGap)), 1), 3)
	corners, height := h.arrange(count)
	dialog := ui.Dialog{Title: "Keys and gestures", Width: float32(count)*(helpColumnWidth+helpColumnGap) - helpColumnGap, Height: height, MinHeight: 100}
	outcome := c.Dialog(dialog, func(body ui.Rect) {
		c.ScrollKeys(&h.scroll, body.H)
		body.W += 16 // The scrollbar stands in the margin.
		c.Scroll("help", body, &h.scroll, height, func(content ui.Rect) {
			for i, section := range h.sections {
				helpSection(c, ui.Rect{X: content.X + corners[i].X, Y: content.Y + corners[i].Y, W: helpColumnWidth, H: height}, section)
			}
		})
	})
	if outcome != ui.StillOpen || c.Take("?", "F1") {
		*h = Help{}
	}
}

func helpSection(c *ui.Context, column ui.Rect, section command.Section) {
	c.Text(column.CutTop(helpLineHeight), section.Title, ui.Strong, c.Palette.Accent, ui.Left)
	for _, entry := range section.Entries {
		row := column.CutTop(helpLineHeight)
		for _, key := range slices.Backward(entry.Keys) {
			c.Keycap(&row, key.Label())
			row.CutRight(4)
		}
		c.Text(row, entry.Action, ui.Body, c.Palette.Text, ui.Left)
	}
}

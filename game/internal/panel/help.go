package panel

import (
	"slices"

	"lifescope/game/internal/command"
	"lifescope/game/internal/ui"
)

// Help is the overlay that lists every key. The zero value is closed.
type Help struct {
	lines  []helpLine
	scroll ui.Scroll
}

// helpLine is an entry, or without keys a heading, or without text a gap.
type helpLine command.Entry

const (
	helpLineHeight  = 23
	helpColumnWidth = 340
	helpColumnGap   = 28
)

// Open shows the entries that have keys.
func (h *Help) Open(sections []command.Section) {
	*h = Help{}
	for _, section := range sections {
		h.lines = append(h.lines, helpLine{Action: section.Title})
		for _, entry := range section.Entries {
			if len(entry.Keys) > 0 {
				h.lines = append(h.lines, helpLine(entry))
			}
		}
		h.lines = append(h.lines, helpLine{})
	}
}

// Active reports whether the overlay is open.
func (h *Help) Active() bool { return h.lines != nil }

// columns deals the lines into even columns, none of which ends in a heading or starts with a gap.
func (h *Help) columns(count int) (columns [][]helpLine) {
	for rest := h.lines[:len(h.lines)-1]; len(rest) > 0; count-- {
		n := (len(rest) + count - 1) / count
		for n < len(rest) && (rest[n-1].Action != "" && rest[n-1].Keys == nil || rest[n].Action == "") {
			n++
		}
		columns, rest = append(columns, rest[:n]), rest[n:]
	}
	return columns
}

// Layout shows the overlay if it is open.
func (h *Help) Layout(c *ui.Context) {
	if !h.Active() {
		return
	}
	count := min(max(int((c.Window().W-36)/(helpColumnWidth+helpColumnGap)), 1), 3)
	columns := h.columns(count)
	var height float32
	for _, column := range columns {
		height = max(height, float32(len(column))*helpLineHeight)
	}
	dialog := ui.Dialog{Title: "Keys and gestures", Width: float32(count)*(helpColumnWidth+helpColumnGap) - helpColumnGap, Height: height}
	outcome := c.Dialog(dialog, func(body ui.Rect) {
		c.ScrollKeys(&h.scroll, body.H)
		body.W += 16 // The scrollbar stands in the margin.
		c.Scroll("help", body, &h.scroll, height, func(content ui.Rect) {
			for _, lines := range columns {
				column := content.CutLeft(helpColumnWidth)
				content.CutLeft(helpColumnGap)
				for _, line := range lines {
					line.layout(c, column.CutTop(helpLineHeight))
				}
			}
		})
	})
	if outcome != ui.StillOpen || c.Take("?", "F1") {
		*h = Help{}
	}
}

func (l helpLine) layout(c *ui.Context, row ui.Rect) {
	if l.Keys == nil {
		c.Text(row, l.Action, ui.Strong, c.Palette.Accent, ui.Left)
		return
	}
	for _, key := range slices.Backward(l.Keys) {
		c.Keycap(&row, key.Label())
		row.CutRight(4)
	}
	c.Text(row, l.Action, ui.Body, c.Palette.Text, ui.Left)
}

package dialog

import (
	"fmt"
	"math"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/document"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
)

// shelf lists unsaved work, to open or to discard.
type shelf struct {
	workflow *document.Workflow
	scroll   ui.Scroll
}

func (s *shelf) layout(c *ui.Context) (closed bool) {
	const (
		width, rowHeight, mostRows = 520, 54, 6
		explanation                = "Changes that were never saved stay here until you save or discard them."
	)
	entries := s.workflow.Shelved()
	head := c.ParagraphHeight(explanation, ui.Body, width) + 12
	box := ui.Dialog{
		Title: "Unsaved work", Width: width, Height: head + rowHeight*float32(min(max(len(entries), 1), mostRows)),
		Buttons: []ui.Button{{Label: "Close", Kind: ui.Primary}},
	}
	outcome := c.Dialog(box, func(body ui.Rect) {
		c.Paragraph(body.CutTop(head), explanation, ui.Body, c.Palette.Muted)
		if len(entries) == 0 {
			c.Text(body, "There are none now.", ui.Body, c.Palette.Text, ui.Centre)
		}
		c.Scroll("shelf.list", body, &s.scroll, rowHeight*float32(len(entries)), func(content ui.Rect) {
			for _, entry := range entries {
				closed = s.layoutRow(c, content.CutTop(rowHeight), entry) || closed
			}
		})
	})
	return closed || outcome != ui.StillOpen
}

func (s *shelf) layoutRow(c *ui.Context, row ui.Rect, entry store.Entry) (opened bool) {
	c.Divider(row)
	id := ui.ID("shelf." + entry.ID)
	buttons := row.CutRight(124).Inset(4, 11)
	if opened = c.Button(buttons.CutLeft(72), ui.Button{ID: id + ".open", Label: "Open", Kind: ui.Outlined}); opened {
		s.workflow.Restore(entry)
	}
	buttons.CutLeft(6)
	if c.Button(buttons.CutLeft(32), ui.Button{ID: id + ".discard", Icon: icons.ActionDelete, IconSize: 18, Tip: "Discard"}) {
		s.workflow.Discard(entry)
	}
	text := row.Inset(0, 8)
	c.Text(text.CutTop(20), document.Name(entry.Work), ui.Strong, c.Palette.Text, ui.Left)
	c.Text(text, describe(entry), ui.Small, c.Palette.Muted, ui.Left)
	return opened
}

func describe(entry store.Entry) string {
	cells := text.Count(entry.Population, "cell")
	if entry.Population == math.MaxInt64 {
		cells = "over 9e18 cells"
	}
	return fmt.Sprintf("%s · %s · generation %s", entry.Time.Local().Format("2 Jan 2006, 15:04"), cells, text.Commas(entry.Generation))
}

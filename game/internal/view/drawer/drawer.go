// Package drawer holds what the tabs at the side of the window share: their measures, their rows and their way of
// waiting. Each tab is a package below it. Their methods are called on the game loop and never wait: files and
// analysis are left to background tasks.
package drawer

import (
	"lifescope/game/internal/task"
	"lifescope/game/internal/ui"
	"lifescope/render"
)

// Host is what every tab needs of the window.
type Host interface {
	Budget() *task.Budget
	Theme() render.Theme
	Notify(text string)
	Fail(err error)
}

// The measures that keep the tabs alike.
const (
	Margin        = 12 // between the drawer's edge and its controls
	RowMargin     = 6  // between the drawer's edge and a row's highlight
	Gap           = 8
	ControlHeight = 32
)

// ButtonRow lays buttons side by side across r, and returns which was clicked, or -1.
func ButtonRow(c *ui.Context, r ui.Rect, buttons ...ui.Button) (clicked int) {
	spare := r.W + Gap
	for _, b := range buttons {
		spare -= c.ButtonWidth(b) + Gap
	}
	clicked = -1
	for i, b := range buttons {
		if c.Button(r.CutLeft(c.ButtonWidth(b)+spare/float32(len(buttons))), b) {
			clicked = i
		}
		r.CutLeft(Gap)
	}
	return clicked
}

// Explain fills a tab that has nothing else to show with muted paragraphs.
func Explain(c *ui.Context, area ui.Rect, paragraphs ...string) {
	area = area.Inset(Margin, 0)
	for _, paragraph := range paragraphs {
		area.CutTop(c.Paragraph(area, paragraph, ui.Small, c.Palette.Muted) + Margin)
	}
}

// NoRows stands in for an empty list, and says why it is empty.
func NoRows(c *ui.Context, area ui.Rect, why string) {
	c.Text(area.CutTop(60), why, ui.Small, c.Palette.Muted, ui.Centre)
}

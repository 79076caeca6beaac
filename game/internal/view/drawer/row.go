package drawer

import (
	"image/color"

	"lifescope/game/internal/ui"
)

// The measures of a row of results.
const (
	RowHeight   = wellSide + Gap
	TitleHeight = 21
	wellSide    = 40
)

// Row is the parts of a row of results: a thumbnail, and beside it a title over details.
type Row struct{ Area, Well, Title, Details ui.Rect }

// RowIn divides a row of a list.
func RowIn(area ui.Rect) Row {
	r := area.Inset(Margin-RowMargin, Gap/2)
	well := r.CutLeft(wellSide).Centred(wellSide, wellSide)
	r.CutLeft(10)
	r.CutRight(6) // for the scroll bar
	title := r.CutTop(TitleHeight)
	return Row{area, well, title, r}
}

// Count draws a figure at the right of the title, and takes that room from it.
func (r *Row) Count(c *ui.Context, count string, style ui.Style, colour color.RGBA) {
	c.Text(r.Title.CutRight(c.TextWidth(count, style)+Gap), count, style, colour, ui.Right)
}

// Describe draws the title and a line of details. If either is cut short, the current row of a list has them whole in a tip.
func (r *Row) Describe(c *ui.Context, list ui.ID, current bool, title, details string) {
	c.Text(r.Title, title, ui.Body, c.Palette.Text, ui.Left)
	c.Text(r.Details, details, ui.Small, c.Palette.Muted, ui.Left)
	if current && (c.TextWidth(title, ui.Body) > r.Title.W || c.TextWidth(details, ui.Small) > r.Details.W) {
		c.Tip(list, r.Area, title+" · "+details, "")
	}
}

// MarkChosen tints the row that was last clicked.
func MarkChosen(c *ui.Context, r ui.Rect) { c.FillRound(r, ui.Radius, ui.Fade(c.Palette.Accent, 0.12)) }

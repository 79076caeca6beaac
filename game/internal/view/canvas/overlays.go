package canvas

import (
	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/ui"
	"lifescope/life/plane"
)

// drawAim outlines the cell that is pointed at.
func (v *Canvas) drawAim(c *ui.Context) {
	cell, ok := v.Aim()
	if !ok || v.editor().Floating() || v.gesture.panning {
		return
	}
	box := v.Place(plane.Span(cell, cell))
	box.W, box.H = box.W+1/v.scale, box.H+1/v.scale // as far as the next grid line
	switch {
	case v.aim.byKeyboard:
		c.Outline(box, 2, c.Palette.Text)
		c.Outline(box.Inset(-3, -3), 4, c.Palette.Selection)
	case !v.Coarse() && v.editor().Tool() != editor.Pan:
		c.Outline(box, 2, ui.Fade(c.Palette.Text, 0.8))
	}
}

// Mark is an area to be outlined, and what to call it. The zero Mark shows nothing.
type Mark struct {
	Area  plane.Rect
	Label string
}

func (v *Canvas) drawMark(c *ui.Context) {
	if v.Mark.Area.Empty() {
		return
	}
	box := v.Place(v.Mark.Area).Inset(-8, -8)
	tag := ui.Rect{X: box.X, Y: box.Bottom() + 6, W: box.W, H: 24}.Centred(c.TextWidth(v.Mark.Label, ui.Small)+20, 24).Within(v.room())
	c.Outline(box, ui.Radius, c.Palette.Muted)
	c.FillRound(tag, ui.Radius, c.Palette.Raised)
	c.Text(tag, v.Mark.Label, ui.Small, c.Palette.Text, ui.Centre)
}

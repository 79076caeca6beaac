package canvas

import (
	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/ui"
	"lifescope/life/plane"
)

// ListSymmetries opens the list of the symmetries to draw with.
func (v *Canvas) ListSymmetries() { v.toolbar.symmetries.open(int(v.editor().Symmetry().Symmetry)) }

func (v *Canvas) layoutSymmetryList(c *ui.Context) {
	room := v.room()
	if bar := v.toolbar.bar; !bar.Empty() {
		room.CutTop(bar.Y - room.Y)
		room.CutLeft(max(bar.Right()-popupWidth-room.X, 0))
	}
	chosen := v.toolbar.symmetries.layout(c, "symmetries.list", room, int(editor.Symmetries), func(i int, row ui.Rect) {
		s, ink := editor.Symmetry(i), c.Palette.Text
		if s == v.editor().Symmetry().Symmetry {
			ink = c.Palette.Accent
		}
		c.Text(row.Inset(8, 0), s.String(), ui.Body, ink, ui.Left)
		c.Text(row.Inset(12, 0), s.Group(), ui.Small, c.Palette.Muted, ui.Right)
	})
	if chosen < 0 {
		return
	}
	v.editor().SetSymmetry(editor.Symmetry(chosen), v.cursorOrCentre())
	if !v.editor().Tool().Draws() {
		v.editor().SetTool(editor.Draw)
	}
}

// cursorOrCentre passes over the pointer, which is only on its way from a menu.
func (v *Canvas) cursorOrCentre() plane.Cell {
	if v.aim.byKeyboard {
		return v.aim.cell
	}
	return v.viewport().Target().Centre
}

// CentreSymmetry moves its centre to the middle of the selection, or else to the cell that is pointed at.
func (v *Canvas) CentreSymmetry() {
	cell, aimed := v.Aim()
	if !aimed {
		cell = v.cursorOrCentre()
	}
	v.editor().CentreSymmetry(cell)
}

// drawSymmetry shows the mirrors and the centre, and where else the next cell will go.
func (v *Canvas) drawSymmetry(c *ui.Context) {
	k := v.editor().Symmetry()
	if k.Symmetry == editor.NoSymmetry || !v.editor().Tool().Draws() || v.editor().Floating() {
		return
	}
	centre, ink := k.Centre(), ui.Fade(c.Palette.Warning, 0.7)
	mirrors := map[plane.Orientation]plane.Cell{
		plane.FlipX: {Y: 1}, plane.FlipY: {X: 1}, plane.Transpose: {X: 1, Y: 1}, editor.AntiTranspose: {X: 1, Y: -1},
	}
	for _, turn := range k.Turns() {
		if heading, isMirror := mirrors[turn]; isMirror {
			v.drawRay(c, ray{from: centre.Min, x: float64(centre.Width()-1) / 2, y: float64(centre.Height()-1) / 2, heading: heading, dashed: true}, ink)
		}
	}
	c.Ring(v.Place(centre).Centred(10, 10), 5, c.Palette.Warning)
	if cell, aimed := v.Aim(); aimed && !v.Coarse() {
		for image := range k.Images(cell).Cells() {
			c.Outline(v.Place(plane.Span(image, image)), 2, ink)
		}
	}
}

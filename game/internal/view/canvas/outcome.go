package canvas

import (
	"image/color"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/piece"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/render"
)

// How strongly ghosts are drawn, out of 255.
const (
	faint  = 56
	pinned = 96
	strong = 224
)

const (
	badgeSize = 15
	// mostBadges keeps a large reaction from being buried under its own marks.
	mostBadges = 24
)

func inked(c color.RGBA, strength uint8) color.NRGBA { return color.NRGBA{c.R, c.G, c.B, strength} }

// ghosts returns all that is drawn over the cells, from the bottom up.
func (v *Canvas) ghosts(c *ui.Context, theme render.Theme) (ghosts []render.Ghost) {
	if pin, _ := v.editor().Pinned(); pin.Known {
		ghosts = append(ghosts, render.Ghost{Shape: pin.Cells, Colour: inked(c.Palette.Text, pinned)})
	}
	outcome, previewed := v.editor().Preview()
	if previewed {
		ghosts = append(ghosts, render.Ghost{Shape: outcome.Unchanged, Colour: inked(theme.Preview, faint)})
	}
	if ghost, ok := v.editor().Ghost(); ok {
		ghosts = append(ghosts, render.Ghost{Shape: ghost.Shape, Offset: ghost.Offset})
	}
	if previewed {
		ghosts = append(ghosts,
			render.Ghost{Shape: outcome.Lost.Cells, Colour: inked(c.Palette.Danger, strong)},
			render.Ghost{Shape: outcome.New.Cells, Colour: inked(theme.Preview, strong)})
	}
	if overlap := v.editor().Overlap(); overlap != (editor.Overlap{}) {
		ghosts = append(ghosts,
			render.Ghost{Shape: overlap.Covered, Colour: inked(c.Palette.Warning, strong)},
			render.Ghost{Shape: overlap.Removed, Colour: inked(c.Palette.Danger, strong)})
	}
	return ghosts
}

// drawOverlap signs each cell that a paste covers or removes, where there is room, so that colour is not the only sign.
func (v *Canvas) drawOverlap(c *ui.Context) {
	const leastSide, mostSigns = 8, 2000
	camera, overlap := v.viewport().Camera(), v.editor().Overlap()
	side := float32(camera.Zoom) / v.scale
	sign := func(cells life.Shape, icon []byte) {
		if visible := cells.Crop(camera.Visible()); visible.Count() <= mostSigns {
			for cell := range visible.Cells() {
				c.Icon(v.Place(plane.Span(cell, cell)), icon, min(side, 24), c.Palette.Canvas)
			}
		}
	}
	if side >= leastSide {
		sign(overlap.Covered, icons.EditorDragHandle)
		sign(overlap.Removed, icons.NavigationClose)
	}
}

// verdict is one part of an outcome, and how it is marked.
type verdict struct {
	piece.Contents
	label string
	icon  []byte
	ink   color.RGBA
}

func verdicts(c *ui.Context, theme render.Theme, o piece.Outcome) []verdict {
	return []verdict{
		{o.New, "", icons.ContentAdd, theme.Preview},
		{o.Survivors, "Survives: ", icons.NavigationCheck, c.Palette.Accent},
		{o.Lost, "Lost: ", icons.NavigationClose, c.Palette.Danger},
	}
}

func (m verdict) badge(c *ui.Context, at ui.Rect) {
	at = at.Centred(badgeSize, badgeSize)
	c.FillRound(at, badgeSize, m.ink)
	c.Icon(at, m.icon, badgeSize-2, c.Palette.Canvas)
}

// drawOutcome rings each object of the preview, with a sign of its fate that does not depend on colour.
func (v *Canvas) drawOutcome(c *ui.Context, theme render.Theme) {
	outcome, ok := v.editor().Preview()
	if !ok {
		return
	}
	for i, m := range verdicts(c, theme, outcome) {
		drawn := 0
		for _, tally := range m.Objects {
			for _, place := range tally.Places {
				box := v.Place(place).Inset(-4, -4)
				if drawn == mostBadges || box.Intersect(v.area).Empty() {
					continue
				}
				drawn++
				c.Outline(box, ui.Radius, m.ink)
				corner := ui.Rect{X: box.X, Y: box.Y}
				if i == 0 { // What is new often lies where something is lost.
					corner = ui.Rect{X: box.Right(), Y: box.Bottom()}
				}
				m.badge(c, corner)
			}
		}
	}
}

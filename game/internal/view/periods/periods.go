// Package periods colours the cells of an oscillator by their own periods, on the canvas and in a legend.
package periods

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
	"lifescope/render"
)

// Map is the colouring of one oscillator.
type Map struct {
	cells    []analysis.CellsOfPeriod
	pointed  int64 // the period that the pointer rests on in the legend, or 0
	renderer render.Canvas
}

// New returns the map of these cells, which are in order of period.
func New(cells []analysis.CellsOfPeriod) *Map { return &Map{cells: cells} }

// colour gives the stator a grey, and the other periods their colours from the longest down.
func (m *Map) colour(i int, palette ui.Palette) color.RGBA {
	if m.cells[i].Period == 1 {
		return palette.Muted
	}
	// These stand out on dark and light themes alike.
	wheel := [...]color.RGBA{
		{0xf0, 0x8c, 0x1e, 0xff}, {0x2f, 0x8f, 0xf0, 0xff}, {0xd9, 0x4f, 0xb8, 0xff}, {0x1f, 0xae, 0x6e, 0xff},
		{0xe0, 0x3c, 0x3c, 0xff}, {0x8a, 0x63, 0xf0, 0xff}, {0xb5, 0xb0, 0x14, 0xff}, {0x17, 0xb5, 0xc9, 0xff},
	}
	rank := len(m.cells) - 1 - i
	turns := float64(rank / len(wheel))
	return ui.Mix(wheel[rank%len(wheel)], palette.Text, float32(1-math.Pow(0.55, turns)))
}

const rowHeight = 22

// LegendHeight returns the room that Legend takes.
func (m *Map) LegendHeight() float32 { return rowHeight * float32(len(m.cells)) }

// Legend has a row for each period. Pointing at one shows its cells alone, for those who cannot tell the colours apart.
func (m *Map) Legend(c *ui.Context, area ui.Rect) {
	m.pointed = 0
	for i := len(m.cells) - 1; i >= 0; i-- {
		row, period := area.CutTop(rowHeight), m.cells[i].Period
		if c.Interact(ui.ID(fmt.Sprint("periods.", period)), row).Hovered {
			m.pointed = period
			c.FillRound(row.Inset(-4, 0), ui.Radius, c.Palette.Raised)
		}
		label := "Period " + text.Commas(period)
		if period == 1 {
			label = "Stator"
		}
		c.Swatch(row.CutLeft(16).Centred(12, 12), m.colour(i, c.Palette))
		row.CutLeft(8)
		c.Text(row, label, ui.Small, c.Palette.Text, ui.Left)
		c.Text(row, text.Count(m.cells[i].Shape.Count(), "cell"), ui.Small, c.Palette.Muted, ui.Right)
	}
}

// Look is what a picture depends on besides its scene. The zero Look draws nothing.
type Look struct {
	of      *Map
	pointed int64
	palette ui.Palette
}

// Look returns the present look.
func (m *Map) Look(c *ui.Context) Look { return Look{m, m.pointed, c.Palette} }

// Paint draws a scene, with the oscillator's cells in their colours: full while alive, and faint while dead.
func (l Look) Paint(picture *image.RGBA, scene render.Scene) {
	scene.Style.Ages = false
	draw.Draw(picture, picture.Rect, l.of.renderer.Draw(scene), image.Point{}, draw.Src)
	for i, cells := range l.of.cells {
		alive := l.of.colour(i, l.palette)
		dead := ui.Mix(l.palette.Canvas, alive, 0.5)
		if l.pointed != 0 {
			if l.pointed != cells.Period {
				alive = ui.Mix(l.palette.Canvas, l.palette.Muted, 0.2)
			}
			dead = alive
		}
		paint(picture, scene, cells.Shape, alive, dead)
	}
}

// paint fills the squares that hold any of the cells. A square is a cell, or else the smallest block that fills a pixel.
func paint(picture *image.RGBA, scene render.Scene, cells life.Shape, alive, dead color.RGBA) {
	camera := scene.Camera
	area := cells.Bounds().Intersect(camera.Visible())
	if area.Empty() {
		return
	}
	scale := min(max(int(math.Ceil(-math.Log2(camera.Zoom))), 0), 61)
	origin := plane.Cell{X: area.Min.X >> scale, Y: area.Min.Y >> scale}
	width, height := int((area.Max.X-1)>>scale-origin.X+1), int((area.Max.Y-1)>>scale-origin.Y+1)
	own, live := make([]uint8, width*height), make([]uint8, width*height)
	cells.Density(own, width, origin, scale)
	scene.Snapshot.Density(live, width, origin, scale)
	for i, density := range own {
		if density == 0 {
			continue
		}
		corner := plane.Cell{X: (origin.X + int64(i%width)) << scale, Y: (origin.Y + int64(i/width)) << scale}
		box := camera.ScreenRect(plane.Rect{Min: corner, Max: corner.Add(plane.Cell{X: 1 << scale, Y: 1 << scale})})
		if camera.Zoom >= 5 {
			box.Min = box.Min.Add(image.Pt(1, 1)) // the grid's line
		}
		colour := dead
		if live[i] > 0 {
			colour = alive
		}
		fill(picture, box.Intersect(picture.Rect), colour)
	}
}

// fill is draw.Draw without an allocation for each square.
func fill(picture *image.RGBA, box image.Rectangle, colour color.RGBA) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			picture.SetRGBA(x, y, colour)
		}
	}
}

package canvas

import (
	"image"
	"image/color"
	"math"
	"slices"

	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
	"lifescope/render"
)

// miniature is a small picture of a whole pattern. Its cost follows its own size, not the pattern's.
type miniature struct {
	// camera is never clamped: the whole plane must fit in fewer pixels than render.MinZoom allows.
	camera render.Camera

	shape   life.Shape
	painted render.Camera
	inks    inks
	states  []life.State
	density []uint8
	picture ui.Picture
}

// inks is what a miniature's colours depend on.
type inks struct {
	alive color.RGBA
	theme render.Theme
	rule  rule.Rule
}

// frame points the camera at bounds. It keeps still while they fit well enough, so that a run does not shake the picture.
func (m *miniature) frame(bounds plane.Rect, size image.Point, scale float64) {
	margin := 12 * scale
	zoom := min((float64(size.X)-margin)/float64(bounds.Width()), (float64(size.Y)-margin)/float64(bounds.Height()))
	if m.camera.Size == size && m.camera.Zoom > 0.8*zoom && m.camera.ScreenRect(bounds).In(image.Rectangle{Max: size}.Inset(int(2*scale))) {
		return
	}
	m.camera = render.Camera{Size: size}.Fit(bounds)
	m.camera.Zoom = zoom
}

func (m *miniature) of(shape life.Shape, inks inks, scale float32) *ui.Picture {
	if m.shape != shape || m.painted != m.camera || m.inks != inks {
		m.shape, m.painted, m.inks = shape, m.camera, inks
		m.paint(float64(scale))
		m.picture.Changed()
	}
	return &m.picture
}

// paint draws squares of cells that are one or two device-independent pixels wide. One that stands alone becomes a dot.
func (m *miniature) paint(scale float64) {
	whole := image.Rectangle{Max: m.camera.Size}
	if m.picture.Image == nil || m.picture.Image.Rect != whole {
		m.picture.Image = image.NewRGBA(whole)
	}
	clear(m.picture.Image.Pix)
	shown := m.shape.Bounds().Intersect(m.camera.Visible())
	if shown.Empty() {
		return
	}
	level := max(int(math.Ceil(math.Log2(scale/m.camera.Zoom))), 0)
	// One more square on every side, which is not drawn, gives each of the rest its neighbours.
	first := plane.Cell{X: shown.Min.X>>level - 1, Y: shown.Min.Y>>level - 1}
	columns, rows := int((shown.Max.X-1)>>level-first.X)+2, int((shown.Max.Y-1)>>level-first.Y)+2
	m.density = slices.Grow(m.density[:0], columns*rows)[:columns*rows]
	m.states = slices.Grow(m.states[:0], columns*rows)[:columns*rows]
	m.shape.StateDensity(m.states, m.density, columns, first, level)

	corner, side := m.camera.Locate(plane.Cell{X: first.X << level, Y: first.Y << level}), math.Ldexp(m.camera.Zoom, level)
	edge := func(start float64, squares int) int { return int(start + float64(squares)*side + 0.5) }
	densest, dot := float32(slices.Max(m.density)), int(3*scale)
	for i, share := range m.density {
		x, y := i%columns, i/columns
		if share == 0 || x == 0 || y == 0 || x == columns-1 || y == rows-1 {
			continue
		}
		box := image.Rect(edge(corner.X, x), edge(corner.Y, y), edge(corner.X, x+1), edge(corner.Y, y+1))
		light := 0.45 + 0.3*float32(share)/densest
		if alone := m.density[i-1]|m.density[i+1]|m.density[i-columns]|m.density[i+columns] == 0; alone && side < float64(dot) {
			box.Min = box.Min.Sub(image.Pt(dot-box.Dx(), dot-box.Dy()).Div(2))
			box.Max, light = box.Min.Add(image.Pt(dot, dot)), 1
		}
		ink := ui.Fade(m.inks.alive, light)
		switch state := m.states[i]; {
		case state != rule.Alive:
			ink = m.inks.theme.StateColour(m.inks.rule, state)
		case m.shape.HighestState() > rule.Alive:
			ink = m.inks.alive // to stand out from the other states
		}
		m.fill(box.Intersect(whole), ink)
	}
}

func (m *miniature) fill(box image.Rectangle, ink color.RGBA) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			m.picture.Image.SetRGBA(x, y, ink)
		}
	}
}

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

// maxSquares bounds a painting's cost: in a large scattered pattern each square is a miss in the cache.
const maxSquares = 8000

// miniature is a small picture of a whole pattern. Its cost follows its own size, not the pattern's.
type miniature struct {
	// camera is never clamped: the whole plane must fit in fewer pixels than render.MinZoom allows.
	camera render.Camera

	shape   life.Shape
	painted render.Camera
	inks    inks
	key     *render.Key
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
	if m.key == nil || m.inks != inks {
		m.key = inks.theme.Key(inks.rule)
	}
	if m.shape != shape || m.painted != m.camera || m.inks != inks {
		m.shape, m.painted, m.inks = shape, m.camera, inks
		m.paint(float64(scale))
		m.picture.Changed()
	}
	return &m.picture
}

// paint draws squares of cells that are one to three device-independent pixels wide. One that stands alone becomes a dot.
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
	for (shown.Width()>>level)*(shown.Height()>>level) > maxSquares {
		level++
	}
	// One more square on every side, which is not drawn, gives each of the rest its neighbours.
	first := plane.Cell{X: shown.Min.X>>level - 1, Y: shown.Min.Y>>level - 1}
	columns, rows := int((shown.Max.X-1)>>level-first.X)+2, int((shown.Max.Y-1)>>level-first.Y)+2
	m.density = slices.Grow(m.density[:0], columns*rows)[:columns*rows]
	m.states = slices.Grow(m.states[:0], columns*rows)[:columns*rows]
	m.shape.StateDensity(m.states, m.density, columns, first, level)

	corner, side := m.camera.Locate(plane.Cell{X: first.X << level, Y: first.Y << level}), math.Ldexp(m.camera.Zoom, level)
	lefts, tops := edges(corner.X, side, columns), edges(corner.Y, side, rows)
	densest, dot := slices.Max(m.density), int(3*scale)
	var shades [256]color.RGBA
	for share := range int(densest) + 1 {
		shades[share] = ui.Fade(m.inks.alive, 0.45+0.3*float32(share)/float32(max(densest, 1)))
		if m.shape.HighestState() > rule.Alive {
			shades[share] = m.inks.alive // to stand out from the other states
		}
	}
	for y := 1; y < rows-1; y++ {
		for x := 1; x < columns-1; x++ {
			i := y*columns + x
			if m.density[i] == 0 {
				continue
			}
			box, ink := image.Rectangle{image.Pt(lefts[x], tops[y]), image.Pt(lefts[x+1], tops[y+1])}, shades[m.density[i]]
			if alone := m.density[i-1]|m.density[i+1]|m.density[i-columns]|m.density[i+columns] == 0; alone && side < float64(dot) {
				box.Min = box.Min.Sub(image.Pt(dot-box.Dx(), dot-box.Dy()).Div(2))
				box.Max, ink = box.Min.Add(image.Pt(dot, dot)), m.inks.alive
			}
			if state := m.states[i]; state != rule.Alive || m.inks.rule.Family() == rule.Tabled {
				ink = m.key.Colour(state)
			}
			m.fill(box, ink)
		}
	}
}

// edges returns the pixel at which each of so many squares begins.
func edges(start, side float64, squares int) []int {
	pixels := make([]int, squares)
	for i := range pixels {
		pixels[i] = int(start + float64(i)*side + 0.5)
	}
	return pixels
}

// fill leaves out whatever lies beyond the picture.
func (m *miniature) fill(box image.Rectangle, ink color.RGBA) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			m.picture.Image.SetRGBA(x, y, ink)
		}
	}
}

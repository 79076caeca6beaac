package render

import (
	"image"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// There are three ways to draw cells, each for its range of pixels a cell.
const (
	blendZoom = 2.0 // below this, shade.go: pixels shaded by density (with states, tint.go)
	tileZoom  = 5.0 // below this, blend.go: touching squares; from here, tiles.go: rounded tiles
)

// Style says how cells are drawn.
type Style struct {
	Theme Theme
	Grid  bool // draw grid lines, where cells are large enough
	Ages  bool // colour cells by age and leave fading trails, where cells are large enough and have two states
}

// Scene is all that decides a picture.
type Scene struct {
	Snapshot life.Snapshot
	Camera   Camera
	Style    Style
	Ghosts   []Ghost // drawn over the cells, in order
	// Cells, if not nil, draws the cells in place of the Canvas: over the empty grid, and under the ghosts.
	Cells func(picture *image.RGBA)
}

// Canvas draws one scene after another. It keeps its buffers, and what it has seen of
// the ages of the cells in view. The zero value is ready for use by one goroutine.
type Canvas struct {
	surface surface
	density []uint8
	kept    []uint8
	ages    ages
	tiler   tiler
	blender blender
	shader  shader

	// For rules of more than two states, and for ghosts.
	squares squares
	inks    *stateInks
	tinter  tinter
}

// Draw returns an opaque picture of the scene, which is valid until the next call.
func (c *Canvas) Draw(s Scene) *image.RGBA {
	return c.draw(s, plane.Everywhere(), s.Snapshot.Rule.Area())
}

// draw leaves out the cells beyond an area. Their history is still followed, since it reaches into the area.
// A border goes round the grid.
func (c *Canvas) draw(s Scene, only, grid plane.Rect) *image.RGBA {
	s.Camera = s.Camera.Clamped()
	camera := s.Camera
	c.surface.resize(camera.Size)
	if len(c.surface.pixels) == 0 {
		return c.surface.image()
	}

	if s.Cells != nil {
		s.Snapshot.Shape, s.Style.Ages = life.Shape{}, false
	}
	view := viewOf(camera)
	if only != plane.Everywhere() && view.scale > 0 {
		s.Snapshot.Shape = s.Snapshot.Crop(only)
	}
	if r := s.Snapshot.Rule; r.States() > 2 || r.Family() == rule.Tabled && c.inksOf(s).key.decorated() {
		c.drawStates(s, view, only)
	} else {
		c.drawTwoStates(s, view, only)
	}
	drawBorder(&c.surface, camera, grid, s.Style)
	if s.Cells != nil {
		s.Cells(c.surface.image())
	}
	for _, ghost := range s.Ghosts {
		ghost.draw(&c.surface, camera, &c.squares, c.inksOf(s))
	}
	return c.surface.image()
}

func (c *Canvas) drawTwoStates(s Scene, view view, only plane.Rect) {
	theme := s.Style.Theme
	c.density = view.read(c.density, s.Snapshot.Shape)
	cells := c.density
	if s.Style.Ages && s.Camera.Zoom >= blendZoom {
		cells = c.ages.update(s.Snapshot, view, c.density)
	} else {
		c.Forget()
	}
	cells = c.crop(cells, view, only)
	if s.Camera.Zoom >= blendZoom {
		c.drawCells(cells, view, ageInks(theme), s.Style)
		return
	}
	c.shader.draw(&c.surface, view, cells, s.Camera.ScreenRect(s.Snapshot.Bounds()), theme)
	drawGlow(&c.surface, view, occupied(cells, view.columns), func(int) pixel { return pack(theme.Cell) })
}

// drawStates shows no ages, since colour says a cell's state.
func (c *Canvas) drawStates(s Scene, view view, only plane.Rect) {
	c.Forget()
	c.squares.read(view, s.Snapshot.Shape)
	shown := squares{c.crop(c.squares.states, view, only), c.squares.density}
	inks := c.inksOf(s)
	if inks.key.showsIcons(s.Camera.Zoom) {
		c.density = resized(c.density, len(shown.states))
		clear(c.density)
		c.tiler.draw(&c.surface, view, c.density, &inks.inks, s.Style)
		c.tiler.drawIcons(&c.surface, view, shown.states, inks.key, s.Style)
		return
	}
	if s.Camera.Zoom >= blendZoom {
		c.drawCells(shown.states, view, &inks.inks, s.Style)
		return
	}
	c.tinter.draw(&c.surface, view, shown, s.Camera.ScreenRect(s.Snapshot.Bounds()), inks)
	drawGlow(&c.surface, view, shown.live(view.columns, s.Snapshot), func(square int) pixel { return inks.colours[shown.states[square]] })
}

func (c *Canvas) inksOf(s Scene) *stateInks {
	if c.inks == nil || c.inks.theme != s.Style.Theme || c.inks.rule != s.Snapshot.Rule {
		c.inks = newStateInks(s.Style.Theme, s.Snapshot.Rule)
	}
	return c.inks
}

func (c *Canvas) crop(cells []uint8, view view, only plane.Rect) []uint8 {
	if only == plane.Everywhere() || view.scale > 0 {
		return cells
	}
	c.kept = view.keep(c.kept, cells, only)
	return c.kept
}

// drawCells is for cells of blendZoom pixels or more.
func (c *Canvas) drawCells(cells []uint8, view view, inks *inks, style Style) {
	if view.x.zoom >= tileZoom || style.tileAt(view.x.zoom).before > 0 {
		c.tiler.draw(&c.surface, view, cells, inks, style)
	} else {
		c.blender.draw(&c.surface, view, cells, inks, style)
	}
}

// Forget drops the ages and trails, for when the next scene shows another pattern.
// Jumps, rewinds, edits and pans are noticed without it.
func (c *Canvas) Forget() { c.ages.forget() }

// Thumbnail returns a picture of the whole shape, with no grid, and every cell in the colour of a live one.
func Thumbnail(s life.Shape, size image.Point, theme Theme) *image.RGBA {
	return ThumbnailIn(rule.Rule{}, s, size, theme)
}

// ThumbnailIn is Thumbnail with the colours of a rule's states.
func ThumbnailIn(r rule.Rule, s life.Shape, size image.Point, theme Theme) *image.RGBA {
	camera := NewCamera(size)
	if !s.Empty() {
		camera = camera.framing(s.Bounds(), 0.84, float64(min(size.X, size.Y))/6).crisp()
	}
	return new(Canvas).draw(Scene{Snapshot: life.Snapshot{Shape: s, Rule: r}, Camera: camera, Style: Style{Theme: theme}}, plane.Everywhere(), plane.Everywhere())
}

// drawBorder outlines the area in which cells can live and covers what lies outside it.
func drawBorder(s *surface, camera Camera, area plane.Rect, style Style) {
	inside, outline := borderOf(camera, area, style)
	s.fillBetween(outline, s.bounds(), pack(style.Theme.Outside))
	s.fillBetween(inside, outline, pack(style.Theme.Border))
}

// borderOf returns the inner and outer edge of the line round an area.
func borderOf(camera Camera, area plane.Rect, style Style) (inside, outline image.Rectangle) {
	inside = camera.ScreenRect(area)
	if style.tileAt(camera.Zoom).before > 0 {
		inside.Max = inside.Max.Add(image.Pt(1, 1)) // to match the grid line before the first cell
	} else if camera.Zoom < 1 {
		inside = inside.Inset(-spill)
	}
	thickness := 1
	if camera.Zoom >= blendZoom {
		thickness = 2
	}
	return inside, inside.Inset(-thickness)
}

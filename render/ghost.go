package render

import (
	"image"

	"lifescope/life"
	"lifescope/life/plane"
)

// Ghost is a translucent shape that is not part of the pattern, such as a paste not yet placed.
type Ghost struct {
	Shape   life.Shape
	Offset  plane.Cell // moves the shape, at no cost
	Preview bool       // it shows a future, and is drawn fainter, in the theme's Preview colour
}

// draw lays the ghost over the surface, and returns buffer for reuse.
func (g Ghost) draw(s *surface, camera Camera, buffer []uint8, theme Theme) []uint8 {
	colour, weight := pack(theme.Ghost), uint32(208)
	if g.Preview {
		colour, weight = pack(theme.Preview), 160
	}
	camera.Centre = plane.Cell{X: addWithin(camera.Centre.X, -g.Offset.X), Y: addWithin(camera.Centre.Y, -g.Offset.Y)}
	v, tile := viewOf(camera), tileAt(camera.Zoom)
	xs, ys := v.x.edges(nil, v.first.X, v.columns), v.y.edges(nil, v.first.Y, v.rows)
	buffer = v.read(buffer, g.Shape)
	for column, row := range occupied(buffer, v.columns) {
		square := image.Rectangle{Min: image.Pt(xs[column], ys[row]), Max: image.Pt(xs[column+1], ys[row+1])}
		tile.tint(s, square, colour, weight)
	}
	return buffer
}

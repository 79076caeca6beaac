package render

import (
	"image"
	"image/color"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Ghost is a translucent shape that is not part of the pattern, such as a paste not yet placed.
type Ghost struct {
	Shape   life.Shape
	Offset  plane.Cell // moves the shape, at no cost
	Preview bool       // it shows a future, and is drawn fainter, in the theme's Preview colour
	// Colour, unless it is zero, replaces the theme's. Its alpha is how strongly the ghost is drawn.
	Colour color.NRGBA
}

// draw lays the ghost over the surface. Its states show through the ghost's colour.
func (g Ghost) draw(s *surface, camera Camera, q *squares, inks *stateInks) {
	colour, weight := pack(inks.theme.Ghost), uint32(208)
	if g.Preview {
		colour, weight = pack(inks.theme.Preview), 160
	}
	if c := g.Colour; c != (color.NRGBA{}) {
		colour, weight = pack(color.RGBA{c.R, c.G, c.B, 0xff}), uint32(c.A)
	}
	camera.Centre = plane.Cell{X: addWithin(camera.Centre.X, -g.Offset.X), Y: addWithin(camera.Centre.Y, -g.Offset.Y)}
	v, tile := viewOf(camera), tileAt(camera.Zoom)
	xs, ys := v.x.edges(nil, v.first.X, v.columns), v.y.edges(nil, v.first.Y, v.rows)
	plain := g.Shape.HighestState() <= rule.Alive || inks.rule.States() == 2
	if plain {
		q.states = v.read(q.states, g.Shape)
	} else {
		q.read(v, g.Shape)
	}
	for column, row := range occupied(q.states, v.columns) {
		square := image.Rectangle{Min: image.Pt(xs[column], ys[row]), Max: image.Pt(xs[column+1], ys[row+1])}
		switch state := q.states[row*v.columns+column]; {
		case plain || state == rule.Alive:
			tile.tint(s, square, colour, weight)
		case inks.rounded[state]:
			tile.tint(s, square, lerp(inks.colours[state], colour, 72), weight)
		default: // A trail must not hide what it lies over.
			tile.tint(s, square, colour, weight/4)
		}
	}
}

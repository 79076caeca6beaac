package ui

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/exp/shiny/iconvg"
)

// Radius is how round the corners of controls are.
const Radius = 6

// maskCache holds the shapes, icons and glyphs rasterised for one scale factor.
type maskCache struct {
	circles map[circleKey]*image.Alpha
	icons   map[iconKey]*image.Alpha
	faces   [styleCount]*face
	fonts   Fonts
	scale   float32
}

type circleKey struct{ radius, thickness int }

type iconKey struct {
	data *byte
	size int
}

func newMaskCache(scale float32) maskCache {
	return maskCache{circles: map[circleKey]*image.Alpha{}, icons: map[iconKey]*image.Alpha{}, scale: scale}
}

func (m *maskCache) circle(radius, thickness int) *image.Alpha {
	key := circleKey{radius, thickness}
	if mask, ok := m.circles[key]; ok {
		return mask
	}
	mask := image.NewAlpha(image.Rect(0, 0, 2*radius, 2*radius))
	for i := range mask.Pix {
		depth := float64(radius) - math.Hypot(float64(i%mask.Stride-radius)+0.5, float64(i/mask.Stride-radius)+0.5)
		cover := clamp(depth+0.5, 0, 1)
		if thickness < radius {
			cover -= clamp(depth-float64(thickness)+0.5, 0, 1)
		}
		mask.Pix[i] = uint8(cover*255 + 0.5)
	}
	m.circles[key] = mask
	return mask
}

func (m *maskCache) icon(data []byte, size int) *image.Alpha {
	key := iconKey{&data[0], size}
	if mask, ok := m.icons[key]; ok {
		return mask
	}
	mask := image.NewAlpha(image.Rect(0, 0, size, size))
	var rasterizer iconvg.Rasterizer
	rasterizer.SetDstImage(mask, mask.Rect, draw.Src)
	_ = iconvg.Decode(&rasterizer, data, nil) // Icons are compiled in; a bad one would merely be blank.
	m.icons[key] = mask
	return mask
}

// Fill paints r.
func (c *Context) Fill(r Rect, col color.RGBA) { c.FillPixels(c.Pixels(r), col) }

// FillPixels paints a rectangle given in device pixels.
func (c *Context) FillPixels(r image.Rectangle, col color.RGBA) { c.add(op{dst: r, color: col}) }

// Hairline returns the thickness, in device pixels, of a thin line.
func (c *Context) Hairline() int { return max(1, int(c.Input.Scale)) }

// Divider draws a thin line along the top of r if r is wide, else along its left.
func (c *Context) Divider(r Rect) {
	line := c.Pixels(r)
	if r.W > r.H {
		line.Max.Y = line.Min.Y + c.Hairline()
	} else {
		line.Max.X = line.Min.X + c.Hairline()
	}
	c.FillPixels(line, c.Palette.Line)
}

// FillRound paints r with rounded corners.
func (c *Context) FillRound(r Rect, radius float32, col color.RGBA) {
	box := c.Pixels(r)
	n := c.corners(box, radius, math.MaxInt, col)
	c.FillPixels(image.Rect(box.Min.X+n, box.Min.Y, box.Max.X-n, box.Min.Y+n), col)
	c.FillPixels(image.Rect(box.Min.X, box.Min.Y+n, box.Max.X, box.Max.Y-n), col)
	c.FillPixels(image.Rect(box.Min.X+n, box.Max.Y-n, box.Max.X-n, box.Max.Y), col)
}

// Outline draws a thin line just inside r.
func (c *Context) Outline(r Rect, radius float32, col color.RGBA) {
	c.ring(r, radius, c.Hairline(), col)
}

// Ring draws a bold line just inside r, to draw the eye.
func (c *Context) Ring(r Rect, radius float32, col color.RGBA) { c.ring(r, radius, c.px(2), col) }

func (c *Context) ring(r Rect, radius float32, thickness int, col color.RGBA) {
	box := c.Pixels(r)
	n := c.corners(box, radius, thickness, col)
	side := max(n, thickness)
	c.FillPixels(image.Rect(box.Min.X+n, box.Min.Y, box.Max.X-n, box.Min.Y+thickness), col)
	c.FillPixels(image.Rect(box.Min.X+n, box.Max.Y-thickness, box.Max.X-n, box.Max.Y), col)
	c.FillPixels(image.Rect(box.Min.X, box.Min.Y+side, box.Min.X+thickness, box.Max.Y-side), col)
	c.FillPixels(image.Rect(box.Max.X-thickness, box.Min.Y+side, box.Max.X, box.Max.Y-side), col)
}

// corners puts the quarters of a circle in the corners of box, and returns their size.
func (c *Context) corners(box image.Rectangle, radius float32, thickness int, col color.RGBA) int {
	n := min(c.px(radius), box.Dx()/2, box.Dy()/2)
	if n <= 0 {
		return 0
	}
	mask := c.masks.circle(n, min(thickness, n))
	for i := range 4 {
		right, bottom := i&1, i>>1
		at := box.Min.Add(image.Pt(right*(box.Dx()-n), bottom*(box.Dy()-n)))
		c.add(op{dst: image.Rectangle{at, at.Add(image.Pt(n, n))}, mask: mask, from: image.Pt(right*n, bottom*n), color: col})
	}
	return n
}

// Card draws a panel that floats over other things, and shields them.
func (c *Context) Card(r Rect) {
	const radius, shadow = Radius + 2, 5
	for i := range shadow {
		grow := float32(i + 1)
		edge := r.Inset(-grow, -grow)
		edge.Y++
		c.Ring(edge, radius+grow, color.RGBA{A: uint8(2 * (shadow - i))})
	}
	c.FillRound(r, radius, c.Palette.Panel)
	c.Outline(r, radius, c.Palette.Line)
	c.Shield(r)
}

// Icon draws an IconVG graphic in the middle of r.
func (c *Context) Icon(r Rect, icon []byte, size float32, col color.RGBA) {
	mask := c.masks.icon(icon, c.px(size))
	c.add(op{dst: centre(mask.Rect, c.Pixels(r)), mask: mask, color: col})
}

// Picture draws p in the middle of r, one of its pixels to a device pixel.
func (c *Context) Picture(r Rect, p *Picture) {
	c.add(op{dst: centre(p.Image.Rect, c.Pixels(r)), picture: p, version: p.Version})
}

func centre(inner, outer image.Rectangle) image.Rectangle {
	return inner.Add(outer.Min.Sub(inner.Min).Add(outer.Size().Sub(inner.Size()).Div(2)))
}

// Swatch draws a sample of a colour, outlined since it may be close to that of the panel.
func (c *Context) Swatch(r Rect, col color.RGBA) {
	c.FillRound(r, r.W/4, col)
	c.Outline(r, r.W/4, Fade(c.Palette.Text, 0.22))
}

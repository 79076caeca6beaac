package ui

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
)

// Painter puts the display list on a screen. Its rectangles are in device
// pixels and already clipped; colours are premultiplied and drawn over what is
// there. from is the point of the source that lands on the corner of dst.
type Painter interface {
	Fill(dst image.Rectangle, col color.RGBA)
	Mask(dst image.Rectangle, mask *image.Alpha, from image.Point, col color.RGBA) // a mask never changes
	Picture(dst image.Rectangle, picture *Picture, from image.Point)
}

// Picture is an image that a Painter may keep a copy of until Version changes.
type Picture struct {
	Image   *image.RGBA // with its corner at (0, 0)
	Version uint64
}

// NewPicture wraps img.
func NewPicture(img *image.RGBA) *Picture { return &Picture{Image: img} }

// Changed says that the image has been redrawn or replaced.
func (p *Picture) Changed() { p.Version++ }

// op is one entry of the display list: a picture, a mask, or else a fill.
type op struct {
	dst     image.Rectangle
	from    image.Point
	mask    *image.Alpha
	picture *Picture
	version uint64
	color   color.RGBA
}

// Label is a piece of text on the screen.
type Label struct {
	Text string // in full, even when it is Cut
	Area Rect
	Cut  bool // it did not fit, and ends in an ellipsis
}

type displayList struct {
	ops, last [layerCount][]op
	labels    [layerCount][]Label
}

func (d *displayList) begin() {
	d.ops, d.last = d.last, d.ops
	for i := range d.ops {
		d.ops[i], d.labels[i] = d.ops[i][:0], d.labels[i][:0]
	}
}

func (d *displayList) end() (changed bool) {
	for i := range d.ops {
		if !slices.Equal(d.ops[i], d.last[i]) {
			return true
		}
	}
	return false
}

func (c *Context) add(o op) {
	visible := o.dst.Intersect(c.Pixels(c.clip))
	if visible.Empty() {
		return
	}
	o.dst, o.from = visible, o.from.Add(visible.Min.Sub(o.dst.Min))
	c.display.ops[c.layer] = append(c.display.ops[c.layer], o)
}

// Paint replays the last tick's display list.
func (c *Context) Paint(p Painter) {
	for _, layer := range c.display.ops {
		for _, o := range layer {
			switch {
			case o.picture != nil:
				p.Picture(o.dst, o.picture, o.from)
			case o.mask != nil:
				p.Mask(o.dst, o.mask, o.from, o.color)
			default:
				p.Fill(o.dst, o.color)
			}
		}
	}
}

// Labels returns the text of the last tick, from the bottom layer up.
func (c *Context) Labels() []Label { return slices.Concat(c.display.labels[:]...) }

// Screenshot paints the last tick into a new image.
func (c *Context) Screenshot() *image.RGBA {
	screen := image.NewRGBA(c.Pixels(c.Window()))
	c.Paint(imagePainter{screen})
	return screen
}

type imagePainter struct{ screen *image.RGBA }

func (p imagePainter) Fill(dst image.Rectangle, col color.RGBA) {
	draw.Draw(p.screen, dst, image.NewUniform(col), image.Point{}, draw.Over)
}

func (p imagePainter) Mask(dst image.Rectangle, mask *image.Alpha, from image.Point, col color.RGBA) {
	draw.DrawMask(p.screen, dst, image.NewUniform(col), image.Point{}, mask, from, draw.Over)
}

func (p imagePainter) Picture(dst image.Rectangle, picture *Picture, from image.Point) {
	draw.Draw(p.screen, dst, picture.Image, from, draw.Over)
}

// px converts a length to whole device pixels.
func (c *Context) px(length float32) int {
	return int(math.Floor(float64(length*c.Input.Scale) + 0.5))
}

// Pixels returns the device pixels that r covers.
func (c *Context) Pixels(r Rect) image.Rectangle {
	return image.Rectangle{image.Pt(c.px(r.X), c.px(r.Y)), image.Pt(c.px(r.Right()), c.px(r.Bottom()))}
}

package render

import (
	"encoding/binary"
	"image"
	"image/color"
	"unsafe"

	"lifescope/render/internal/scanline"
)

// pixel is the four bytes of an image.RGBA pixel, moved and mixed as one word.
type pixel = uint32

func pack(c color.RGBA) pixel { return binary.NativeEndian.Uint32([]byte{c.R, c.G, c.B, c.A}) }

func unpack(p pixel) color.RGBA {
	b := binary.NativeEndian.AppendUint32(nil, p)
	return color.RGBA{b[0], b[1], b[2], b[3]}
}

// lerp returns the pixel that lies weight 256ths of the way from a to b.
func lerp(a, b pixel, weight uint32) pixel {
	return scanline.Narrow(scanline.Lerp(scanline.Widen(a), scanline.Widen(b), uint64(weight)))
}

// bytesOf returns the same memory as bytes.
func bytesOf(pixels []pixel) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(pixels))), 4*len(pixels))
}

// surface is an image that is written a word at a time.
type surface struct {
	pixels []pixel
	size   image.Point
}

func (s *surface) resize(size image.Point) {
	s.pixels, s.size = resized(s.pixels, size.X*size.Y), size
}

// image returns the same memory as an image.
func (s *surface) image() *image.RGBA {
	return &image.RGBA{Pix: bytesOf(s.pixels), Stride: 4 * s.size.X, Rect: s.bounds()}
}

func (s *surface) bounds() image.Rectangle { return image.Rectangle{Max: s.size} }

func (s *surface) row(y int) []pixel { return s.pixels[y*s.size.X:][:s.size.X] }

// tint moves one pixel, if it is on the surface, weight 256ths of the way to colour.
func (s *surface) tint(x, y int, colour pixel, weight uint32) {
	if uint(x) < uint(s.size.X) && uint(y) < uint(s.size.Y) {
		p := &s.pixels[y*s.size.X+x]
		*p = lerp(*p, colour, weight)
	}
}

func (s *surface) fill(r image.Rectangle, colour pixel) {
	r = r.Intersect(s.bounds())
	if r.Empty() {
		return
	}
	first := s.row(r.Min.Y)[r.Min.X:r.Max.X]
	fill(first, colour)
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(s.row(y)[r.Min.X:], first)
	}
}

// fillBetween fills the part of outer that is not in inner.
func (s *surface) fillBetween(inner, outer image.Rectangle, colour pixel) {
	inner = inner.Intersect(outer)
	if inner.Empty() {
		s.fill(outer, colour)
		return
	}
	s.fill(image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y), colour)
	s.fill(image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y), colour)
	s.fill(image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), colour)
	s.fill(image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y), colour)
}

func fill(pixels []pixel, colour pixel) {
	for i := range pixels {
		pixels[i] = colour
	}
}

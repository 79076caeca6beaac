package ui

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/font/gofont/goregular"
)

// Stencil sets lines of text as masks, for pictures that are made outside the window. It belongs to one goroutine.
type Stencil struct {
	fonts Fonts
	faces map[int]*face // by size
}

// NewStencil returns a Stencil that falls back on fonts, which may be nil.
func NewStencil(fonts Fonts) *Stencil { return &Stencil{fonts: fonts, faces: map[int]*face{}} }

func (s *Stencil) face(size int) *face {
	if s.faces[size] == nil {
		s.faces[size] = newFace(styleSpec{font: goregular.TTF, size: float32(size)}, 1, s.fonts)
	}
	return s.faces[size]
}

// Lacking returns the characters of a line that need another font than the built-in one.
func (s *Stencil) Lacking(line string) []rune {
	f := s.face(int(Body.spec().size))
	return slices.DeleteFunc([]rune(line), func(r rune) bool { return !f.lacks(r) })
}

// Mask returns a line at a size in pixels, with the start of its baseline at (0, 0).
func (s *Stencil) Mask(line string, size int) *image.Alpha {
	shaper := s.face(size).shaper()
	l := shaper.shape([]rune(line), readsRightToLeft([]rune(line)))
	mask := image.NewAlpha(image.Rect(0, -size-size/8, int(math.Ceil(float64(l.width))), size/2))
	for _, g := range l.glyphs {
		whole, phase := subpixel(g.x)
		glyph := shaper.image(g, phase)
		at := glyph.bounds.Add(image.Pt(whole, int(math.Round(float64(g.y)))))
		draw.Draw(mask, at, glyph.mask, image.Point{}, draw.Over)
	}
	return mask
}

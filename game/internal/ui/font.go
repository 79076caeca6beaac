package ui

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Style is a font at a size.
type Style uint8

// The text styles.
const (
	Body    Style = iota
	Small         // secondary lines
	Caption       // spaced capitals over a figure or a group
	Strong
	Title
	Figure // large numbers
	sized  // and on, for each size in pixels

	largestSized = 96
	styleCount   = sized + largestSized + 1
)

// Sized returns the style of Body at another size, from 1 to 96 pixels.
func Sized(pixels int) Style { return sized + Style(clamp(pixels, 1, largestSized)) }

type styleSpec struct {
	font           []byte
	size, tracking float32
}

func (s Style) spec() styleSpec {
	if s > sized {
		return styleSpec{goregular.TTF, float32(s - sized), 0}
	}
	switch s {
	case Small:
		return styleSpec{goregular.TTF, 12, 0}
	case Caption:
		return styleSpec{goregular.TTF, 10.5, 0.8}
	case Strong:
		return styleSpec{gomedium.TTF, 13, 0}
	case Title:
		return styleSpec{gomedium.TTF, 16, 0}
	case Figure:
		return styleSpec{goregular.TTF, 19, 0}
	default:
		return styleSpec{goregular.TTF, 13, 0}
	}
}

// LineHeight returns the distance from one line of a paragraph to the next.
func (s Style) LineHeight() float32 { return float32(int(s.spec().size*1.4 + 0.5)) }

// phases is the number of positions within a pixel for which a glyph is
// rasterised, so that letters keep their true spacing.
const phases = 4

// face holds the glyphs of one style at one scale. Its lengths are device pixels.
type face struct {
	font                font.Face
	tracking, capHeight float32
	ascii               [unicode.MaxASCII + 1]*glyph
	others              map[rune]*glyph

	builtIn []byte
	size    float32
	fonts   Fonts
	shaping *shaper // nil until a line needs it
}

type glyph struct {
	advance  float32
	missing  bool // from the built-in font
	measured bool // in the font that has it
	images   [phases]*glyphImage
}

type glyphImage struct {
	mask   *image.Alpha
	bounds image.Rectangle // about the dot
}

func (m *maskCache) face(style Style) *face {
	if m.faces[style] == nil {
		m.faces[style] = newFace(style.spec(), m.scale, m.fonts)
	}
	return m.faces[style]
}

func newFace(spec styleSpec, scale float32, fonts Fonts) *face {
	parsed, err := opentype.Parse(spec.font)
	if err != nil {
		panic(err) // The fonts are compiled in.
	}
	sized, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(spec.size * scale), DPI: 72})
	if err != nil {
		panic(err)
	}
	capital, _, _ := sized.GlyphBounds('H')
	return &face{
		font: sized, tracking: spec.tracking * scale, capHeight: float32(-capital.Min.Y) / 64, others: map[rune]*glyph{},
		builtIn: spec.font, size: spec.size * scale, fonts: fonts,
	}
}

// pollFonts has all text set anew once more fonts are found.
func (c *Context) pollFonts() {
	if c.Fonts != c.masks.fonts || c.Fonts != nil && c.Fonts.Poll() {
		c.masks.fonts, c.masks.faces = c.Fonts, [styleCount]*face{}
	}
}

func (f *face) shaper() *shaper {
	if f.shaping == nil {
		f.shaping = newShaper(f.builtIn, f.size, f.fonts)
	}
	return f.shaping
}

func (f *face) lacks(r rune) bool { return r > unicode.MaxASCII && f.glyph(r).missing }

// printable returns the character whose glyph stands for r.
func printable(r rune) rune {
	switch {
	case unicode.IsControl(r):
		return ' ' // Other people's text must not show as boxes.
	case r == '·':
		return '∙' // The Go fonts set the middle dot too high to part phrases.
	}
	return r
}

func (f *face) glyph(r rune) *glyph {
	ascii := r >= 0 && int(r) < len(f.ascii)
	if ascii && f.ascii[r] != nil {
		return f.ascii[r]
	}
	if g := f.others[r]; g != nil {
		return g
	}
	advance, found := f.font.GlyphAdvance(printable(r))
	g := &glyph{advance: float32(advance)/64 + f.tracking, missing: !found}
	if ascii {
		f.ascii[r] = g
	} else {
		f.others[r] = g
	}
	return g
}

func (f *face) image(r rune, phase int) *glyphImage {
	g := f.glyph(r)
	if g.images[phase] == nil {
		bounds, shared, from, _, _ := f.font.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / phases)}, printable(r))
		mask := image.NewAlpha(image.Rectangle{Max: bounds.Size()})
		if shared != nil {
			draw.Draw(mask, mask.Rect, shared, from, draw.Src)
		}
		g.images[phase] = &glyphImage{mask, bounds}
	}
	return g.images[phase]
}

func (f *face) width(s string) (width float32) {
	if strings.ContainsFunc(s, f.lacks) {
		text := []rune(s)
		return f.measure(text, readsRightToLeft(text)).width
	}
	for _, r := range s {
		width += f.glyph(r).advance
	}
	return width
}

// Inscribe draws a few characters about a point of a picture, in a style's font at any size in pixels.
func Inscribe(picture *image.RGBA, middle Point, s string, style Style, size float32, col color.RGBA) {
	f := newFace(styleSpec{font: style.spec().font, size: size}, 1, nil)
	baseline := int(middle.Y + f.capHeight/2 + 0.5)
	pen := font.Drawer{Dst: picture, Src: image.NewUniform(col), Face: f.font}
	pen.Dot = fixed.Point26_6{X: fixed.Int26_6(64 * (middle.X - f.width(s)/2)), Y: fixed.I(baseline)}
	pen.DrawString(s)
}

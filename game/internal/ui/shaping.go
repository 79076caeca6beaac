package ui

import (
	"bytes"
	"image"
	"math"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
	"golang.org/x/text/unicode/bidi"
)

// Fonts supplies the characters that the built-in fonts lack. It must not wait.
type Fonts interface {
	// Face returns a font that has r, or nil. While it is still looking, known is false.
	Face(r rune) (face *font.Face, known bool)
	// Poll is called in every tick, and reports whether Face has new answers.
	Poll() bool
}

const (
	// shapingSize is large because the shaper rounds sizes to whole pixels.
	shapingSize = 1024
	// maxShapedRunes bounds each of the two generations of shaped lines that are kept.
	maxShapedRunes = 1 << 18
)

// shaper sets the lines that hold more than the built-in font's characters:
// it picks fonts, joins letters, and orders what runs from right to left.
type shaper struct {
	fonts   Fonts
	builtIn *font.Face
	size    float32

	segmenter shaping.Segmenter
	harfbuzz  shaping.HarfbuzzShaper
	faces     map[rune]*font.Face // nil for a character whose font is still being sought
	images    map[outlineKey]*glyphImage

	recent, older map[lineKey]*line
	recentRunes   int
}

type lineKey struct {
	text        string
	rightToLeft bool
}

type outlineKey struct {
	face  *font.Face
	id    font.GID
	phase int
}

// placedGlyph is a glyph at its distance from the start of the baseline.
type placedGlyph struct {
	face *font.Face
	id   font.GID
	x, y float32
}

func newShaper(builtIn []byte, size float32, fonts Fonts) *shaper {
	parsed, err := font.ParseTTF(bytes.NewReader(builtIn))
	if err != nil {
		panic(err) // The fonts are compiled in.
	}
	return &shaper{
		fonts: fonts, builtIn: parsed, size: size,
		faces: map[rune]*font.Face{}, images: map[outlineKey]*glyphImage{}, recent: map[lineKey]*line{},
	}
}

// ResolveFace makes the shaper a shaping.Fontmap. What no font has is the built-in font's box.
func (s *shaper) ResolveFace(r rune) *font.Face {
	face, seen := s.faces[r]
	if !seen {
		face = s.find(r)
		s.faces[r] = face
	}
	if face == nil {
		return s.builtIn
	}
	return face
}

func (s *shaper) find(r rune) *font.Face {
	if _, ok := s.builtIn.NominalGlyph(r); ok || s.fonts == nil {
		return s.builtIn
	}
	face, known := s.fonts.Face(r)
	if known && face == nil {
		return s.builtIn
	}
	return face
}

func (s *shaper) line(text string, rightToLeft bool) *line {
	key := lineKey{text, rightToLeft}
	if l := s.recent[key]; l != nil {
		return l
	}
	l := s.older[key]
	if l == nil {
		l = s.shape([]rune(text), rightToLeft)
	}
	s.recentRunes += len(l.extents)
	if s.recentRunes > maxShapedRunes {
		s.older, s.recent, s.recentRunes = s.recent, map[lineKey]*line{}, 0
	}
	s.recent[key] = l
	return l
}

func (s *shaper) shape(text []rune, rightToLeft bool) *line {
	for i, r := range text {
		text[i] = printable(r)
	}
	input := shaping.Input{Text: text, RunEnd: len(text), Size: fixed.I(shapingSize), Direction: di.DirectionLTR}
	if rightToLeft {
		input.Direction = di.DirectionRTL
	}
	l := &line{extents: make([]extent, len(text))}
	for _, run := range fromLeft(s.segmenter.Split(input, s), rightToLeft) {
		s.place(l, run)
	}
	return l
}

// place adds a run at the right of the line.
func (s *shaper) place(l *line, run shaping.Input) {
	pixels := func(v fixed.Int26_6) float32 { return float32(v) / 64 * s.size / shapingSize }
	for glyphs := s.harfbuzz.ShapeNoExtents(run).Glyphs; len(glyphs) > 0; {
		first, left := glyphs[0], l.width
		face, asked := s.faces[run.Text[first.TextIndex()]]
		for _, g := range glyphs[:first.GlyphsCount()] {
			if face != nil || !asked { // A gap while a font is sought is calmer than a box.
				l.glyphs = append(l.glyphs, placedGlyph{run.Face, g.GlyphID, l.width + pixels(g.XOffset), -pixels(g.YOffset)})
			}
			l.width += pixels(g.Advance)
		}
		glyphs = glyphs[first.GlyphsCount():]

		// The characters of a ligature share its width.
		share := (l.width - left) / float32(first.RunesCount())
		if run.Direction == di.DirectionRTL {
			left, share = l.width, -share
		}
		for i := range first.RunesCount() {
			l.extents[first.TextIndex()+i] = extent{left + share*float32(i), left + share*float32(i+1)}
		}
	}
}

// fromLeft puts runs in the order in which they stand on the screen.
func fromLeft(runs []shaping.Input, rightToLeft bool) []shaping.Input {
	// reverse turns round each stretch of runs that belong together.
	reverse := func(belongs func(i int) bool) {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && belongs(end) {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
	backwards := func(i int) bool { return runs[i].Direction == di.DirectionRTL }
	if rightToLeft {
		slices.Reverse(runs)
		reverse(func(i int) bool { return !backwards(i) })
		return runs
	}
	reverse(func(i int) bool {
		text := runs[i].Text[runs[i].RunStart:runs[i].RunEnd]
		number := len(text) > 0 && unicode.IsDigit(text[0]) && !slices.ContainsFunc(text, unicode.IsLetter)
		return backwards(i) || number && i > 0 && backwards(i-1)
	})
	return runs
}

// readsRightToLeft goes by most of the words, since a sentence of ours may begin with a user's name for a pattern.
func readsRightToLeft(text []rune) bool {
	const firstRightToLeft = 0x590
	if !slices.ContainsFunc(text, func(r rune) bool { return r >= firstRightToLeft }) {
		return false
	}
	balance, first := 0, 0
	for i, r := range text {
		if !unicode.IsLetter(r) || i > 0 && unicode.In(text[i-1], unicode.Letter, unicode.Mark) {
			continue
		}
		vote := -1
		if class, _ := bidi.LookupRune(r); class.Class() == bidi.R || class.Class() == bidi.AL {
			vote = 1
		}
		if first == 0 {
			first = vote
		}
		balance += vote
	}
	return 2*balance+first > 0
}

func (s *shaper) image(g placedGlyph, phase int) *glyphImage {
	key := outlineKey{g.face, g.id, phase}
	if s.images[key] == nil {
		outline, _ := g.face.GlyphDataOutline(g.id)
		s.images[key] = rasterise(outline, s.size/float32(g.face.Upem()), float32(phase)/phases)
	}
	return s.images[key]
}

func rasterise(outline font.GlyphOutline, scale, shift float32) *glyphImage {
	var bounds image.Rectangle
	for _, segment := range outline.Segments {
		for _, p := range segment.ArgsSlice() {
			x, y := int(math.Floor(float64(p.X*scale+shift))), int(math.Floor(float64(-p.Y*scale)))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	pen := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i, p := range segment.Args {
			x[i], y[i] = p.X*scale+shift-float32(bounds.Min.X), -p.Y*scale-float32(bounds.Min.Y)
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	mask := image.NewAlpha(pen.Bounds())
	if !bounds.Empty() {
		pen.ClosePath()
		pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	}
	return &glyphImage{mask, bounds}
}

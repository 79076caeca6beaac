package ui

import (
	"image"
	"image/color"
	"math"
	"strings"
)

// Align says where in its rectangle a line of text stands.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Metrics changes whenever the widths of text may have, with the scale or the fonts that have been found.
type Metrics struct{ face *face }

// Metrics is for those who keep a width from tick to tick.
func (c *Context) Metrics() Metrics { return Metrics{c.masks.face(Body)} }

// TextWidth returns the room that one line of text needs.
func (c *Context) TextWidth(s string, style Style) float32 {
	return float32(math.Ceil(float64(c.masks.face(style).width(s) / c.Scale())))
}

// Text draws one line, centred vertically in r. What does not fit gives way to an ellipsis.
func (c *Context) Text(r Rect, s string, style Style, col color.RGBA, align Align) {
	if s == "" || r.Intersect(c.clip).Empty() {
		return
	}
	f := c.masks.face(style)
	if strings.ContainsFunc(s, f.lacks) {
		c.shapedText(r, s, readsRightToLeft([]rune(s)), style, col, align)
		return
	}
	shown := f.fit(s, r.W*c.Scale()+1)
	dot, baseline := c.label(r, Label{Text: s, Cut: shown != s}, f, f.width(shown), align)
	for _, char := range shown {
		whole, phase := subpixel(dot)
		c.glyph(f.image(char, phase), image.Pt(whole, baseline), col)
		dot += f.glyph(char).advance
	}
}

// shapedText is Text for a line that needs other fonts, or runs from right to left.
func (c *Context) shapedText(r Rect, s string, rightToLeft bool, style Style, col color.RGBA, align Align) {
	f := c.masks.face(style)
	l, cut := f.fitShaped(s, rightToLeft, r.W*c.Scale()+1)
	dot, baseline := c.label(r, Label{Text: s, Cut: cut}, f, l.width, align)
	for _, g := range l.glyphs {
		whole, phase := subpixel(dot + g.x)
		c.glyph(f.shaper().image(g, phase), image.Pt(whole, baseline+int(math.Round(float64(g.y)))), col)
	}
}

// wrappedText draws one line of a paragraph.
func (c *Context) wrappedText(r Rect, s string, rightToLeft bool, style Style, col color.RGBA) {
	switch {
	case s == "" || r.Intersect(c.clip).Empty():
	case rightToLeft:
		c.shapedText(r, s, true, style, col, Right)
	case strings.ContainsFunc(s, c.masks.face(style).lacks):
		c.shapedText(r, s, false, style, col, Left)
	default:
		c.Text(r, s, style, col, Left)
	}
}

// label records a line that is width device pixels wide, and returns where its baseline starts.
func (c *Context) label(r Rect, label Label, f *face, width float32, align Align) (dot float32, baseline int) {
	width /= c.Scale()
	r.X, r.W = r.X+(r.W-width)*float32(align)/2, width
	label.Area = r
	c.display.labels[c.layer] = append(c.display.labels[c.layer], label)
	return float32(c.px(r.X)), int(r.Middle().Y*c.Scale() + f.capHeight/2 + 0.5)
}

func subpixel(x float32) (whole, phase int) {
	floor := math.Floor(float64(x))
	return int(floor), int((float64(x) - floor) * phases)
}

func (c *Context) glyph(img *glyphImage, dot image.Point, col color.RGBA) {
	if !img.bounds.Empty() {
		c.add(op{dst: img.bounds.Add(dot), mask: img.mask, color: col})
	}
}

const ellipsis = '…'

func (f *face) fitShaped(s string, rightToLeft bool, room float32) (l *line, cut bool) {
	const longest = 4 * maxLineLength // bytes: more than a field or a window holds
	text := []rune(s[:min(len(s), longest)])
	l = f.shaper().line(string(text), rightToLeft)
	if l.width <= room {
		return l, false
	}
	keep := 0
	for width := f.glyph(ellipsis).advance; keep < len(text) && width+l.extents[keep].width() <= room; keep++ {
		width += l.extents[keep].width()
	}
	// A letter may be wider at the end of a word than within it.
	for ; ; keep-- {
		l = f.shaper().line(strings.TrimRight(string(text[:keep]), " ")+string(ellipsis), rightToLeft)
		if l.width <= room || keep == 0 {
			return l, true
		}
	}
}

func (f *face) fit(s string, room float32) string {
	width, keep, reserved := float32(0), 0, f.glyph(ellipsis).advance
	for i, r := range s {
		if width+reserved <= room {
			keep = i
		}
		width += f.glyph(r).advance
		if width > room {
			return strings.TrimRight(s[:keep], " ") + string(ellipsis)
		}
	}
	return s
}

// Heading draws the small capitals that stand over a figure or a group.
func (c *Context) Heading(r Rect, s string) {
	c.Text(r, strings.ToUpper(s), Caption, c.Palette.Muted, Left)
}

// ParagraphHeight returns the room that wrapped text needs.
func (c *Context) ParagraphHeight(s string, style Style, width float32) float32 {
	return float32(len(c.masks.face(style).wrap([]rune(s), width*c.Scale()))) * style.LineHeight()
}

// Paragraph draws wrapped text from the top of r and returns its height.
func (c *Context) Paragraph(r Rect, s string, style Style, col color.RGBA) float32 {
	text, row := []rune(s), Rect{r.X, r.Y, r.W, style.LineHeight()}
	for _, line := range c.masks.face(style).wrap(text, r.W*c.Scale()) {
		c.wrappedText(row, strings.TrimRight(string(text[line.start:line.end]), " "), line.rightToLeft, style, col)
		row.Y += row.H
	}
	return row.Y - r.Y
}

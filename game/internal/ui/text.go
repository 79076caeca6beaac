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
	shown := f.fit(s, r.W*c.Scale()+1)
	width := f.width(shown) / c.Scale()
	r.X, r.W = r.X+(r.W-width)*float32(align)/2, width
	c.display.labels[c.layer] = append(c.display.labels[c.layer], Label{s, r, shown != s})

	dot := float32(c.px(r.X))
	baseline := int(r.Middle().Y*c.Scale() + f.capHeight/2 + 0.5)
	for _, char := range shown {
		whole := math.Floor(float64(dot))
		if img := f.image(char, int((float64(dot)-whole)*phases)); !img.bounds.Empty() {
			c.add(op{dst: img.bounds.Add(image.Pt(int(whole), baseline)), mask: img.mask, color: col})
		}
		dot += f.glyph(char).advance
	}
}

func (f *face) fit(s string, room float32) string {
	const ellipsis = '…'
	width, keep, reserved := float32(0), 0, f.glyph(ellipsis).advance
	for i, r := range s {
		if width+reserved <= room {
			keep = i
		}
		if width += f.glyph(r).advance; width > room {
			return strings.TrimRight(s[:keep], " ") + string(ellipsis)
		}
	}
	return s
}

// Heading draws the small capitals that stand over a figure or a group.
func (c *Context) Heading(r Rect, s string) {
	c.Text(r, strings.ToUpper(s), Caption, c.Palette.Muted, Left)
}

// span is a line of wrapped text, as offsets into its runes, without any line break.
type span struct{ start, end int }

// wrap breaks text at spaces, and within a word only when that is wider than a line.
func (f *face) wrap(text []rune, room float32) []span {
	var lines []span
	start, afterSpace, width := 0, 0, float32(0)
	for i := 0; i < len(text); i++ {
		width += f.glyph(text[i]).advance
		switch {
		case text[i] == '\n':
			lines = append(lines, span{start, i})
			start, width = i+1, 0
		case text[i] == ' ':
			afterSpace = i + 1
		case width > room && i > start:
			if afterSpace > start {
				i = afterSpace
			}
			lines = append(lines, span{start, i})
			start, width = i, 0
			i--
		}
	}
	return append(lines, span{start, len(text)})
}

// ParagraphHeight returns the room that wrapped text needs.
func (c *Context) ParagraphHeight(s string, style Style, width float32) float32 {
	return float32(len(c.masks.face(style).wrap([]rune(s), width*c.Scale()))) * style.LineHeight()
}

// Paragraph draws wrapped text from the top of r and returns its height.
func (c *Context) Paragraph(r Rect, s string, style Style, col color.RGBA) float32 {
	text, row := []rune(s), Rect{r.X, r.Y, r.W, style.LineHeight()}
	for _, line := range c.masks.face(style).wrap(text, r.W*c.Scale()) {
		c.Text(row, strings.TrimRight(string(text[line.start:line.end]), " "), style, col, Left)
		row.Y += row.H
	}
	return row.Y - r.Y
}

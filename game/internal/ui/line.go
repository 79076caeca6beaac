package ui

import (
	"cmp"
	"slices"
	"unicode"
)

// line is where the characters of one line of text stand, in device pixels from its left.
type line struct {
	extents []extent      // of each character, in the order of reading
	glyphs  []placedGlyph // only if it was shaped
	width   float32
}

// extent runs from where a character starts to where it ends, so leftwards in Arabic.
type extent struct{ start, end float32 }

func (e extent) width() float32 { return max(e.end-e.start, e.start-e.end) }

// measure sets one line of text.
func (f *face) measure(text []rune, rightToLeft bool) *line {
	if len(text) > 0 && (rightToLeft || slices.ContainsFunc(text, f.lacks)) {
		return f.shaper().line(string(text), rightToLeft)
	}
	l := &line{extents: make([]extent, len(text))}
	for i, r := range text {
		l.extents[i] = extent{l.width, l.width + f.glyph(r).advance}
		l.width = l.extents[i].end
	}
	return l
}

// caret returns where the gap before a character is.
func (l *line) caret(index int) float32 {
	switch {
	case index > 0:
		return l.extents[index-1].end
	case len(l.extents) > 0:
		return l.extents[0].start
	}
	return 0
}

// nearest returns the gap, up to last, that is nearest to x.
func (l *line) nearest(x float32, last int) (index int) {
	distance := func(i int) float32 { return extent{x, l.caret(i)}.width() }
	for i := range last + 1 {
		if distance(i) < distance(index) {
			index = i
		}
	}
	return index
}

// cover returns the stretches, from left to right, that some characters fill. Text of both directions needs several.
func (l *line) cover(from, to int) (stretches []extent) {
	for _, e := range l.extents[from:to] {
		stretches = append(stretches, extent{min(e.start, e.end), max(e.start, e.end)})
	}
	slices.SortFunc(stretches, func(a, b extent) int { return cmp.Compare(a.start, b.start) })
	joined := stretches[:0]
	for _, e := range stretches {
		if last := len(joined) - 1; last >= 0 && e.start <= joined[last].end+0.5 {
			joined[last].end = max(joined[last].end, e.end)
			continue
		}
		joined = append(joined, e)
	}
	return joined
}

// span is a line of wrapped text, as offsets into its runes, without any line break.
type span struct {
	start, end  int
	rightToLeft bool // as its whole paragraph reads
}

// wrap breaks text between words, and within one only when that is wider than a line.
func (f *face) wrap(text []rune, room float32) (lines []span) {
	for start := 0; start <= len(text); {
		length := slices.Index(text[start:], '\n')
		if length < 0 {
			length = len(text) - start
		}
		lines = f.wrapParagraph(lines, text[start:start+length], start, room)
		start += length + 1
	}
	return lines
}

func (f *face) wrapParagraph(lines []span, text []rune, offset int, room float32) []span {
	advances, rightToLeft := f.advances(text), readsRightToLeft(text)
	start, word, width := 0, 0, float32(0)
	for i := 0; i < len(text); i++ {
		width += advances[i]
		if i > 0 && startsWord(text[i-1], text[i]) {
			word = i
		}
		if width > room && i > start && text[i] != ' ' {
			if word > start {
				i = word
			}
			lines = append(lines, span{offset + start, offset + i, rightToLeft})
			start, width = i, 0
			i--
		}
	}
	return append(lines, span{offset + start, offset + len(text), rightToLeft})
}

// startsWord reports whether a line may begin between two characters. Chinese and Japanese have no spaces.
func startsWord(before, r rune) bool {
	if before == ' ' {
		return r != ' '
	}
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) && !unicode.Is(unicode.Ps, before)
}

// advances returns the width of each character. It shapes word by word, so that an edit of a long text shapes little anew.
func (f *face) advances(text []rune) []float32 {
	const longestWord = 64
	advances := make([]float32, 0, len(text))
	for len(text) > 0 {
		word := text[:min(len(text), longestWord)]
		if space := slices.Index(word, ' '); space >= 0 {
			word = word[:space+1]
		}
		text = text[len(word):]
		if slices.ContainsFunc(word, func(r rune) bool { return f.lacks(r) && !standsAlone(r) }) {
			for _, e := range f.measure(word, false).extents {
				advances = append(advances, e.width())
			}
			continue
		}
		for _, r := range word {
			advances = append(advances, f.loneAdvance(r))
		}
	}
	return advances
}

// standsAlone reports whether r is of Chinese, Japanese or Korean, whose characters have one form wherever they are.
func standsAlone(r rune) bool {
	return r >= 0x2e80 && r <= 0x9fff || r >= 0xac00 && r <= 0xd7a3 || r >= 0xff00 && r <= 0xffef
}

// loneAdvance returns the width of a character in whichever font has it.
func (f *face) loneAdvance(r rune) float32 {
	g := f.glyph(r)
	if g.missing && !g.measured {
		g.advance, g.measured = f.shaper().line(string(r), false).width, true
	}
	return g.advance
}

package ui

import (
	"slices"
	"unicode"
)

// buffer is text that is being edited. The selection runs from anchor to caret.
type buffer struct {
	text          []rune // replaced on each edit, so earlier states can share it
	caret, anchor int
}

func (b *buffer) selection() (start, end int) { return min(b.caret, b.anchor), max(b.caret, b.anchor) }

func (b *buffer) selected() string {
	start, end := b.selection()
	return string(b.text[start:end])
}

func (b *buffer) selectAll() { b.anchor, b.caret = 0, len(b.text) }

func (b *buffer) selectWord() {
	b.anchor = b.skip(b.caret, -1, isWordRune)
	b.caret = b.skip(b.caret, 1, isWordRune)
}

func (b *buffer) moveTo(position int, extend bool) {
	b.caret = clamp(position, 0, len(b.text))
	if !extend {
		b.anchor = b.caret
	}
}

// replace puts text in place of the selection.
func (b *buffer) replace(text []rune) {
	start, end := b.selection()
	b.text = slices.Concat(b.text[:start], text, b.text[end:])
	b.moveTo(start+len(text), false)
}

// beside returns the position one character, or one word, from the caret.
func (b *buffer) beside(direction int, byWord bool) int {
	if !byWord {
		return b.caret + direction
	}
	edge := b.skip(b.caret, direction, func(r rune) bool { return !isWordRune(r) })
	return b.skip(edge, direction, isWordRune)
}

func (b *buffer) skip(from, direction int, over func(rune) bool) int {
	for {
		next := from + min(direction, 0)
		if next < 0 || next >= len(b.text) || !over(b.text[next]) {
			return from
		}
		from += direction
	}
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

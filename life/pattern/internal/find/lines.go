package find

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"lifescope/life/pattern/internal/decode"
	"lifescope/life/pattern/internal/limit"
)

// lineReader holds the part of a text that is being looked at, with every line end made \n.
type lineReader struct {
	source io.Reader
	onFill func(lines int) error
	err    error // what ended the source; io.EOF when all is well

	buffer  []byte
	unread  []byte // the tail of buffer
	returns int    // carriage returns held back until the next byte shows what they are
	number  int    // of the line that unread begins in
	record  []byte // if not nil, gathers what is skipped, up to maxRecord
}

// failure returns what went wrong with the source, if anything.
func (l *lineReader) failure() error {
	if errors.Is(l.err, io.EOF) {
		return nil
	}
	return l.err
}

// peek returns the unread text: at least size bytes, or else all that is left.
func (l *lineReader) peek(size int) []byte {
	for len(l.unread) < size && l.err == nil {
		// Most texts are small, so the buffer starts so.
		const least = 1 << 10
		l.buffer = slices.Grow(append(l.buffer[:0], l.unread...), min(least+3*cap(l.buffer), max(size-len(l.unread), limit.Chunk)))
		kept := len(l.buffer)
		for len(l.buffer) < cap(l.buffer) && l.err == nil {
			var n int
			n, l.err = l.source.Read(l.buffer[len(l.buffer):cap(l.buffer)])
			l.buffer = l.buffer[:len(l.buffer)+n]
		}
		if l.returns > 0 || bytes.IndexByte(l.buffer[kept:], '\r') >= 0 {
			l.buffer = l.appendWithNewlines(l.buffer[:kept], bytes.Clone(l.buffer[kept:]))
		}
		l.unread = l.buffer
		if err := l.onFill(l.number); err != nil {
			l.err = err
		}
	}
	return l.unread
}

// appendWithNewlines makes each line end a \n. Any number of \r before a \n are
// one line end, as a file converted twice has them; elsewhere each \r is one.
func (l *lineReader) appendWithNewlines(dst, text []byte) []byte {
	for len(text) > 0 {
		if text[0] == '\r' {
			l.returns++
			text = text[1:]
			continue
		}
		for l.returns > 0 && text[0] != '\n' {
			dst = append(dst, '\n')
			l.returns--
		}
		l.returns = 0
		end := bytes.IndexByte(text, '\r')
		if end < 0 {
			end = len(text)
		}
		dst, text = append(dst, text[:end]...), text[end:]
	}
	return dst
}

// skip passes over text that peek has shown.
func (l *lineReader) skip(size int) {
	if l.record != nil && len(l.record) < maxRecord {
		l.record = append(l.record, l.unread[:size]...)
	}
	l.number += bytes.Count(l.unread[:size], []byte{'\n'})
	l.unread = l.unread[size:]
}

// emptyLines counts the empty lines that the text begins with.
func emptyLines(text []byte) int { return len(text) - len(bytes.TrimLeft(text, "\n")) }

// line is a line of the unread text, or the start of a long one, so that memory need not grow with it.
// It is valid until the next peek.
type line struct {
	raw    []byte // with its line end
	whole  bool   // it reaches the end of the line
	window []byte // raw and a good deal of what follows
	at     int    // where raw begins in the unread text

	text   []byte // without its litter
	fenced bool   // its litter marks the edge of a box of code
}

// lineAt returns the line that begins this far into the unread text. At the end its raw is empty.
func (l *lineReader) lineAt(at int) line {
	window := l.peek(at + limit.Chunk + 1)[at:]
	size := 1 + bytes.IndexByte(window[:min(len(window), limit.Chunk)], '\n')
	whole := size > 0 || len(window) <= limit.Chunk
	if size == 0 {
		size = min(len(window), limit.Chunk)
	}
	// A long line is not cut inside a character or a two-letter RLE state.
	for !whole && size > limit.Chunk-utf8.UTFMax && (!utf8.RuneStart(window[size]) || decode.IsStatePrefix(window[size-1])) {
		size--
	}
	text, fenced := unlitter(window[:size])
	return line{window[:size], whole, window[:min(len(window), 2*limit.Chunk)], at, text, fenced}
}

// offsetOf returns where a part of the line begins in the unread text.
func (l line) offsetOf(part []byte) int { return l.at + offsetIn(l.raw, part) }

// onward returns the window from a part of the line on.
func (l line) onward(part []byte) []byte { return l.window[offsetIn(l.raw, part):] }

// endOf returns the offset just past the whole of a line, or one past MaxText if the line is longer.
func (l *lineReader) endOf(piece line) int {
	end := piece.at + len(piece.raw)
	for !piece.whole && end <= limit.MaxText {
		piece = l.lineAt(end)
		end += len(piece.raw)
	}
	return end
}

package pattern

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"unicode/utf8"
)

const chunkSize = 64 << 10

// lineReader splits text into lines, whatever their ends. A long line comes in
// pieces, so memory does not grow with it.
type lineReader struct {
	source io.Reader
	onFill func() error // reports progress, and ends the reading by returning an error
	err    error        // what ended the source; io.EOF when all is well

	buffer  []byte
	unread  []byte // the tail of buffer, with every line end made \n
	returns int    // carriage returns held back until the next byte shows what they are

	number    int  // of the line that the last piece came from
	continued bool // the last piece was not the start of its line
	unended   bool // the last piece was not the end of its line
}

// failure returns what went wrong with the source, if anything.
func (l *lineReader) failure() error {
	if errors.Is(l.err, io.EOF) {
		return nil
	}
	return l.err
}

// peek returns the unread text: at least size bytes, or else all that is left.
func (l *lineReader) peek(size int) (text []byte, all bool) {
	for len(l.unread) < size && l.err == nil {
		l.buffer = slices.Grow(append(l.buffer[:0], l.unread...), max(size-len(l.unread), chunkSize))
		kept := len(l.buffer)
		var n int
		n, l.err = fill(l.source, l.buffer[kept:cap(l.buffer)])
		l.buffer = l.buffer[:kept+n]
		if l.returns > 0 || bytes.IndexByte(l.buffer[kept:], '\r') >= 0 {
			l.buffer = l.appendWithNewlines(l.buffer[:kept], bytes.Clone(l.buffer[kept:]))
		}
		l.unread = l.buffer
		if err := l.onFill(); err != nil {
			l.err = err
		}
	}
	return l.unread, l.err != nil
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
		for ; l.returns > 0 && text[0] != '\n'; l.returns-- {
			dst = append(dst, '\n')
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
	l.number += bytes.Count(l.unread[:size], []byte{'\n'})
	l.unread = l.unread[size:]
}

// next returns the next line or piece of one, which is valid until the next call.
func (l *lineReader) next() (piece []byte, ok bool) {
	end := bytes.IndexByte(l.unread[:min(len(l.unread), chunkSize)], '\n')
	if end < 0 {
		if text, _ := l.peek(chunkSize + 1); len(text) == 0 {
			return nil, false
		}
		end = bytes.IndexByte(l.unread[:min(len(l.unread), chunkSize)], '\n')
	}
	if l.continued = l.unended; !l.continued {
		l.number++
	}
	l.unended = end < 0 && len(l.unread) > chunkSize
	switch {
	case l.unended:
		end = pieceEnd(l.unread)
		piece, l.unread = l.unread[:end], l.unread[end:]
	case end < 0:
		piece, l.unread = l.unread, nil
	default:
		piece, l.unread = l.unread[:end], l.unread[end+1:]
	}
	return piece, true
}

// pieceEnd cuts a long line, but not inside a character or a two-letter RLE state.
func pieceEnd(line []byte) int {
	end := chunkSize
	for end > chunkSize-utf8.UTFMax && (!utf8.RuneStart(line[end]) || isStatePrefix(line[end-1])) {
		end--
	}
	return end
}

// skipEmptyLines passes over the empty lines that come next and returns their number.
func (l *lineReader) skipEmptyLines() int {
	if l.unended {
		return 0
	}
	count := len(l.unread) - len(bytes.TrimLeft(l.unread, "\n"))
	l.number, l.unread = l.number+count, l.unread[count:]
	return count
}

// whole returns the line that begins with the last piece, or more than limit bytes of it.
func (l *lineReader) whole(piece []byte, limit int) []byte {
	if !l.unended {
		return piece
	}
	line := bytes.Clone(piece)
	for ok := true; ok && l.unended && len(line) <= limit; {
		piece, ok = l.next()
		line = append(line, piece...)
	}
	return line
}

package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
)

// start says where a file's cells begin and how to read them.
type start struct {
	format Format
	offset int
	header *rleHeader   // of RLE, if it has one
	style  pictureStyle // of plaintext and Life 1.05
}

// detect recognises the format from as little of the text as will do. A header
// decides it; without one, the look of the lines does.
func detect(lines *lineReader) (start, error) {
	const (
		headerRoom = 4 << 10   // for a header and the first of its cells to be in view
		ample      = 256 << 10 // of bare cells, after which no header is expected
	)
	for size := chunkSize / 2; ; size *= 4 {
		head, all := lines.peek(min(size, maxPreamble))
		found, ok, err := findHeader(head)
		if (ok || err != nil) && (all || len(head)-found.offset > headerRoom) {
			if all && found.format != RLE {
				restoreLineBreaks(head[found.offset:], found.format)
			}
			return found, atLine(lineAt(head, found.offset), err)
		}
		if !ok {
			if found, ok = findBareCells(head); ok && (all || len(head)-found.offset > ample) {
				return found, nil
			}
		}
		if all || !ok && bytes.IndexByte(head, 0) >= 0 {
			return start{}, whyNoPattern(head)
		}
		if size >= maxPreamble || !ok && lineAt(head, len(head)) > maxTextLines {
			return start{}, tooLargef("this is not a pattern, or its cells begin past the limit of %d MiB or %d lines", maxPreamble>>20, maxTextLines)
		}
	}
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte{'\n'}) }

// textLines yields what matters of each line that has anything, with its offset.
func textLines(head []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for rest := head; len(rest) > 0; {
			var line []byte
			line, rest, _ = bytes.Cut(bytes.TrimLeft(rest, "\n"), []byte{'\n'})
			text, _ := unlitter(line)
			if text = afterOpeningTag(text); len(text) > 0 && !yield(offsetIn(head, text), text) {
				return
			}
		}
	}
}

// findHeader looks for the line that announces a format.
func findHeader(head []byte) (found start, ok bool, err error) {
	for offset, text := range textLines(head) {
		switch version := lifeVersion(text); {
		case hasPrefixFold(text, "#MCell"):
			return start{offset: offset}, false, errors.New("this is an MCell file, which lifescope does not read: save it as RLE in Golly")
		case ok && isComment(text):
		case version != RLE:
			found, ok = start{format: version, offset: offset}, true
		case hasPrefixFold(text, macrocellMark):
			return start{format: Macrocell, offset: offset}, true, nil
		case !isComment(text):
			// An RLE header overrules a "#Life" line that was left above it.
			if inLine, is, err := headerInLine(head, offset, len(text)); is || err != nil {
				return inLine, is, err
			}
			if ok {
				return found, true, nil
			}
		}
	}
	return found, ok, nil
}

// headerInLine finds an RLE header at the start of a line, or further on if cells follow it.
func headerInLine(head []byte, offset, length int) (found start, ok bool, err error) {
	// Prose has few equals signs, and trying each of a great many would be slow.
	const tries = 16
	line := head[offset : offset+length]
	for at, try := 0, 0; try < tries; at, try = at+1, try+1 {
		next := bytes.IndexByte(line[at:], '=')
		if next < 0 {
			break
		}
		at += next
		key := len(bytes.TrimRightFunc(line[:at], isBlank)) - 1
		if key < 0 {
			continue
		}
		header, err := parseHeader(head[offset+key:])
		if key == 0 && (header != nil || err != nil) || header != nil && startsRLE(head[offset+key+header.size:]) {
			return start{format: RLE, offset: offset + key, header: header}, err == nil, err
		}
	}
	return start{}, false, nil
}

// findHeaderInComment serves a file whose line breaks were lost, so that it all looks like one comment.
func findHeaderInComment(head []byte) (start, bool) {
	for offset, text := range textLines(head) {
		if found, ok, _ := headerInLine(head[:offset+len(text)], offset, len(text)); ok {
			return found, true
		}
	}
	return start{}, false
}

// restoreLineBreaks mends, in place, a Life 1.05, Life 1.06 or macrocell file whose line breaks became blanks.
func restoreLineBreaks(text []byte, format Format) {
	line, rest, _ := bytes.Cut(text, []byte{'\n'})
	for range textLines(rest) {
		return
	}
	numbersPerLine := map[Format]int{Life106: 2, Macrocell: 5}[format]
	numbers, inComment, first := 0, format == Macrocell, true
	for offset, word := range words(line) {
		breaks := false
		switch {
		case word[0] == '#':
			breaks, inComment = !first, !first
		case madeOf(word, ".*$"):
			breaks, inComment = true, false
		case !inComment && numbersPerLine > 0 && madeOf(word, digits+"-"):
			breaks = numbers%numbersPerLine == 0
			numbers++
		}
		if first = false; breaks && offset > 0 && text[offset-1] <= ' ' {
			text[offset-1] = '\n'
		}
	}
}

func whyNoPattern(head []byte) error {
	switch {
	case bytes.HasPrefix(head, []byte("PK\x03\x04")):
		return errors.New("this is a zip archive: unpack it and open a pattern from inside")
	case bytes.IndexByte(head, 0) >= 0:
		return errors.New("this is not a pattern: it is not a text file")
	}
	last := -1
	for offset, text := range textLines(head) {
		if last = offset; isComment(text) {
			continue
		}
		err := fmt.Errorf("this is not a pattern: expected RLE, plaintext, Life 1.05, Life 1.06, macrocell or an apgcode, but found %s", excerpt(text))
		if bytes.HasPrefix(text, []byte("@RULE")) {
			err = errors.New("this is a rule table, which lifescope does not run")
		}
		return atLine(lineAt(head, offset), err)
	}
	if last < 0 {
		return errors.New("there is no pattern: the text is empty")
	}
	return atLine(lineAt(head, last), errors.New("there are comments but no cells: the file may be cut short"))
}

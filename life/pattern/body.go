package pattern

import (
	"bytes"
	"fmt"
)

// lineFormat is the part of a reader that knows one format's lines of cells.
type lineFormat interface {
	// fastLines takes as many clean lines as it can straight from the lineReader,
	// and reports whether there were any. It may leave all of them to takeLine.
	fastLines() (bool, error)
	// takeLine reads a line, or a piece of a long one; text is the line without its litter.
	takeLine(line, text []byte) (lineKind, error)
	// isData reports whether the text is evidently a line of cells.
	isData(text []byte) bool
}

// lineKind is what a line turned out to be.
type lineKind int

const (
	blankLine lineKind = iota
	dataLine
	lastLine // of the data
	commentLine
	proseLine
)

// readBody reads lines of cells until they end. Prose may follow them, but may not interrupt them.
func (r *reader) readBody(format lineFormat) error {
	begun := false
	for {
		took, err := format.fastLines()
		if err != nil {
			return err
		}
		begun = begun || took
		line, ok := r.lines.next()
		if !ok {
			return nil
		}
		text, fenced := unlitter(line)
		kind, err := format.takeLine(line, text)
		begun = begun || kind == dataLine
		switch {
		case err != nil:
			return err
		case kind == commentLine:
			err = r.wholeComment(line)
		case kind == proseLine && !begun:
			err = r.notData(text)
		case kind == proseLine:
			return r.readProse(format, text)
		case kind == lastLine, fenced && begun:
			return r.readAfterword(nil)
		}
		if err != nil {
			return err
		}
	}
}

// wholeComment takes in the comment that begins in the last piece of a line.
func (r *reader) wholeComment(piece []byte) error {
	text, _ := unlitter(r.lines.whole(piece, maxComments))
	return r.comment(text, r.lines.number)
}

func (r *reader) notData(text []byte) error {
	return fmt.Errorf("expected %s cells but found %s", r.pattern.Source.Format.title(), excerpt(text))
}

// readProse passes over text that follows the cells with nothing to mark their end.
func (r *reader) readProse(format lineFormat, text []byte) error {
	interruption := atLine(r.lines.number, r.notData(text))
	r.warn(fmt.Sprintf("line %d: %s is not part of the pattern and was ignored", r.lines.number, excerpt(text)))
	r.lose(textAround)
	return r.readAfterword(func(text []byte) error {
		if format.isData(text) {
			return interruption
		}
		return nil
	})
}

// readAfterword reads the rest of the file, which holds comments at most. check, if not nil, sees its other lines.
func (r *reader) readAfterword(check func(text []byte) error) error {
	// A rule or a position down here belongs to something else.
	stated, generation := r.stated, r.pattern.Generation
	defer func() { r.stated, r.pattern.Generation = stated, generation }()
	another := false
	for {
		r.lines.skipEmptyLines()
		line, ok := r.lines.next()
		if !ok {
			return nil
		}
		text, _ := unlitter(line)
		if len(text) == 0 || another || r.lines.continued {
			continue
		}
		if another = beginsPattern(text); another {
			r.warn(fmt.Sprintf("line %d: another pattern begins here; only the first was read", r.lines.number))
			r.lose("the other patterns in the file")
			continue
		}
		var err error
		if hasPrefixFold(text, "#C ") || hasPrefixFold(text, "#D ") || text[0] == '!' && r.pattern.Source.Format == Plaintext {
			err = r.wholeComment(line)
		} else if r.lose(textAround); check != nil {
			err = check(text)
		}
		if err != nil {
			return err
		}
	}
}

func beginsPattern(text []byte) bool {
	header, err := parseHeader(text)
	return header != nil || err != nil && bytes.ContainsRune(text, ',') || lifeVersion(text) != RLE || hasPrefixFold(text, macrocellMark)
}

// isSentence tells prose from a damaged line of a format whose lines hold no letters.
func isSentence(text []byte) bool {
	data := countOf(text, digits+".*$")
	count := len(bytes.Fields(text))
	if count <= 2 && (data > 0 && !isLetter(text[0]) || isDigit(text[len(text)-1]) && len(text)-data <= 2) {
		return false
	}
	return 2*data < len(text)-countOf(text, " \t")
}

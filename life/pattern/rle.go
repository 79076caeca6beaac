package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"lifescope/life"
)

// RLE is a series of runs, each an optional count and a symbol: b for dead
// cells, o for live ones and $ for the ends of rows. This file reduces whatever
// else a file holds to those three, and runDecoder draws them.

// rleAlphabet is what the cells of a two-state file are ordinarily written in.
const rleAlphabet = digits + "bo$xyz.ABO"

type rleReader struct {
	*reader
	runs    *runDecoder
	clean   [256]uint8 // 1 for the bytes that runDecoder takes
	reduced []byte

	begun, ended bool
	lastLine     int // that held cells
	// In upper case, B is a dead cell beside O, but state 2 beside A and the dot.
	usesB, usesStates bool
}

func (r *reader) readRLE(header *rleHeader) (life.Shape, error) {
	if header == nil {
		header = &rleHeader{}
	}
	if header.rule != "" {
		r.stated.rule, r.stated.ruleLine = header.rule, r.lines.number+1
	}
	if header.doubt != "" {
		r.warn(header.doubt)
	}
	if err := r.settleRule(); err != nil {
		return life.Shape{}, err
	}
	r.noteMarks()
	r.lines.skip(header.size)

	rle := &rleReader{reader: r, runs: newRunDecoder(&r.budget, r.rleCorner(header)), lastLine: r.lines.number + 1}
	for _, c := range digits + "bo$\n" {
		rle.clean[c] = 1
	}
	if err := r.readBody(rle); err != nil {
		return life.Shape{}, err
	}
	if err := errors.Join(rle.runs.flush(), rle.checkEnding(header)); err != nil {
		return life.Shape{}, atLine(rle.lastLine, err)
	}
	r.box = rle.runs.box()
	shape, err := rle.runs.bands.shape()
	return shape, atLine(rle.lastLine, err)
}

func (r *reader) rleCorner(header *rleHeader) life.Cell {
	if r.stated.position != nil {
		return *r.stated.position
	}
	// Another rule does not move a pattern that its own rule has placed.
	placing, err := r.fileRule()
	if err != nil || !placing.Bounded() {
		placing = r.pattern.Rule
	}
	return cornerOnGrid(placing, header.width, header.height)
}

// checkEnding tells a missing ! from a file that was cut short, by the size in the header.
func (r *rleReader) checkEnding(header *rleHeader) error {
	switch rows := r.runs.rows(); {
	case r.ended:
	case r.runs.counting:
		return errors.New("the cells end in a number and no closing \"!\": the file is cut short")
	case rows < header.height:
		return fmt.Errorf("the cells end after %d of %d rows with no closing \"!\": the file is cut short", rows, header.height)
	case rows == 1 && r.runs.columns() < header.width:
		return fmt.Errorf("the cells end after %d of %d columns with no closing \"!\": the file is cut short", r.runs.columns(), header.width)
	case rows > 0:
		r.warn("the closing \"!\" is missing: check that the pattern is whole")
	}
	return nil
}

func (r *rleReader) fastLines() (bool, error) {
	if r.lines.unended {
		return false, nil
	}
	text := r.lines.unread[:min(len(r.lines.unread), chunkSize)]
	text = text[:r.cleanPrefix(text)]
	cells := bytes.TrimRight(text[:max(0, bytes.LastIndexByte(text, '\n'))], "\n")
	if len(cells) == 0 {
		r.lines.skipEmptyLines()
		return false, nil
	}
	size, err := r.runs.decode(cells)
	r.lines.skip(size)
	// The line that the cells end or fail in.
	r.lines.next()
	r.begun, r.lastLine = true, r.lines.number
	return true, err
}

// cleanPrefix returns how much of the text runDecoder can take as it is.
func (r *rleReader) cleanPrefix(text []byte) int {
	rest, c := text, &r.clean
	for len(rest) >= 8 && c[rest[0]]&c[rest[1]]&c[rest[2]]&c[rest[3]]&c[rest[4]]&c[rest[5]]&c[rest[6]]&c[rest[7]] != 0 {
		rest = rest[8:]
	}
	for len(rest) > 0 && c[rest[0]] != 0 {
		rest = rest[1:]
	}
	return len(text) - len(rest)
}

func (r *rleReader) isData(text []byte) bool {
	cells, _, ended := bytes.Cut(text, []byte("!"))
	return madeOf(cells, rleAlphabet) && len(cells) > 0 && (ended || bytes.ContainsRune(cells, '$'))
}

func (r *rleReader) takeLine(_, text []byte) (lineKind, error) {
	switch {
	case len(text) == 0:
		return blankLine, nil
	case text[0] == '#' && !r.lines.continued:
		return commentLine, nil
	}
	cells, kind := text, dataLine
	if end := bytes.IndexByte(text, '!'); end >= 0 {
		cells, kind = text[:end+1], lastLine
	}
	if !r.lines.continued && !r.lines.unended {
		if prose := r.proseIn(cells); prose >= 0 {
			// Words before the prose are cells only if they are unmistakable: "2 gliders" is all prose.
			if cells, kind = cells[:prose], proseLine; r.begun && !bytes.ContainsRune(cells, '$') {
				return proseLine, nil
			}
		}
	}
	if kind == lastLine {
		if r.ended = true; len(cells) < len(text) {
			r.lose(textAround)
		}
		cells = cells[:len(cells)-1]
	}
	r.begun, r.lastLine = true, r.lines.number
	if err := r.reduce(cells); err != nil {
		return kind, err
	}
	_, err := r.runs.decode(r.reduced)
	return kind, err
}

// proseIn returns where the first word that is not RLE begins, or -1.
func (r *rleReader) proseIn(text []byte) int {
	alphabet := rleAlphabet + "!"
	if r.stated.marked != "" {
		alphabet += "CDEFGHIJKLMNPQRSTUVWXp"
	}
	for offset, word := range words(text) {
		if !madeOf(word, alphabet) && !bytes.ContainsRune(word, '$') && (len(word) < len(text) || !resemblesRLE(word)) {
			return offset
		}
	}
	return -1
}

// resemblesRLE reports whether a word is RLE, perhaps damaged or of many states.
func resemblesRLE(word []byte) bool {
	known := countOf(word, rleAlphabet+"!")
	return 3*known > 2*len(word) || hasCountedLetter(word) && 2*known >= len(word) ||
		bytes.ContainsRune(word, '$') && madeOf(word, rleAlphabet+"!CDEFGHIJKLMNPQRSTUVWXpqrstuvw")
}

// startsRLE reports whether the first word of the text resembles RLE.
func startsRLE(text []byte) bool {
	text, _ = trimLeadingLitter(sample(text))
	for word := range bytes.FieldsFuncSeq(text, func(r rune) bool { return isBlank(r) || r == '[' || r == '<' || r == '`' }) {
		if end := bytes.IndexByte(word, '!'); end >= 0 {
			word = word[:end+1]
		}
		return resemblesRLE(word)
	}
	return false
}

func hasCountedLetter(word []byte) bool {
	for i := 1; i < len(word); i++ {
		if isDigit(word[i-1]) && isLetter(word[i]) {
			return true
		}
	}
	return false
}

func isStatePrefix(c byte) bool { return 'p' <= c && c <= 'y' }
func isState(c byte) bool       { return 'A' <= c && c <= 'X' }

// reduce rewrites cells in the alphabet of runDecoder.
func (r *rleReader) reduce(text []byte) error {
	r.reduced = r.reduced[:0]
	for len(text) > 0 {
		if r.clean[text[0]] != 0 {
			r.reduced, text = append(r.reduced, text[0]), text[1:]
			continue
		}
		if character, size := utf8.DecodeRune(text); isBlank(character) || text[0] == latin1Space {
			text = text[size:]
			continue
		}
		alive, size, err := r.symbol(text)
		if err != nil {
			return err
		}
		if text = text[size:]; alive {
			r.reduced = append(r.reduced, 'o')
		} else {
			r.reduced = append(r.reduced, 'b')
		}
	}
	if r.usesB && r.usesStates {
		_, err := r.alive(2)
		return err
	}
	return nil
}

const latin1Space = 0xa0

// symbol reads a cell that is written as neither b nor o.
func (r *rleReader) symbol(text []byte) (alive bool, size int, err error) {
	const letters = 24
	switch c := text[0]; {
	case c == '.' || c == 'A':
		r.usesStates = true
		return c == 'A', 1, nil
	case (c == 'B' || c == 'O') && r.stated.marked == "":
		r.usesB = r.usesB || c == 'B'
		return c == 'O', 1, nil
	case isState(c):
		alive, err = r.alive(int(c-'A') + 1)
		return alive, 1, err
	case isStatePrefix(c) && len(text) > 1 && isState(text[1]):
		alive, err = r.alive(letters*int(c-'p'+1) + int(text[1]-'A') + 1)
		return alive, 2, err
	case 'x' <= c && c <= 'z':
		r.lose("the highlighting of some cells")
		return true, 1, nil
	case 'a' <= c && c <= 'z':
		r.warn("the cells include letters other than b and o, which were read as alive")
		return true, 1, nil
	}
	return false, 0, fmt.Errorf("unexpected %s among the cells, where RLE has numbers, b, o and $", firstCharacter(text))
}

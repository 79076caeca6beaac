package decode

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"lifescope/life"
	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// RLE is a series of runs, each an optional count and a symbol: b for dead
// cells, o for live ones and $ for the ends of rows. runDecoder is the fast way
// for a text with only those three, and drawStates takes any other.

type rleDecoder struct {
	*States
	runs          *runDecoder
	width, height uint64     // as the header states them
	clean         [256]uint8 // 1 for the bytes that runDecoder takes
	letters       [256]uint8 // the state that a byte is written for, once it has been seen

	ended  bool
	prefix []byte // the first letter of a state, which ended the last line or piece
	// In upper case, B is a dead cell beside O, but state 2 beside A and the dot.
	usesB, usesStates bool
}

// RLE returns a decoder that draws from a corner. The size, if not 0, tells a file that was cut short.
func RLE(budget *limit.Budget, s *States, corner life.Cell, width, height uint64) Decoder {
	r := &rleDecoder{States: s, runs: newRunDecoder(budget, corner), width: width, height: height}
	for _, c := range chars.Digits + "bo$\n" {
		r.clean[c] = 1
	}
	for c := range r.letters {
		r.letters[c] = unseen
	}
	r.letters['b'] = 0
	return r
}

func (r *rleDecoder) Lines(text []byte) (int, error) {
	if r.prefix != nil {
		return 0, nil
	}
	if r.From.States() > 2 {
		return r.drawStates(wholeLines(text[:r.statesSize(text)]))
	}
	return r.runs.decode(wholeLines(text[:r.cleanSize(text)]))
}

func wholeLines(text []byte) []byte { return text[:1+bytes.LastIndexByte(text, '\n')] }

// cleanSize measures the start of the text that runDecoder takes.
func (r *rleDecoder) cleanSize(text []byte) int {
	rest, c := text, &r.clean
	for len(rest) >= 8 && c[rest[0]]&c[rest[1]]&c[rest[2]]&c[rest[3]]&c[rest[4]]&c[rest[5]]&c[rest[6]]&c[rest[7]] != 0 {
		rest = rest[8:]
	}
	for len(rest) > 0 && c[rest[0]] != 0 {
		rest = rest[1:]
	}
	return len(text) - len(rest)
}

func (r *rleDecoder) Line(cells []byte, ends bool) error {
	cells, r.ended = bytes.CutSuffix(r.rejoin(cells, ends), []byte("!"))
	draw := r.drawStates
	if r.cleanSize(cells) == len(cells) {
		draw = r.runs.decode
	}
	_, err := draw(cells)
	if r.usesB && r.usesStates {
		_, err = r.Convert(2)
	}
	return err
}

// symbol reads a cell that is written as neither b nor o.
func (r *rleDecoder) symbol(text []byte) (state life.State, size int, err error) {
	switch c := text[0]; {
	case c == '.':
		r.usesStates, r.letters[c] = true, 0
		return 0, 1, nil
	case c == 'O' && r.From.States() == 2:
		return rule.Alive, 1, nil
	case c == 'B' && r.From.States() == 2:
		r.usesB = true
		return 0, 1, nil
	case isState(c):
		r.usesStates = true
		state, err = r.Convert(int(c-'A') + 1)
		if err == nil {
			r.letters[c] = c - 'A' + 1
		}
		return state, 1, err
	case IsStatePrefix(c) && len(text) > 1 && isState(text[1]):
		state, err = r.Convert(lettersPerPrefix*int(c-'p'+1) + int(text[1]-'A') + 1)
		return state, 2, err
	case 'x' <= c && c <= 'z':
		r.Lose("the highlighting of some cells")
		return rule.Alive, 1, nil
	case 'a' <= c && c <= 'z':
		r.Warn("the cells include letters other than b and o, which were read as alive")
		return rule.Alive, 1, nil
	}
	return 0, 0, fmt.Errorf("unexpected %s among the cells, where RLE has numbers, b, o and $", firstCharacter(text))
}

func (r *rleDecoder) Finish() (life.Shape, plane.Rect, error) {
	if r.prefix != nil {
		return life.Shape{}, plane.Rect{}, errors.New("the cells end in half of a state's letters and no closing \"!\": the file is cut short")
	}
	if err := errors.Join(r.runs.flush(), r.checkEnding()); err != nil {
		return life.Shape{}, plane.Rect{}, err
	}
	shape, err := r.runs.bands.shape()
	return shape, r.runs.box(r.width, r.height), err
}

// checkEnding tells a missing ! from a file that was cut short, by the size in the header.
func (r *rleDecoder) checkEnding() error {
	switch rows := r.runs.rows(); {
	case r.ended:
	case r.runs.counting:
		return errors.New("the cells end in a number and no closing \"!\": the file is cut short")
	case rows < r.height:
		return fmt.Errorf("the cells end after %d of %d rows with no closing \"!\": the file is cut short", rows, r.height)
	case rows == 1 && r.runs.columns() < r.width:
		return fmt.Errorf("the cells end after %d of %d columns with no closing \"!\": the file is cut short", r.runs.columns(), r.width)
	case rows > 0:
		r.Warn("the closing \"!\" is missing: check that the pattern is whole")
	}
	return nil
}

// firstCharacter quotes one character for a message.
func firstCharacter(text []byte) string {
	_, size := utf8.DecodeRune(text)
	return chars.Excerpt(text[:size])
}

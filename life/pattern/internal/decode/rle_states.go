package decode

import (
	"math/bits"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/chars"
	"lifescope/life/rule"
)

// With more than two states a dead cell is a dot, and the states from 1 are the letters A to X, then pA to pX, qA and so on.
const lettersPerPrefix = 24

// IsStatePrefix reports whether c may be the first of a state's two letters.
func IsStatePrefix(c byte) bool { return 'p' <= c && c <= 'y' }

func isState(c byte) bool { return 'A' <= c && c <= 'X' }

// StateSymbol returns a state's letter, after its prefix if it has one.
func StateSymbol(state life.State) string {
	if state == 0 {
		return "."
	}
	letter := 'A' + (state-1)%lettersPerPrefix
	if state <= lettersPerPrefix {
		return string([]byte{letter})
	}
	return string([]byte{'p' + (state-1)/lettersPerPrefix - 1, letter})
}

// rejoin holds back a prefix that the end of a piece parts from its letter, or the end of a line in a rule that has such states.
func (r *rleDecoder) rejoin(cells []byte, ends bool) []byte {
	if r.prefix != nil {
		cells = append(r.prefix, cells...)
		r.prefix = nil
	}
	states, last := r.From.States(), len(cells)-1
	if states == 2 || last < 0 || !IsStatePrefix(cells[last]) {
		return cells
	}
	if ends && cells[last] > StateSymbol(life.State(states - 1))[0] {
		return cells
	}
	r.prefix = []byte{cells[last]}
	return cells[:last]
}

// statesSize measures the start of the text that holds nothing but runs in the rule's own letters.
func (r *rleDecoder) statesSize(text []byte) int {
	lastLetter := byte('A' + min(r.From.States()-2, lettersPerPrefix-1))
	plain := r.clean
	plain['.'] = 1
	for c := byte('A'); c <= lastLetter; c++ {
		plain[c] = 1
	}
	end := 0
	for end < len(text) && (plain[text[end]] != 0 || IsStatePrefix(text[end]) && end+1 < len(text) && isState(text[end+1])) {
		end++
	}
	return end
}

// drawStates draws runs of any state. On an error it returns how many bytes came before the fault.
func (r *rleDecoder) drawStates(text []byte) (at int, err error) {
	d := r.runs
	for size := 1; at < len(text); at, size = at+size, 1 {
		if !d.counting {
			at = r.withinWord(text, at)
		}
		var state life.State
		switch c := text[at]; {
		case c == '\n':
			continue
		case chars.IsDigit(c):
			err = d.addDigit(c)
		case c == '$':
			err = d.endRows(d.takeCount())
		case c == 'b' || r.letters[c] == 0:
			err = d.cells(d.takeCount(), false)
		case c == 'o':
			r.letters[c], r.converted[rule.Alive] = rule.Alive, rule.Alive
			err = d.cells(d.takeCount(), true)
		default:
			state, size, err = r.symbol(text[at:])
			if err == nil {
				err = d.paint(d.takeCount(), state)
			}
		}
		if err != nil {
			return at, err
		}
	}
	return at, nil
}

// withinWord takes the runs that fit in the word, of a count below 10 and a letter that has been seen.
// They are nearly all of a chaotic pattern. It returns where it stopped, which is before the end of the text.
func (r *rleDecoder) withinWord(text []byte, at int) int {
	d := r.runs
	// Gathering the cells of each letter needs no branch on its state.
	var cells [1 + lettersPerPrefix]uint64
	filled, used := d.filled, uint32(0)
	for at+2 < len(text) {
		// Whether a run has a count cannot be predicted, so arithmetic stands in for the branch.
		digit := uint64(text[at] - '0')
		counted := (digit - 10) >> 63
		length, size := 1+(digit-1)&-counted, 1+int(counted)
		written := r.letters[text[at+size-1]]
		if written == unseen || filled+length >= 64 || d.x >= lastPlace {
			break
		}
		cells[written] |= (1<<length - 1) << filled
		filled, used, at = filled+length, used|1<<written, at+size
	}
	d.filled = filled
	used &^= 1
	for ; used != 0; used &= used - 1 {
		if written := bits.TrailingZeros32(used); r.converted[written] != 0 {
			d.word |= cells[written]
			d.addDigits(cells[written], r.converted[written])
		}
	}
	return at
}

// unseen, in rleDecoder.letters, is for the bytes that withinWord leaves alone.
const unseen = 0xff

// addDigits notes the state of some of the word's cells.
func (d *runDecoder) addDigits(cells uint64, state life.State) {
	if cells == 0 {
		return
	}
	for rest := state - 1; rest != 0; rest &= rest - 1 {
		d.digits[bits.TrailingZeros8(rest)] |= cells
	}
	d.digitCount = max(d.digitCount, bits.Len8(state-1))
}

// paint draws a run of cells in one state.
func (d *runDecoder) paint(length uint64, state life.State) error {
	if state <= rule.Alive {
		return d.cells(length, state == rule.Alive)
	}
	if d.passesPlane(length) {
		return quad.ErrPastLimit
	}
	if err := d.bands.afford(length, quad.PlanesFor(state)); err != nil {
		return err
	}
	for length > 0 {
		part := min(length, 64-d.filled)
		d.addDigits((1<<part-1)<<d.filled, state)
		if err := d.cells(part, true); err != nil {
			return err
		}
		length -= part
	}
	return nil
}

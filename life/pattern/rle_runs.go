package pattern

import (
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

// runDecoder draws RLE that holds only digits, b, o and $. It gathers short runs
// into a 64-bit word, and hands the canvas whole words.
type runDecoder struct {
	canvas *canvas
	corner plane.Cell

	row, column uint64 // where the word begins, from the corner
	word        uint64 // bit i is the cell at column+i
	filled      uint64 // cells in the word
	count       uint64 // the digits read so far
	run         uint64 // what the next symbol is repeated by: count, or 1 with no digits
}

func newRunDecoder(c *canvas, corner plane.Cell) runDecoder {
	return runDecoder{canvas: c, corner: corner, run: 1}
}

// decode has no branch on the kind of byte, which in a chaotic pattern could not
// be predicted. In ASCII, bit 4 is set only in the digits, and bit 0 in o but not b.
func (d *runDecoder) decode(text []byte) error {
	// No distance within the plane has a digit more than this.
	const longestCount = 2*plane.Limit/10 + 1
	word, filled, count, run := d.word, d.filled, d.count, d.run
	for _, c := range text {
		digit := -uint64(c >> 4 & 1)
		cells := run &^ digit
		if c == '$' || filled+cells >= 64 || count&digit > longestCount {
			if digit != 0 {
				return quad.ErrPastLimit
			}
			d.word, d.filled = word, filled
			if err := d.longRun(c, run); err != nil {
				return err
			}
			word, filled, count, run = 0, 0, 0, 1
			continue
		}
		word |= (uint64(c&1)<<(cells&63) - uint64(c&1)) << (filled & 63)
		filled += cells
		count = (count*10 + uint64(c&15)) & digit
		run = count + 1 + digit
	}
	d.word, d.filled, d.count, d.run = word, filled, count, run
	return nil
}

// longRun handles a run that does not fit in the word.
func (d *runDecoder) longRun(symbol byte, length uint64) error {
	if err := d.flush(); err != nil {
		return err
	}
	if symbol == '$' {
		if length == 0 {
			return nil
		}
		d.column = 0
		return advance(&d.row, length, d.corner.Y)
	}
	x, y := d.position()
	var err error
	if symbol == 'o' {
		err = d.canvas.setRun(x, y, length)
	}
	if err != nil {
		return err
	}
	return advance(&d.column, length, d.corner.X)
}

func (d *runDecoder) flush() error {
	x, y := d.position()
	word, filled := d.word, d.filled
	d.word, d.filled = 0, 0
	if err := advance(&d.column, filled, d.corner.X); err != nil || word == 0 {
		return err
	}
	return d.canvas.setBits(x, y, word)
}

func (d *runDecoder) position() (x, y int64) {
	return d.corner.X + int64(d.column), d.corner.Y + int64(d.row)
}

// advance adds to a distance from origin, which may reach just past the last cell of the plane.
func advance(distance *uint64, by uint64, origin int64) error {
	if room := uint64(plane.Limit + 1 - origin); by > room-*distance {
		return quad.ErrPastLimit
	}
	*distance += by
	return nil
}

// rows returns how many rows have been begun.
func (d *runDecoder) rows() uint64 { return d.row + min(d.column+d.filled, 1) }

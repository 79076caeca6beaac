package decode

import (
	"encoding/binary"

	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/plane"
)

// runDecoder draws RLE that holds only digits, b, o, $ and line breaks.
//
// In a chaotic pattern a branch on the kind of each byte cannot be predicted.
// So the decoder looks up four bytes at a time in a cache of phrases, which
// gives their cells as bits, and gathers those into 64-bit words that begin at
// multiples of 64. Coordinates are biased, so that they are never negative.
type runDecoder struct {
	bands   bandBuilder
	phrases [1 << phraseBits]phrase

	left, top uint64
	x, y      uint64 // of bit 0 of the word
	word      uint64
	filled    uint64 // bits of the word before the next cell

	// digits are the word's further planes, as in quad.Planes. Those from digitCount on are empty.
	digits     [quad.MaxPlanes - 1]uint64
	digitCount int

	widest uint64 // of the finished rows

	counting bool // a count has begun
	count    uint64
}

const phraseBits = 12

// phrase is what the whole runs at the start of four bytes draw.
type phrase struct {
	live   uint64 // bit i is the ith cell
	text   uint32
	length uint16 // in cells
	size   uint16 // in bytes; 0 if the first run is long or ends the row
}

func parsePhrase(text []byte) phrase {
	p := phrase{text: binary.LittleEndian.Uint32(text)}
	count, counting := uint16(0), false
	for i, c := range text[:4] {
		switch {
		case chars.IsDigit(c):
			count, counting = count*10+uint16(c-'0'), true
			continue
		case c == '\n':
			continue
		case !counting:
			count = 1
		}
		if c == '$' || c == 'o' && p.length+count > 64 {
			break
		}
		if c == 'o' {
			p.live |= (1<<count - 1) << p.length
		}
		p.length, p.size, count, counting = p.length+count, uint16(i+1), 0, false
	}
	return p
}

// The last cell of the plane, and the place just past it where a run may end.
const lastPlace, pastPlane = bias + plane.Limit, lastPlace + 1

func newRunDecoder(budget *limit.Budget, corner plane.Cell) *runDecoder {
	d := &runDecoder{bands: bandBuilder{budget: budget}, left: biased(corner.X), top: biased(corner.Y)}
	d.y = d.top
	d.moveTo(d.left)
	return d
}

// decode draws the text. On an error it returns how many bytes came before the fault.
func (d *runDecoder) decode(text []byte) (at int, err error) {
	for at < len(text) {
		var p *phrase
		if !d.counting {
			at, p = d.withinWord(text, at)
		}
		size := 0
		switch {
		case p != nil && p.text != binary.LittleEndian.Uint32(text[at:]):
			*p = parsePhrase(text[at:])
		case p != nil && p.size > 0:
			size, err = int(p.size), d.acrossWords(p)
		default:
			size, err = d.oneRun(text[at:])
		}
		if err != nil {
			return at, err
		}
		at += size
	}
	return at, nil
}

// withinWord takes phrases while they are in the cache and fit in the word. It
// returns where it stopped, and the cache's entry for that place if four bytes are left.
func (d *runDecoder) withinWord(text []byte, at int) (int, *phrase) {
	const scatter = 0x9e3779b1
	word, filled := d.word, d.filled
	for at+4 <= len(text) {
		four := binary.LittleEndian.Uint32(text[at : at+4])
		p := &d.phrases[four*scatter>>(32-phraseBits)]
		end := filled + uint64(p.length)
		if p.text != four || end >= 64 || p.size == 0 {
			d.word, d.filled = word, filled
			return at, p
		}
		word, filled, at = word|p.live<<(filled&63), end, at+int(p.size)
	}
	d.word, d.filled = word, filled
	return at, nil
}

// acrossWords takes a phrase that reaches the end of the word.
func (d *runDecoder) acrossWords(p *phrase) error {
	end := d.x + d.filled + uint64(p.length)
	d.word |= p.live << (d.filled & 63)
	if err := d.flush(); err != nil {
		return err
	}
	d.x, d.word, d.filled = d.x+64, p.live>>(64-d.filled), end&63
	if end-d.x < 64 {
		return nil
	}
	err := d.flush()
	d.moveTo(end)
	return err
}

// oneRun takes a run of any length, or as much of its count as the text holds.
func (d *runDecoder) oneRun(text []byte) (size int, err error) {
	for i, c := range text {
		switch {
		case c == '\n':
			if !d.counting {
				return i + 1, nil
			}
		case chars.IsDigit(c):
			if err := d.addDigit(c); err != nil {
				return i, err
			}
		default:
			length := d.takeCount()
			if c == '$' {
				return i + 1, d.endRows(length)
			}
			return i + 1, d.cells(length, c == 'o')
		}
	}
	return len(text), nil
}

func (d *runDecoder) addDigit(c byte) error {
	if d.count > 2*plane.Limit/10+1 {
		return quad.ErrPastLimit
	}
	d.count, d.counting = d.count*10+uint64(c-'0'), true
	return nil
}

// takeCount returns the length of the run whose symbol has come.
func (d *runDecoder) takeCount() uint64 {
	if !d.counting {
		return 1
	}
	length := d.count
	d.count, d.counting = 0, false
	return length
}

func (d *runDecoder) passesPlane(length uint64) bool {
	start := d.x + d.filled
	return start > pastPlane || length > pastPlane-start
}

func (d *runDecoder) cells(length uint64, alive bool) error {
	start := d.x + d.filled
	if d.passesPlane(length) {
		return quad.ErrPastLimit
	}
	if alive {
		d.word |= (1<<min(length, 64) - 1) << d.filled
	}
	d.filled += length
	if d.filled < 64 {
		return nil
	}
	if err := d.flush(); err != nil {
		return err
	}
	firstWhole := d.x + 64
	d.moveTo(start + length)
	if !alive {
		return nil
	}
	d.word = 1<<d.filled - 1
	return d.bands.fill(firstWhole, d.x, d.y)
}

func (d *runDecoder) endRows(rows uint64) error {
	if rows == 0 {
		return nil
	}
	if rows > pastPlane-d.y {
		return quad.ErrPastLimit
	}
	err := d.flush()
	d.widest = max(d.widest, d.columns())
	d.y += rows
	d.moveTo(d.left)
	return err
}

func (d *runDecoder) moveTo(x uint64) { d.x, d.filled, d.word = x&^63, x&63, 0 }

func (d *runDecoder) flush() error {
	switch {
	case d.word == 0:
		return nil
	case d.y > lastPlace || d.x > lastPlace || d.x == lastPlace && d.word > 1:
		return quad.ErrPastLimit
	case d.digitCount > 0:
		digits := d.digits[:d.digitCount]
		err := d.bands.setStates(d.x, d.y, d.word, digits)
		clear(digits)
		d.digitCount = 0
		return err
	}
	return d.bands.set(d.x, d.y, d.word)
}

// columns returns how much of the current row has been read.
func (d *runDecoder) columns() uint64 { return d.x + d.filled - d.left }

// rows returns how many rows have been begun.
func (d *runDecoder) rows() uint64 { return d.y - d.top + min(d.columns(), 1) }

// box returns what the runs have covered, dead cells included, if that is more than the given size.
func (d *runDecoder) box(width, height uint64) plane.Rect {
	right := d.left + min(max(d.widest, d.columns(), width), pastPlane-d.left)
	bottom := d.top + min(max(d.rows(), height), pastPlane-d.top)
	return plane.Rect{Min: plane.Cell{X: int64(d.left - bias), Y: int64(d.top - bias)}, Max: plane.Cell{X: int64(right - bias), Y: int64(bottom - bias)}}
}

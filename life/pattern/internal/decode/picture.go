package decode

import (
	"errors"
	"fmt"
	"math/bits"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/plane"
)

// A picture has one character for each cell. Plaintext is one picture with its
// first cell at (0, 0). Life 1.05 is a series of them, each placed by a "#P x y" line.

// LiveMarks are the characters that stand for a live cell.
const LiveMarks = "O*oXx@"

// cellMark is what a byte of a picture stands for. Only liveCell is odd.
type cellMark uint8

const (
	notACell cellMark = iota
	liveCell
	deadCell
)

type pictureDecoder struct {
	canvas
	blocks bool // Life 1.05
	counts bool // a number repeats the next cell, as in dblife
	marks  [256]cellMark

	left  int64
	at    plane.Cell // of the next cell
	count uint64     // of a number that is being read
}

// Picture returns a decoder for plaintext or, with blocks, for Life 1.05. With counts, a number repeats the next cell.
func Picture(budget *limit.Budget, blocks, counts bool) Decoder {
	p := &pictureDecoder{canvas: canvas{budget: budget}, blocks: blocks, counts: counts}
	for _, c := range LiveMarks {
		p.marks[c] = liveCell
	}
	p.marks['.'] = deadCell
	return p
}

func (p *pictureDecoder) Lines(text []byte) (at int, err error) {
	for end, c := range text {
		if p.marks[c] != notACell {
			continue
		}
		if c != '\n' {
			break
		}
		if err := p.Line(text[at:end], true); err != nil {
			return at, err
		}
		at = end + 1
	}
	return at, nil
}

func (p *pictureDecoder) Line(cells []byte, ends bool) (err error) {
	switch {
	case p.blocks && len(cells) == 0 && p.at.X == p.left:
		// An empty line is a dead row only in plaintext.
		return nil
	case p.blocks && IsBlockLine(cells):
		p.at = plane.Cell{}
		if len(cells) > len("#P") {
			p.at, err = Cell(cells[len("#P"):])
		}
		p.left = p.at.X
		return err
	}
	if err := p.draw(cells); err != nil || !ends {
		return err
	}
	if p.count != 0 {
		return errors.New("the row ends in a number")
	}
	p.at = plane.Cell{X: p.left, Y: p.at.Y + 1}
	return nil
}

// IsBlockLine reports whether a line of Life 1.05 places a picture.
func IsBlockLine(text []byte) bool {
	return chars.HasPrefixFold(text, "#P") && (len(text) == len("#P") || !chars.IsLetter(text[len("#P")]))
}

func (p *pictureDecoder) draw(text []byte) (err error) {
	for len(text) > 0 && err == nil {
		c, size := text[0], 1
		switch mark := p.marks[c]; {
		case mark != notACell && p.count == 0:
			var row uint64
			size = 0
			for ; size < min(len(text), 64) && p.marks[text[size]] != notACell; size++ {
				row |= uint64(p.marks[text[size]]&liveCell) << (size & 63)
			}
			err = p.put(row, size)
		case mark == deadCell:
			p.at.X, p.count = p.at.X+int64(p.count), 0
		case mark == liveCell:
			for p.count > 0 && err == nil {
				length := min(p.count, 64)
				err = p.put(1<<length-1, int(length))
				p.count -= length
			}
		case chars.IsDigit(c) && p.counts:
			const longestRun = 1 << 16
			p.count = p.count*10 + uint64(c-'0')
			if p.count == 0 || p.count > longestRun {
				return fmt.Errorf("%d is not a usable count in a picture, which has . for a dead cell and O for a live one", p.count)
			}
		default:
			return fmt.Errorf("unexpected %s in a picture, which has . for a dead cell and O or * for a live one", firstCharacter(text))
		}
		text = text[size:]
	}
	return err
}

// put draws the next cells of the row, one for each bit.
func (p *pictureDecoder) put(row uint64, cells int) error {
	at := p.at
	p.at.X += int64(cells)
	switch {
	case row == 0:
		return nil
	case !plane.Everywhere().Contains(plane.Cell{X: at.X + int64(bits.Len64(row)-1), Y: at.Y}):
		return quad.ErrPastLimit
	}
	p.builder.SetBits(at.X, at.Y, row)
	return p.settle()
}

func (p *pictureDecoder) Finish() (life.Shape, plane.Rect, error) {
	shape, box, err := p.canvas.Finish()
	if !p.blocks {
		box.Min = plane.Cell{}
	}
	return shape, box, err
}

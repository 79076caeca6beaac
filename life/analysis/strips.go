package analysis

import (
	"context"
	"math/bits"

	"lifescope/life/plane"
)

// strip is 32 cells of a row. Those in care must be as in alive.
type strip struct {
	at          plane.Cell
	care, alive uint32
}

// stripsOf covers the cells, and all that touch them.
func stripsOf(ctx context.Context, live cells) (strips []strip) {
	live.scan(ctx, func(n *neighbourhood) {
		if last := len(strips) - 1; last < 0 || strips[last].at.Y != n.centre.Y || n.centre.X-strips[last].at.X >= 32 {
			strips = append(strips, strip{at: n.centre})
		}
		s := &strips[len(strips)-1]
		bit := uint32(1) << (n.centre.X - s.at.X)
		s.care |= bit
		if n.block&centreBit != 0 {
			s.alive |= bit
		}
	})
	return strips
}

// signature is what an anchor's island has in the 8×8 cells that begin signatureLeft to its left, with a byte for each row.
// A copy has the same signature whatever lies around it, so one look-up stands for trying every pose.
type signature uint64

const (
	signatureSide = 8
	signatureLeft = 3

	firstColumn = 0x0101010101010101
	lastColumn  = firstColumn << (signatureSide - 1)
	lastRow     = 0xff << (signatureSide * (signatureSide - 1))
)

// signatureOf takes cells that count from their anchor.
func signatureOf(live cells) signature {
	var square uint64
	for _, c := range live {
		if x := c.X + signatureLeft; x >= 0 && x < signatureSide && c.Y >= 0 && c.Y < signatureSide {
			square |= 1 << (signatureSide*c.Y + x)
		}
	}
	return signatureIn(square)
}

// signatureIn spreads from the anchor through the cells that touch.
func signatureIn(square uint64) signature {
	for island := uint64(1) << signatureLeft; ; {
		wide := island | island<<1&^firstColumn | island>>1&^lastColumn
		grown := (wide | wide<<signatureSide | wide>>signatureSide) & square
		if grown == island {
			return signature(island)
		}
		island = grown
	}
}

// isWhole reports whether the anchor is the first of its cells, and they keep clear of the sides and the bottom.
func (s signature) isWhole() bool { return s&(1<<signatureLeft-1|firstColumn|lastColumn|lastRow) == 0 }

// cells counts from the anchor.
func (s signature) cells() (list cells) {
	for ; s != 0; s &= s - 1 {
		bit := int64(bits.TrailingZeros64(uint64(s)))
		list = append(list, plane.Cell{X: bit%signatureSide - signatureLeft, Y: bit / signatureSide})
	}
	return list
}

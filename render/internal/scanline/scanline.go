// Package scanline holds the loops that run over every pixel of a zoomed-out
// picture. Each is written in Go here; where the processor has AVX2, an assembly
// twin with the same results does the whole blocks and leaves the tail to Go.
package scanline

//go:generate go run -C gen . -out ../vector_amd64.s -stubs ../vector_amd64.go -pkg scanline

import (
	"encoding/binary"
	"math"
)

// Lanes masks the low byte of each 16 bits of a word. The empty bytes between
// give room for a product, so that one multiplication mixes four values.
const Lanes = 0x00ff00ff00ff00ff

// Widen puts each byte of a colour in a lane of its own.
func Widen(colour uint32) uint64 { return (uint64(colour) | uint64(colour)<<24) & Lanes }

// Narrow undoes Widen.
func Narrow(wide uint64) uint32 { return uint32(wide | wide>>24) }

// Lerp returns, in each lane, the value that lies weight 256ths of the way from a to b.
func Lerp(a, b, weight uint64) uint64 { return (a<<8 + (b-a)*weight) >> 8 & Lanes }

// Mix sets each byte of dst to lie weight 256ths of the way from a's to b's.
func Mix(dst, a, b []byte, weight uint32) {
	a, b = a[:len(dst)], b[:len(dst)]
	done := mixBlocks(dst, a, b, weight)
	mixPortable(dst[done:], a[done:], b[done:], uint64(weight))
}

func mixPortable(dst, a, b []byte, weight uint64) {
	i := 0
	for ; i+8 <= len(dst); i += 8 {
		x, y := binary.LittleEndian.Uint64(a[i:i+8]), binary.LittleEndian.Uint64(b[i:i+8])
		binary.LittleEndian.PutUint64(dst[i:i+8], Lerp(x&Lanes, y&Lanes, weight)|Lerp(x>>8&Lanes, y>>8&Lanes, weight)<<8)
	}
	for ; i < len(dst); i++ {
		dst[i] = byte(Lerp(uint64(a[i]), uint64(b[i]), weight))
	}
}

// Exposure turns densities into amounts of light. Any live cell at all gives some, however
// large its square. Most of Life is sparse, so light rises faster up to the density called knee.
type Exposure struct {
	gain  uint32
	light [256]byte
}

const (
	leastLight = 48
	knee       = 20
)

// Set says by how much, from 1 to 12, light rises faster below the knee.
func (e *Exposure) Set(gain int) {
	e.gain = uint32(gain)
	for d := 1; d < len(e.light); d++ {
		e.light[d] = byte(min(leastLight+gain*min(d, knee)+d-d/4, 255))
	}
}

// Light sets each byte of dst to the light of a density.
func (e *Exposure) Light(dst, density []byte) {
	dst = dst[:len(density)]
	for i := lightBlocks(dst, density, e.gain); i < len(dst); i++ {
		dst[i] = e.light[density[i]]
	}
}

// Ramp colours light. The eye sees about the square root of light, so that is
// the share of the full colour that a pixel gets. The colours are four bytes in any order.
type Ramp struct {
	none, full uint32
	colours    [256]uint32
}

// fullShare makes the square root of the most light, 255, come to 256.
const fullShare = 258

// Set makes r run from the colour of no light to that of full light.
func (r *Ramp) Set(none, full uint32) {
	r.none, r.full = none, full
	for light := range r.colours {
		share := uint64(math.Sqrt(float64(light * fullShare)))
		a, b := uint64(none), uint64(full)
		r.colours[light] = uint32(Lerp(a&Lanes, b&Lanes, share) | Lerp(a>>8&Lanes, b>>8&Lanes, share)<<8)
	}
}

// Padding is how many squares Stretch and Spread may read beyond the last that they use.
const Padding = 16

// Stretcher spreads a row of squares, each one pixel wide or more, over a row of pixels.
type Stretcher struct {
	blocks []block
	pixels int
}

// block describes eight pixels. They draw on at most nine squares, so one 16-byte load
// fetches them all, and one shuffle gives each pixel its two in the halves of a word.
type block struct {
	picks   [8]uint32 // the shuffle: bytes 0 and 2 count squares from start, and 1 and 3 ask for zero
	weights [8]uint32 // of the two squares, in 256ths
	start   uint32
}

// Reset empties the row of pixels.
func (s *Stretcher) Reset() { s.blocks, s.pixels = s.blocks[:0], 0 }

// Add appends a pixel that shows a square and, for weight 256ths, the next one.
// The square must be that of the pixel before, or the next.
func (s *Stretcher) Add(square, weight uint32) {
	if s.pixels%8 == 0 {
		s.blocks = append(s.blocks, block{start: square})
	}
	b := &s.blocks[s.pixels/8]
	b.picks[s.pixels%8] = (square-b.start)*0x10001 + 0x80018000
	b.weights[s.pixels%8] = weight<<16 | (256 - weight)
	s.pixels++
}

// Stretch colours every pixel by the light of its squares.
func (s *Stretcher) Stretch(dst []uint32, light []byte, ramp *Ramp) {
	if s.pixels == 0 {
		return
	}
	dst, _ = dst[:s.pixels], light[s.blocks[len(s.blocks)-1].start+Padding-1]
	done := stretchBlocks(dst, light, s.blocks[:s.pixels/8], ramp)
	stretchPortable(dst[8*done:], light, s.blocks[done:], ramp)
}

func stretchPortable(dst []uint32, light []byte, blocks []block, ramp *Ramp) {
	for i := range blocks {
		b := &blocks[i]
		squares, out := (*[Padding]byte)(light[b.start:]), dst[8*i:]
		for x := range min(8, len(out)) {
			pick, weights := b.picks[x]&7, b.weights[x]
			out[x] = ramp.colours[(uint32(squares[pick])<<16|uint32(squares[pick+1]))*weights>>24]
		}
	}
}

// Spread is Stretch for squares that have colours of their own.
func (s *Stretcher) Spread(dst, colours []uint32) {
	if s.pixels == 0 {
		return
	}
	dst, _ = dst[:s.pixels], colours[s.blocks[len(s.blocks)-1].start+Padding-1]
	done := spreadBlocks(dst, colours, s.blocks[:s.pixels/8])
	spreadPortable(dst[8*done:], colours, s.blocks[done:])
}

func spreadPortable(dst, colours []uint32, blocks []block) {
	for i := range blocks {
		b := &blocks[i]
		squares, out := (*[Padding]uint32)(colours[b.start:]), dst[8*i:]
		for x := range min(8, len(out)) {
			pick := b.picks[x] & 7
			out[x] = Narrow(Lerp(Widen(squares[pick]), Widen(squares[pick+1]), uint64(b.weights[x]>>16)))
		}
	}
}

package soup

import (
	"lifescope/life/internal/kernel"
	"lifescope/life/rule"
)

//go:generate go run -C gen . -out ../visit_amd64.s -stubs ../visit_amd64.go -pkg soup
//go:generate go run -C ../kernel/gen ./neon -out ../../soup/visit_arm64 -pkg soup

// instructions is a set of processor instructions for which every routine exists.
type instructions uint8

const (
	portable instructions = iota
	avx2
	avx512
)

// visitor advances tiles. B3/S23 has assembly that keeps a window in four registers.
// Otherwise four windows at a time make up one of the kernel's boards.
type visitor struct {
	set     instructions
	isLife  bool
	parity  int // of the generations at which a leap starts
	machine *kernel.Machine
	windows *kernel.Board
	queue   []tile
}

func newVisitor(r rule.Rule) visitor {
	isLife := !r.Alternates() && r.Table(0) == rule.Rule{}.Table(0)
	return visitor{set: best(), isLife: isLife, machine: kernel.NewMachine(kernel.Compile(r)), windows: new(kernel.Board)}
}

// visitByKernel writes to dst what some tiles of src become in at most a leap. It adds to woken each tile whose window holds a cell that changed.
func (v *visitor) visitByKernel(dst, src *sheet, set, woken *tileSet, generations int) {
	v.queue = set.appendTo(v.queue[:0])
	for tiles := v.queue; len(tiles) > 0; {
		four := tiles[:min(len(tiles), 4)]
		v.gather(src, four)
		v.machine.Run(v.windows, (len(four)+1)/2*windowSide, generations, v.parity)
		v.scatter(dst, src, four, woken)
		tiles = tiles[len(four):]
	}
}

const windowSide = tileSide + 2*leap

// pair returns the rows of a board that hold windows i and i+1, side by side.
func pair(windows *kernel.Board, i int) *[windowSide]uint64 {
	return (*[windowSide]uint64)(windows[i/2*windowSide:])
}

func gatherPortable(windows *kernel.Board, src *sheet, tiles []tile) {
	for i, t := range tiles {
		strip := func(first uint32) *[windowSide]uint32 { return (*[windowSide]uint32)(src[first-leap:]) }
		west, middle, east, rows := strip(t.first()-stride), strip(t.first()), strip(t.first()+stride), pair(windows, i)
		for y := range rows {
			rows[y] = rows[y]>>32 | uint64(west[y]>>tileSide|middle[y]|east[y]<<tileSide)<<32
		}
	}
	if len(tiles)%2 == 1 {
		rows := pair(windows, len(tiles))
		for y := range rows {
			rows[y] >>= 32
		}
	}
}

func scatterPortable(dst, src *sheet, windows *kernel.Board, tiles []tile, woken *tileSet) {
	for i, t := range tiles {
		rows, was, is := pair(windows, i), src.rows(t), dst.rows(t)
		var changed [tileSide / leap]uint32
		for y := range is {
			is[y] = uint32(rows[leap+y]>>(i%2*32&63)) & core
			changed[y/leap] |= is[y] ^ was[y]
		}
		var anywhere uint32
		for _, columns := range changed {
			anywhere |= columns
		}
		woken.addAround(t, changed[0], anywhere, changed[len(changed)-1])
	}
}

// addAround adds the tiles whose windows hold a change in t, given the columns that changed in its top margin, anywhere, and in its bottom margin.
func (s *tileSet) addAround(t tile, top, anywhere, bottom uint32) {
	// The columns that are in the windows of the strips to the west, here, and to the east.
	for fromWest, seen := range [...]uint32{1<<(2*leap) - 1, core, core &^ (1<<tileSide - 1)} {
		strip := (int(t.strip) + fromWest - 1) & 63
		s.words[strip] |= (some(top&seen) | some(anywhere&seen)<<1 | some(bottom&seen)<<2) << ((t.row - 1) & 63)
		s.strips |= some(anywhere&seen) << strip
	}
}

// some returns 1 unless there are no cells.
func some(cells uint32) uint64 { return uint64((cells | -cells) >> 31) }

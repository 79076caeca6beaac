package main

// These mirror ../../../soup/sheet.go.
const (
	leap       = 4
	soupSide   = 32 - 2*leap
	stripBytes = 4 * (64*soupSide + 80)
	soupCore   = (1<<soupSide - 1) << leap * (1<<32 + 1)
)

func soup(f *file) {
	f.routine("lifeNEON", "(dst, src *uint32, generations int) (top, anywhere, bottom uint32)", soupLife)
}

// half is 16 rows in groups of four. Register j holds row j of every group, so the rows
// above and below are in the next registers, and only the first and last need a shuffle.
type half [4]*vector

const groupBytes = 4 * int(words32)

func (r *routine) newHalf() half { return half{r.fixed(), r.fixed(), r.fixed(), r.fixed()} }

func (r *routine) loadHalf(h half, pointer string) {
	r.do("VLD4.P 64(%s), [V%d.S4, V%d.S4, V%d.S4, V%d.S4]", pointer, h[0], h[1], h[2], h[3])
}

// soupLife advances the tile whose top row src points to. It gives the columns that changed in its first group of rows, in any, and in its last.
func soupLife(r *routine) {
	dst, src, generations := r.argument("dst"), r.argument("src"), r.argument("generations")
	window, spare := [2]half{r.newHalf(), r.newHalf()}, [2]half{r.newHalf(), r.newHalf()}
	zero := r.keep(r.zero())
	r.do("SUB $%d, %s", groupBytes, src)
	west, middle, east := r.copyOf(src), r.copyOf(src), r.copyOf(src)
	r.do("SUB $%d, %s", stripBytes, west)
	r.do("ADD $%d, %s", stripBytes, east)
	for _, h := range window {
		r.loadHalf(spare[0], west)
		r.loadHalf(h, middle)
		r.loadHalf(spare[1], east)
		for j := range h {
			r.move(r.joined(words32, spare[0][j], h[j], spare[1][j], soupSide), h[j])
		}
	}
	r.label("generation")
	r.soupGeneration(window, zero)
	r.repeat("generation", generations, 1)

	// The tile is groups 1 to 6 of the window's eight.
	core, changed := r.constant(soupCore, soupCore), [2]*vector{zero, zero}
	for i, h := range window {
		r.loadHalf(spare[i], src)
		for j := range h {
			r.move(r.and(h[j], core), h[j])
			changed[i] = r.or(changed[i], r.xor(h[j], spare[i][j]))
		}
	}
	first, rest := spare[0], spare[1]
	for j := range first {
		r.move(r.bytesFrom(int(words32), window[0][j], window[1][j]), first[j])
		r.move(r.bytesFrom(int(words32), window[1][j], zero), rest[j])
	}
	r.do("VST4.P [V%d.S4, V%d.S4, V%d.S4, V%d.S4], 64(%s)", first[0], first[1], first[2], first[3], dst)
	r.do("VST4 [V%d.S2, V%d.S2, V%d.S2, V%d.S2], (%s)", rest[0], rest[1], rest[2], rest[3], dst)
	r.give("top", r.lane(words32, changed[0], 1))
	r.give("bottom", r.lane(words32, changed[1], 2))
	anywhere := r.fold(r.or(r.bytesFrom(int(words32), changed[0], zero), r.bytesFrom(3*int(words32), zero, changed[1])))
	r.do("ORR %s>>32, %[1]s", anywhere)
	r.give("anywhere", anywhere)
}

// soupGeneration lets the window's ends wrap round, as they are spoilt anyway.
func (r *routine) soupGeneration(window [2]half, zero *vector) {
	var above, below [2]*vector
	for i, h := range window {
		above[i] = r.bytesFrom(3*int(words32), window[1-i][3], h[3])
		below[i] = r.bytesFrom(int(words32), h[0], window[1-i][0])
	}
	for i, h := range window {
		rows := [...]*vector{above[i], h[0], h[1], h[2], h[3], below[i]}
		var next half
		for j := range h {
			next[j] = r.life(r.count(words32, rows[j], rows[j+1], rows[j+2]), zero)
		}
		for j := range h {
			r.move(next[j], h[j])
		}
	}
}

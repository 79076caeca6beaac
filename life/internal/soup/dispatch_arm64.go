//go:build !purego

package soup

const neon = portable + 1

func best() instructions { return neon }

func (v *visitor) visit(dst, src *sheet, tiles []tile, generations int) {
	if !v.isLife || v.set != neon {
		v.visitByKernel(dst, src, tiles, generations)
		return
	}
	for i, t := range tiles {
		top, anywhere, bottom := lifeNEON(&dst[t.first()], &src[t.first()], generations)
		tiles[i].wakes = reached(top) | reached(anywhere)<<1 | reached(bottom)<<2
	}
}

func (v *visitor) gather(src *sheet, tiles []tile) { gatherPortable(v.windows, src, tiles) }

func (v *visitor) scatter(dst, src *sheet, tiles []tile) { scatterPortable(dst, src, v.windows, tiles) }

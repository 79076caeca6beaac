//go:build !purego

package soup

const neon = portable + 1

func best() instructions { return neon }

func (v *visitor) visit(dst, src *sheet, tiles, woken *tileSet, generations int) {
	if !v.isLife || v.set != neon {
		v.visitByKernel(dst, src, tiles, woken, generations)
		return
	}
	v.queue = tiles.appendTo(v.queue[:0])
	for _, t := range v.queue {
		top, anywhere, bottom := lifeNEON(&dst[t.first()], &src[t.first()], generations)
		woken.addAround(t, top, anywhere, bottom)
	}
}

func (v *visitor) gather(src *sheet, tiles []tile) { gatherPortable(v.windows, src, tiles) }

func (v *visitor) scatter(dst, src *sheet, tiles []tile, woken *tileSet) {
	scatterPortable(dst, src, v.windows, tiles, woken)
}

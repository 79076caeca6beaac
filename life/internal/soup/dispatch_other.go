//go:build !(amd64 || arm64) || purego

package soup

func best() instructions { return portable }

func (v *visitor) visit(dst, src *sheet, tiles, woken *tileSet, generations int) {
	v.visitByKernel(dst, src, tiles, woken, generations)
}

func (v *visitor) gather(src *sheet, tiles []tile) { gatherPortable(v.windows, src, tiles) }

func (v *visitor) scatter(dst, src *sheet, tiles []tile, woken *tileSet) {
	scatterPortable(dst, src, v.windows, tiles, woken)
}

//go:build !(amd64 || arm64) || purego

package soup

func best() instructions { return portable }

func (v *visitor) visit(dst, src *sheet, tiles []tile, generations int) {
	v.visitByKernel(dst, src, tiles, generations)
}

func (v *visitor) gather(src *sheet, tiles []tile) { gatherPortable(v.windows, src, tiles) }

func (v *visitor) scatter(dst, src *sheet, tiles []tile) { scatterPortable(dst, src, v.windows, tiles) }

//go:build !purego

package soup

import "golang.org/x/sys/cpu"

// best honours GODEBUG=cpu.avx512f=off and cpu.avx2=off.
func best() instructions {
	switch {
	case cpu.X86.HasAVX512F && cpu.X86.HasAVX512VL && cpu.X86.HasAVX2:
		return avx512
	case cpu.X86.HasAVX2:
		return avx2
	}
	return portable
}

func (v *visitor) visit(dst, src *sheet, tiles []tile, generations int) {
	switch {
	case len(tiles) == 0:
	case v.isLife && v.set == avx512:
		lifeAVX512(&dst[0], &src[0], &tiles[0].row, len(tiles), generations)
	case v.isLife && v.set == avx2:
		lifeAVX2(&dst[0], &src[0], &tiles[0].row, len(tiles), generations)
	default:
		v.visitByKernel(dst, src, tiles, generations)
	}
}

func (v *visitor) gather(src *sheet, tiles []tile) {
	if v.set == portable {
		gatherPortable(v.windows, src, tiles)
		return
	}
	gatherAVX2(&v.windows[0], &src[0], &tiles[0].row, len(tiles))
}

func (v *visitor) scatter(dst, src *sheet, tiles []tile) {
	if v.set == portable {
		scatterPortable(dst, src, v.windows, tiles)
		return
	}
	scatterAVX2(&dst[0], &src[0], &v.windows[0], &tiles[0].row, len(tiles))
}

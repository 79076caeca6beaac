//go:build !purego

package soup

import "golang.org/x/sys/cpu"

// best honours GODEBUG=cpu.avx512f=off and cpu.avx2=off.
func best() instructions {
	switch {
	case !cpu.X86.HasAVX2 || !cpu.X86.HasBMI1 || !cpu.X86.HasBMI2:
		return portable
	case cpu.X86.HasAVX512F && cpu.X86.HasAVX512VL:
		return avx512
	}
	return avx2
}

func (v *visitor) visit(dst, src *sheet, tiles, woken *tileSet, generations int) {
	switch {
	case v.isLife && v.set == avx512:
		lifeAVX512(&dst[0], &src[0], &tiles.strips, &woken.strips, generations)
	case v.isLife && v.set == avx2:
		lifeAVX2(&dst[0], &src[0], &tiles.strips, &woken.strips, generations)
	default:
		v.visitByKernel(dst, src, tiles, woken, generations)
	}
}

func (v *visitor) gather(src *sheet, tiles []tile) {
	if v.set == portable {
		gatherPortable(v.windows, src, tiles)
		return
	}
	gatherAVX2(&v.windows[0], &src[0], &tiles[0].row, len(tiles))
}

func (v *visitor) scatter(dst, src *sheet, tiles []tile, woken *tileSet) {
	if v.set == portable {
		scatterPortable(dst, src, v.windows, tiles, woken)
		return
	}
	scatterAVX2(&dst[0], &src[0], &v.windows[0], &tiles[0].row, len(tiles), &woken.strips)
}

//go:build !purego

package scanline

import "golang.org/x/sys/cpu"

// Each of these does as many whole blocks as it can, and returns how far it came.

func mixBlocks(dst, a, b []byte, weight uint32) int {
	if !cpu.X86.HasAVX2 || len(dst) < 32 {
		return 0
	}
	mixAVX2(&dst[0], &a[0], &b[0], len(dst)&^31, weight)
	return len(dst) &^ 31
}

func lightBlocks(dst, density []byte, gain uint32) int {
	if !cpu.X86.HasAVX2 || len(dst) < 32 {
		return 0
	}
	lightAVX2(&dst[0], &density[0], len(dst)&^31, gain)
	return len(dst) &^ 31
}

func stretchBlocks(dst []uint32, light []byte, blocks []block, ramp *Ramp) int {
	if !cpu.X86.HasAVX2 || len(blocks) == 0 {
		return 0
	}
	stretchAVX2(&dst[0], &light[0], &blocks[0].picks[0], len(blocks), ramp.none, ramp.full)
	return len(blocks)
}

func spreadBlocks(dst, colours []uint32, blocks []block) int {
	if !cpu.X86.HasAVX2 || len(blocks) == 0 {
		return 0
	}
	spreadAVX2(&dst[0], &colours[0], &blocks[0].picks[0], len(blocks))
	return len(blocks)
}

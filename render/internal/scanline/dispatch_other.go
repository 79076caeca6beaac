//go:build !amd64 || purego

package scanline

func mixBlocks(_, _, _ []byte, _ uint32) int { return 0 }

func lightBlocks(_, _ []byte, _ uint32) int { return 0 }

func stretchBlocks([]uint32, []byte, []block, *Ramp) int { return 0 }

func spreadBlocks(_, _ []uint32, _ []block) int { return 0 }

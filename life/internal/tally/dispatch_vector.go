//go:build (amd64 || arm64) && !purego

package tally

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// fastest returns the AVX2 or the NEON routines, which have the same names.
func fastest() (routines[uint8], routines[uint16], routines[uint32]) {
	if runtime.GOARCH == "amd64" && !cpu.X86.HasAVX2 {
		return portable[uint8](), portable[uint16](), portable[uint32]()
	}
	return routines[uint8]{spread8, [2]func([]uint8){alongRow8, alongRowByTwos8}, acrossRows8, sum8, match8},
		routines[uint16]{spread16, [2]func([]uint16){alongRow16, alongRowByTwos16}, acrossRows16, sum16, match16},
		routines[uint32]{spread32, [2]func([]uint32){alongRow32, alongRowByTwos32}, acrossRows32, sum32, match32}
}

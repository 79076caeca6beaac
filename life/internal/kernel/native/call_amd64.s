//go:build !purego && (unix || windows)

#include "textflag.h"

// func call(l *Loop, dst, src *uint64, vectors int, scratch *uint64)
TEXT ·call(SB), NOSPLIT, $0-40
	MOVQ l+0(FP), AX
	MOVQ dst+8(FP), DI
	MOVQ src+16(FP), SI
	MOVQ vectors+24(FP), CX
	MOVQ scratch+32(FP), DX
	MOVQ (AX), AX
	JMP  AX

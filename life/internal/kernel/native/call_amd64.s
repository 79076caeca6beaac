//go:build !purego && (unix || windows)

#include "go_asm.h"
#include "textflag.h"

// func call(l *Loop, passes []Pass, scratch *uint64)
TEXT ·call(SB), NOSPLIT, $8-40
	MOVQ l+0(FP), AX
	MOVQ Loop_entry(AX), AX
	MOVQ passes_base+8(FP), R8
	MOVQ passes_len+16(FP), R9
	MOVQ scratch+32(FP), DX

pass:
	MOVQ  Pass_Dst(R8), DI
	MOVQ  Pass_Src(R8), SI
	MOVQ  Pass_Rows(R8), CX
	SARQ  $2, CX
	TESTQ CX, CX
	JLE   next
	CALL  AX

next:
	ADDQ $Pass__size, R8
	DECQ R9
	JNZ  pass
	VZEROUPPER
	RET

package ruletables

import "lifescope/life/internal/rulefile"

func wireWorld() rulefile.File {
	// The tests read this text.
	f, _ := rulefile.Read("", `@RULE WireWorld
Brian Silverman's rule. An electron's head becomes its tail, and the tail becomes wire.
Wire becomes a head when one or two heads touch it.
@TABLE
n_states: 4
neighborhood: Moore
symmetries: permute
var any1 = {0,1,2,3}
var any2 = any1
var any3 = any1
var any4 = any1
var any5 = any1
var any6 = any1
var any7 = any1
var any8 = any1
1, any1,any2,any3,any4,any5,any6,any7,any8, 2
2, any1,any2,any3,any4,any5,any6,any7,any8, 3
3, 1,1,1,any4,any5,any6,any7,any8, 3
3, 1,any2,any3,any4,any5,any6,any7,any8, 1
@COLORS
1 64 156 255
2 214 232 255
3 224 132 40
@NAMES
0 Empty
1 Electron head
2 Electron tail
3 Wire
`)
	return f
}

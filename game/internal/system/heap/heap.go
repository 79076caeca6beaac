// Package heap tells Go's collector of the memory limit. The engine counts only
// what it holds, and an untold collector lets as much garbage again pile on top.
package heap

import (
	"math"
	"runtime/debug"
)

// Limit keeps the heap near the engine's limit plus the bytes that the rest of
// the program needs, and returns a function that undoes it.
func Limit(engine, rest int64) (undo func()) {
	previous := debug.SetMemoryLimit(engine + min(engine/8+rest, math.MaxInt64-engine))
	return func() { debug.SetMemoryLimit(previous) }
}

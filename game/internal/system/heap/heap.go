// Package heap tells Go's collector of the memory limit. The engine counts only
// what it holds, and an untold collector lets as much garbage again pile on top.
package heap

import (
	"math"
	"runtime/debug"
	"runtime/metrics"
)

// Limit keeps the heap near the engine's limit plus the bytes that the rest of
// the program needs, and returns a function that undoes it.
func Limit(engine, rest int64) (undo func()) {
	previous := debug.SetMemoryLimit(engine + min(engine/8+rest, math.MaxInt64-engine))
	return func() { debug.SetMemoryLimit(previous) }
}

// Live returns the bytes that were in use at the last collection.
func Live() int64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

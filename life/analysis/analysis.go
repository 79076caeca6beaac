// Package analysis says what a pattern is. Identify finds the period and speed
// of a single object, and TakeCensus runs a pattern until it settles and counts
// the objects that are left. Describe adds the figures of a period, and tells guns
// and puffers. TakeInventory counts what is there now, and a Target finds copies.
//
// Every search is bounded in work and memory, and ends with its context. A
// repeat is always confirmed by comparing cells. Generations in results count
// from the snapshot that was given.
//
// Marks are seen through, so a pattern in History or Super is what its live cells
// are in the base rule. Walls, and Investigator's fixtures, act but are not counted.
package analysis

import "time"

// Options bound a search and watch it. The zero value is ready to use.
type Options struct {
	// MaxGenerations is how far to look. Zero stands for a default that shrinks
	// as the population grows, so that a search takes seconds. With the default,
	// a pattern of more than four million cells is also given up after ten seconds,
	// and so is Identify of one that is scattered over more than 131,072 places.
	MaxGenerations int64
	// MaxMemory limits the bytes that the search takes, the given snapshot included; below 1
	// means life.DefaultMaxMemory. A search that does not fit fails with life.ErrMemoryLimit.
	MaxMemory int64
	// Progress, if set, is called now and then on the calling goroutine with
	// the generations done and the present limit.
	Progress func(done, limit int64)
}

// allowance is a default limit: work cell-generations, but no fewer generations
// than least and no more than most. It counts work rather than time so that the
// answer is the same on every machine.
type allowance struct{ work, least, most int64 }

func (a allowance) generations(population int64) int64 {
	return min(max(a.work/max(population, 1), a.least), a.most)
}

func (o Options) limit(fallback allowance, population int64) int64 {
	if o.MaxGenerations > 0 {
		return o.MaxGenerations
	}
	return fallback.generations(population)
}

// hugeSearchTime bounds a default search of a huge pattern, one generation of
// which takes anything from microseconds to a second.
const hugeSearchTime = 10 * time.Second

// deadline returns when a search that starts now gives up on a huge pattern, or zero for never.
func (o Options) deadline() time.Time {
	if o.MaxGenerations > 0 {
		return time.Time{}
	}
	return time.Now().Add(hugeSearchTime)
}

func (o Options) report(done, limit int64) {
	if o.Progress != nil {
		o.Progress(min(done, limit), limit)
	}
}

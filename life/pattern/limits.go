package pattern

import (
	"context"
	"fmt"

	"lifescope/life"
)

// The limits on unpacked text and on memory grow with the size of the file: a
// small file cannot exhaust the machine, and an honestly large one still opens.
const (
	baseText, textPerByte     = 128 << 20, 100
	baseLines, linesPerByte   = 4_000_000, 10 // short lines cost more than their bytes
	baseMemory, memoryPerByte = 512 << 20, 256

	maxText      = 32 << 20 // between patterns; in a pattern's comments
	maxTextLines = 200_000  // of either
	maxRecord    = 1 << 20  // of a stray picture or the like that is kept among a pattern's notes
	maxPatterns  = 100_000  // in a text
	maxLevel     = 255      // of a macrocell node

	maxOutput = 512 << 20 // in any format but macrocell
)

// limitError is an ErrTooLarge in words of its own.
type limitError string

func (e limitError) Error() string { return string(e) }
func (limitError) Unwrap() error   { return ErrTooLarge }

func tooLargef(format string, args ...any) error { return limitError(fmt.Sprintf(format, args...)) }

// memoryError is both an ErrTooLarge and a life.ErrMemoryLimit.
type memoryError string

func (e memoryError) Error() string { return string(e) }
func (memoryError) Unwrap() []error { return []error{ErrTooLarge, life.ErrMemoryLimit} }

// memoryBudget counts the bytes that reading or writing has asked for. All long
// work asks often, so this is also where it learns that it was cancelled.
type memoryBudget struct {
	ctx       context.Context
	allowed   int64        // by the caller
	fileBytes func() int64 // read so far; nil for writing
	spent     int64
}

func newBudget(ctx context.Context, maxMemory int64, fileBytes func() int64) *memoryBudget {
	if maxMemory < 1 {
		maxMemory = life.DefaultMaxMemory()
	}
	return &memoryBudget{ctx: ctx, allowed: maxMemory, fileBytes: fileBytes}
}

func (b *memoryBudget) limit() int64 {
	if b.fileBytes == nil {
		return b.allowed
	}
	return min(b.allowed, baseMemory+memoryPerByte*b.fileBytes())
}

func (b *memoryBudget) left() int64 { return max(0, b.limit()-b.spent) }

// afford fails if that many more bytes would pass the limit.
func (b *memoryBudget) afford(bytes uint64) error {
	if bytes <= uint64(b.left()) {
		return b.ctx.Err()
	}
	size := fmt.Sprintf("%d MiB", b.limit()>>20)
	if b.limit() < 1<<20 {
		size = fmt.Sprintf("%d bytes", b.limit())
	}
	switch {
	case b.fileBytes == nil:
		return memoryError("not enough memory: writing this pattern as macrocell takes more than the limit of " + size)
	case b.limit() == b.allowed:
		return memoryError("not enough memory: the pattern takes more than the limit of " + size)
	}
	return memoryError("the pattern has too many cells: they would take over " + size + " of memory, the limit for a file of this size")
}

func (b *memoryBudget) spend(bytes int64) error {
	err := b.afford(uint64(bytes))
	b.spent += bytes
	return err
}

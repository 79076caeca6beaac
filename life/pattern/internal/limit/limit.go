// Package limit keeps reading and writing within bounds. The limits on unpacked text and on memory
// grow with the size of the file: a small file cannot exhaust the machine, and an honestly large one still opens.
package limit

import (
	"context"
	"errors"
	"fmt"

	"lifescope/life"
)

const baseMemory, memoryPerByte = 512 << 20, 256

// MaxText bounds the bytes between patterns, in a pattern's comments, and in an apgcode.
const MaxText = 32 << 20

// MaxPatterns bounds those in a text or an archive, and an archive's members.
const MaxPatterns = 100_000

// Chunk is how many bytes are read or written at a time.
const Chunk = 64 << 10

// ErrTooLarge is what every limit's error matches.
var ErrTooLarge = errors.New("pattern too large")

// limitError is an ErrTooLarge in words of its own.
type limitError string

func (e limitError) Error() string { return string(e) }
func (limitError) Unwrap() error   { return ErrTooLarge }

// Errorf returns an ErrTooLarge.
func Errorf(format string, args ...any) error { return limitError(fmt.Sprintf(format, args...)) }

// memoryError is both an ErrTooLarge and a life.ErrMemoryLimit.
type memoryError string

func (e memoryError) Error() string { return string(e) }
func (memoryError) Unwrap() []error { return []error{ErrTooLarge, life.ErrMemoryLimit} }

// Budget counts the bytes that reading or writing has asked for. All long
// work asks often, so this is also where it learns that it was cancelled.
type Budget struct {
	ctx       context.Context
	allowed   int64        // by the caller
	fileBytes func() int64 // read so far; nil for writing
	spent     int64
}

// NewBudget returns a budget of maxMemory, or below 1 the default. fileBytes, if not nil, limits it further.
func NewBudget(ctx context.Context, maxMemory int64, fileBytes func() int64) *Budget {
	if maxMemory < 1 {
		maxMemory = life.DefaultMaxMemory()
	}
	return &Budget{ctx: ctx, allowed: maxMemory, fileBytes: fileBytes}
}

func (b *Budget) limit() int64 {
	if b.fileBytes == nil {
		return b.allowed
	}
	return min(b.allowed, baseMemory+memoryPerByte*b.fileBytes())
}

// Left returns the bytes that may still be spent.
func (b *Budget) Left() int64 { return max(0, b.limit()-b.spent) }

// Afford fails if that many more bytes would pass the limit.
func (b *Budget) Afford(bytes uint64) error {
	if bytes <= uint64(b.Left()) {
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

// Spend takes bytes from the budget, or gives them back if they are negative.
func (b *Budget) Spend(bytes int64) error {
	err := b.Afford(uint64(max(bytes, 0)))
	b.spent += bytes
	return err
}

// Context returns that of the work.
func (b *Budget) Context() context.Context { return b.ctx }

// Spent returns the bytes taken so far.
func (b *Budget) Spent() int64 { return b.spent }

// GiveBack returns to what had been spent at an earlier time.
func (b *Budget) GiveBack(earlier int64) { b.spent = earlier }

// Share is Left as a limit for other packages, to which 0 would mean their default.
func (b *Budget) Share() int64 { return max(1, b.Left()) }

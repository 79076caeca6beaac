package pattern

import "fmt"

// The limits on unpacked text and on memory grow with the size of the file: a
// small file cannot exhaust the machine, and an honestly large one still opens.
const (
	baseText, textPerByte     = 128 << 20, 100
	baseLines, linesPerByte   = 4_000_000, 10 // short lines cost more than their bytes
	baseMemory, memoryPerByte = 512 << 20, 256

	maxPreamble  = 32 << 20 // text before the cells begin
	maxComments  = 32 << 20
	maxTextLines = 200_000 // of either
	maxLevel     = 255     // of a macrocell node

	maxOutput = 512 << 20 // in any format but macrocell
)

// limitError is an ErrTooLarge in words of its own.
type limitError string

func (e limitError) Error() string { return string(e) }
func (limitError) Unwrap() error   { return ErrTooLarge }

func tooLargef(format string, args ...any) error { return limitError(fmt.Sprintf(format, args...)) }

// memoryBudget counts the bytes of tree that a file has asked for.
type memoryBudget struct {
	spent     int64
	fileBytes func() int64 // read so far
}

func (b *memoryBudget) limit() int64 { return baseMemory + memoryPerByte*b.fileBytes() }

// afford fails if that many more bytes would pass the limit.
func (b *memoryBudget) afford(bytes uint64) error {
	if bytes > uint64(max(0, b.limit()-b.spent)) {
		return tooLargef("the pattern has too many cells: they would take over %d MiB of memory, the limit for a file of this size", b.limit()>>20)
	}
	return nil
}

func (b *memoryBudget) spend(bytes int64) error {
	err := b.afford(uint64(bytes))
	b.spent += bytes
	return err
}

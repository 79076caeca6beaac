// Package stepper says what a way of stepping must do, moves a pattern from one
// to another (Relay), and chooses among them by timing them (Chooser).
//
// It knows none of them by name. Each lives in a folder below this one.
package stepper

import (
	"errors"
	"math"
	"sync/atomic"
	"time"

	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

// Why an operation stopped short. The pattern is then as it was.
var (
	ErrFull   = errors.New("the pattern does not fit the stepper's memory")
	ErrHalted = errors.New("halted")
	// ErrWasteful asks for a Release and a new Load, as remains of the past hold too much memory.
	ErrWasteful = errors.New("the stepper should start afresh")
)

// Stepper advances a pattern under one rule. It takes no memory until its first Load.
type Stepper interface {
	// Suits is a cheap guess at how well it would do, within so many bytes.
	Suits(tree quad.Tree, maxBytes int64) Fit
	// Costs are for a caller that asks for so many generations at a time.
	Costs(request int64) Costs

	// Load makes tree the pattern, at the cost of what differs. After ErrHalted, a Load of the same tree goes on from there.
	Load(tree quad.Tree, limits Limits) error
	// Step does a bounded piece of work towards the remaining generations. With an error, it has done none of them.
	Step(generation, remaining int64, limits Limits) (Progress, error)
	// Tree returns the pattern.
	Tree(limits Limits) (quad.Tree, error)
	// Leaves returns about how many leaves that tree would have if none were shared. It may stop counting at limit.
	Leaves(limit int64) int64

	// Bytes returns the memory that it holds, or has set aside for a tree.
	Bytes() int64
	// Release forgets the pattern and gives up that memory.
	Release()
}

// Counter is a Stepper that can count its cells for far less than a tree costs.
type Counter interface{ Count() int64 }

// Lister is a Stepper that can list its cells, by row and then column, for far less than a tree costs.
type Lister interface{ Cells() []plane.Cell }

// Leaper is a Stepper of long steps, whose unfinished work and remembered results are of little use a few generations
// on. So when another has taken a short turn, it leaps over that from where it was, and does not load the pattern.
type Leaper interface {
	// Leap returns the generations that the next Step will do, if it does any.
	Leap(remaining int64, limits Limits) int64
}

// Fit says how well a pattern suits a stepper.
type Fit uint8

// The fits, from worst to best.
const (
	Unfit   Fit = iota // not worth a trial
	Cramped            // it would run out of memory, as things stand
	Poor
	Fair
	Good
	Ideal
)

// Costs are rough, and only spare the Chooser trials that are hopeless or too dear.
type Costs struct {
	Load    time.Duration // for each leaf, to move the pattern in and out again
	Bytes   int64         // for each leaf
	Request time.Duration // the least that any request takes
	// The nanoseconds that a leaf takes for each generation, at best and at worst.
	Best, Worst float64
}

// Progress is what a Step did.
type Progress struct {
	Done int64 // generations
	// Attempted is what a halted step was aiming for, if the next will take up its work.
	Attempted int64
	// Learning means that steps to come should be quicker, as the stepper finds repetition or the pattern calms down.
	Learning bool
}

// Clock tells the time since some fixed moment.
type Clock func() time.Duration

// Limits bound an operation. The zero value sets none.
type Limits struct {
	Bytes int64
	Halt  *atomic.Bool
	Clock Clock
	Until time.Duration // on the Clock, if there is one
}

// MaxBytes returns the memory allowed.
func (l Limits) MaxBytes() int64 {
	if l.Bytes == 0 {
		return math.MaxInt64
	}
	return l.Bytes
}

// Halted reports whether the caller wants the operation to end with ErrHalted.
func (l Limits) Halted() bool { return l.Halt != nil && l.Halt.Load() }

// Due is Halted for work that can be taken up again, which also ends when its time is up.
func (l Limits) Due() bool { return l.Halted() || l.Clock != nil && l.Clock() >= l.Until }

// Meter returns a meter that fails with ErrHalted once Halted.
func (l Limits) Meter(maxBytes int64) *quad.Meter {
	return quad.NewMeter(func() error {
		if l.Halted() {
			return ErrHalted
		}
		return nil
	}, maxBytes)
}

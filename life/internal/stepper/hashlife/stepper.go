package hashlife

import (
	"errors"
	"math"
	"time"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
)

const (
	// A pattern of largeLeaves or more suits HashLife if this share of a sample of that many repeats.
	// In a soup or its ash, hardly any do.
	largeLeaves, repetitive = 4096, 0.08
	// leafBytes is the memory limit that each distinct leaf needs, with room to work and to collect.
	leafBytes = 1500
	// smallUniverse is too little memory to be worth giving back when the limit is lowered.
	smallUniverse = 16 << 20
)

// Stepper is a Universe as a stepper.Stepper. It suits patterns that repeat, under rules that neither alternate nor have a grid.
type Stepper struct {
	compiled func() *kernel.Rule
	threads  int

	universe *Universe
	leaps    leaps
}

// NewStepper returns a Stepper that asks for the compiled rule when it first needs it.
func NewStepper(compiled func() *kernel.Rule, threads int) *Stepper {
	return &Stepper{compiled: compiled, threads: threads}
}

// Suits goes by how many of the leaves repeat.
func (s *Stepper) Suits(tree quad.Tree, maxBytes int64) stepper.Fit {
	if kernel.WalksTree(s.compiled().Source()) {
		return stepper.Good // even chaos repeats in squares as small as these
	}
	leaves := tree.LeafCount()
	if leaves < largeLeaves && leaves*leafBytes <= maxBytes {
		return stepper.Poor
	}
	repetition := tree.Repetition(largeLeaves)
	switch {
	case leaves*quad.LeafBytes > maxBytes:
		return stepper.Good // only sharing can have got such a tree into memory
	case float64(leaves)*(1-repetition)*leafBytes > float64(maxBytes):
		return stepper.Cramped
	case leaves >= largeLeaves && repetition >= repetitive:
		return stepper.Good
	}
	return stepper.Poor
}

// Costs sets no bounds on the pace, which depends on what repeats.
func (s *Stepper) Costs(int64) stepper.Costs {
	return stepper.Costs{Load: 1500 * time.Nanosecond, Request: 5 * time.Microsecond, Worst: math.Inf(1)}
}

// Load keeps the results remembered so far.
func (s *Stepper) Load(tree quad.Tree, limits stepper.Limits) error {
	highest := kernel.Reachable(s.compiled().Source(), tree.Highest())
	if s.universe == nil || s.universe.highest < highest || s.wasteful(limits) {
		s.universe = New(s.compiled(), highest, s.threads)
	}
	s.leaps = leaps{}
	return s.universe.Load(tree, limits)
}

func (s *Stepper) wasteful(limits stepper.Limits) bool {
	return s.Bytes() > max(limits.MaxBytes(), smallUniverse)
}

// Leap implements stepper.Leaper.
func (s *Stepper) Leap(remaining int64, limits stepper.Limits) int64 {
	return s.leaps.next(remaining, s.universe.loaded, limits.MaxBytes())
}

// Step takes one leap, or goes on with one that was halted.
func (s *Stepper) Step(_, remaining int64, limits stepper.Limits) (stepper.Progress, error) {
	if s.wasteful(limits) {
		return stepper.Progress{}, stepper.ErrWasteful
	}
	u := s.universe
	began, generations := time.Now(), s.Leap(remaining, limits)
	err := u.Step(generations, limits)
	s.leaps.learn(generations, time.Since(began), u.chaotic, err == nil)
	progress := stepper.Progress{Learning: !u.chaotic && !u.pairing && remaining > shortestLeap}
	switch {
	case err == nil:
		progress.Done = generations
	case errors.Is(err, stepper.ErrHalted):
		progress.Attempted = generations
	case generations > leanestLeap: // it did not fit
		s.leaps.shorten(generations, limits.MaxBytes())
		err = nil
	}
	return progress, err
}

// Tree implements stepper.Stepper.
func (s *Stepper) Tree(limits stepper.Limits) (quad.Tree, error) { return s.universe.Tree(limits) }

// Leaves implements stepper.Stepper.
func (s *Stepper) Leaves(limit int64) int64 {
	u := s.universe
	first := u.store.leafCountOf(u.root[0], u.level, limit)
	return first + u.store.leafCountOf(u.root[1], u.level, limit-first)
}

// Bytes implements stepper.Stepper.
func (s *Stepper) Bytes() int64 {
	if s.universe == nil {
		return 0
	}
	return s.universe.Bytes()
}

// Release implements stepper.Stepper.
func (s *Stepper) Release() { s.universe = nil }

// Package ranged steps Larger than Life and HROT rules.
//
// The pattern is a map of square tiles, several times the range wide so that what a tile sees is not much more
// than itself. A generation visits only the part of a tile that is within range of a change, and package tally does the counting.
package ranged

import (
	"errors"
	"math/bits"
	"time"

	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/rule"
)

const (
	// treeFactor is the memory that a tile stands for, in its own sizes: a tree made from it takes twice as much again.
	treeFactor = 3
	// stepWork is how many additions make a Step: about a millisecond's worth.
	stepWork = 1 << 26
)

// Stepper is the one stepper.Stepper for a Ranged rule.
type Stepper struct {
	rule    rule.Rule
	threads int
	field   *field // or nil
}

// NewStepper returns a Stepper that compiles the rule at its first Load.
func NewStepper(r rule.Rule, threads int) *Stepper { return &Stepper{rule: r, threads: threads} }

func (s *Stepper) leafBytes() int64 {
	return int64(quad.PlanesFor(rule.State(s.rule.States()-1))) * quad.LeafSide * quad.LeafSide / 8 * treeFactor
}

// Suits is Cramped only for a tree that cannot fit.
func (s *Stepper) Suits(tree quad.Tree, maxBytes int64) stepper.Fit {
	if tree.LeafCount() > maxBytes/s.leafBytes() {
		return stepper.Cramped
	}
	return stepper.Fair
}

// Costs implements stepper.Stepper.
func (s *Stepper) Costs(int64) stepper.Costs {
	return stepper.Costs{Load: time.Microsecond, Bytes: s.leafBytes(), Best: 10, Worst: 1000}
}

// Load implements stepper.Stepper.
func (s *Stepper) Load(tree quad.Tree, limits stepper.Limits) error {
	if s.Suits(tree, limits.MaxBytes()) == stepper.Cramped {
		return stepper.ErrFull
	}
	fresh := s.field == nil
	if fresh {
		s.field = newField(s.rule)
	}
	s.field.allow(limits.MaxBytes(), s.threads)
	err := s.field.load(tree, limits)
	if err == nil || errors.Is(err, stepper.ErrHalted) {
		return err
	}
	// What an earlier pattern left may fill the memory, or lie beyond the limit of the plane.
	s.Release()
	if !fresh {
		return s.Load(tree, limits)
	}
	return err
}

// Step implements stepper.Stepper.
func (s *Stepper) Step(generation, remaining int64, limits stepper.Limits) (stepper.Progress, error) {
	f := s.field
	f.allow(limits.MaxBytes(), s.threads)
	var done int64
	var err error
	for work := int64(0); done < remaining && work < stepWork && err == nil; {
		ahead := f.schedule()
		if ahead == 0 {
			return stepper.Progress{Done: remaining}, nil
		}
		err = f.step(generation+done, ahead, limits)
		if err == nil {
			done++
		}
		work += ahead
	}
	if done > 0 {
		err = nil // whatever stopped the tiles will stop the next step too
	}
	return stepper.Progress{Done: done}, err
}

// Tree always has room, in the memory that the tiles stand for.
func (s *Stepper) Tree(limits stepper.Limits) (quad.Tree, error) { return s.field.export(limits) }

// Count implements stepper.Counter.
func (s *Stepper) Count() (count int64) {
	for _, t := range s.field.tiles {
		if !t.counted {
			t.population, t.counted = 0, true
			for _, word := range s.field.occupied(t.cells) {
				t.population += int64(bits.OnesCount64(word))
			}
		}
		count += t.population
	}
	return count
}

// Leaves counts every leaf of every tile.
func (s *Stepper) Leaves(int64) int64 {
	across := int64(s.field.side / quad.LeafSide)
	return int64(len(s.field.tiles)) * across * across
}

// Bytes implements stepper.Stepper.
func (s *Stepper) Bytes() int64 {
	if s.field == nil {
		return 0
	}
	return int64(len(s.field.workers))*s.field.workerBytes() + int64(s.field.pool.held)*s.field.tileBytes()
}

// Release implements stepper.Stepper.
func (s *Stepper) Release() { s.field = nil }

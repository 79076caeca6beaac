// Package specks steps a pattern of small objects that lie far apart.
//
// An object that fits in 8×8 cells, and that nothing can reach for some time, is a
// position and a bitmap (24 bytes) in a flat list. A step of any length within that
// time costs it one look-up in a table of fates. Everything else, the crowd, runs on
// tiles. A speck joins the crowd when it is about to outgrow its bitmap. When the time
// is up all are sorted out again, so that specks which near something join the
// crowd, and what is alone again leaves it; the time doubles for as long as that loses few.
package specks

import (
	"math"
	"math/bits"
	"slices"
	"time"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/internal/stepper/tiles"
	"lifescope/life/rule"
)

const (
	// speckBytes covers a speck, sorting it out, and its part of a tree.
	speckBytes = 400
	// fewestLeaves is the size below which tiles do as well.
	fewestLeaves = 256
	// specksPerCrowdStep is how many specks take as long to step as a Step of the tiles does.
	specksPerCrowdStep = 1 << 15
)

// Stepper is a stepper.Stepper for any two-state rule on the open plane.
type Stepper struct {
	rule     rule.Rule
	compiled func() *kernel.Rule
	fates    *fates

	lone  []speck
	level int
	safe  int64 // generations for which they stay alone

	crowd stepper.Relay
	tiles *tiles.Stepper
}

// NewStepper returns a Stepper that asks for the compiled rule when it first needs it.
func NewStepper(r rule.Rule, compiled func() *kernel.Rule, threads int) *Stepper {
	return &Stepper{rule: r, compiled: compiled, tiles: tiles.NewStepper(r, compiled, threads)}
}

// Suits is Ideal for a pattern that is mostly objects far from all others, unless their places repeat.
func (s *Stepper) Suits(tree quad.Tree, maxBytes int64) stepper.Fit {
	const objectLevel, aloneLevel = 7, minLevel + 1
	leaves := tree.LeafCount()
	if leaves < fewestLeaves || leaves*speckBytes > maxBytes || tree.Isolation(fewestLeaves, objectLevel, aloneLevel) < 0.5 {
		return stepper.Unfit
	}
	return stepper.Ideal
}

// Costs hopes for steps of any length, and knows no bound on what the crowd may cost.
func (s *Stepper) Costs(request int64) stepper.Costs {
	const lookUpNanoseconds = 5
	return stepper.Costs{Load: time.Microsecond, Bytes: speckBytes, Best: lookUpNanoseconds / float64(request), Worst: math.Inf(1)}
}

// Load implements stepper.Stepper.
func (s *Stepper) Load(tree quad.Tree, limits stepper.Limits) error {
	if tree.LeafCount()*speckBytes > limits.MaxBytes() {
		return stepper.ErrFull
	}
	s.lone = nil
	s.crowd.SetTree(tree)
	return s.regroup(minLevel, limits)
}

// regroup sorts out the list and the crowd afresh, at a level up to widest.
func (s *Stepper) regroup(widest int, limits stepper.Limits) error {
	tree, err := s.crowd.Tree(limits)
	if err != nil {
		return err
	}
	meter := limits.Meter(math.MaxInt64)
	pieces := slices.Grow(s.lone, int(tree.LeafCount()))
	for corner, planes := range tree.Changes(quad.Tree{}) {
		if !meter.Spend(0) {
			return meter.Err()
		}
		pieces = append(pieces, speckOf(corner, planes[0][:]))
	}
	g := widestGrouping(pieces, widest, meter)
	if err := meter.Err(); err != nil {
		return err
	}
	crowd, err := s.crowdOf(g, tree, meter)
	if err != nil {
		return err
	}
	s.crowd.SetTree(crowd)
	s.lone, s.level, s.safe = g.specks(), g.level, horizon(g.level)
	return nil
}

// crowdOf returns the crowded pieces, which were the list and then the leaves of the tree.
func (s *Stepper) crowdOf(g *grouping, tree quad.Tree, meter *quad.Meter) (quad.Tree, error) {
	var crowd quad.Builder
	for i := 0; i < len(s.lone) && meter.Spend(0); i++ {
		if g.crowded(i) {
			s.lone[i].draw(&crowd)
		}
	}
	piece := len(s.lone)
	for corner, planes := range tree.Changes(quad.Tree{}) {
		if !meter.Spend(0) {
			break
		}
		if g.crowded(piece) {
			for y, row := range &planes[0] {
				crowd.SetBits(corner.X, corner.Y+int64(y), uint64(row))
			}
		}
		piece++
	}
	if err := meter.Err(); err != nil {
		return quad.Tree{}, err
	}
	return crowd.TreeWithin(meter)
}

// Step takes the crowd some of the way, and then the list as far.
func (s *Stepper) Step(generation, remaining int64, limits stepper.Limits) (stepper.Progress, error) {
	limits.Bytes = limits.MaxBytes() - int64(len(s.lone))*speckBytes
	if limits.Bytes < 1 {
		return stepper.Progress{}, stepper.ErrFull
	}
	if s.safe == 0 {
		return stepper.Progress{}, s.regroup(min(s.level+1, maxLevel), limits)
	}
	planned := min(remaining, s.safe)
	if err := s.evict(generation, planned, limits); err != nil {
		return stepper.Progress{}, err
	}
	done, err := s.stepCrowd(generation, planned, limits)
	if done == 0 {
		return stepper.Progress{}, err
	}
	s.advance(generation, done)
	s.safe -= done
	return stepper.Progress{Done: done}, nil
}

func (s *Stepper) fate(cells uint64, generation, generations int64) *fate {
	if s.fates == nil {
		s.fates = &fates{machine: kernel.NewMachine(s.compiled())}
		if s.rule.Alternates() {
			s.fates.parity = 1
		}
	}
	return s.fates.of(cells, generation, generations)
}

// evict moves to the crowd the specks that would outgrow their bitmaps within some generations.
func (s *Stepper) evict(generation, generations int64, limits stepper.Limits) error {
	var evicted quad.Builder
	staying := len(s.lone)
	for i := 0; i < staying; i++ {
		if limits.Halted() {
			return stepper.ErrHalted
		}
		if s.fate(s.lone[i].cells, generation, generations).outgrown {
			s.lone[i].draw(&evicted)
			staying--
			s.lone[i], s.lone[staying] = s.lone[staying], s.lone[i]
			i--
		}
	}
	if staying == len(s.lone) {
		return nil
	}
	crowd, err := s.crowd.Tree(limits)
	if err != nil {
		return err
	}
	meter := limits.Meter(math.MaxInt64)
	joining, err := evicted.TreeWithin(meter)
	if err != nil {
		return err
	}
	crowd, err = crowd.Union(joining, meter)
	if err != nil {
		return err
	}
	s.crowd.SetTree(crowd)
	s.lone = s.lone[:staying]
	return nil
}

// stepCrowd works for long enough that the passes over the list are a small part of the time.
func (s *Stepper) stepCrowd(generation, planned int64, limits stepper.Limits) (done int64, err error) {
	for steps := 0; done < planned && steps <= len(s.lone)/specksPerCrowdStep+1 && err == nil; steps++ {
		var progress stepper.Progress
		progress, err = s.crowd.Step(s.tiles, generation+done, planned-done, limits)
		done += progress.Done
	}
	return done, err
}

func (s *Stepper) advance(generation, generations int64) {
	living := s.lone[:0]
	for _, lone := range s.lone {
		if f := s.fate(lone.cells, generation, generations); f.next != 0 {
			living = append(living, speck{lone.corner.Add(f.moved), f.next})
		}
	}
	s.lone = living
}

// Count implements stepper.Counter.
func (s *Stepper) Count() int64 {
	count, _ := s.crowd.Count()
	for _, lone := range s.lone {
		count += int64(bits.OnesCount64(lone.cells))
	}
	return count
}

// Leaves implements stepper.Stepper.
func (s *Stepper) Leaves(limit int64) int64 { return int64(len(s.lone)) + s.crowd.Leaves(limit) }

// Bytes implements stepper.Stepper.
func (s *Stepper) Bytes() int64 { return int64(len(s.lone))*speckBytes + s.tiles.Bytes() }

// Release implements stepper.Stepper.
func (s *Stepper) Release() {
	s.tiles.Release()
	s.lone, s.crowd, s.fates = nil, stepper.Relay{}, nil
}

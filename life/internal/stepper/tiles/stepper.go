package tiles

import (
	"errors"
	"time"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/rule"
)

const (
	// tileShare is the percentage of the memory that tiles may take; a tree made from them needs most of the rest.
	tileShare = 45
	// stepVisits is how many visits make a Step: about a millisecond's worth.
	stepVisits = 8192
)

// Stepper is a Map as a stepper.Stepper. It suits chaos, and runs every rule.
type Stepper struct {
	rule     rule.Rule
	compiled func() *kernel.Rule
	threads  int

	tiles   *Map
	cycle   cycle
	decline decline
	escaped escapees
}

// NewStepper returns a Stepper that asks for the compiled rule when it first needs it.
func NewStepper(r rule.Rule, compiled func() *kernel.Rule, threads int) *Stepper {
	return &Stepper{rule: r, compiled: compiled, threads: threads}
}

func maxTiles(maxBytes int64, planes int) int {
	return int(min(maxBytes/100*tileShare/tileBytes(planes), 1<<30))
}

// Suits is Cramped only for a tree that cannot fit: a tile covers at most four leaves.
func (s *Stepper) Suits(tree quad.Tree, maxBytes int64) stepper.Fit {
	if tree.LeafCount()/4 > int64(maxTiles(maxBytes, quad.PlanesFor(kernel.Reachable(s.rule, tree.Highest())))) {
		return stepper.Cramped
	}
	return stepper.Fair
}

// Costs hopes that most tiles would sleep, and fears that none would.
func (s *Stepper) Costs(request int64) stepper.Costs {
	const visitNanoseconds, fewestAwake = 100, 1.0 / 32
	stride := float64(min(request, MaxStride))
	// A visit of the longest stride takes about half as long again as one of a single generation.
	awake := visitNanoseconds * float64(kernel.Effort(s.rule)) * (1 + (stride-1)/(MaxStride-1)/2) / stride
	planes := quad.PlanesFor(rule.State(s.rule.States() - 1))
	return stepper.Costs{
		Load: 1500 * time.Nanosecond, Bytes: tileBytes(planes) * 100 / tileShare,
		Best: awake * fewestAwake, Worst: awake * float64(planes*planes),
	}
}

// Load implements stepper.Stepper.
func (s *Stepper) Load(tree quad.Tree, limits stepper.Limits) error {
	if s.Suits(tree, limits.MaxBytes()) == stepper.Cramped {
		return stepper.ErrFull
	}
	if highest := kernel.Reachable(s.rule, tree.Highest()); s.tiles == nil || s.tiles.highest < highest {
		s.tiles = New(s.compiled(), highest, s.threads)
	} else if s.tiles.loading.tree != tree {
		s.tiles.littered = true
	}
	s.tiles.MaxTiles = maxTiles(limits.MaxBytes(), s.tiles.planes)
	s.cycle, s.decline, s.escaped = cycle{}, decline{population: tree.Count()}, escapees{}
	err := s.tiles.Load(tree, limits)
	if err == nil || errors.Is(err, stepper.ErrHalted) {
		return err
	}
	// What an earlier pattern left may fill the memory, or lie beyond the limit of the plane.
	retry := s.tiles.littered
	s.Release()
	if retry {
		return s.Load(tree, limits)
	}
	return err
}

// Step implements stepper.Stepper.
func (s *Stepper) Step(generation, remaining int64, limits stepper.Limits) (stepper.Progress, error) {
	m := s.tiles
	// Packing must not cause this itself: a loaded tile can wake eight more, and a quarter is kept spare.
	// Ships count as tiles, since a Load would put them back.
	if m.Capacity() > 12*(m.Len()+len(s.escaped.ships))+4096 {
		return stepper.Progress{}, stepper.ErrWasteful
	}
	m.MaxTiles = maxTiles(max(limits.MaxBytes()-s.escaped.bytes(), 0), m.planes)
	m.setParity(int(generation & 1))
	// On the open plane, a pattern that repeats is left to HashLife.
	watch := remaining >= shortestWatch && (s.rule.Bounded() || m.alternates)
	s.cycle.resume(generation)
	done := s.cycle.skip(remaining)
	var err error
	visits := 0
	for ; done < remaining && visits*m.effort*m.planes < stepVisits && err == nil; visits += m.Active() + 1 {
		var generations int64
		generations, err = m.Step(min(remaining-done, s.escaped.horizon(m)), limits)
		done += generations
		s.escaped.age += generations
		if watch && err == nil {
			s.cycle.watch(m, generation+done, limits)
		}
	}
	s.cycle.reached = generation + done
	s.decline.watch(m, visits)
	switch {
	case done > 0:
		err = nil // whatever stopped the tiles will stop the next step too
	case errors.Is(err, stepper.ErrFull) && s.tiles.littered:
		err = stepper.ErrWasteful
	}
	return stepper.Progress{Done: done, Learning: s.decline.falling}, err
}

// Tree always has room, in the share of the memory that tiles leave.
func (s *Stepper) Tree(limits stepper.Limits) (quad.Tree, error) {
	tree, err := s.tiles.Tree(limits)
	if err != nil {
		return quad.Tree{}, err
	}
	return s.escaped.addTo(tree, s.tiles, limits)
}

// Count implements stepper.Counter.
func (s *Stepper) Count() int64 { return s.tiles.Count() + s.escaped.count(s.tiles) }

// Leaves counts two for each tile.
func (s *Stepper) Leaves(int64) int64 { return int64(2*s.tiles.Len() + len(s.escaped.ships)) }

// Bytes implements stepper.Stepper.
func (s *Stepper) Bytes() int64 {
	if s.tiles == nil {
		return 0
	}
	return int64(s.tiles.Capacity())*tileBytes(s.tiles.planes)/tileShare*100 + s.escaped.bytes()
}

// Release implements stepper.Stepper.
func (s *Stepper) Release() { s.tiles, s.cycle, s.escaped = nil, cycle{}, escapees{} }

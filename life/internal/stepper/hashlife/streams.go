package hashlife

import (
	"math/bits"
	"time"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
)

const (
	// A pattern has streams if it has streamLeaves or more, and half of a sample of them only move.
	streamLeaves, streamSamples = 512, 256
	// sortTime is about what it takes for each leaf to sort the halves and learn their streams.
	sortTime = 40 * time.Microsecond
)

// StreamStepper is a Stepper that runs StreamLife, for rules of two states. Without streams it takes twice HashLife's time.
type StreamStepper struct {
	Stepper
	leaves int64 // of the pattern that it was last shown
}

// NewStreamStepper is as NewStepper.
func NewStreamStepper(compiled func() *kernel.Rule, threads int) *StreamStepper {
	return &StreamStepper{Stepper: Stepper{compiled: compiled, threads: threads}}
}

// streams returns the headings back along each axis that has a share of the leaves going either way, and how many of a sample move at all.
func (s *StreamStepper) streams(tree quad.Tree) (back kernel.Headings, moving int) {
	var along [2 * kernel.Axes]int
	machine, empty := kernel.NewMachine(s.compiled()), &kernel.Leaf{}
	for planes := range tree.Sample(streamSamples) {
		headings := uint8(machine.HeadingsOf(&[4]*kernel.Leaf{(*kernel.Leaf)(&planes[0]), empty, empty, empty}))
		if bits.OnesCount8(headings) == 1 {
			along[bits.TrailingZeros8(headings)]++
			moving++
		}
	}
	for axis := range kernel.Axes {
		if min(along[axis], along[kernel.Axes+axis])*32 > moving {
			back |= 1 << (kernel.Axes + axis)
		}
	}
	return back, moving
}

// Suits never takes the lead, since only a trial can tell whether the streams will pass each other.
func (s *StreamStepper) Suits(tree quad.Tree, maxBytes int64) stepper.Fit {
	s.leaves = tree.LeafCount()
	if s.leaves < streamLeaves {
		return stepper.Unfit
	}
	if back, moving := s.streams(tree); back == 0 || moving < streamSamples/2 {
		return stepper.Unfit
	}
	return min(s.Stepper.Suits(tree, maxBytes), stepper.Poor)
}

// Costs rules out work that would be over before the streams were sorted.
func (s *StreamStepper) Costs(request int64) stepper.Costs {
	costs := s.Stepper.Costs(request)
	costs.Request = time.Duration(s.leaves) * sortTime
	return costs
}

// Load puts all the cells in the first half; the first generations sort them.
func (s *StreamStepper) Load(tree quad.Tree, limits stepper.Limits) error {
	err := s.Stepper.Load(tree, limits)
	s.universe.paired = true
	s.universe.sorted, _ = s.streams(tree)
	return err
}

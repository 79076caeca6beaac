package kernel

import (
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"lifescope/life/internal/kernel/native"
	"lifescope/life/rule"
)

const (
	// hotBoards is how many generations of a board a Machine interprets first. They take about as long as making a loop.
	hotBoards = 2048
	// A pass of shrinking takes about as long as boardsPerGate boards for each gate. Each waits for more work than the last.
	boardsPerGate, mostPasses = 64, 64
)

// ownLoop is a program's own instructions, which get fewer the longer it runs.
type ownLoop struct {
	table  rule.Table
	latest atomic.Pointer[native.Loop]

	mutex   sync.Mutex
	network *native.Network
	passes  int
	cost    int // of the latest loop
}

// improve makes the first loop or a better one, unless another goroutine is at it. It returns the boards to run before the next call.
func (o *ownLoop) improve() int {
	if !o.mutex.TryLock() {
		return hotBoards
	}
	defer o.mutex.Unlock()
	switch {
	case o.passes == mostPasses:
		return math.MaxInt
	case o.network == nil:
		o.network = networkFor(&o.table)
	default:
		o.network.Shrink()
	}
	// A pass may add gates, on the way to fewer.
	if cost := o.network.Cost(); o.passes == 0 || cost < o.cost {
		loop, err := o.network.Loop()
		if err != nil {
			o.passes = mostPasses
			return math.MaxInt
		}
		o.latest.Store(loop)
		o.cost = cost
	}
	o.passes++
	return o.passes * o.passes * o.cost * boardsPerGate
}

func (r *Rule) improve() (wait int) {
	wait = math.MaxInt
	for _, p := range slices.Compact([]*program{r.programs[0], r.programs[1], r.near}) {
		if p != nil {
			wait = min(wait, p.own.improve())
		}
	}
	return wait
}

func networkFor(table *rule.Table) *native.Network {
	n, nodes := native.NewNetwork(), smallestDiagram(table)
	signals := make([]native.Signal, max(len(nodes), root+1))
	signals[dead], signals[alive], signals[root] = n.Dead, n.Dead.Not(), n.Dead
	for i := len(nodes) - 1; i >= root; i-- {
		signals[i] = n.Choose(n.Inputs[nodes[i].input], signals[nodes[i].ifDead], signals[nodes[i].ifAlive])
	}
	n.SetOutput(signals[root])
	return n
}

// hotMachine is the part of a Machine that runs a rule's own instructions.
type hotMachine struct {
	boards, wait int // run since the loops were last improved, and to run before the next time
	padded       *[2][BoardSide + 2*padding]uint64
	scratch      []uint64
}

// padding gives room for an empty row beyond each end of a board, and keeps to cache lines.
const padding = 8

// ownLoops reports whether package native can write for these instructions.
func (set instructions) ownLoops() bool { return runtime.GOARCH == "amd64" && set != portable }

// loopFor returns a program's own instructions for some generations of a board, or nil if they are not yet, or never, worth having.
func (m *Machine) loopFor(p *program, generations int) *native.Loop {
	h := &m.hot
	if !m.set.ownLoops() || m.set == avx512 && p.kind != circuitKind {
		return nil
	}
	h.boards += generations
	if h.boards > max(h.wait, hotBoards) {
		h.boards, h.wait = 0, m.rule.improve()
	}
	loop := p.own.latest.Load()
	if loop != nil && len(h.scratch) < loop.ScratchWords() {
		h.padded, h.scratch = new([2][BoardSide + 2*padding]uint64), make([]uint64, loop.ScratchWords())
	}
	return loop
}

// runHot is run for a program's own instructions. It reports whether there are any.
func (m *Machine) runHot(p *program, dst, src *Board, rows span, generations int) bool {
	h, loop := &m.hot, m.loopFor(p, generations)
	if loop == nil {
		return false
	}
	count := rows.to - rows.from
	present, next := &h.padded[0], &h.padded[1]
	copy(present[padding:], src[rows.from:rows.to])
	present[padding+count], next[padding+count] = 0, 0
	var pass [1]native.Pass
	for g := range generations {
		pass[0] = native.Pass{Dst: &next[padding], Src: &present[padding], Rows: count}
		if g == generations-1 {
			pass[0].Dst = &dst[rows.from]
		}
		loop.Run(pass[:], &h.scratch[0])
		present, next = next, present
	}
	return true
}

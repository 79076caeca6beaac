package search

import (
	"context"
	"crypto/md5"
	"fmt"
	"math"
	"math/big"

	"lifescope/life"
	"lifescope/life/rule"
)

// apgsearch's codes for what is neither periodic nor linear.
const (
	pathological = "PATHOLOGICAL"
	replicator   = "zz_REPLICATOR"
	linear       = "zz_LINEAR"
	explosive    = "zz_EXPLOSIVE"
	quadratic    = "zz_QUADRATIC"
)

func spreads(code string) bool { return code == explosive || code == quadratic }

// run is a pattern on the general engine, with its time counted from 0.
type run struct {
	*life.Organism
	interval int64   // between samples
	work     []int64 // the sum of its populations so far, at each sample
}

func (w *worker) startRun(s life.Snapshot) (*run, error) {
	organism := life.NewOrganism(life.WithThreads(1), life.WithEngine(life.Tiles), life.WithMaxMemory(w.memory))
	r := &run{Organism: organism, interval: 32, work: []int64{0}}
	if w.ranged() {
		r.interval = 2 // It may explode in a few generations.
	}
	s.Generation = 0 // Every interval is even, so a B0 rule keeps its phase.
	return r, r.Restore(s)
}

func (r *run) spent() bool { return r.Count() > mostCells || r.work[len(r.work)-1] > mostWork }

// advanceTo stops early once the run is spent.
func (r *run) advanceTo(ctx context.Context, generation int64) error {
	for r.Generation() < generation && !r.spent() {
		if err := r.Advance(ctx, r.interval); err != nil {
			return err
		}
		r.work = append(r.work, r.work[len(r.work)-1]+r.Count()*r.interval)
	}
	return nil
}

// growthCode goes by the power of time with which the sum of the populations rose, in the later half of the run.
func (r *run) growthCode() string {
	last := len(r.work) - 1
	half := last / 2
	if half == 0 {
		return pathological
	}
	power := math.Log(float64(r.work[last])/float64(r.work[half])) / math.Log(float64(last)/float64(half))
	switch {
	case power >= 2.9:
		return quadratic
	case power >= 2.1:
		return explosive
	case power >= 1.65:
		return linear
	case power >= 1.1:
		return replicator
	}
	return pathological
}

// growthName knows the two kinds of linear growth that Life's soups often leave.
func growthName(r rule.Rule, apgcode string) string {
	if r != (rule.Rule{}) {
		return ""
	}
	return map[string]string{
		"yl144_1_16_afb5f3db909e60548f086e22ee3353ac": "block-laying switch engine",
		"yl384_1_59_7aeb1999980c43b4945fb7fcdb023326": "glider-producing switch engine",
	}[apgcode]
}

// classify names what is neither periodic nor linear, by how it grows when alone.
func (w *worker) classify(ctx context.Context, s life.Snapshot) (string, error) {
	const generations = 12_000
	r, err := w.startRun(s)
	if err == nil {
		err = r.advanceTo(ctx, generations)
	}
	return r.growthCode(), err
}

// replicatorOrNot returns that code for a part whose population rises and yet collapses, and which does not settle.
// Chaos does not do that, since its ash stays. So a replicator need not be followed to the last round.
func (w *worker) replicatorOrNot(ctx context.Context, part life.Snapshot) (string, error) {
	r, err := w.startRun(part)
	if err == nil {
		err = r.advanceTo(ctx, firstRound)
	}
	var peak, earlyPeak int64
	collapses := false
	for i := 1; i < len(r.work); i++ {
		sample := r.work[i] - r.work[i-1]
		peak = max(peak, sample)
		if i < len(r.work)/4 {
			earlyPeak = peak
		}
		collapses = collapses || i >= len(r.work)/2 && 3*sample < peak
	}
	if err != nil || !collapses || peak == earlyPeak || w.settles(ctx, part, 0) {
		return "", err
	}
	return replicator, ctx.Err()
}

// growth is a population that gains the same in every period.
type growth struct {
	period, gain int64 // both 0 if it does not
	apgcode      string
}

const longestGrowthPeriod = 4800

// growthOf counts a part's cells in every generation, for longer the older it is.
func (w *worker) growthOf(ctx context.Context, part life.Snapshot) (growth, error) {
	const leastWatch, mostWatchWork = 1024, 5e7
	r, err := w.startRun(part)
	if err != nil {
		return growth{}, err
	}
	populations, work := []int64{r.Count()}, int64(0)
	for watch := leastWatch; watch <= 4*longestGrowthPeriod && int64(watch) <= max(part.Generation/2, leastWatch); watch *= 2 {
		for len(populations) <= watch {
			if err := r.Advance(ctx, 1); err != nil {
				return growth{}, err
			}
			populations = append(populations, r.Count())
			work += r.Count()
			if work > mostWatchWork {
				return growth{}, nil
			}
		}
		// What the part was cut from may take a while to stop mattering.
		if g := linearGrowth(populations[watch/4:]); g.period > 0 {
			return g, nil
		}
	}
	return growth{}, nil
}

// linearGrowth looks for the least period over which the gain repeats, at least three times.
func linearGrowth(populations []int64) growth {
	gain := func(t, lag int) int64 { return populations[t+lag] - populations[t] }
	gainRepeats := func(lag, every int) bool {
		for t := 0; t+lag+every < len(populations); t++ {
			if gain(t, lag) != gain(t+every, lag) {
				return false
			}
		}
		return true
	}
	for p := 1; p < longestGrowthPeriod && 3*p < len(populations); p++ {
		if !gainRepeats(p, p) {
			continue
		}
		q := 1
		for !gainRepeats(p, q) {
			q++
		}
		var sum int64
		var squares, cubes big.Int
		for t := range p {
			g := gain(t, q)
			sum += g
			squares.Add(&squares, big.NewInt(g*g))
			cubes.Add(&cubes, big.NewInt(g*g*g))
		}
		code := fmt.Sprintf("yl%d_%d_%d_%x", p, q, sum, md5.Sum(fmt.Appendf(nil, "%v#%v", &squares, &cubes)))
		return growth{period: int64(p * q), gain: sum, apgcode: code}
	}
	return growth{}
}

// growsAsItsParts reports whether a pattern goes on to gain what its parts do alone, so that none of them is about to crash.
func (w *worker) growsAsItsParts(ctx context.Context, whole life.Snapshot, parts []life.Snapshot) (bool, error) {
	laterGain := func(s life.Snapshot) (int64, error) {
		r, err := w.startRun(s)
		if err == nil {
			err = r.advanceTo(ctx, firstRound/2)
		}
		before := r.Count()
		if err == nil {
			err = r.advanceTo(ctx, firstRound)
		}
		return r.Count() - before, err
	}
	unexplained, err := laterGain(whole)
	if err != nil {
		return false, err
	}
	for _, part := range parts {
		gain, err := laterGain(part)
		if err != nil {
			return false, err
		}
		unexplained -= gain
	}
	return unexplained == 0, nil
}

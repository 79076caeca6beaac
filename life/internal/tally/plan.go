// Package tally adds up the region of a Ranged rule for a rectangle of cells, and says which sums give life.
//
// The cells are spread into an array of numbers, row after row, which is turned into running sums along a few
// directions. A region's sum is then a handful of those, its taps: the weights' differences along the same
// directions, which are 0 except at corners. Numbers wrap round, so they need only be as wide as the final sum.
package tally

import (
	"math/bits"
	"slices"

	"lifescope/life/plane"
	"lifescope/life/rule"
)

//go:generate go run -C gen . -out ../vector_amd64.s -stubs ../vector_amd64.go -pkg tally
//go:generate go run -C ../kernel/gen ./neon -out ../../tally/vector_arm64 -pkg tally

// step is a distance in cells. As a direction it leads down, or else to the right.
type step struct{ x, y int }

// choices are the sets of directions to try, with the regions that each leaves a fixed number of taps.
func choices() [][]step {
	right, down, falling, rising := step{1, 0}, step{0, 1}, step{1, 1}, step{-1, 1}
	return [][]step{
		{},
		{right, down},                  // square, cross, hash
		{falling, rising},              // diamond, saltire
		{down},                         // leaves two taps for each column of any convex shape
		{right, down, falling},         // hexagon, asterisk, tripod
		{right, falling, rising},       // triangular
		{right, down, falling, rising}, // star
		{{2, 0}, {0, 2}},               // checkerboards
		{right, right, down, down},     // Gaussian
	}
}

const (
	// margin is as far as any choice moves a tap.
	margin = 3
	// What a running sum costs, in taps.
	alongRowCost, acrossRowsCost = 8, 4
	// goodEnough is a cost that no later choice can beat by much.
	goodEnough = 16
)

// weights is a square of numbers around (0, 0), with a margin of zeros.
type weights struct {
	reach  int
	values []int32
}

func newWeights(reach int, weight func(step) int) weights {
	w := weights{reach: reach + margin}
	w.values = make([]int32, w.side()*w.side())
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			*w.at(step{x, y}) = int32(weight(step{x, y}))
		}
	}
	return w
}

func (w weights) side() int { return 2*w.reach + 1 }

func (w weights) at(s step) *int32 { return &w.values[(s.y+w.reach)*w.side()+s.x+w.reach] }

// each visits the weights that are not 0.
func (w weights) each(visit func(step, int32)) {
	for i, value := range w.values {
		if value != 0 {
			visit(step{i%w.side() - w.reach, i/w.side() - w.reach}, value)
		}
	}
}

// differences returns the weights to apply to running sums along some directions, in place of w to the cells.
func (w weights) differences(directions []step) weights {
	w.values = slices.Clone(w.values)
	for _, d := range directions {
		for i, ahead := range w.values[d.y*w.side()+d.x:] {
			w.values[i] -= ahead
		}
	}
	return w
}

// additions returns how many powers of two, added or subtracted, make a weight.
func additions(weight int32) int {
	size := uint32(max(weight, -weight))
	return bits.OnesCount32(3*size ^ size)
}

// way is one way to add up a region.
type way struct {
	directions []step
	taps       []weights // for the region, and for it upside down if the rule is triangular
	// centre is added to the cell's own weight. That can close a hole in the shape, and only shifts the sums that survive.
	centre int32
	cost   int
}

func newWay(regions []weights, directions []step) way {
	w := way{directions: directions}
	for _, region := range regions {
		w.taps = append(w.taps, region.differences(directions))
	}
	itself, saved := newWeights(0, func(step) int { return 1 }).differences(directions), 0
	for _, centre := range []int32{-1, 1} {
		saving := 0
		itself.each(func(s step, weight int32) {
			tap := *w.taps[0].at(s)
			saving += additions(tap) - additions(tap+centre*weight)
		})
		if saving > saved {
			w.centre, saved = centre, saving
		}
	}
	for _, taps := range w.taps {
		itself.each(func(s step, weight int32) { *taps.at(s) += w.centre * weight })
		for _, weight := range taps.values {
			w.cost += additions(weight)
		}
	}
	for _, d := range directions {
		if d.y == 0 {
			w.cost += alongRowCost
		} else {
			w.cost += acrossRowsCost
		}
	}
	return w
}

func cheapestWay(regions []weights) (best way) {
	for i, directions := range choices() {
		if w := newWay(regions, directions); i == 0 || w.cost < best.cost {
			best = w
		}
		if best.cost <= goodEnough {
			break
		}
	}
	return best
}

// level is the taps to add and to subtract for one binary digit of their weights.
type level [2][]step

// levelsOf splits weights into digits of -1, 0 and 1, the highest first, so that no lane is ever multiplied.
func levelsOf(taps weights) []level {
	levels := make([]level, 1)
	taps.each(func(s step, weight int32) {
		for power := 0; weight != 0; power, weight = power+1, weight>>1 {
			if power == len(levels) {
				levels = append([]level{{}}, levels...)
			}
			if weight&1 != 0 {
				subtract, l := weight>>1&1, &levels[len(levels)-1-power]
				l[subtract] = append(l[subtract], s)
				weight += 2*subtract - 1
			}
		}
	})
	return levels
}

// Layer is a bitmap of the cells in some states, each of which adds so much.
type Layer struct {
	States []rule.State
	weight int
}

// layersOf has a layer for each binary digit of the states' weights.
func layersOf(r rule.Rule) (layers []Layer) {
	region := r.Region()
	for weight := 1; weight < 16; weight *= 2 {
		layer := Layer{weight: weight}
		for s := range r.States() {
			if region.StateWeight(rule.State(s))&weight != 0 {
				layer.States = append(layer.States, rule.State(s))
			}
		}
		if len(layer.States) > 0 {
			layers = append(layers, layer)
		}
	}
	return layers
}

// Plan is a compiled rule. It never changes.
type Plan struct {
	Layers []Layer
	// Cost is about how many additions a cell takes.
	Cost int

	reach       int
	leastStride int
	directions  []step
	taps        [][]level
	heaviest    int        // the most that one cell adds to a sum
	spread      int        // from the lowest sum to the highest, whatever the cell itself adds
	fates       [2][2]fate // by the generation's parity: birth, then survival
}

// Compile plans how to add up the region of a Ranged rule.
func Compile(r rule.Rule) *Plan {
	region := r.Region()
	p := &Plan{Layers: layersOf(r), reach: r.Range()}
	regions := []weights{newWeights(p.reach, func(s step) int { return region.Weight(plane.Cell{X: int64(s.x), Y: int64(s.y)}) })}
	if region.Triangular() {
		regions = append(regions, newWeights(p.reach, func(s step) int { return int(*regions[0].at(step{s.x, -s.y})) }))
	}
	best := cheapestWay(regions)
	p.directions, p.Cost = best.directions, best.cost
	if slices.Contains(p.directions, step{-1, 1}) {
		p.leastStride = Width
	}
	for _, taps := range best.taps {
		p.taps = append(p.taps, levelsOf(taps))
	}

	heaviestState := 0
	for s := range r.States() {
		heaviestState = max(heaviestState, region.StateWeight(rule.State(s)))
	}
	var others rule.Span // the sums that the cells around can make
	regions[0].each(func(s step, weight int32) {
		most := int(weight) * heaviestState
		p.heaviest = max(p.heaviest, most)
		if s != (step{}) {
			others = rule.Span{From: others.From + min(most, 0), To: others.To + max(most, 0)}
		}
	})
	p.spread = others.To - others.From
	alive := region.StateWeight(rule.Alive)
	own, shift := alive*region.Weight(plane.Cell{}), alive*int(best.centre)
	for parity := range p.fates {
		birth, survival := r.SumsAt(int64(parity))
		p.fates[parity] = [2]fate{newFate(birth, others, 0), newFate(survival, rule.Span{From: others.From + own, To: others.To + own}, shift)}
	}
	return p
}

package render

import (
	"bytes"
	"iter"
	"math"

	"lifescope/life"
	"lifescope/life/rule"
	"lifescope/render/internal/scanline"
)

// inks says how each byte of a view looks.
type inks struct {
	colours [256]pixel
	rounded [256]bool // as a tile; trails are square, so that they read as one surface
}

// stateInks are those of a rule's states.
type stateInks struct {
	inks
	key   *Key
	theme Theme
	rule  rule.Rule

	scale  int                 // for which the shades are made
	shades *[256][levels]pixel // by state and density
}

func newStateInks(theme Theme, r rule.Rule) *stateInks {
	k := &stateInks{key: theme.Key(r), theme: theme, rule: r}
	for state := range k.colours {
		k.colours[state] = pack(k.key.colours[state])
		k.rounded[state] = state != 0 && (!r.HasMarks() || !rule.IsTrail(life.State(state)))
	}
	return k
}

// A state has a shade for every densityStep densities.
const (
	densityStep = 4
	levels      = 256 / densityStep
)

// mixedScale is the first at which a square's density is that of all its cells, whatever their states.
const mixedScale = 5

// shadesAt returns the colours of squares of several cells. They follow the light of two states, but
// start brighter, so that the fewest live cells stand out from the densest trail.
func (k *stateInks) shadesAt(scale int) *[256][levels]pixel {
	if k.shades != nil && k.scale == scale {
		return k.shades
	}
	var exposure scanline.Exposure
	var density, light [levels]byte
	for level := range density {
		density[level] = byte(level*densityStep + max(1, level/(levels/densityStep)))
	}
	exposure.Set(gainAt(scale))
	exposure.Light(light[:], density[:])
	var weights [levels]uint32
	for level := range weights {
		weights[level] = uint32(256 * (0.4 + 0.6*math.Sqrt(float64(light[level])/255)))
	}
	k.scale, k.shades = scale, new([256][levels]pixel)
	for state, colour := range k.colours {
		for level, weight := range weights {
			if scale >= mixedScale && k.rule.HasMarks() && k.rounded[state] {
				weight = weights[min(level, 3)] // Most of the cells are trail.
			}
			k.shades[state][level] = lerp(k.colours[0], colour, weight)
		}
	}
	return k.shades
}

// live yields the column and row of every square that has live cells.
func (q squares) live(columns int, s life.Snapshot) iter.Seq2[int, int] {
	if s.Rule.Family() == rule.Tabled {
		return occupied(q.states, columns)
	}
	return func(yield func(column, row int) bool) {
		for state := s.HighestState(); state > 0; state-- {
			if !s.Rule.Lives(state) {
				continue
			}
			for at := 0; ; at++ {
				next := bytes.IndexByte(q.states[at:], state)
				if next < 0 {
					break
				}
				at += next
				if !yield(at%columns, at/columns) {
					return
				}
			}
		}
	}
}

package rule

import (
	"strconv"
	"strings"
)

// Most Larger than Life and HROT rules of range 1 are Life-like or Generations rules in another spelling.

// parseRangeOne reads a whole lower-case rule, if it is a Life-like one so spelt.
func parseRangeOne(text string) (Rule, bool) {
	// Other text is spared the cost of compiling the forms.
	if !strings.Contains(text, "r1") && !strings.HasPrefix(text, "1,") {
		return Rule{}, false
	}
	r, isRanged, err := parseRanged(text)
	return r, isRanged && err == nil && r.family == TwoState
}

// simplest returns the Life-like or Generations rule that a Ranged rule is, if any, and otherwise the rule itself.
func (r Rule) simplest() Rule {
	region := r.Region()
	hood, ok := neighbourhoodAtRangeOne(region.shape)
	if !ok || r.Range() > 1 {
		return r
	}
	spell := func(sums Spans, itself int) (counts string) {
		for count := range hood.size() + 1 {
			if sums.Has(count + itself) {
				counts += strconv.Itoa(count)
			}
		}
		return counts
	}
	birth, survival := r.Sums()
	simple, err := parseGenerations("B"+spell(birth, 0)+"/S"+spell(survival, region.middle)+hood.suffix(), strconv.Itoa(r.States()))
	if err != nil {
		return r
	}
	return simple
}

// neighbourhoodAtRangeOne knows the shapes that are, at range 1, one of the usual three.
func neighbourhoodAtRangeOne(shape byte) (neighbourhood, bool) {
	switch shape {
	case 'M', 'C', '*', '#':
		return moore, true
	case 'N', '2', '+', 'B':
		return vonNeumann, true
	case 'H', 'A':
		return hexagonal, true
	}
	return 0, false
}

package rule

import (
	"fmt"
	"strings"
	"unique"
)

// ranged is what a Ranged rule has in place of a 3x3 table. It holds its lists as text, so as to be comparable.
type ranged struct {
	Region
	birth, survival string // as Spans are written
	lists           bool   // it is written as HROT
	alternates      bool
}

func spansOf(list string) Spans {
	spans, _ := parseSpans(list) // it was written by Spans.String
	return spans
}

// rangedSpec is zero for a rule of another family.
func (r Rule) rangedSpec() ranged {
	if r.family != Ranged {
		return ranged{}
	}
	return r.ranged.Value()
}

// Region returns the cells that a cell of a Ranged rule adds up. In any other rule it is empty.
func (r Rule) Region() Region { return r.rangedSpec().Region }

// Sums returns the sums over its Region at which a cell of a Ranged rule is born and survives, as the rule is written. Any other rule has none.
func (r Rule) Sums() (birth, survival Spans) {
	spec := r.rangedSpec()
	return spansOf(spec.birth), spansOf(spec.survival)
}

// SumsAt is Sums for leaving the given generation. With B0 the cells held are those
// that differ from the background, as for Table, so no cell is born at 0.
func (r Rule) SumsAt(generation int64) (birth, survival Spans) {
	birth, survival = r.Sums()
	if !birth.Has(0) {
		return birth, survival
	}
	most := r.Region().Most()
	switch {
	case !r.Alternates():
		return survival.missing(most).takenFrom(most), birth.missing(most).takenFrom(most)
	case generation&1 == 0:
		return birth.missing(most), survival.missing(most)
	}
	return survival.takenFrom(most), birth.takenFrom(most)
}

// rangedBase is Base for a Ranged rule: the same without dying cells.
func (r Rule) rangedBase() Rule {
	if spec := r.ranged.Value(); len(spec.stateWeights) > 2 {
		// Without the heavier states, some sums are out of reach. A rule that names them could not be read back.
		birth, survival := r.Sums()
		spec.stateWeights = spec.stateWeights[:2]
		spec.middle, spec.lists = 0, true
		spec.birth, spec.survival = birth.upTo(spec.Most()).String(), survival.upTo(spec.Most()).String()
		r.ranged = unique.Make(spec)
	}
	r.lastState = Alive
	return r
}

func (r Rule) rangedString() string {
	spec, states := r.ranged.Value(), r.States()
	if states == 2 {
		states = 0
	}
	if spec.lists {
		return strings.TrimSuffix(fmt.Sprintf("R%d,C%d,S%s,B%s,N%s", spec.radius, states, spec.survival, spec.birth, spec.spelling()), ",NM")
	}
	birth, survival := r.Sums()
	return fmt.Sprintf("R%d,C%d,M%d,S%d..%d,B%d..%d,N%s",
		spec.radius, states, spec.middle, survival[0].From, survival[0].To, birth[0].From, birth[0].To, spec.spelling())
}

package rule

import (
	"fmt"
	"slices"
	"strings"
	"unique"
)

// Span is the whole numbers from From to To, both included.
type Span struct{ From, To int }

// Spans are in rising order, and neither overlap nor touch.
type Spans []Span

// Has reports whether n is in one of the spans.
func (s Spans) Has(n int) bool {
	at, _ := slices.BinarySearchFunc(s, n, func(span Span, n int) int { return span.To - n })
	return at < len(s) && s[at].From <= n
}

// String returns a list such as "6-9,12".
func (s Spans) String() string {
	items := make([]string, len(s))
	for i, span := range s {
		items[i] = fmt.Sprint(span.From)
		if span.To > span.From {
			items[i] += fmt.Sprint("-", span.To)
		}
	}
	return strings.Join(items, ",")
}

// merged puts any spans in order.
func (s Spans) merged() (merged Spans) {
	slices.SortFunc(s, func(a, b Span) int { return a.From - b.From })
	for _, span := range s {
		if last := len(merged) - 1; last >= 0 && span.From <= merged[last].To+1 {
			merged[last].To = max(merged[last].To, span.To)
		} else {
			merged = append(merged, span)
		}
	}
	return merged
}

func (s Spans) upTo(most int) (kept Spans) {
	for _, span := range s {
		if span.From <= most {
			kept = append(kept, Span{span.From, min(span.To, most)})
		}
	}
	return kept
}

// missing returns the numbers from 0 to most that are not in s.
func (s Spans) missing(most int) (gaps Spans) {
	from := 0
	for _, span := range append(slices.Clip(s), Span{most + 1, most + 1}) {
		if span.From > from {
			gaps = append(gaps, Span{from, span.From - 1})
		}
		from = span.To + 1
	}
	return gaps
}

// takenFrom returns most-n for each n in s.
func (s Spans) takenFrom(most int) (rest Spans) {
	for _, span := range slices.Backward(s) {
		rest = append(rest, Span{most - span.To, most - span.From})
	}
	return rest
}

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

func namedRanged() []namedRule {
	return []namedRule{
		{"Bosco's rule", "R5,C0,M1,S34..58,B34..45,NM", "round bugs that crawl in any direction", "bosco bugs"},
		{"Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM", "larger, smoother bugs", ""},
		{"Globe", "R8,C0,M0,S163..223,B74..252,NM", "a seed swells into a striped ball", ""},
		{"Majorly", "R7,C0,M1,S113..225,B113..225,NM", "a vote that rounds every border", ""},
		{"Waffle", "R7,C0,M1,S100..200,B75..170,NM", "grows a woven lattice", ""},
		{"Modern Art", "R10,C255,M1,S2..3,B3..3,NM", "blocks of slowly fading colour", ""},
		{"Minibugs", "R2,C0,S6-9,B7-8", "small, quick ships", ""},
	}
}

func rangedPresets() (presets []Preset) {
	for _, named := range namedRanged() {
		r, _ := parseRangedBody(strings.ToLower(named.spelling)) // the tests parse every spelling
		presets = append(presets, Preset{named.name, named.description, r})
	}
	return presets
}

func (r Rule) rangedName() string {
	spelling := r.rangedString()
	for _, named := range namedRanged() {
		if named.spelling == spelling {
			return named.name
		}
	}
	return ""
}

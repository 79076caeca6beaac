package rule

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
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

// parseSpans reads a list such as "6-9,12" or "34..58".
func parseSpans(list string) (spans Spans, err error) {
	for item := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		fromText, toText, isSpan := strings.Cut(strings.Replace(item, "..", "-", 1), "-")
		if !isSpan {
			toText = fromText
		}
		from, errFrom := strconv.ParseUint(fromText, 10, 31)
		to, errTo := strconv.ParseUint(toText, 10, 31)
		switch {
		case errFrom != nil || errTo != nil:
			return nil, malformed(printable(item) + " is neither a count nor a span of counts like 6-9")
		case from > to:
			return nil, malformed("the span " + printable(item) + " runs backwards")
		}
		spans = append(spans, Span{int(from), int(to)})
	}
	return spans.merged(), nil
}

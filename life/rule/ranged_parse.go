package rule

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unique"
)

// Golly's limits.
const (
	maxRadius         = 500
	maxGaussianRadius = 50
)

var (
	// rangedStart matches any attempt at a Ranged rule.
	rangedStart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^r\d+,|^\d+(,\d+){3}|^(g\d+)?r\d+b([\da-f]+s|\d+t\d)[\da-fstz]*$`)
	})
	// rangedForms each name the parts that they have. Those with a pairs group are M1.
	rangedForms = sync.OnceValue(func() []*regexp.Regexp {
		form := regexp.MustCompile
		return []*regexp.Regexp{
			form(`^r(?P<r>\d+),c(?P<c>\d+),m(?P<m>[01]),s(?P<s>\d+\.\.\d+),b(?P<b>\d+\.\.\d+),n(?P<n>.+)$`),
			form(`^r(?P<r>\d+),c(?P<c>\d+),s(?P<s>[-.\d,]*),b(?P<b>[-.\d,]*?)(?:,n(?P<n>.+))?$`),
			form(`^(?P<r>\d+),(?P<b>\d+,\d+),(?P<s>\d+,\d+)(?P<pairs>)$`),
			form(`^(?:g(?P<c>\d+))?r(?P<r>\d+)b(?P<b>\d+t\d+)s(?P<s>\d+t\d+)(?P<pairs>)$`),
			form(`^(?:g(?P<c>\d+))?r(?P<r>\d+)b(?P<b>[\da-f]+)s(?P<s>[\da-f]+z?)(?P<hex>)$`),
		}
	})
)

// parseRanged reads a whole rule that has no blanks. If it is no attempt at a Ranged one, isRanged is false.
func parseRanged(text string) (r Rule, isRanged bool, err error) {
	body, gridText, _ := strings.Cut(strings.ToLower(text), ":")
	body = cmp.Or(rangedSpellings()[nameKey(body)], body)
	if !rangedStart().MatchString(body) {
		return Rule{}, false, nil
	}
	r, err = parseRangedBody(body)
	if err != nil || gridText == "" {
		return r, true, err
	}
	g, err := parseJoinedGrid(gridText)
	if err == nil && g.shape != noSeams {
		err = malformed("a Larger than Life rule runs only on a plane (:P) or an unshifted torus (:T)")
	}
	r.grid = r.roomyGrid(g, gridText[0] == 't')
	return r, true, err
}

// roomyGrid returns a plane or a torus of g's size. As in Golly, no side is under twice the range, and 0 does not mean unbounded.
func (r Rule) roomyGrid(g grid, wraps bool) grid {
	least := int32(2 * r.Range())
	return grid{width: max(g.width, least), height: max(g.height, least), wraps: wraps}
}

func parseRangedBody(text string) (Rule, error) {
	for _, family := range []Family{History, Super, Investigator} {
		if strings.HasSuffix(text, strings.ToLower(family.String())) {
			return Rule{}, malformed(fmt.Sprintf("%v cannot follow a Larger than Life rule", family))
		}
	}
	for _, form := range rangedForms() {
		match := form.FindStringSubmatch(text)
		if match == nil {
			continue
		}
		parts := map[string]string{}
		for i, name := range form.SubexpNames() {
			parts[name] = match[i]
		}
		r, err := rangedFrom(parts)
		if err != nil {
			return Rule{}, err
		}
		return r.simplest(), nil
	}
	return Rule{}, malformed("write Larger than Life like R5,C0,M1,S34..58,B34..45,NM, and HROT like R2,C2,S6-9,12,B7-8,NN")
}

// rangedFrom makes a rule of the parts that one of rangedForms found.
func rangedFrom(parts map[string]string) (Rule, error) {
	if _, pairs := parts["pairs"]; pairs {
		dash := strings.NewReplacer(",", "-", "t", "-")
		parts["m"], parts["b"], parts["s"] = "1", dash.Replace(parts["b"]), dash.Replace(parts["s"])
	}
	// A number that is missing reads as 0, and one that is too long as the largest.
	radius, _ := strconv.Atoi(parts["r"])
	states, _ := strconv.Atoi(parts["c"])
	middle, _ := strconv.Atoi(parts["m"])
	states = max(states, 2)
	switch {
	case radius < 1 || radius > maxRadius:
		return Rule{}, malformed(fmt.Sprintf("the range runs from 1 to %d", maxRadius))
	case states > 256:
		return Rule{}, malformed("a Larger than Life rule has at most 256 states")
	}
	spec := ranged{Region: Region{radius: radius, middle: middle}, lists: parts["m"] == ""}
	if err := spec.parse(strings.ToUpper(cmp.Or(parts["n"], "m")), states); err != nil {
		return Rule{}, err
	}
	read := parseSpans
	if _, hex := parts["hex"]; hex {
		read = func(text string) (Spans, error) { return parseHexSpans(text, radius) }
	}
	birth, err := read(parts["b"])
	if err != nil {
		return Rule{}, err
	}
	survival, err := read(parts["s"])
	if err != nil {
		return Rule{}, err
	}
	if err := spec.setSums(birth, survival, states); err != nil {
		return Rule{}, err
	}
	return Rule{family: Ranged, lastState: State(states - 1), ranged: unique.Make(spec)}, nil
}

func (spec *ranged) setSums(birth, survival Spans, states int) error {
	most := spec.Most()
	allowed := most
	if spec.shape == 'W' {
		allowed += spec.middle // as in Golly, though M adds nothing to the sum
	}
	for _, spans := range []Spans{birth, survival} {
		if last := len(spans) - 1; last >= 0 && spans[last].To > allowed {
			return malformed(fmt.Sprintf("a cell's count is at most %d, not %d", allowed, spans[last].To))
		}
	}
	switch {
	case birth.Has(0) && states > 2:
		return malformed("a rule with dying cells cannot have B0")
	case birth.Has(0) && spec.Weighted():
		return malformed("a rule with weights cannot have B0")
	case birth.Has(0) && spec.middle == 1:
		return malformed("programs disagree on B0 with M1: write the rule with M0")
	}
	spec.birth, spec.survival = birth.String(), survival.String()
	spec.alternates = birth.Has(0) && !survival.Has(most)
	return nil
}

// parseHexSpans reads a number whose lowest bit stands for 1 neighbour, and a z for none.
func parseHexSpans(text string, radius int) (spans Spans, err error) {
	number, withNone := strings.CutSuffix(strings.ToUpper(text), "Z")
	if want := radius * (radius + 1); len(number) != want {
		return nil, malformed(fmt.Sprintf("at range %d, b and s each take %d hex digits", radius, want))
	}
	if withNone {
		spans = Spans{{}}
	}
	for bit := range 4 * len(number) {
		if hexValue(number[len(number)-1-bit/4])>>(bit%4)&1 != 0 {
			spans = append(spans, Span{bit + 1, bit + 1})
		}
	}
	return spans.merged(), nil
}

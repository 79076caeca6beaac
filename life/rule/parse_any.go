package rule

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// ParseAny is Parse for callers that know of states. It also reads History, Super, Investigator and
// Generations rules ("LifeHistory", "B36/S23Super", "345/2/4", "B2/S/C3", "Brian's Brain"),
// Larger than Life and HROT, MAP, Wolfram ("W110") and hexagonal isotropic ("B2o/S2m34H") rules,
// the built-in tables, and shifted tori, Klein bottles, cross-surfaces and spheres.
func ParseAny(s string) (Rule, error) { return ParseWith(s, nil) }

// parseNotation reads the rules that need no table.
func parseNotation(s string) (Rule, error) {
	r, err := Parse(s)
	text := strings.Join(strings.Fields(s), "")
	if err == nil || text == "" {
		return r, err
	}
	if errors.Is(err, errAlternating) {
		return Rule{}, err
	}
	r, isRanged, err := parseRanged(text)
	if err != nil {
		return Rule{}, fmt.Errorf("%s %w", printable(s), err)
	}
	if isRanged {
		return r, nil
	}
	body, gridText, bounded := strings.Cut(text, ":")
	r, err = parseBody(body)
	if err == nil && bounded && gridText != "" {
		r.grid, err = parseJoinedGrid(strings.ToLower(gridText))
	}
	if err != nil {
		return Rule{}, fmt.Errorf("%s %w", printable(s), afterEveryFamily(err))
	}
	return r, nil
}

// parseBody reads the part of a rule before any colon.
func parseBody(text string) (Rule, error) {
	lower := strings.ToLower(text)
	if r, ok := namedWithStates(lower); ok {
		return r, nil
	}
	for _, family := range []Family{History, Super, Investigator} {
		if base, ok := strings.CutSuffix(lower, strings.ToLower(family.String())); ok && len(lower) == len(text) {
			return parseMarked(text[:len(base)], family)
		}
	}
	if isWolfram(lower) {
		return parseWolfram(lower[1:])
	}
	if base, count, ok := cutStates(text); ok {
		return parseGenerations(base, count)
	}
	return parseBase(text, true)
}

// parseBase reads a two-state rule; plain says that nothing is built on it.
func parseBase(text string, plain bool) (Rule, error) {
	if len(text) > 3 && strings.EqualFold(text[:3], "map") {
		return parseMap(text[3:], plain)
	}
	return parseLowerCase(strings.ToLower(text))
}

func parseMarked(base string, family Family) (Rule, error) {
	switch strings.ToLower(base) {
	case "lifeh", "lifev":
		base = "B3/S23" + base[len("life"):]
	case "state":
		base = "Life" // StateInvestigator is the family's old name
	case "":
		return Rule{}, malformed(fmt.Sprintf("%v follows a rule, as in Life%[1]v", family))
	}
	if _, count, ok := cutStates(base); ok && count != "2" {
		return Rule{}, malformed(fmt.Sprintf("%v follows a two-state rule, not a Generations rule", family))
	}
	r, err := parseBase(base, false)
	if err != nil {
		return Rule{}, err
	}
	if r.Alternates() {
		return Rule{}, malformed(fmt.Sprintf("%v cannot follow a B0 rule whose background flashes", family))
	}
	r.family = family
	return r, nil
}

// generationsForms match the spellings of a Generations rule. Those with no hood group have it in the base, or have none.
var generationsForms = sync.OnceValue(func() []*regexp.Regexp {
	const list = `(?:\d[-\dac-fh-rt-z]*)?`
	return []*regexp.Regexp{
		regexp.MustCompile(`(?i)^(?P<base>map(?:.{6}|.{22}|.{86})=*)/(?P<count>\d{1,3})$`),
		regexp.MustCompile(`(?i)^(?P<base>[bs]?` + list + `[/_][bs]?` + list + `)[/_][cg]?(?P<count>\d+)(?P<hood>[hv]?)$`),
		regexp.MustCompile(`(?i)^g(?P<count>\d+)/?(?P<base>b` + list + `/?s` + list + `[hv]?)$`),
		regexp.MustCompile(`(?i)^(?P<base>b` + list + `/?s` + list + `)g(?P<count>\d+)(?P<hood>[hv]?)$`),
	}
})

// cutStates splits a Generations rule into its base and its number of states.
func cutStates(text string) (base, count string, ok bool) {
	for _, form := range generationsForms() {
		if match := form.FindStringSubmatchIndex(text); match != nil {
			return string(form.ExpandString(nil, "${base}${hood}", text, match)), string(form.ExpandString(nil, "${count}", text, match)), true
		}
	}
	return "", "", false
}

func parseGenerations(base, count string) (Rule, error) {
	states, err := strconv.Atoi(count)
	if err != nil || states < 2 || states > 256 {
		return Rule{}, malformed("a Generations rule has 2 to 256 states")
	}
	r, err := parseBase(base, false)
	switch {
	case err != nil || states == 2:
		return r, err
	case r.literalTable()[0]:
		return Rule{}, malformed("a Generations rule cannot have B0")
	}
	r.family, r.lastState = Generations, State(states-1)
	return r, nil
}

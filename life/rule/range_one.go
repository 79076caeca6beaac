package rule

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// Larger than Life and HROT rules of range 1 and two states are Life-like rules in another spelling.

// rangeOneForms each name the parts that they have. Those with a pairs group are M1.
var rangeOneForms = sync.OnceValue(func() []*regexp.Regexp {
	form := regexp.MustCompile
	return []*regexp.Regexp{
		form(`^r1,c[012],m(?P<m>[01]),s(?P<s>\d\.\.\d),b(?P<b>\d\.\.\d),n(?P<n>.)$`),
		form(`^r1,c[012],(?P<m>)s(?P<s>[-\d,]*),b(?P<b>[-\d,]*?)(?:,n(?P<n>.))?$`),
		form(`^1,(?P<b>\d,\d),(?P<s>\d,\d)(?P<pairs>)$`),
		form(`^(?:g2)?r1b(?P<b>\dt\d)s(?P<s>\dt\d)(?P<pairs>)$`),
		form(`^(?:g2)?r1b(?P<b>[\da-f]{2})s(?P<s>[\da-f]{2}z?)(?P<m>)(?P<hex>)$`),
	}
})

// fromRangeOne returns the B/S spelling of a lower-case rule of range 1.
func fromRangeOne(text string) (string, bool) {
	if !strings.Contains(text, "r1") && !strings.HasPrefix(text, "1,") {
		return "", false
	}
	for _, form := range rangeOneForms() {
		parts := namedParts(form, text)
		if parts == nil {
			continue
		}
		counts := countsInList
		if form.SubexpIndex("pairs") >= 0 {
			parts["m"] = "1"
			counts = func(pair string) (uint, bool) { return countsInList(pair[:1] + "-" + pair[2:]) }
		} else if form.SubexpIndex("hex") >= 0 {
			counts = countsInHex
		}
		birth, okBirth := counts(parts["b"])
		survival, okSurvival := counts(parts["s"])
		suffix, okSuffix := neighbourhoodSuffix(parts["n"])
		if parts["m"] == "1" {
			// A live cell counts itself, and a dead one never reaches 9. Golly runs B0 with M1 as some other rule.
			survival >>= 1
			birth &^= 1 << 9
			okBirth = okBirth && birth&1 == 0
			if suffix != "" {
				birth &^= map[string]uint{"v": 1 << 5, "h": 1 << 7}[suffix]
			}
		}
		return "b" + spellCounts(birth) + "/s" + spellCounts(survival) + suffix, okBirth && okSurvival && okSuffix
	}
	return "", false
}

// countsInList reads a list such as "2-3,5" or "2..3". Bit n of the result stands for n neighbours.
func countsInList(list string) (counts uint, ok bool) {
	for item := range strings.FieldsFuncSeq(strings.ReplaceAll(list, "..", "-"), func(r rune) bool { return r == ',' }) {
		from, to, isRange := strings.Cut(item, "-")
		if !isRange {
			to = from
		}
		if len(from) != 1 || len(to) != 1 || from > to || strings.Trim(from+to, digits) != "" {
			return 0, false
		}
		counts |= 2<<(to[0]-'0') - 1<<(from[0]-'0')
	}
	return counts, true
}

// countsInHex reads two digits whose lowest bit stands for 1 neighbour, and a z for none.
func countsInHex(text string) (uint, bool) {
	counts, err := strconv.ParseUint(text[:2], 16, 8)
	return uint(counts)<<1 | uint(len(text)-2), err == nil
}

// neighbourhoodSuffix knows the shapes that are, at range 1, one of the usual three.
func neighbourhoodSuffix(shape string) (string, bool) {
	switch shape {
	case "", "m", "c", "*", "#":
		return "", true
	case "n", "2", "+", "b":
		return "v", true
	case "h", "a":
		return "h", true
	}
	return "", false
}

func spellCounts(counts uint) string {
	var text strings.Builder
	for count, digit := range digits {
		if counts>>count&1 != 0 {
			text.WriteRune(digit)
		}
	}
	return text.String()
}

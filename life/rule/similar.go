package rule

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// Misspelt returns the well-known name from which a word differs by one slip of the hand, or "".
// A plural is no slip, and short names are too near to ordinary words unless they begin alike.
func Misspelt(word string) string {
	const short = 5
	key := nameKey(word)
	if _, plural := spellings()[strings.TrimSuffix(key, "s")]; plural {
		return ""
	}
	for _, known := range wellKnownNames() {
		shorter := min(len(key), len(known.key))
		if (shorter > short || shorter == short && key[:2] == known.key[:2]) && oneSlipApart(key, known.key) {
			return known.name
		}
	}
	return ""
}

type keyedName struct{ name, key string }

var wellKnownNames = sync.OnceValue(func() (keyed []keyedName) {
	names := slices.Sorted(maps.Keys(otherNames()))
	for _, named := range slices.Concat(namedRules(), namedGenerations()) {
		names = append(names, named.name)
	}
	for _, name := range append(names, "LifeHistory", "LifeSuper", "WireWorld") {
		keyed = append(keyed, keyedName{name, nameKey(name)})
	}
	return keyed
})

// oneSlipApart reports whether a letter is added, dropped, changed or swapped with the next.
func oneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && strings.HasSuffix(a, b[len(b)-1:]) {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) == 1 || len(a) == 2 && b == a[1:]+a[:1]
}

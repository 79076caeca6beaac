package library

import (
	"slices"
	"strings"

	"lifescope/assets"
)

// match is how well a pattern answers a search, from worst to best.
type match int

const (
	noMatch match = iota
	byKeywords
	byName
	exactly
)

// query is what was typed in the library's search field.
type query struct {
	words []string // squeezed
	alias string   // the ID of the built-in pattern that goes by it, or ""
}

func newQuery(text string) query {
	q := query{words: strings.Fields(text)}
	for i, word := range q.words {
		q.words[i] = squeeze(word)
	}
	if entry, ok := assets.FindWithStates(text); ok {
		q.alias = entry.ID
	}
	return q
}

func (q query) match(it *item) match {
	switch {
	case len(q.words) == 0:
		return byName
	case q.alias != "" && it.entry.ID == q.alias:
		return exactly
	case !q.isIn(it.keywords):
		return noMatch
	}
	switch name := squeeze(it.entry.Name); {
	case name == strings.Join(q.words, ""):
		return exactly
	case q.isIn(name):
		return byName
	}
	return byKeywords
}

func (q query) isIn(text string) bool {
	return !slices.ContainsFunc(q.words, func(word string) bool { return !strings.Contains(text, word) })
}

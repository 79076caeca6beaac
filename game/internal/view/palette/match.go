package palette

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// fold keeps only words, in lower case and without accents, each after one space.
func fold(text string) string {
	var folded strings.Builder
	gap := true
	for _, r := range norm.NFD.String(text) {
		switch {
		case unicode.Is(unicode.Mn, r), r == '\'', r == '’':
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			gap = true
		default:
			if gap {
				folded.WriteByte(' ')
			}
			folded.WriteRune(unicode.ToLower(r))
			gap = false
		}
	}
	return folded.String()
}

// grade is how well an entry answers a search, from worst to best.
type grade uint8

const (
	noMatch   grade = iota
	scattered       // the letters are in its title in this order: "frwd"
	byKeywords
	inside     // every word is somewhere in its title
	byInitials // "sf" and "stefo" for "Step forward"
	byWords    // every word begins one of its title's
	fromStart
	exact
)

// query is what was typed.
type query struct {
	folded, letters string
	words           []string // each after its space
}

func newQuery(text string) query {
	q := query{folded: fold(text)}
	for word := range strings.FieldsSeq(q.folded) {
		q.letters += word
		q.words = append(q.words, " "+word)
	}
	return q
}

// grade takes a folded title, and folded words that only describe the entry.
func (q query) grade(title, keywords string) grade {
	start, within, described := true, true, true
	for _, word := range q.words {
		start = start && strings.Contains(title, word)
		within = within && strings.Contains(title, word[1:])
		described = described && (strings.Contains(title, word) || strings.Contains(keywords, word))
	}
	switch {
	case title == q.folded:
		return exact
	case strings.HasPrefix(title, q.folded):
		return fromStart
	case start:
		return byWords
	case !inOrder(title, q.letters) && !within && !described:
		return noMatch
	case abbreviates(title, q.letters):
		return byInitials
	case within:
		return inside
	case described:
		return byKeywords
	case len(q.letters) >= 3 && strings.Contains(title, " "+q.letters[:1]):
		return scattered
	}
	return noMatch
}

func inOrder(title, letters string) bool {
	for _, r := range letters {
		_, rest, found := strings.Cut(title, string(r))
		if !found {
			return false
		}
		title = rest
	}
	return true
}

// abbreviates reports whether the letters are the beginnings of some of the title's words, in order.
func abbreviates(title, letters string) bool {
	reached := make([]bool, len(letters)+1) // the lengths of letters that the words so far can spell
	reached[0] = true
	for word := range strings.FieldsSeq(title) {
		for from := len(letters) - 1; from >= 0; from-- {
			for n := 0; reached[from] && n < len(word) && from+n < len(letters) && word[n] == letters[from+n]; n++ {
				reached[from+n+1] = true
			}
		}
	}
	return reached[len(letters)]
}

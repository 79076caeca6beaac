package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count writes a number with its noun: "1 cell", "1,103 cells".
func Count[T int | int64](n T, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Commas(n) + " " + noun
}

// Capital puts a capital on the first letter, unless s starts with a speed.
func Capital(s string) string {
	if s == "" || strings.HasPrefix(s, "c/") || strings.HasPrefix(s, "c ") {
		return s
	}
	return strings.ToUpper(s[:1]) + s[1:]
}

// Sentence starts an error with a capital, unless it starts with a file's name.
func Sentence(err error) string {
	text := err.Error()
	if word, _, _ := strings.Cut(text, " "); strings.ContainsAny(word, `./\:`) || text == "" {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

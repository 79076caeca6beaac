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
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}

// Sentence starts an error with a capital, unless it starts with a file's name.
func Sentence(err error) string {
	text := err.Error()
	if word, _, _ := strings.Cut(text, " "); strings.ContainsAny(word, `./\:`) {
		return text
	}
	return Capital(text)
}

// Numbers writes rising numbers as in "2 or 3" and "1, 3 or 5 to 8".
func Numbers(numbers []int) string {
	var parts []string
	for len(numbers) > 0 {
		run := 1
		for run < len(numbers) && numbers[run] == numbers[0]+run {
			run++
		}
		part := Commas(numbers[0])
		if run < 3 {
			run = 1
		} else {
			part += " to " + Commas(numbers[run-1])
		}
		parts, numbers = append(parts, part), numbers[run:]
	}
	return Either(parts)
}

// Either writes alternatives as in "a, b or c". Of a long list it gives the start and the end.
func Either(parts []string) string {
	const mostParts = 8
	last := len(parts) - 1
	switch {
	case last <= 0:
		return strings.Join(parts, "")
	case last >= mostParts:
		return strings.Join(parts[:mostParts/2], ", ") + ", … or " + parts[last]
	}
	return strings.Join(parts[:last], ", ") + " or " + parts[last]
}

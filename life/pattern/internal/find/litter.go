package find

import (
	"bytes"
	"iter"
	"slices"
	"strings"

	"lifescope/life/pattern/internal/chars"
)

// Litter is what forums, chat and e-mail put at the ends of a pattern's lines:
// indentation, quoting marks, [code] and HTML tags, Markdown fences and a terminal's colours.

func isComment(text []byte) bool { return len(text) > 0 && (text[0] == '#' || text[0] == '!') }

// tagEnd matches what follows the name in a forum's or HTML's tag.
const tagEnd = `([ =:/][^\]>]*)?[\]>]`

var (
	// fence matches the edge of a box of code. A forum's caption is often copied with it, and Markdown may name a language.
	fence = chars.Expression(`(?i)^([\[<]/?(code|pre|quote|blockquote|textarea|nowiki|viewer|rle)` + tagEnd +
		"|code:|select all|[`~]{3,}(\\s*[^ $!#.*`]{1,14}\\s*$)?)")
	// closingTag matches the end of a forum's box.
	closingTag = chars.Expression(`(?i)\[/code\]`)
	// markup matches other tags, a terminal's colours, and what chat, tables and other ways of quoting put before each line.
	markup = chars.Expression(`(?i)^([\[<]/?(br|p|div|span|tt|b|i|font|size|color|spoiler)` + tagEnd +
		`|\x1b\[[\d;]*m|&gt;|(\||//|%|<\w{1,21}>|\[\d+:[\d:]+\]) |` + "[`~]+)")
)

const escape = 0x1b

// unlitter returns the part of a line that matters, and whether its litter marks the edge of a box of code.
func unlitter(line []byte) (text []byte, fenced bool) {
	text, fenced = trimLeadingLitter(line)
	for {
		text = bytes.TrimRightFunc(text, chars.IsBlank)
		if len(text) == 0 || isComment(text) {
			return text, fenced
		}
		start := trailingLitter(text)
		size, box := leadingLitter(text[start:])
		if size == 0 || start+size < len(text) {
			return text, fenced
		}
		text, fenced = text[:start], fenced || box
	}
}

// trailingLitter returns where litter would have to begin, to end as the text does.
func trailingLitter(text []byte) int {
	switch text[len(text)-1] {
	case '`':
		return len(bytes.TrimRight(text, "`"))
	case ']', '>':
		return max(0, bytes.LastIndexAny(text, "[<"))
	case 'm':
		return max(0, bytes.LastIndexByte(text, escape))
	}
	return len(text)
}

func trimLeadingLitter(text []byte) (rest []byte, fenced bool) {
	for {
		text = bytes.TrimLeftFunc(text, chars.IsBlank)
		size, box := leadingLitter(text)
		if size == 0 {
			return text, fenced
		}
		text, fenced = text[size:], fenced || box
	}
}

func leadingLitter(text []byte) (size int, fenced bool) {
	const longest = 200
	// The expressions are slow, and few lines begin with their signs.
	switch {
	case len(text) == 0 || strings.IndexByte(">[<&|/%`~CcSs\x1b", text[0]) < 0:
		return 0, false
	case text[0] == '>':
		return 1, false
	}
	text = text[:min(len(text), longest)]
	if edge := fence().Find(text); edge != nil {
		return len(edge), true
	}
	return len(markup().Find(text)), false
}

// isFence reports whether the text begins with the edge of a box of code.
func isFence(text []byte) bool {
	line, _, _ := bytes.Cut(sample(text), []byte{'\n'})
	_, fenced := trimLeadingLitter(line)
	return fenced
}

// afterOpeningTag drops a sentence that leads up to a [code] tag on the same line.
func afterOpeningTag(text []byte) []byte {
	if isComment(text) {
		return text
	}
	for at, c := range sample(text) {
		if c == '[' && chars.HasPrefixFold(text[at:], "[code]") && !slices.Contains(text[:at], '$') {
			text, _ = unlitter(text[at:])
			break
		}
	}
	return text
}

// upToClosingTag ends a line at a [/code] tag, since the next box may open right after it.
func (l line) upToClosingTag() line {
	if inside, after, closes := bytes.Cut(l.raw, []byte("[/code]")); closes && len(chars.TrimBlanks(after)) > 0 {
		l.raw, l.whole, l.fenced = l.raw[:len(l.raw)-len(after)], true, true
		l.text, _ = unlitter(inside)
	}
	return l
}

// offsetIn returns where part, which was sliced from whole and is not empty, begins.
func offsetIn(whole, part []byte) int { return cap(whole) - cap(part) }

// words yields the stretches of text between blanks, each with its offset.
func words(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for rest := bytes.TrimLeftFunc(text, chars.IsBlank); len(rest) > 0; {
			end := bytes.IndexFunc(rest, chars.IsBlank)
			if end < 0 {
				end = len(rest)
			}
			if !yield(len(text)-len(rest), rest[:end]) {
				return
			}
			rest = bytes.TrimLeftFunc(rest[end:], chars.IsBlank)
		}
	}
}

// sample is enough of a line to judge it by.
func sample(text []byte) []byte { return text[:min(len(text), 1000)] }

// countOf returns how many bytes of text are in the set.
func countOf(text []byte, set string) (count int) {
	for _, c := range text {
		if strings.IndexByte(set, c) >= 0 {
			count++
		}
	}
	return count
}

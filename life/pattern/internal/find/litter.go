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

// unlitter returns the part of a line that matters, and whether its litter marks the edge of a box of code.
func unlitter(line []byte) (text []byte, fenced bool) {
	text, fenced = trimLeadingLitter(line)
	if isComment(text) {
		return bytes.TrimRightFunc(text, chars.IsBlank), fenced
	}
	for {
		text = bytes.TrimRightFunc(text, chars.IsBlank)
		if len(text) == 0 {
			return text, fenced
		}
		switch text[len(text)-1] {
		case '`':
			fenced = fenced || bytes.HasSuffix(text, []byte("```"))
			text = bytes.TrimRight(text, "`")
		case ']', '>':
			start := max(0, bytes.LastIndexAny(text, "[<"))
			size, box := leadingTag(text[start:])
			if start+size != len(text) {
				return text, fenced
			}
			text, fenced = text[:start], fenced || box
		case 'm':
			start := max(0, bytes.LastIndexByte(text, escape))
			if start+leadingColour(text[start:]) != len(text) {
				return text, fenced
			}
			text = text[:start]
		default:
			return text, fenced
		}
	}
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
	if len(text) == 0 {
		return 0, false
	}
	switch text[0] {
	case '>':
		return 1, false
	case '[', '<', '&', '|', '/', '%':
		if size, fenced = leadingTag(text); size == 0 {
			size = len(speaker().Find(text[:min(len(text), longestWord)]))
		}
		return size, fenced
	case escape:
		return leadingColour(text), false
	case '`', '~':
		rest := bytes.TrimLeft(text, "`~")
		if size = len(text) - len(rest); size < 3 {
			return size, false
		}
		// A fence may name a language.
		if len(rest) < 16 && !bytes.ContainsAny(chars.TrimBlanks(rest), " $!#.*`") {
			size = len(text)
		}
		return size, true
	case 'C', 'c', 'S', 's':
		// The caption of a forum's code box is often copied with it.
		for _, caption := range []string{"code:", "select all"} {
			if chars.HasPrefixFold(text, caption) {
				return len(caption), true
			}
		}
	}
	return 0, false
}

// speaker matches what chat, tables and other ways of quoting put before each line.
var speaker = chars.Expression(`^(&gt;|(\||//|%|<\w+>|\[\d+:[\d:]+\]) )`)

const escape = 0x1b

// leadingColour measures a terminal's colour code.
func leadingColour(text []byte) int {
	settings, ok := bytes.CutPrefix(text, []byte{escape, '['})
	if rest := bytes.TrimLeft(settings, chars.Digits+";"); ok && len(rest) > 0 && rest[0] == 'm' {
		return len(text) - len(rest) + 1
	}
	return 0
}

// leadingTag measures a forum or HTML tag, and reports whether it opens or closes a box of code.
func leadingTag(text []byte) (size int, box bool) {
	const longest = 200
	if text[0] != '[' && text[0] != '<' {
		return 0, false
	}
	end := bytes.IndexAny(text[:min(len(text), longest)], "]>")
	if end < 0 {
		return 0, false
	}
	name := strings.TrimPrefix(strings.ToLower(string(text[1:end])), "/")
	name = name[:strings.IndexAny(name+" ", " =:/")]
	switch name {
	case "code", "pre", "quote", "blockquote", "textarea", "nowiki", "viewer", "rle":
		return end + 1, true
	case "br", "p", "div", "span", "tt", "b", "i", "font", "size", "color", "spoiler":
		return end + 1, false
	}
	return 0, false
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

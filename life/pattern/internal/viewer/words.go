// Package viewer reads and rewrites the LifeViewer scripts in a pattern's comments.
//
// The comments are taken as one text. A command is a capitalised word between
// [[ and ]], with the words up to the next; each word knows its place, so that a
// script is changed by small edits and the rest stays as its author typed it.
package viewer

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lifescope/life/pattern/internal/chars"
)

const (
	opening, closing = "[[", "]]"
	maxWords         = 500_000
	// joiner is invisible. Put inside or after a mark, it keeps other programs from taking it for one.
	joiner = "\u2060"
)

type word struct {
	text       string // without its quotes
	start, end int
	quoted     bool
}

func (w word) isQuoted() bool { return w.quoted }

// command has no text if it is only a caption.
type command struct {
	word
	args []word
	// ofTour marks a setting of the camera that belongs to a waypoint, and not to the opening view.
	ofTour bool
}

// last returns where the command's last word ends.
func (c command) last() int {
	if len(c.args) == 0 {
		return c.end
	}
	return c.args[len(c.args)-1].end
}

func (c command) has(modifier string) bool {
	return slices.ContainsFunc(c.args, func(w word) bool { return w.text == modifier && !w.quoted })
}

// source is the comments' text and the commands in it.
type source struct {
	text     string
	commands []command
	first    int    // where the first script opens, or -1
	fault    string // in a sentence
}

// scan, and all that goes through the commands, stops early when ctx ends.
func scan(ctx context.Context, lines ...string) source {
	text := strings.Join(lines, "\n")
	s := source{text: text, first: -1}
	if !strings.Contains(text, opening) {
		return s
	}
	inside, fresh, quotesLeft, touring := false, false, true, false
	for w, count := nextWord(text, 0), 0; w.text != "" && ctx.Err() == nil; w = nextWord(text, w.end) {
		switch {
		case w.text == opening:
			inside, fresh = true, true
			if s.first < 0 {
				s.first = w.start
			}
			continue
		case !inside:
			_, name, tight := strings.Cut(w.text, opening)
			if tight && s.fault == "" && known(cmp.Or(strings.TrimSuffix(name, closing), nextWord(text, w.end).text)) {
				s.fault = "the script at " + brief(w.text) + " is not used: [[ needs a blank on each side"
			}
			continue
		case w.text[0] == '"' && quotesLeft:
			w, quotesLeft = quotedFrom(text, w)
		}
		if before, closes := strings.CutSuffix(w.text, closing); closes && !w.quoted {
			inside = false
			if before == "" {
				continue
			}
			// The mark is read again as a word of its own, outside the script.
			w.text, w.end = before, w.start+len(before)
		}
		count++
		if count > maxWords {
			return source{text: text, first: s.first, fault: "the script is not used: it has over 500,000 words, the limit"}
		}
		if fresh || s.begins(w) {
			if w.quoted {
				w.text = ""
			}
			touring = touring || listed("T PAUSE POI", w.text)
			s.commands = append(s.commands, command{word: w, ofTour: touring && ofCamera(w.text)})
		} else {
			last := &s.commands[len(s.commands)-1]
			last.args = append(last.args, w)
		}
		fresh = false
	}
	return s
}

func nextWord(text string, from int) word {
	rest := strings.TrimLeftFunc(text[from:], unicode.IsSpace)
	size := strings.IndexFunc(rest, unicode.IsSpace)
	if size < 0 {
		size = len(rest)
	}
	start := len(text) - len(rest)
	return word{text: rest[:size], start: start, end: start + size}
}

// quotedFrom extends a word that begins with a quote to the closing one, which ends a word, if there is one.
func quotedFrom(text string, w word) (word, bool) {
	for at := w.start + 1; at < len(text); at++ {
		switch rest := text[at+1:]; {
		case text[at] == '\\':
			at++
		case text[at] == '"' && (rest == "" || rest[0] <= ' ' || strings.HasPrefix(rest, closing)):
			return word{text: text[w.start+1 : at], start: w.start, end: at + 1, quoted: true}, true
		}
	}
	return w, false
}

// begins reports whether a word starts a command, and is no argument of the last one.
func (s *source) begins(w word) bool {
	if w.quoted || w.text[0] <= '9' {
		return false
	}
	last := s.commands[len(s.commands)-1]
	names := 0 // arguments that may be any word
	switch last.text {
	case "COLOR", "COLOUR", "THEME", "PASTEMODE", "RECIPE", "PASTE", "LABELALIGN":
		names = 1
	case "RLE":
		names = 2
	}
	if _, turns := orientation(w.text); turns || len(last.args) < names || listed("OFF FIXED EVERY XT YT", w.text) {
		return false
	}
	capitals := strings.Trim(w.text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ2") == ""
	return capitals || changesCells(strings.ToUpper(w.text))
}

// number reads a whole number, a decimal or a fraction, exactly.
func (w word) number() (*big.Rat, bool) {
	const longest = 40
	if n, err := strconv.ParseInt(w.text, 10, 64); err == nil && !w.quoted && len(w.text) <= longest {
		return new(big.Rat).SetInt64(n), true
	}
	if w.quoted || len(w.text) > longest || strings.Trim(w.text, chars.Digits+"+-./") != "" {
		return nil, false
	}
	// SetString would read 010/3 as octal.
	above, below, fraction := strings.Cut(w.text, "/")
	n, ok := new(big.Rat).SetString(above)
	if !ok || !fraction {
		return n, ok
	}
	divisor, ok := new(big.Rat).SetString(below)
	if !ok || divisor.Sign() == 0 {
		return nil, false
	}
	return n.Quo(n, divisor), true
}

// numbers returns the numbers that the words begin with.
func numbers(words []word) (values []*big.Rat) {
	for _, w := range words {
		value, ok := w.number()
		if !ok {
			break
		}
		values = append(values, value)
	}
	return values
}

// escape makes text safe between quotes. No word of the result ends in a quote, opens or
// closes a script or is a forum's tag, even for a reader that knows no backslash.
func escape(text string) string {
	if !strings.ContainsAny(text, "\\\"\r\n[]") {
		return text
	}
	return escapeMarks(strings.NewReplacer(`\`, `\\`+joiner, `"`, `\"`+joiner, "\r\n", `\n`, "\n", `\n`, "\r", `\n`).Replace(text))
}

func escapeMarks(text string) string {
	return strings.NewReplacer("[[", "["+joiner+"["+joiner, "[/", "["+joiner+"/", "]]", "]"+joiner+"]"+joiner).Replace(text)
}

func unquote(text string) string {
	if !strings.ContainsAny(text, joiner+"\\\n") {
		return text
	}
	return strings.NewReplacer(joiner, "", `\\`, `\`, `\"`, `"`, `\n`, "\n", "\\\n", "", "\n", " ").Replace(text)
}

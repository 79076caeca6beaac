// Package chars holds the small operations on text that both stages of reading, and writing, use.
package chars

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Text is either form of it.
type Text interface{ string | []byte }

// Decode reads a comment as UTF-8 or, failing that, as Latin-1 with Windows' additions.
func Decode(text []byte) string {
	if !utf8.Valid(text) {
		// Every byte has a meaning in this encoding.
		text, _ = charmap.Windows1252.NewDecoder().Bytes(text)
	}
	return Plain(string(text))
}

// Plain keeps text on one line, and drops the codes that would steer a terminal or reorder what it shows.
func Plain(text string) string {
	return strings.TrimRightFunc(strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return r
		case isLineBreak(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text), IsBlank)
}

func isLineBreak(r rune) bool { return strings.ContainsRune("\n\r\v\f\u0085\u2028\u2029", r) }

// Excerpt quotes the start of some text for a message.
func Excerpt[T Text](text T) string {
	const longest = 30
	line, _, _ := strings.Cut(string(text[:min(len(text), longest+1)]), "\n")
	if len(line) > longest {
		return fmt.Sprintf("%q…", strings.ToValidUTF8(line[:longest], ""))
	}
	return fmt.Sprintf("%q", line)
}

// IsBlank covers the invisible characters that web pages and old editors add.
func IsBlank(r rune) bool {
	return unicode.IsSpace(r) || r == '\ufeff' || r == '\u00ad' || '\u200b' <= r && r <= '\u200f' || r == '\u2060' || r == 0x1a
}

// HasPrefixFold is bytes.HasPrefix in any letter case.
func HasPrefixFold[T Text](text T, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(string(text[:len(prefix)]), prefix)
}

// MadeOf reports whether every character of the text is in the set.
func MadeOf(text []byte, set string) bool { return len(bytes.TrimLeft(text, set)) == 0 }

// IsLetter reports whether c is an ASCII letter.
func IsLetter(c byte) bool { return (c|('a'-'A'))-'a' < 26 }

// Digits are the decimal ones.
const Digits = "0123456789"

// IsDigit reports whether c is one of Digits.
func IsDigit(c byte) bool { return c-'0' < 10 }

// TrimBlanks cuts them from both ends.
func TrimBlanks(text []byte) []byte { return bytes.TrimFunc(text, IsBlank) }

// Expression is compiled when it is first used, so that starting the program costs nothing.
func Expression(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

// Either lists things for a sentence, as in "a, b or c".
func Either(things []string) string {
	last := len(things) - 1
	return strings.TrimPrefix(strings.Join(things[:last], ", ")+" or "+things[last], " or ")
}

package pattern

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// decodeText reads a comment as UTF-8 or, failing that, as Latin-1 with Windows' additions.
func decodeText(text []byte) string {
	if !utf8.Valid(text) {
		// Every byte has a meaning in this encoding.
		text, _ = charmap.Windows1252.NewDecoder().Bytes(text)
	}
	return plainText(string(text))
}

// plainText keeps text on one line, and drops the codes that would steer a terminal or reorder what it shows.
func plainText(text string) string {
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
	}, text), isBlank)
}

func isLineBreak(r rune) bool { return strings.ContainsRune("\n\r\v\f\u0085\u2028\u2029", r) }

// excerpt quotes the start of some text for a message.
func excerpt(text []byte) string {
	const longest = 30
	text, _, _ = bytes.Cut(text, []byte{'\n'})
	if len(text) > longest {
		return fmt.Sprintf("%q…", bytes.ToValidUTF8(text[:longest], nil))
	}
	return fmt.Sprintf("%q", text)
}

// firstCharacter quotes one character for a message.
func firstCharacter(text []byte) string {
	_, size := utf8.DecodeRune(text)
	return excerpt(text[:size])
}

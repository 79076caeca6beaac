package pattern_test

import (
	"encoding/binary"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"lifescope/life/pattern"
)

func eachLine(before, after string) func(string) string {
	return func(text string) string {
		return before + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", after+"\n"+before) + after + "\n"
	}
}

func around(before, after string) func(string) string {
	return func(text string) string { return before + text + after }
}

func replacing(oldAndNew ...string) func(string) string {
	return strings.NewReplacer(oldAndNew...).Replace
}

func inUTF16(order binary.AppendByteOrder, mark string) func(string) string {
	return func(text string) string {
		var encoded []byte
		for _, unit := range utf16.Encode([]rune(mark + text)) {
			encoded = order.AppendUint16(encoded, unit)
		}
		return string(encoded)
	}
}

// wrappings change the text of a file, and encodings its bytes.
func wrappings() map[string]func(string) string {
	return map[string]func(string) string{
		"clean":            around("", ""),
		"no last line end": strings.TrimSpace,
		"blank lines":      around("\n \n\n", "\n\n\t\n"),
		"indented":         eachLine("    ", ""),
		"tabs":             eachLine("\t", "\t"),
		"trailing blanks":  eachLine("", "  "),
		"web blanks":       eachLine("\u00a0\u00a0", "\u200b"),
		"coloured":         eachLine("\x1b[1;32m", ""),
		"quoted":           eachLine("> > ", ""),
		"code tags":        around("[code]\n", "[/code]\n"),
		"tight code tags":  func(text string) string { return "See: [CODE]" + strings.TrimSpace(text) + "[/CODE]" },
		"HTML":             around("<pre><code class=\"life\">", "</code></pre>"),
		"fence":            around("```\n", "```\n"),
		"named fence":      around("Here it is:\n\n~~~text\n", "~~~\nIt is 2 o'clock.\n"),
		"prose before":     around("Hi Bob,\n\nI found 2 of these in box 3o. It cost $5!\n", ""),
		"prose after":      around("", "\nOh boy, what a ship.\n-- \nBob\n"),
		"end of file mark": around("", "\x1a"),
	}
}

func encodings() map[string]func(string) string {
	return map[string]func(string) string{
		"LF":               around("", ""),
		"CRLF":             replacing("\n", "\r\n"),
		"CR":               replacing("\n", "\r"),
		"CRLF twice":       replacing("\n", "\r\r\n"),
		"BOM":              around("\ufeff", ""),
		"UTF-16LE":         inUTF16(binary.LittleEndian, "\ufeff"),
		"UTF-16BE":         inUTF16(binary.BigEndian, "\ufeff"),
		"UTF-16 unmarked":  inUTF16(binary.LittleEndian, ""),
		"gzip":             gzipped,
		"gzip and padding": func(text string) string { return gzipped(text) + strings.Repeat("\x00", 512) },
	}
}

func messSample(format pattern.Format) pattern.Pattern {
	p := inRule("B36/S23", picture(-2, 7, glider).Union(picture(70, 9, "OO . O..OOOOOOOOOOOO")))
	p.Name, p.Author, p.Comments, p.Generation = "Two things", "Ann", []string{"One comment.", "Another one."}, 12
	if format == pattern.Life106 {
		p.Shape = p.Union(picture(0, 20, strings.Repeat("O.O ", 20)))
	}
	return p
}

func wantSame(t *testing.T, what, text string, want pattern.Pattern, withNotes bool) {
	t.Helper()
	got, err := tryRead(t, text)
	if err != nil {
		t.Errorf("%s: %v", what, err)
		return
	}
	wantShape(t, what, got.Shape, want.Shape)
	if got.Rule != want.Rule || got.Generation != want.Generation || got.Source.Format != want.Source.Format {
		t.Errorf("%s: got %v in %v at generation %d", what, got.Source.Format, got.Rule, got.Generation)
	}
	// Text after the cells adds to the notes.
	comments := got.Comments
	if strings.Contains(what, "prose after") || strings.Contains(what, "named fence") {
		comments = comments[:min(len(comments), len(want.Comments))]
	}
	if withNotes && (got.Name != want.Name || got.Author != want.Author || !slices.Equal(comments, want.Comments)) {
		t.Errorf("%s: got %q by %q with %q", what, got.Name, got.Author, got.Comments)
	}
}

func TestEveryMessInEveryFormat(t *testing.T) {
	for _, format := range writableFormats() {
		clean, _ := write(t, messSample(format), format)
		want := read(t, clean)
		for wrapping, wrap := range wrappings() {
			for encoding, encode := range encodings() {
				wantSame(t, format.String()+", "+wrapping+", "+encoding, encode(wrap(clean)), want, true)
			}
		}
		changes := map[string]func(string) string{"upper case": strings.ToUpper, "lower case": strings.ToLower}
		if format != pattern.Plaintext {
			// Blank lines and line breaks are what a plaintext picture is made of.
			maps.Copy(changes, map[string]func(string) string{
				"double spacing": replacing("\n", "\n\n"), "one line": replacing("\n", " "), "wide blanks": replacing(" ", "  \t"),
			})
		}
		for name, change := range changes {
			wantSame(t, format.String()+", "+name, change(clean), want, false)
		}
	}
}

func TestEveryMessWithoutHeaderOrEnding(t *testing.T) {
	for _, clean := range []string{
		"!\nO\n\n.O\n", "bo$2bo$3o!\n", "bo$2b\no$3o\n", "x = 3, y = 3\nbo$2bo$3o\n", ".O.\n..O\nOOO\n", ".*\n..*\n***\n", "xp2_7\n",
	} {
		want := read(t, clean)
		for wrapping, wrap := range wrappings() {
			wantSame(t, clean+wrapping, wrap(clean), want, true)
		}
	}
}

func TestNotesSurviveTheLossOfLineBreaks(t *testing.T) {
	clean, _ := write(t, messSample(pattern.RLE), pattern.RLE)
	for _, joint := range []string{" ", ""} {
		wantSame(t, "joined by "+joint, strings.ReplaceAll(clean, "\n", joint), read(t, clean), true)
	}
}

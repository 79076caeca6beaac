// Package rulefile reads Golly's .rule files: a table or a tree, and the colours, names and icons of its states.
package rulefile

import (
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lifescope/life/internal/ruletree"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 64 << 20

// File is a rule file in a tidy form, which is the same however the text was saved.
type File struct {
	Name  string
	Notes string          // the free text after the @RULE line
	Rule  string          // the first @TABLE or @TREE section, with its heading
	Tree  ruletree.Packed // of Rule, or zero if there is none
	Looks
}

// Looks is the sections that say how states are shown, without their headings.
type Looks struct{ Colours, Names, Icons string }

// Or fills the sections that l lacks from other.
func (l Looks) Or(other Looks) Looks {
	for _, pair := range [][2]*string{{&l.Colours, &other.Colours}, {&l.Names, &other.Names}, {&l.Icons, &other.Icons}} {
		if *pair[0] == "" {
			*pair[0] = *pair[1]
		}
	}
	return l
}

// Text returns a file that Read and Golly both take for f.
func (f File) Text() string {
	var text strings.Builder
	text.WriteString("@RULE " + f.Name + "\n")
	for _, part := range [][2]string{{"", f.Notes}, {"", f.Rule}, {"@COLORS\n", f.Colours}, {"@NAMES\n", f.Names}, {"@ICONS\n", f.Icons}} {
		if part[1] != "" {
			text.WriteString("\n" + part[0] + part[1] + "\n")
		}
	}
	return text.String()
}

// Read reads a whole file, or the bare section of a .table or .tree file. The name is for a text with no @RULE line.
func Read(name, text string) (File, error) {
	if len(text) > MaxBytes {
		return File{}, fmt.Errorf("the rule file is larger than the limit of %d MB", MaxBytes>>20)
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), text)
	if err != nil {
		return File{}, err
	}
	// Rules are copied from forums with the marks round them, and old editors end a file with Ctrl+Z.
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x1a", "", "```", "", "[code]", "", "[/code]", "").Replace(text)
	// Writing drops control codes, and the rule must come back the same.
	text = controlCodes().ReplaceAllString(text, "_")
	f, named := File{Name: name}, false
	for _, s := range sections(text) {
		switch s.heading {
		case "@RULE":
			if named {
				return f, f.complete() // the next rule begins
			}
			f.Notes, named = s.tidy(), true
			if s.title != "" {
				f.Name = s.title
			}
		case "@TABLE", "@TREE":
			err = f.define(s)
		case "@COLORS", "@COLOURS":
			f.Looks = f.Or(Looks{Colours: s.tidy()})
		case "@NAMES":
			f.Looks = f.Or(Looks{Names: s.tidy()})
		case "@ICONS":
			f.Looks = f.Or(Looks{Icons: s.tidy()})
		}
		if err != nil {
			return File{}, err
		}
	}
	return f, f.complete()
}

var controlCodes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[^\P{Cc}\s]`) })

func (f *File) complete() error {
	switch {
	case f.Rule == "" && f.Looks == Looks{}:
		return errors.New("this is not a rule file: it has no @TABLE, @TREE, @COLORS, @NAMES or @ICONS section")
	case f.Name == "":
		return errors.New("line 1: the rule has no name: begin the file with @RULE and its name")
	}
	return nil
}

func (f *File) define(s section) error {
	if f.Rule != "" {
		return nil
	}
	read := readTree
	if s.heading == "@TABLE" {
		read = readTable
	}
	tree, err := read(s)
	if err != nil {
		return err
	}
	f.Rule, f.Tree = s.heading+"\n"+s.tidy(), tree
	return nil
}

// section is the text from one heading to the next.
type section struct {
	heading, title string // the first word of the heading's line in capitals, and the rest
	line           int    // of the heading
	body           string
}

func sections(text string) []section {
	all := []section{{}}
	start, at, number := 0, 0, 0
	for line := range strings.Lines(text) {
		number++
		if trimmed := strings.TrimSpace(line); strings.HasPrefix(trimmed, "@") {
			all[len(all)-1].body = text[start:at]
			start = at + len(line)
			word := strings.Fields(trimmed)[0]
			all = append(all, section{heading: strings.ToUpper(word), title: strings.TrimSpace(trimmed[len(word):]), line: number})
		}
		at += len(line)
	}
	all[len(all)-1].body = text[start:]
	all[0].heading = all[0].impliedHeading()
	return all
}

// impliedHeading tells a bare table or tree by its first line.
func (s section) impliedHeading() string {
	var first string
	for _, line := range s.lines() {
		first = strings.ToLower(line)
		break
	}
	switch {
	case strings.HasPrefix(first, "num_"):
		return "@TREE"
	case strings.HasPrefix(first, "n_states"), strings.HasPrefix(first, "neighbo"):
		return "@TABLE"
	}
	return ""
}

// lines yields, with their numbers in the file, the lines that have more than a comment.
func (s section) lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := s.line
		for line := range strings.Lines(s.body) {
			number++
			line, _, _ = strings.Cut(line, "#")
			line = strings.TrimSpace(line)
			if line != "" && !yield(number, line) {
				return
			}
		}
	}
}

// tidy returns the body with no blanks round its lines, and no empty lines at its ends.
func (s section) tidy() string {
	var text strings.Builder
	text.Grow(len(s.body))
	for line := range strings.Lines(s.body) {
		text.WriteString(strings.TrimSpace(line))
		text.WriteByte('\n')
	}
	return strings.TrimSpace(text.String())
}

// LineError is a mistake in a file.
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *LineError) Unwrap() error { return e.Err }

func atLine(line int, err error) error { return &LineError{max(line, 1), err} }

// quoted shortens a word from a file, and keeps control codes out of messages.
func quoted(word string) string { return fmt.Sprintf("%.40q", word) }

// errBackground is for a rule that no unbounded plane can hold.
var errBackground = errors.New("the rule changes an empty cell among empty cells, so it would fill the whole plane at once")

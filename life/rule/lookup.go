package rule

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode"

	"lifescope/life/internal/rulefile"
)

// Lookup yields the files called name + ".rule", the nearest first. The name has no slash, backslash or colon.
// It is asked for no more once a file has a table or a tree, or comes with an error.
type Lookup func(name string) iter.Seq2[File, error]

// NotFoundError is for a rule string that can only be the name of a file, when there is no such file.
// It matches errors.ErrUnsupported.
type NotFoundError struct {
	Name string // as Lookup was given it
}

func (e *NotFoundError) Error() string {
	return fmt.Sprintf("%s is an unknown name, and no file %[1]s.rule was found", printable(e.Name))
}

func (*NotFoundError) Unwrap() error { return errors.ErrUnsupported }

// ParseWith is ParseAny for callers that can find rule files. A grid may follow a file's name, as in "Codd:T100,100".
// Rule strings come first, then the look-up, which may be nil, and last the built-in tables.
func ParseWith(s string, lookup Lookup) (Rule, error) {
	r, failure := parseNotation(s)
	body, gridText, _ := strings.Cut(s, ":")
	body = strings.TrimSpace(body)
	if _, err := parseNotation(body); failure == nil || err == nil || body == "" {
		return r, failure
	}
	content, err := lookup.find(fileName(body))
	switch {
	case err != nil:
		return Rule{}, err
	case content.Tree.States == 0 && (errors.Is(failure, errUnknownName) || errors.Is(failure, errMultiState)):
		return Rule{}, &NotFoundError{fileName(body)}
	case content.Tree.States == 0:
		return Rule{}, failure
	}
	if !strings.EqualFold(content.Name, body) {
		content.Name = strings.Join(strings.Fields(body), " ") // as in Golly, the file's name counts and not its first line
	}
	r = tabled(content)
	if gridText = strings.Join(strings.Fields(gridText), ""); gridText != "" {
		r.grid, err = parseJoinedGrid(strings.ToLower(gridText))
	}
	if err != nil {
		return Rule{}, fmt.Errorf("%s %w", printable(s), err)
	}
	return r, nil
}

// fileName returns the name of a rule's file, which cannot lead out of a folder.
func fileName(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '/' || r == '\\' || unicode.IsControl(r) {
			return '_'
		}
		return r
	}, name)
}

// find returns the first table or tree of a name, with the looks of the files before it and of the shared file.
func (l Lookup) find(name string) (rulefile.File, error) {
	content, err := l.first(name)
	if cut := strings.LastIndex(name, "-"); err == nil && cut > 0 {
		// A broken shared file costs only its looks.
		shared, _ := l.first(name[:cut] + "-shared")
		content.Looks = content.Or(shared.Looks)
	}
	return content, err
}

func (l Lookup) first(name string) (content rulefile.File, err error) {
	if l == nil {
		return content, nil
	}
	for file, err := range l(name) {
		if err != nil {
			return content, err
		}
		file.content.Looks = content.Or(file.content.Looks)
		if content = file.content; content.Rule != "" {
			break
		}
	}
	return content, nil
}

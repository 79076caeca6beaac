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
// Rule strings come first, then the look-up, which may be nil, and last the built-in tables. A name such as
// "Maze" gives way to a file of that name which behaves otherwise, since Golly would run the file.
func ParseWith(s string, lookup Lookup) (Rule, error) {
	r, failure := parseNotation(s)
	name, gridText, _ := strings.Cut(s, ":")
	name = strings.Join(strings.Fields(name), " ")
	if failure == nil && (lookup == nil || !r.isNickname(name)) {
		return r, nil
	}
	usual, err := parseNotation(name)
	if failure != nil && (err == nil || name == "") {
		return Rule{}, failure // the fault is in the grid
	}
	found, ok, err := lookup.rule(name)
	switch {
	case err != nil:
		return Rule{}, err
	case failure == nil && (!ok || behaveAlike(found, usual)):
		return r, nil
	case !ok && errors.Is(failure, errUnknownName):
		return Rule{}, &NotFoundError{fileName(name)}
	case !ok:
		return Rule{}, failure
	}
	gridText = strings.Join(strings.Fields(gridText), "")
	if gridText != "" {
		found.grid, err = parseJoinedGrid(strings.ToLower(gridText))
	}
	if err != nil {
		return Rule{}, fmt.Errorf("%s %w", printable(s), err)
	}
	return found, nil
}

// rule returns the Tabled rule of a name, from a file or built in.
func (l Lookup) rule(name string) (Rule, bool, error) {
	content, err := l.find(fileName(name))
	if err != nil {
		return Rule{}, false, err
	}
	if content.Rule != "" {
		if !strings.EqualFold(content.Name, name) {
			content.Name = name // as in Golly, the file's name counts and not its first line
		}
		return tabled(content), true, nil
	}
	table, ok := builtInTables()[nameKey(name)]
	if !ok {
		return Rule{}, false, nil
	}
	own := table.File()
	own.Looks = content.Or(own.Looks)
	return tabled(own), true, nil
}

// isNickname reports whether the text that gave the rule is a name that we know and Golly does not.
func (r Rule) isNickname(name string) bool {
	if r.family == Ranged {
		return !strings.ContainsAny(name, digits)
	}
	_, hasStates := namedWithStates(name)
	return hasStates || spellings()[nameKey(name)] != "" && nameKey(name) != "life"
}

// behaveAlike tries every block, unless there are too many.
func behaveAlike(a, b Rule) bool {
	const mostStates = 4
	if a.States() != b.States() || a.States() > mostStates || b.family == Ranged {
		return false
	}
	first, second := a.Transition(0), b.Transition(0)
	for block := (Block{}); first(block) == second(block); {
		at := 0
		for ; at < len(block) && int(block[at]) == a.States()-1; at++ {
			block[at] = 0
		}
		if at == len(block) {
			return true
		}
		block[at]++
	}
	return false
}

// fileName returns the name of a rule's file, which cannot lead out of a folder.
func fileName(name string) string {
	return strings.NewReplacer("/", "_", `\`, "_").Replace(withoutControls(name))
}

// withoutControls keeps a name from a file harmless in a terminal and on a header's line.
func withoutControls(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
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
		nearer := content.Looks
		content = file.content()
		content.Looks = nearer.Or(content.Looks)
		if content.Rule != "" {
			break
		}
	}
	return content, nil
}

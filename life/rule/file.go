package rule

import (
	"unique"

	"lifescope/life/internal/rulefile"
)

// MaxFileBytes is the size of the largest text that ReadFile takes.
const MaxFileBytes = rulefile.MaxBytes

// File is what a .rule file holds: a table or a tree, the looks of its states, or both.
type File rulefile.Sealed

func (f File) content() rulefile.File { return rulefile.Sealed(f).Open() }

// LineError is a mistake in a rule file, with the fields Line, which counts from 1, and Err.
type LineError = rulefile.LineError

// ReadFile reads and compiles the text of a .rule file, or of an old .table or .tree file.
// The name is for a text with no @RULE line. A mistake on a line is a *LineError.
func ReadFile(name, text string) (File, error) {
	content, err := rulefile.Read(name, text)
	if err != nil {
		return File{}, err
	}
	return File(rulefile.Seal(content)), nil
}

// Name returns the name on the file's @RULE line.
func (f File) Name() string { return withoutControls(f.content().Name) }

// Rule returns the file's rule on the unbounded plane, or false if the file only gives looks.
func (f File) Rule() (Rule, bool) {
	if f.content().Rule == "" {
		return Rule{}, false
	}
	return tabled(f.content()), true
}

func tabled(content rulefile.File) Rule {
	content.Name = withoutControls(content.Name)
	r := Rule{family: Tabled, lastState: State(content.Tree.States - 1), file: unique.Make(content)}
	for hood := range oneDimensional + 1 {
		if hood.mask() == content.Tree.Neighbours() {
			r.neighbourhood = hood
		}
	}
	return r
}

// FileText returns a whole .rule file for a rule that came from one, with any looks that it shares.
// ReadFile makes an equal rule of it. For every other rule, built-in tables included, it is "".
func (r Rule) FileText() string {
	content := r.File().content()
	if content.Rule == "" {
		return ""
	}
	return content.Text()
}

// File returns the file of a Tabled rule, and for any other the zero File. That of a built-in table gives only looks.
func (r Rule) File() File {
	if r.family != Tabled {
		return File{}
	}
	return File(rulefile.Seal(r.file.Value()))
}

func (r Rule) tabledTransition() func(Block) State {
	tree := r.file.Value().Tree
	return func(b Block) State { return tree.Next(b) }
}

// tabledTable is the Table of a Tabled rule. With more than two states any answer would be a wrong one.
func (r Rule) tabledTable() (table Table) {
	if r.States() > 2 {
		panic("rule: " + r.String() + " has no two-state Table")
	}
	tree := r.file.Value().Tree
	for index := range table {
		var b Block
		for i := range b {
			b[i] = State(index >> i & 1)
		}
		table[index] = tree.Next(b) != 0
	}
	return table
}

// Notes returns the free text with which a Tabled rule's file describes it.
func (r Rule) Notes() string { return r.File().content().Notes }

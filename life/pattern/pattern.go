// Package pattern reads and writes Life pattern files: RLE, plaintext, Life 1.05,
// Life 1.06 and macrocell, each also gzipped. It also reads MCell files, apgcodes and zip
// archives, and finds the rule files that patterns name.
//
// Reading recognises the format by content and forgives the mess that patterns
// gather in forum posts and e-mail. It has two stages. The finder (internal/find) tells
// cells, rules and notes from whatever surrounds them, and reports what it sees and
// does not use. A decoder (internal/decode) is given only cells, and never guesses. Cells go
// straight from the text into a tree, so the cost of reading follows the size of the text.
// This package joins the two, and settles each pattern's rule, states and script.
package pattern

import (
	"errors"

	"lifescope/life"
	"lifescope/life/pattern/internal/find"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/pattern/script"
)

// ErrTooLarge means that a pattern passes a limit on reading, or would be enormous in the chosen format.
var ErrTooLarge = limit.ErrTooLarge

// ErrRuleFile means that a text holds a rule file and no pattern.
var ErrRuleFile = find.ErrRuleFile

// RuleFileIn returns the rule file that caused an ErrRuleFile, without the prose, tags or quoting around it.
func RuleFileIn(err error) (text []byte, ok bool) {
	table, ok := errors.AsType[find.OnlyTable](err)
	return table.Text, ok
}

// Pattern is a generation of cells with the text that goes with it in a file.
type Pattern struct {
	life.Snapshot
	Name     string
	Author   string
	Comments []string // one a line, with any script as it was typed

	// Script is what the LifeViewer script in the comments asks for; Read never leaves it nil. Write makes
	// the comments agree with it, or with a nil Script leaves their view and labels alone.
	Script *script.Script

	Source Source // filled in by Read and ignored by Write
}

// Source tells what Read found. Its messages are plain text, safe to print.
type Source struct {
	Format  Format
	Gzipped bool
	Member  string // of a zip archive

	RuleGiven bool // the text states a rule, and does not merely leave it as Life
	Patterns  int  // how many the text holds
	Line      int  // where this one's header or cells begin

	Notes    []string // harmless facts, such as that LifeHistory was opened as Life
	Warnings []string // ways in which the pattern may differ from what its author meant
	Lost     []string // what the file holds that Write would not put back
}

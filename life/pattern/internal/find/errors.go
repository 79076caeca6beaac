package find

import "errors"

// ErrRuleFile means that a text holds a rule file and no pattern.
var ErrRuleFile = errors.New("this is a rule table, with no pattern")

// OnlyTable is an ErrRuleFile with the table, less the post around it.
type OnlyTable struct{ Text []byte }

func (OnlyTable) Error() string { return ErrRuleFile.Error() }
func (OnlyTable) Unwrap() error { return ErrRuleFile }

// ErrProgram means that it is a script in Python, Lua or the like.
var ErrProgram = errors.New("this is a script, which lifescope never runs: run it in Golly, and save the pattern that it makes")

type unsupported struct{ error }

func (unsupported) Unwrap() error { return errors.ErrUnsupported }

// Package report holds what both stages of reading have to tell: messages, and errors that name a line.
package report

import (
	"errors"
	"fmt"
	"slices"
)

// Report holds the messages of pattern.Source, each once.
type Report struct{ Notes, Warnings, Lost []string }

// Note tells a harmless fact.
func (r *Report) Note(format string, args ...any) { add(&r.Notes, fmt.Sprintf(format, args...)) }

// NoteAt is Note for one line of the text.
func (r *Report) NoteAt(line int, format string, args ...any) {
	r.Note("line %d: %s", line, fmt.Sprintf(format, args...))
}

// Warn tells how the pattern may differ from what its author meant.
func (r *Report) Warn(format string, args ...any) { add(&r.Warnings, fmt.Sprintf(format, args...)) }

// WarnAt is Warn for one line of the text.
func (r *Report) WarnAt(line int, format string, args ...any) {
	r.Warn("line %d: %s", line, fmt.Sprintf(format, args...))
}

// Lose names what writing would not put back.
func (r *Report) Lose(text string) { add(&r.Lost, text) }

// add keeps the first few, since a text may repeat a fault without end.
func add(list *[]string, text string) {
	const most = 20
	if len(*list) < most && !slices.Contains(*list, text) {
		*list = append(*list, text)
	}
}

type lineError struct {
	line int
	err  error
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.err) }
func (e lineError) Unwrap() error { return e.err }

// AtLine gives an error a line, unless it has one.
func AtLine(line int, err error) error {
	if _, placed := errors.AsType[lineError](err); placed || err == nil {
		return err
	}
	return lineError{line, err}
}

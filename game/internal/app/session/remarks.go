package session

import (
	"errors"
	"slices"
	"strings"

	"lifescope/game/internal/text"
	"lifescope/life/pattern"
)

// Report tells what the reader had to say of a pattern. Only a few messages
// show at once, so more than that become one, whose button lists them all.
func (s *Session) Report(source pattern.Source) {
	const most = 2
	var all []string
	for _, remark := range slices.Concat(source.Warnings, source.Notes) {
		all = append(all, strings.TrimSuffix(text.Sentence(errors.New(remark)), ".")+".")
	}
	severity := func(i int) text.Severity {
		if i < len(source.Warnings) {
			return text.Warning
		}
		return text.Note
	}
	if len(all) <= most {
		for i, remark := range all {
			s.Say(severity(i), remark)
		}
		return
	}
	s.Tell(text.Message{
		Severity: severity(0), Text: all[0], Button: "Show all " + text.Commas(len(all)),
		Do: func() { s.Ask("About what was read", strings.Join(all, "\n\n")) },
	})
}

// headed returns the reader's remarks with a word on which pattern they concern.
func headed(name string, source pattern.Source) pattern.Source {
	head := func(remarks []string) (all []string) {
		for _, remark := range remarks {
			all = append(all, name+": "+remark)
		}
		return all
	}
	return pattern.Source{Warnings: head(source.Warnings), Notes: head(source.Notes)}
}

package session

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/life/pattern"
)

// Offer is the patterns of one text, waiting for the person to choose among them.
// Their tabs have no file, so that saving one never writes over the others.
type Offer struct {
	Origin string // the name of the file, or empty for the clipboard
	Found  []pattern.Found
	// Paste, if not nil, takes a single choice, instead of a tab.
	Paste func(pattern.Pattern)

	onDisk bool
}

const clipboardOrigin = "Clipboard"

// Offer queues a choice.
func (s *Session) Offer(o Offer) { s.offers = append(s.offers, &o) }

// Offered returns the choice to show, or nil.
func (s *Session) Offered() *Offer {
	if len(s.offers) == 0 {
		return nil
	}
	return s.offers[0]
}

func (s *Session) offerFile(name, path string, found []pattern.Found, again func()) {
	s.addRecent(path)
	for _, one := range found {
		if missing, is := errors.AsType[*pattern.MissingRuleError](one.Err); is && path != "" {
			s.Tell(text.Message{
				Severity: text.Warning, Text: fmt.Sprintf("Some patterns in %s need the rule %.40s, which was not found.", filepath.Base(name), missing.Name),
				Button: "Choose its file…", Do: func() { s.ChooseRuleFile(missing.Name, again) },
			})
			break
		}
	}
	if name == "-" {
		name = "standard input"
	}
	s.Offer(Offer{Origin: filepath.Base(name), Found: found, onDisk: path != ""})
}

// Decline closes the offer that is showing, and returns it.
func (s *Session) Decline() *Offer {
	o := s.offers[0]
	s.offers = slices.Delete(s.offers, 0, 1)
	return o
}

// Accept closes it with one of its patterns.
func (s *Session) Accept(i int) {
	o := s.Decline()
	if o.Paste != nil {
		o.Paste(o.Found[i].Pattern)
		return
	}
	s.openOffered(o, i, true)
	s.Report(o.Found[i].Source)
}

// AcceptAll closes it with a tab for each pattern that could be read, and shows the first.
func (s *Session) AcceptAll() {
	o, first := s.Decline(), true
	var told pattern.Source
	for i, found := range o.Found {
		if found.Err != nil {
			told.Warnings = append(told.Warnings, fmt.Sprintf("pattern %d was left out: %v", i+1, found.Err))
			continue
		}
		s.openOffered(o, i, first)
		first = false
		own := headed(fmt.Sprint("pattern ", i+1), found.Source)
		told.Warnings, told.Notes = append(told.Warnings, own.Warnings...), append(told.Notes, own.Notes...)
	}
	s.Report(told)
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

func (s *Session) openOffered(o *Offer, i int, show bool) {
	p := o.Found[i].Pattern
	origin := fmt.Sprintf("%s (%d)", cmp.Or(o.Origin, clipboardOrigin), i+1)
	if p.Source.Member != "" {
		origin = filepath.Base(p.Source.Member)
	}
	p.Source = pattern.Source{} // The caller tells of it.
	s.open(p, store.File{Origin: origin}, o.onDisk, show)
}

// OpenClipping is OpenUnsaved for the pattern on the clipboard.
func (s *Session) OpenClipping(p pattern.Pattern) {
	s.open(p, store.File{Origin: clipboardOrigin}, false, true)
}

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

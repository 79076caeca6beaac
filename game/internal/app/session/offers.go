package session

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/life/pattern"
)

// Offer is the patterns of one text, waiting for the person to choose among them.
// Their tabs have no file, so that saving one never writes over the others.
type Offer struct {
	Origin string // the name of the file, or empty for the clipboard
	Title  string // if the patterns are not those of a text
	Found  []pattern.Found
	// Paste, if not nil, takes a single choice, instead of a tab.
	Paste func(pattern.Pattern)
	// ReadAgain, if not nil, makes the offer anew, once a rule that it lacked is installed.
	ReadAgain func()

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
	offer := Offer{Origin: "standard input", Found: found, onDisk: path != ""}
	if name != standardInput {
		offer.Origin, offer.ReadAgain = filepath.Base(name), again
	}
	s.Offer(offer)
}

// Decline closes the offer that is showing, and returns it.
func (s *Session) Decline() *Offer {
	o := s.offers[0]
	s.offers = slices.Delete(s.offers, 0, 1)
	return o
}

// Accept closes it with one of its patterns. If that could not be read, it stays, behind the reason.
func (s *Session) Accept(i int) {
	if s.Offered().Found[i].Err != nil {
		s.explainUnread(s.Offered(), i)
		return
	}
	o := s.Decline()
	if o.Paste != nil {
		o.Paste(o.Found[i].Pattern)
		return
	}
	s.openOffered(o, i, true)
	s.Report(o.Found[i].Source)
}

func (s *Session) explainUnread(o *Offer, i int) {
	who, err := fmt.Sprint("Pattern ", i+1), o.Found[i].Err
	again := func() {
		// The system's file dialog leaves the window in use, so the offer may have been answered meanwhile.
		if at := slices.Index(s.offers, o); at >= 0 {
			s.offers = slices.Delete(s.offers, at, at+1)
			o.ReadAgain()
		}
	}
	if o.ReadAgain == nil || !s.AskForRule(who, err, again) {
		s.Ask(who+" cannot be read", text.Sentence(err)+".")
	}
}

// AcceptAll closes it with a tab for each pattern that could be read, and shows the first.
func (s *Session) AcceptAll() {
	o, first := s.Decline(), true
	var told pattern.Source
	for i, found := range o.Found {
		if found.Err != nil {
			cause := cmp.Or(errors.Unwrap(found.Err), found.Err) // without the file's path
			told.Warnings = append(told.Warnings, fmt.Sprintf("pattern %d was left out: %v", i+1, cause))
			continue
		}
		s.openOffered(o, i, first)
		first = false
		own := headed(fmt.Sprint("pattern ", i+1), found.Source)
		told.Warnings = append(told.Warnings, own.Warnings...)
		told.Notes = append(told.Notes, own.Notes...)
	}
	s.Report(told)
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

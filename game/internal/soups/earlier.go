package soups

import (
	"errors"
	"fmt"
	"slices"

	"lifescope/game/internal/search"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
)

// Earlier describes a stored search.
type Earlier struct {
	store.SearchEntry
	search.Soups
	Count int64 // of soups
	Kinds int
	Err   error // if it cannot be read
	Open  bool  // in this window
}

// Resume opens, paused, the newest search that can be had, and says why it passes any over. Only the first call does anything.
func (s *Searcher) Resume() {
	if !s.resumed {
		s.resumed = true
		s.openFirst(s.stored.List, false)
	}
}

// Open turns to an earlier search, paused. If it cannot, the present one stays.
func (s *Searcher) Open(e Earlier) {
	s.resumed = true
	if !e.Open {
		s.openFirst(func() []store.SearchEntry { return []store.SearchEntry{e.SearchEntry} }, true)
	}
}

// Opening reports whether a search is on its way from the disk.
func (s *Searcher) Opening() bool { return s.opening > 0 }

func (s *Searcher) openFirst(entries func() []store.SearchEntry, chosen bool) {
	s.opening++
	s.disk.add(func() func() {
		var found *openSearch
		var problems []error
		for _, entry := range entries() {
			o, err := loadSearch(entry)
			if err == nil {
				found = o
				break
			}
			if errors.Is(err, store.ErrSearchInUse) && !chosen {
				err = errors.New("the latest search is open in another window")
			}
			problems = append(problems, err)
		}
		return func() {
			s.opening--
			if len(problems) > 0 {
				s.tell(text.Message{Severity: text.Warning, Text: text.Sentence(problems[0]) + "."})
			}
			switch {
			case found == nil:
			case chosen || s.open == nil:
				s.leave()
				s.open = found
			default: // A new one has been begun meanwhile.
				found.file.Close()
			}
		}
	})
}

func loadSearch(entry store.SearchEntry) (*openSearch, error) {
	file, tally, err := entry.Open()
	if err != nil {
		return nil, err
	}
	resumed, err := search.New(tally)
	if err != nil {
		file.Close()
		return nil, fmt.Errorf("cannot go on with the search %s: %w", entry.Path, err)
	}
	return &openSearch{search: resumed, file: file, results: resultsOf(resumed)}, nil
}

// List has the stored searches read again, for Earlier.
func (s *Searcher) List() {
	s.earlier = nil
	s.disk.add(func() func() {
		all := []Earlier{}
		for _, entry := range s.stored.List() {
			t, err := entry.Read()
			all = append(all, Earlier{SearchEntry: entry, Soups: t.Soups, Count: t.Count, Kinds: len(t.Objects), Err: err})
		}
		return func() {
			for i := range all {
				all[i].Open = s.open != nil && s.open.file.Path() == all[i].Path
			}
			s.earlier = all
		}
	})
}

// Earlier returns the stored searches, newest first, or nil until they are listed.
func (s *Searcher) Earlier() []Earlier { return s.earlier }

// Delete removes a search from the disk, and closes it if it is the open one.
func (s *Searcher) Delete(e Earlier) {
	if e.Open {
		s.leave()
	}
	s.disk.add(func() func() {
		if err := e.Delete(); err != nil {
			return func() { s.tell(text.Failed(err)) }
		}
		return func() {
			s.earlier = slices.DeleteFunc(s.earlier, func(other Earlier) bool { return other.Path == e.Path })
		}
	})
}

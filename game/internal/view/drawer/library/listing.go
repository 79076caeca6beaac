package library

import (
	"lifescope/assets"
	"lifescope/game/internal/ui"
)

// Listed is a pattern of the library, for a search from outside the tab.
type Listed struct {
	Name, Section, Summary, Author string
	Aliases                        []string
	Stamp                          func()
}

// Poll keeps the list of patterns current in a tick in which the tab is hidden.
func (l *Tab) Poll() { l.catalogue.update(l.host, false) }

// Patterns lists all patterns, whatever the tab's own search.
func (l *Tab) Patterns(c *ui.Context) (all []Listed) {
	aliases := assets.Aliases()
	for _, s := range l.catalogue.sections() {
		for i := range s.items {
			it := &s.items[i]
			all = append(all, Listed{
				Name: it.entry.Name, Section: s.title, Summary: it.entry.Summary, Author: it.entry.Author, Aliases: aliases[it.entry.ID],
				Stamp: func() { l.choose(c, it, l.host.Stamp) },
			})
		}
	}
	return all
}

package drawer

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"lifescope/assets"
	"lifescope/game/internal/task"
)

// row is a line of the library: a pattern, a shelf's remark, or else its heading.
type row struct {
	shelf  *shelf
	item   *item
	remark bool
}

// catalogue keeps the rows that match a search, from a person's own patterns,
// the built-in ones and the added folders, in that order.
type catalogue struct {
	rows    []row
	query   string
	builtIn []shelf
	own     shelf
	folders []shelf
	asked   []string // the own folder and the added ones, as last scanned
	scan    *task.Task[[]shelf]
}

// update lists the folders again if they have changed or if asked to. It returns
// a folder that has just appeared after the first listing, if any.
func (ca *catalogue) update(host Shelves, again bool) (added string) {
	if ca.builtIn == nil {
		ca.builtIn = builtInShelves()
		ca.search("")
	}
	if own, folders := host.UserLibrary(), host.Folders(); again || ca.asked == nil || !slices.Equal(folders, ca.asked[1:]) {
		ca.startScan(append([]string{own}, folders...))
	}
	shelves, done := ca.scan.Poll()
	if !done {
		return ""
	}
	if first := ca.own.title == ""; !first && len(shelves)-1 > len(ca.folders) {
		added = shelves[len(shelves)-1].folder
	}
	ca.own, ca.folders, ca.scan = shelves[0], shelves[1:], nil
	ca.search(ca.query)
	return added
}

func (ca *catalogue) startScan(folders []string) {
	ca.scan.Cancel()
	ca.asked = folders
	ca.scan = task.Start(func(ctx context.Context) []shelf {
		shelves := []shelf{scanFolder(ctx, "Your patterns", folders[0])}
		for _, folder := range folders[1:] {
			shelves = append(shelves, scanFolder(ctx, filepath.Base(folder), folder))
		}
		return shelves
	})
}

// search keeps the patterns that have every word of the query, or go by it as an alias.
func (ca *catalogue) search(query string) {
	ca.query, ca.rows = query, nil
	words := strings.Fields(query)
	for i, word := range words {
		words[i] = squeeze(word)
	}
	alias, isAlias := assets.Find(query)
	add := func(s *shelf) {
		start := len(ca.rows)
		ca.rows = append(ca.rows, row{shelf: s})
		for i := range s.items {
			it := &s.items[i]
			lacks := func(word string) bool { return !strings.Contains(it.keywords, word) }
			if isAlias && it.entry == alias || !slices.ContainsFunc(words, lacks) {
				ca.rows = append(ca.rows, row{shelf: s, item: it})
			}
		}
		if s.remark != "" && len(words) == 0 && s != &ca.own {
			ca.rows = append(ca.rows, row{shelf: s, remark: true})
		}
		if len(ca.rows) == start+1 {
			ca.rows = ca.rows[:start]
		}
	}
	add(&ca.own)
	for _, shelves := range [][]shelf{ca.builtIn, ca.folders} {
		for i := range shelves {
			add(&shelves[i])
		}
	}
}

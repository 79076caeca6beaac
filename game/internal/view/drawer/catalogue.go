package drawer

import (
	"context"
	"path/filepath"
	"slices"

	"lifescope/game/internal/task"
)

// row is a line of the library: a pattern, a shelf's remark, or else its heading.
type row struct {
	shelf  *shelf
	item   *item
	remark bool
	match  match
}

// catalogue keeps the rows that match a search, from a person's own patterns,
// the built-in ones, the added folders and Golly's, in that order.
type catalogue struct {
	rows      []row
	query     string
	builtIn   []shelf
	own       shelf
	folders   []shelf
	asked     []string // the own folder and the added ones, as last scanned
	scan      *task.Task[[]shelf]
	golly     []shelf
	gollyScan *task.Task[[]shelf]
}

// update lists the folders again if they have changed or if asked to. It returns
// a folder that has just appeared after the first listing, if any.
func (ca *catalogue) update(host Shelves, again bool) (added string) {
	if ca.builtIn == nil {
		ca.builtIn = builtInShelves()
		ca.search("")
		if collection := host.GollyPatterns(); collection != "" {
			ca.gollyScan = task.Start(func(ctx context.Context) []shelf { return gollyShelves(ctx, collection) })
		}
	}
	if shelves, done := ca.gollyScan.Poll(); done {
		ca.golly, ca.gollyScan = shelves, nil
		ca.search(ca.query)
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

func (ca *catalogue) shelves() []*shelf {
	shelves := []*shelf{&ca.own}
	for _, more := range [][]shelf{ca.builtIn, ca.folders, ca.golly} {
		for i := range more {
			shelves = append(shelves, &more[i])
		}
	}
	return shelves
}

// search keeps the patterns that have every word of the query, or go by it as an
// alias. The best match comes first, with its shelf, since Enter takes that one.
func (ca *catalogue) search(query string) {
	wanted := newQuery(query)
	var groups [][]row
	for _, s := range ca.shelves() {
		var rows []row
		for i := range s.items {
			if m := wanted.match(&s.items[i]); m != noMatch {
				rows = append(rows, row{shelf: s, item: &s.items[i], match: m})
			}
		}
		slices.SortStableFunc(rows, bestFirst)
		if s.remark != "" && len(wanted.words) == 0 && s != &ca.own {
			rows = append(rows, row{shelf: s, remark: true, match: byName})
		}
		if len(rows) > 0 {
			groups = append(groups, slices.Insert(rows, 0, row{shelf: s}))
		}
	}
	slices.SortStableFunc(groups, func(a, b []row) int { return bestFirst(a[1], b[1]) })
	ca.query, ca.rows = query, slices.Concat(groups...)
}

func bestFirst(a, b row) int { return int(b.match - a.match) }

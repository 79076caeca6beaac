package library

import (
	"context"
	"path/filepath"
	"slices"

	"lifescope/game/internal/task"
)

// row is a line of the library: a pattern, a section's remark, or else its heading.
type row struct {
	section *section
	item    *item
	remark  bool
	match   match
}

// catalogue keeps the rows that match a search, from a person's own patterns,
// the built-in ones, the added folders and Golly's, in that order.
type catalogue struct {
	rows      []row
	query     string
	builtIn   []section
	own       section
	folders   []section
	asked     []string // the own folder and the added ones, as last scanned
	scan      *task.Task[[]section]
	golly     []section
	gollyScan *task.Task[[]section]
}

// update lists the folders again if they have changed or if asked to. It returns
// a folder that has just appeared after the first listing, if any.
func (ca *catalogue) update(host Host, again bool) (added string) {
	if ca.builtIn == nil {
		ca.builtIn = builtInSections()
		ca.search("")
		if collection := host.GollyPatterns(); collection != "" {
			ca.gollyScan = task.Start(func(ctx context.Context) []section { return gollySections(ctx, collection) })
		}
	}
	if sections, done := ca.gollyScan.Poll(); done {
		ca.golly, ca.gollyScan = sections, nil
		ca.search(ca.query)
	}
	if folders := append([]string{host.UserLibrary()}, host.Folders()...); again || !slices.Equal(folders, ca.asked) {
		ca.startScan(folders)
	}
	sections, done := ca.scan.Poll()
	if !done {
		return ""
	}
	if first := ca.own.title == ""; !first && len(sections)-1 > len(ca.folders) {
		added = sections[len(sections)-1].folder
	}
	ca.own, ca.folders, ca.scan = sections[0], sections[1:], nil
	ca.search(ca.query)
	return added
}

func (ca *catalogue) startScan(folders []string) {
	ca.scan.Cancel()
	ca.asked = folders
	ca.scan = task.Start(func(ctx context.Context) []section {
		sections := []section{scanFolder(ctx, "Your patterns", folders[0])}
		for _, folder := range folders[1:] {
			sections = append(sections, scanFolder(ctx, filepath.Base(folder), folder))
		}
		return sections
	})
}

func (ca *catalogue) sections() []*section {
	sections := []*section{&ca.own}
	for _, more := range [][]section{ca.builtIn, ca.folders, ca.golly} {
		for i := range more {
			sections = append(sections, &more[i])
		}
	}
	return sections
}

// search keeps the patterns that have every word of the query, or go by it as an
// alias. The best match comes first, with its section, since Enter takes that one.
func (ca *catalogue) search(query string) {
	wanted := newQuery(query)
	var groups [][]row
	for _, s := range ca.sections() {
		var rows []row
		for i := range s.items {
			if m := wanted.match(&s.items[i]); m != noMatch {
				rows = append(rows, row{section: s, item: &s.items[i], match: m})
			}
		}
		slices.SortStableFunc(rows, bestFirst)
		if s.remark != "" && len(wanted.words) == 0 && s != &ca.own {
			rows = append(rows, row{section: s, remark: true, match: byName})
		}
		if len(rows) > 0 {
			groups = append(groups, slices.Insert(rows, 0, row{section: s}))
		}
	}
	slices.SortStableFunc(groups, func(a, b []row) int { return bestFirst(a[1], b[1]) })
	ca.query, ca.rows = query, slices.Concat(groups...)
}

func bestFirst(a, b row) int { return int(b.match - a.match) }

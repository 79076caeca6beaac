// Package library is the drawer's tab of patterns to stamp or open: a person's own, the built-in ones, those in
// added folders, and Golly's. Folders are listed in the background, and a file is read only when its row is in view.
package library

import (
	"context"
	"errors"
	"slices"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/task"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/drawer"
	"lifescope/game/internal/view/thumbnail"
	"lifescope/life"
	"lifescope/life/pattern"
)

// Host is the window, as the tab sees it.
type Host interface {
	drawer.Host
	Snapshot() life.Snapshot
	// Selected returns the selected cells or, with false, the whole pattern.
	Selected() (life.Snapshot, bool)
	// Stamp floats p under the cursor, and OpenAlone gives it a tab.
	Stamp(p pattern.Pattern)
	OpenAlone(p pattern.Pattern)
	// OpenFile opens a file as the Open command does, with its questions.
	OpenFile(path string)

	// Folders are those that a person has added.
	Folders() []string
	// AddFolder asks which; the answer shows in Folders later.
	AddFolder()
	RemoveFolder(path string)
	// UserLibrary is where selections are kept.
	UserLibrary() string
	// GollyPatterns is the folder of an installed Golly's collection, or "".
	GollyPatterns() string
	// CommonRuleFolders are searched for the rule files that patterns name.
	CommonRuleFolders() []string
}

// Tab is the library.
type Tab struct {
	// Find, if not nil, looks for the copies of a pattern.
	Find func(object life.Snapshot, name string)

	host      Host
	catalogue catalogue
	previews  previews
	own       ownPatterns
	search    ui.Field
	list      ui.List
	reading   drawer.Request // of a chosen pattern
	entered   bool           // the pointer was over the tab in the last tick
}

const (
	searchID      ui.ID = "library.search"
	listID        ui.ID = "library.list"
	thumbnailSide       = 52
)

// New returns the tab for a window. It reads no pattern until it is shown.
func New(host Host) *Tab {
	return &Tab{
		host:     host,
		own:      ownPatterns{host: host},
		previews: previews{budget: host.Budget(), ruleFolders: host.CommonRuleFolders()},
		search:   ui.Field{Hint: "Search patterns"},
	}
}

// FocusSearch gives the keyboard to the search field, where typing replaces the last query.
func (l *Tab) FocusSearch(c *ui.Context) {
	c.Focus(searchID)
	l.search.SelectAll()
}

// AddSelection asks for a name under which to keep the selection. The tab must be showing.
func (l *Tab) AddSelection() { l.own.askToKeep() }

// Close stops the reading of files.
func (l *Tab) Close() {
	l.catalogue.scan.Cancel()
	l.catalogue.gollyScan.Cancel()
	l.reading.Cancel()
	l.previews.close()
}

// Layout declares the tab.
func (l *Tab) Layout(c *ui.Context, area ui.Rect) {
	l.update(c, area)
	area.CutTop(drawer.Gap)
	typed := c.Field(searchID, area.CutTop(drawer.ControlHeight).Inset(drawer.Margin, 0), &l.search)
	if typed.Changed {
		l.catalogue.search(l.search.Text())
		l.list = ui.List{}
	}
	if first := slices.IndexFunc(l.catalogue.rows, func(r row) bool { return r.item != nil }); typed.Entered && first >= 0 {
		l.choose(c, l.catalogue.rows[first].item, l.host.Stamp)
	}
	footer := area.CutBottom(drawer.ControlHeight + 2*drawer.Gap)
	area.CutTop(4)
	l.layoutList(c, area.Inset(drawer.RowMargin, 0))
	l.layoutFooter(c, footer)
	l.own.layout(c)
}

func (l *Tab) update(c *ui.Context, area ui.Rect) {
	l.reading.Poll()
	// Other programs change folders, so look again whenever the pointer comes back.
	entered := area.Contains(c.Input.Pointer)
	returned := entered && !l.entered && l.catalogue.scan == nil
	l.entered = entered
	kept, changed := l.own.poll()
	added := l.catalogue.update(l.host, changed || returned)
	if kept || added != "" {
		l.reveal(added)
	}
	l.previews.begin(thumbnail.LookOf(c, thumbnailSide, thumbnailSide, l.host.Theme()))
}

// reveal clears the search and scrolls to a folder's heading or, for "", to the top.
func (l *Tab) reveal(folder string) {
	l.search.SetText("")
	l.catalogue.search("")
	l.list = ui.List{}
	for i, r := range l.catalogue.rows {
		if folder == "" || r.section.folder == folder {
			l.list.Current = i
			return
		}
		l.list.Offset += l.rowHeight(i)
	}
}

func (l *Tab) rowHeight(i int) float32 {
	if l.catalogue.rows[i].item == nil {
		return 30
	}
	return thumbnailSide + drawer.Gap
}

func (l *Tab) layoutList(c *ui.Context, area ui.Rect) {
	rows := l.catalogue.rows
	if len(rows) == 0 {
		drawer.NoRows(c, area, "No pattern matches.")
		return
	}
	if c.Focused(listID) && l.list.Current < len(rows) && rows[l.list.Current].item != nil {
		l.takeKeys(c, rows[l.list.Current].item)
	}
	chosen := c.List(listID, area, &l.list, ui.Rows{
		Count:  len(rows),
		Height: l.rowHeight,
		Skip:   func(i int) bool { return rows[i].item == nil },
		Draw: func(i int, r ui.Rect, current bool) {
			if rows[i].item == nil {
				l.drawHeading(c, rows[i], r.Inset(drawer.Margin-drawer.RowMargin, 0))
				return
			}
			l.drawItem(c, rows[i], r, current)
		},
	})
	if chosen >= 0 {
		l.choose(c, rows[chosen].item, l.host.Stamp)
	}
}

// takeKeys gives the list's row the keys that the list itself has no use for.
func (l *Tab) takeKeys(c *ui.Context, it *item) {
	switch {
	case c.Take("Shift+Enter"):
		l.choose(c, it, l.host.OpenAlone)
	case l.canFind() && c.Take("Ctrl+Enter"):
		l.find(c, it)
	}
}

func (l *Tab) drawHeading(c *ui.Context, r row, area ui.Rect) {
	if r.remark {
		c.Text(area, r.section.remark, ui.Small, c.Palette.Muted, ui.Left)
		return
	}
	area.CutTop(6)
	if r.section.folder != "" && r.section != &l.catalogue.own {
		area.CutRight(4)
		remove := ui.Button{ID: ui.ID("library.forget." + r.section.folder), Icon: icons.NavigationClose, IconSize: 14, Tip: "Stop listing this folder"}
		if c.Button(area.CutRight(24), remove) {
			l.host.RemoveFolder(r.section.folder)
		}
	}
	c.Heading(area, r.section.title)
}

func (l *Tab) drawItem(c *ui.Context, r row, area ui.Rect, current bool) {
	it := r.item
	id := ui.ID("library.item." + it.entry.ID + it.path)
	preview := l.previews.get(*it)
	inner := area.Inset(drawer.Margin-drawer.RowMargin, drawer.Gap/2)
	l.previews.look.Draw(c, inner.CutLeft(thumbnailSide), preview.picture)
	inner.CutLeft(drawer.Margin)
	inner.CutRight(4)
	parts := drawer.Row{Area: area, Details: inner.Centred(inner.W, 40)}
	parts.Title = parts.Details.CutTop(drawer.TitleHeight)
	current = current || c.Focused(id+".open") || c.Focused(id+".find") || c.Focused(id+".delete")
	button := func(b ui.Button) bool {
		b.IconSize = 16
		return c.Button(parts.Title.CutRight(24).Centred(24, 24), b)
	}
	if current && button(ui.Button{ID: id + ".open", Icon: icons.ActionOpenInNew, Tip: "Open it alone", Keys: "Shift+Enter"}) {
		l.choose(c, it, l.host.OpenAlone)
	}
	if current && l.canFind() && button(ui.Button{ID: id + ".find", Icon: icons.ActionSearch, Tip: "Find its copies in the pattern", Keys: "Ctrl+Enter"}) {
		l.find(c, it)
	}
	if current && r.section == &l.catalogue.own && button(ui.Button{ID: id + ".delete", Icon: icons.ActionDelete, Tip: "Delete it from the library"}) {
		l.own.askToDelete(*it)
	}
	subtitle := strings.Trim(it.entry.Summary+" · "+preview.detail, " ·")
	if it.entry.Summary != "" && c.TextWidth(subtitle, ui.Small) > parts.Details.W {
		subtitle = it.entry.Summary
	}
	parts.Describe(c, listID, current, it.entry.Name, subtitle)
}

func (l *Tab) canFind() bool { return l.Find != nil && !l.host.Snapshot().Empty() }

func (l *Tab) find(c *ui.Context, it *item) {
	l.choose(c, it, func(p pattern.Pattern) { l.Find(p.Snapshot, it.entry.Name) })
}

func (l *Tab) layoutFooter(c *ui.Context, area ui.Rect) {
	c.Divider(area)
	clicked := drawer.ButtonRow(c, area.Inset(drawer.Margin, drawer.Gap),
		ui.Button{ID: "library.keep", Label: "Add selection", Kind: ui.Outlined, Tip: "Keep the selected cells in the library"},
		ui.Button{ID: "library.folder", Label: "Add folder…", Kind: ui.Outlined, Tip: "List a folder of pattern files here"})
	if clicked >= 0 {
		[]func(){l.AddSelection, l.host.AddFolder}[clicked]()
	}
}

// choose reads a pattern and hands it to use, giving the keyboard back to the
// canvas so that the stamp can be turned at once.
func (l *Tab) choose(c *ui.Context, it *item, use func(pattern.Pattern)) {
	c.Focus("")
	folders := l.host.CommonRuleFolders()
	l.reading.Start(l.host.Budget(), "Reading "+it.entry.Name+"…", func(ctx context.Context, share task.Share) func() {
		p, err := it.read(ctx, share.Memory, folders)
		if _, missing := errors.AsType[*pattern.MissingRuleError](err); missing || isCollection(p) {
			return func() { l.host.OpenFile(it.path) }
		}
		if err != nil {
			return func() { l.host.Fail(err) }
		}
		return func() { use(p) }
	})
}

// Busy describes the reading of a chosen pattern, if one is under way.
func (l *Tab) Busy() (ui.Task, bool) {
	l.reading.Poll()
	return l.reading.Busy()
}

// Cancel gives that reading up, and reports whether there was any.
func (l *Tab) Cancel() bool { return l.reading.Cancel() }

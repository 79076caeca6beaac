package drawer

import (
	"context"
	"errors"
	"slices"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/task"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/pattern"
)

// Library is the tab of patterns to stamp or open.
type Library struct {
	// Find, if not nil, looks for the copies of a pattern.
	Find func(object life.Snapshot, name string)

	host      Host
	catalogue catalogue
	previews  previews
	keeper    keeper
	search    ui.Field
	list      ui.List
	reading   *task.Task[func()] // reads a chosen pattern, and returns what to do with it
	chosen    string             // the name of that pattern
	entered   bool               // the pointer was over the tab in the last tick
}

const (
	searchID      ui.ID = "library.search"
	listID        ui.ID = "library.list"
	thumbnailSide       = 52
)

// NewLibrary returns the tab for a window. It reads no pattern until it is shown.
func NewLibrary(host Host) *Library {
	return &Library{host: host, keeper: keeper{host: host}, previews: previews{budget: host.Budget(), ruleFolders: host.CommonRuleFolders()}, search: ui.Field{Hint: "Search patterns"}}
}

// FocusSearch gives the keyboard to the search field, where typing replaces the last query.
func (l *Library) FocusSearch(c *ui.Context) {
	c.Focus(searchID)
	l.search.SelectAll()
}

// AddSelection asks for a name under which to keep the selection. The tab must be showing.
func (l *Library) AddSelection() { l.keeper.askToKeep() }

// Close stops the reading of files.
func (l *Library) Close() {
	l.catalogue.scan.Cancel()
	l.catalogue.gollyScan.Cancel()
	l.reading.Cancel()
	l.previews.close()
}

// Layout declares the tab.
func (l *Library) Layout(c *ui.Context, area ui.Rect) {
	l.update(c, area)
	area.CutTop(gap)
	typed := c.Field(searchID, area.CutTop(controlHeight).Inset(margin, 0), &l.search)
	if typed.Changed {
		l.catalogue.search(l.search.Text())
		l.list = ui.List{}
	}
	if first := slices.IndexFunc(l.catalogue.rows, func(r row) bool { return r.item != nil }); typed.Entered && first >= 0 {
		l.choose(c, l.catalogue.rows[first].item, l.host.Stamp)
	}
	footer := area.CutBottom(controlHeight + 2*gap)
	area.CutTop(4)
	l.layoutList(c, area.Inset(rowMargin, 0))
	l.layoutFooter(c, footer)
	l.keeper.layout(c)
}

func (l *Library) update(c *ui.Context, area ui.Rect) {
	l.pollReading()
	// Other programs change folders, so look again whenever the pointer comes back.
	entered := area.Contains(c.Input.Pointer)
	returned := entered && !l.entered && l.catalogue.scan == nil
	l.entered = entered
	kept, changed := l.keeper.poll()
	added := l.catalogue.update(l.host, changed || returned)
	if kept || added != "" {
		l.reveal(added)
	}
	l.previews.begin(lookOf(c, thumbnailSide, l.host.Theme()))
}

// reveal clears the search and scrolls to a folder's heading or, for "", to the top.
func (l *Library) reveal(folder string) {
	l.search.SetText("")
	l.catalogue.search("")
	l.list = ui.List{}
	for i, r := range l.catalogue.rows {
		if folder == "" || r.shelf.folder == folder {
			l.list.Current = i
			return
		}
		l.list.Offset += l.rowHeight(i)
	}
}

func (l *Library) rowHeight(i int) float32 {
	if l.catalogue.rows[i].item == nil {
		return 30
	}
	return thumbnailSide + gap
}

func (l *Library) layoutList(c *ui.Context, area ui.Rect) {
	rows := l.catalogue.rows
	if len(rows) == 0 {
		c.Text(area.CutTop(60), "No pattern matches.", ui.Small, c.Palette.Muted, ui.Centre)
		return
	}
	if c.Focused(listID) && l.list.Current < len(rows) && rows[l.list.Current].item != nil && c.Take("Shift+Enter") {
		l.choose(c, rows[l.list.Current].item, l.host.OpenAlone)
	}
	if c.Focused(listID) && l.list.Current < len(rows) && rows[l.list.Current].item != nil && l.canFind() && c.Take("Ctrl+Enter") {
		l.find(c, rows[l.list.Current].item)
	}
	chosen := c.List(listID, area, &l.list, ui.Rows{
		Count:  len(rows),
		Height: l.rowHeight,
		Skip:   func(i int) bool { return rows[i].item == nil },
		Draw: func(i int, r ui.Rect, current bool) {
			if rows[i].item == nil {
				l.drawHeading(c, rows[i], r.Inset(margin-rowMargin, 0))
				return
			}
			// The list does not count the pointer as on a row while it is over the row's buttons.
			pointed := r.Intersect(area).Contains(c.Input.Pointer) && c.Input.Pointer.X < area.Right()-10 && !c.Modal()
			l.drawItem(c, rows[i], r, current || pointed)
		},
	})
	if chosen >= 0 {
		l.choose(c, rows[chosen].item, l.host.Stamp)
	}
}

func (l *Library) drawHeading(c *ui.Context, r row, area ui.Rect) {
	if r.remark {
		c.Text(area, r.shelf.remark, ui.Small, c.Palette.Muted, ui.Left)
		return
	}
	area.CutTop(6)
	if r.shelf.folder != "" && r.shelf != &l.catalogue.own {
		area.CutRight(4)
		remove := ui.Button{ID: ui.ID("library.forget." + r.shelf.folder), Icon: icons.NavigationClose, IconSize: 14, Tip: "Stop listing this folder"}
		if c.Button(area.CutRight(24), remove) {
			l.host.RemoveFolder(r.shelf.folder)
		}
	}
	c.Heading(area, r.shelf.title)
}

func (l *Library) drawItem(c *ui.Context, r row, area ui.Rect, current bool) {
	it := r.item
	id := ui.ID("library.item." + it.entry.ID + it.path)
	preview := l.previews.get(*it)
	area = area.Inset(margin-rowMargin, gap/2)
	l.previews.look.draw(c, area.CutLeft(thumbnailSide), preview.picture)
	area.CutLeft(margin)
	area.CutRight(4)
	text := area.Centred(area.W, 40)
	title := text.CutTop(21)
	current = current || c.Focused(id+".open") || c.Focused(id+".find") || c.Focused(id+".delete")
	button := func(b ui.Button) bool {
		b.IconSize = 16
		return c.Button(title.CutRight(24).Centred(24, 24), b)
	}
	if current && button(ui.Button{ID: id + ".open", Icon: icons.ActionOpenInNew, Tip: "Open it alone", Keys: "Shift+Enter"}) {
		l.choose(c, it, l.host.OpenAlone)
	}
	if current && l.canFind() && button(ui.Button{ID: id + ".find", Icon: icons.ActionSearch, Tip: "Find its copies in the pattern", Keys: "Ctrl+Enter"}) {
		l.find(c, it)
	}
	if current && r.shelf == &l.catalogue.own && button(ui.Button{ID: id + ".delete", Icon: icons.ActionDelete, Tip: "Delete it from the library"}) {
		l.keeper.askToDelete(*it)
	}
	c.Text(title, it.entry.Name, ui.Body, c.Palette.Text, ui.Left)
	subtitle := strings.Trim(it.entry.Summary+" · "+preview.detail, " ·")
	if it.entry.Summary != "" && c.TextWidth(subtitle, ui.Small) > text.W {
		subtitle = it.entry.Summary
	}
	c.Text(text, subtitle, ui.Small, c.Palette.Muted, ui.Left)
}

func (l *Library) canFind() bool { return l.Find != nil && !l.host.Snapshot().Empty() }

func (l *Library) find(c *ui.Context, it *item) {
	l.choose(c, it, func(p pattern.Pattern) { l.Find(p.Snapshot, it.entry.Name) })
}

func (l *Library) layoutFooter(c *ui.Context, area ui.Rect) {
	c.Divider(area)
	keep, folder := halves(c, area.Inset(margin, gap),
		ui.Button{ID: "library.keep", Label: "Add selection", Kind: ui.Outlined, Tip: "Keep the selected cells in the library"},
		ui.Button{ID: "library.folder", Label: "Add folder…", Kind: ui.Outlined, Tip: "List a folder of pattern files here"})
	if keep {
		l.AddSelection()
	}
	if folder {
		l.host.AddFolder()
	}
}

// choose reads a pattern and hands it to use, giving the keyboard back to the
// canvas so that the stamp can be turned at once.
func (l *Library) choose(c *ui.Context, it *item, use func(pattern.Pattern)) {
	c.Focus("")
	l.reading.Cancel()
	l.chosen = it.entry.Name
	folders := l.host.CommonRuleFolders()
	l.reading = task.Spend(l.host.Budget(), task.Asked, func(ctx context.Context, share task.Share) func() {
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

func (l *Library) pollReading() {
	if use, done := l.reading.Poll(); done {
		l.reading = nil
		use()
	}
}

// Busy describes the reading of a chosen pattern, if one is under way.
func (l *Library) Busy() (ui.Task, bool) {
	l.pollReading()
	return ui.Task{Label: "Reading " + l.chosen + "…", Share: -1, Cancel: func() { l.Cancel() }}, l.reading != nil
}

// Cancel gives that reading up, and reports whether there was any.
func (l *Library) Cancel() bool {
	was := l.reading != nil
	l.reading.Cancel()
	l.reading = nil
	return was
}

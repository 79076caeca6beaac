package searchtab

import (
	"path/filepath"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/soups"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/drawer"
)

// Archive is the dialog of earlier searches.
type Archive struct {
	Searcher *soups.Searcher
	// Choose is told of the search to open, and Discard of one that may be deleted after a question.
	Choose, Discard func(soups.Earlier)

	open bool
	list ui.List
}

const archiveID ui.ID = "search.earlier"

// Open shows the dialog.
func (a *Archive) Open() {
	a.open, a.list = true, ui.List{}
	a.Searcher.List()
}

// Active reports whether it is showing.
func (a *Archive) Active() bool { return a.open }

// Layout shows it.
func (a *Archive) Layout(c *ui.Context) {
	all, chosen := a.Searcher.Earlier(), -1
	if _, shown := c.Find(archiveID); !shown && len(all) > 0 {
		c.Focus(archiveID)
	}
	box := ui.Dialog{Title: "Earlier soup searches", Width: 480, Height: 6 * drawer.RowHeight, MinHeight: 2 * drawer.RowHeight}
	outcome := c.Dialog(box, func(body ui.Rect) {
		if all != nil && len(all) == 0 {
			c.Text(body, "Each search is kept here once it has run.", ui.Body, c.Palette.Muted, ui.Centre)
		}
		if c.Focused(archiveID) && a.list.Current >= 0 && a.list.Current < len(all) && c.Take("Delete", "Backspace") {
			a.Discard(all[a.list.Current])
		}
		chosen = c.List(archiveID, body.Inset(-drawer.RowMargin, 0), &a.list, ui.Rows{
			Count:  len(all),
			Height: func(int) float32 { return drawer.RowHeight },
			Draw:   func(i int, r ui.Rect, _ bool) { a.drawRow(c, all[i], r.Inset(drawer.RowMargin, drawer.Gap/2)) },
		})
	})
	a.open = outcome == ui.StillOpen && chosen < 0
	if chosen >= 0 {
		a.Choose(all[chosen])
	}
}

func (a *Archive) drawRow(c *ui.Context, e soups.Earlier, r ui.Rect) {
	r.CutRight(4)
	remove := ui.Button{ID: archiveID + ui.ID(e.Path), Icon: icons.ActionDelete, IconSize: 16, Tip: "Delete this search", Keys: "Delete"}
	if c.Button(r.CutRight(28).Centred(28, 28), remove) {
		a.Discard(e)
	}
	r.CutRight(drawer.Gap)
	title := describe(e.Soups)
	detail := text.Count(e.Count, "soup") + ", " + text.Count(e.Kinds, "kind") + " of object"
	when := e.Time.Format("2 Jan 2006, 15:04")
	if e.Err != nil {
		title, detail = filepath.Base(e.Path), "cannot be read"
	}
	if e.Open {
		when = "open now"
	}
	c.Text(r.CutTop(drawer.TitleHeight), title, ui.Body, c.Palette.Text, ui.Left)
	c.Text(r.CutRight(c.TextWidth(when, ui.Small)+drawer.Gap), when, ui.Small, c.Palette.Muted, ui.Right)
	c.Text(r, detail, ui.Small, c.Palette.Muted, ui.Left)
}

package searchtab

import (
	"slices"
	"time"

	"lifescope/game/internal/search"
	"lifescope/game/internal/soups"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/drawer"
	"lifescope/game/internal/view/thumbnail"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/render"
)

const (
	filterID ui.ID = "search.filter"
	listID   ui.ID = "search.list"

	// aimTime is how long rows keep their places after the pointer has moved among them, so that a click hits what it was aimed at.
	aimTime = 2 * time.Second
)

// The lists.
const (
	objectsPane = iota
	soupsPane
)

// table is the live list of results.
type table struct {
	results *soups.Results
	ordered *soups.Results // from which rows has its order
	rows    []soups.Row

	pane       int
	filter     ui.Field
	entered    bool // Enter was pressed in the filter
	list       ui.List
	thumbnails thumbnail.Cache[string] // by key

	pointer ui.Point
	aimedAt time.Time
}

func newTable() table { return table{filter: ui.Field{Hint: "Filter"}} }

// follow takes in the latest results, and reports whether they are of another search.
func (t *table) follow(c *ui.Context, results *soups.Results) (another bool) {
	another = t.results == nil || results.Soups != t.results.Soups || results.Count < t.results.Count
	if another {
		*t = newTable()
	}
	t.results = results
	if t.ordered != results && (len(t.rows) == 0 || c.Input.Now.Sub(t.aimedAt) >= aimTime) {
		t.order(c.Focused(listID))
	}
	return another
}

// order lists the rows afresh. If it is held, the keyboard stays on its row, at the same height, as others come and go.
func (t *table) order(held bool) {
	current := ""
	if held && t.list.Current >= 0 && t.list.Current < len(t.rows) {
		current = t.rows[t.list.Current].Key
	}
	t.ordered, t.rows = t.results, soups.Matching(t.all(), t.filter.Text())
	if at := slices.IndexFunc(t.rows, func(row soups.Row) bool { return row.Key == current }); at >= 0 {
		if t.list.Offset > 0 {
			t.list.Offset += float32(at-t.list.Current) * drawer.RowHeight
		}
		t.list.Current = at
	}
}

func (t *table) all() []soups.Row {
	if t.pane == soupsPane {
		return t.results.Whole
	}
	return t.results.Finds
}

// focused returns the row that the keyboard is on, if the list has it.
func (t *table) focused(c *ui.Context) (soups.Row, bool) {
	if !c.Focused(listID) || c.Modal() || t.list.Current < 0 || t.list.Current >= len(t.rows) {
		return soups.Row{}, false
	}
	return t.results.Latest(t.rows[t.list.Current]), true
}

func (t *table) layoutFilters(c *ui.Context, r ui.Rect) {
	switched := c.Choice("search.pane", r.CutLeft(132), []string{"Objects", "Soups"}, &t.pane)
	r.CutLeft(drawer.Gap)
	if c.Focused(filterID) && len(t.rows) > 0 && c.Take("Down") {
		c.Focus(listID)
	}
	typed := c.Field(filterID, r, &t.filter)
	if !c.Focused(filterID) {
		c.Tip(filterID, r, "A name, an apgcode or a class: pulsar, xq, period 3, growth", "")
	}
	if typed.Changed || switched {
		t.list = ui.List{}
		t.order(false)
	}
	t.entered = typed.Entered
}

// layout declares the list, and returns any row that was clicked or entered.
func (t *table) layout(c *ui.Context, area ui.Rect, theme render.Theme, chosenKey string) (soups.Row, bool) {
	switch in := c.Input; {
	case !area.Contains(in.Pointer):
		t.aimedAt = time.Time{}
	case in.Pointer != t.pointer || in.Down != 0 || in.Wheel != ui.Point{}:
		t.aimedAt = in.Now
	}
	t.pointer = c.Input.Pointer
	if len(t.rows) == 0 {
		notice := "Nothing has been found yet."
		if len(t.all()) > 0 {
			notice = "Nothing fits the filter."
		}
		drawer.NoRows(c, area, notice)
		return soups.Row{}, false
	}
	chosen := c.List(listID, area, &t.list, ui.Rows{
		Count:  len(t.rows),
		Height: func(int) float32 { return drawer.RowHeight },
		Draw: func(i int, r ui.Rect, current bool) {
			if t.rows[i].Key == chosenKey {
				drawer.MarkChosen(c, r)
			}
			t.drawRow(c, t.results.Latest(t.rows[i]), r, theme, current)
		},
	})
	if t.entered {
		chosen, t.list = 0, ui.List{}
		c.Focus(listID)
	}
	if chosen < 0 {
		return soups.Row{}, false
	}
	return t.results.Latest(t.rows[chosen]), true
}

// cellsOf returns a row's object or, where the code has no cells, its first soup.
func cellsOf(from search.Soups, row soups.Row) life.Snapshot {
	cells, err := pattern.ParseApgcode(row.Apgcode)
	if err != nil || cells.Empty() {
		cells, _ = search.Soup(from.Seed(row.Samples[0]), from.Symmetry) // The search has checked its symmetry.
	}
	return life.Snapshot{Shape: cells, Rule: from.Rule}
}

func (t *table) drawRow(c *ui.Context, row soups.Row, r ui.Rect, theme render.Theme, current bool) {
	parts := drawer.RowIn(r)
	t.thumbnails.Draw(c, parts.Well, theme, row.Key, func() life.Snapshot { return cellsOf(t.results.Soups, row) })
	if row.Apgcode != "" {
		parts.Count(c, text.Commas(row.Count), ui.Strong, c.Palette.Text)
	}
	details := row.Class
	if row.Name != "" && row.Apgcode != "" {
		details = row.Apgcode
	}
	parts.Describe(c, listID, current, row.Title(), details)
}

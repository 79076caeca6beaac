// Package outcomes lists what the floating paste can make, at the places and times around it. The list takes the
// Inspector's place in the drawer while there is a paste, and a click moves the paste to a result.
package outcomes

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/collision"
	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/drawer"
	"lifescope/game/internal/view/thumbnail"
	"lifescope/life"
)

const (
	filterID = "outcomes.filter"
	listID   = "outcomes.list"
)

// Host is the window, as the list sees it.
type Host interface {
	drawer.Host
	Snapshot() life.Snapshot
}

// List shows the outcomes.
type List struct {
	// SetAside leaves the Inspector to its other work, until there is no paste.
	SetAside bool

	host    Host
	editor  func() *editor.Editor
	search  search
	applies bool
	running bool

	filter    ui.Field
	survivors bool // only the results in which the target survives
	rows      []collision.Outcome
	filtered  int // the version of the search that rows are from
	list      ui.List
	// The way last visited: the key of its outcome, or "", and its place among the ways.
	chosen string
	way    int

	pictures thumbnail.Cache[string] // by key
}

// New returns the list for a window.
func New(host Host, editor func() *editor.Editor) *List {
	return &List{host: host, editor: editor, filter: ui.Field{Hint: "Filter: block, glider, nothing…"}}
}

// Update is called in every tick. The search runs only while the Inspector is in sight and the pattern is paused.
func (o *List) Update(now time.Time, inSight, paused bool) {
	ed, pattern := o.editor(), o.host.Snapshot()
	paste, _ := ed.Ghost()
	o.SetAside = o.SetAside && ed.Floating()
	o.applies = ed.Floating() && !o.SetAside && !pattern.Empty() && !paste.Shape.Empty()
	o.running = !paused
	if !o.applies || !inSight || !paused {
		o.Close()
	} else if o.search.update(now, question{pattern, paste}, ed, o.host.Budget()) {
		o.chosen, o.list = "", ui.List{}
		o.pictures.Clear()
	}
}

// Applies reports whether there is a paste to list the outcomes of.
func (o *List) Applies() bool { return o.applies }

// Close stops the search.
func (o *List) Close() {
	o.search.forget()
	o.rows = nil
}

// Focus gives the filter the keyboard.
func (o *List) Focus(c *ui.Context) {
	o.filter.SelectAll()
	c.Focus(filterID)
}

// Layout declares the list.
func (o *List) Layout(c *ui.Context, area ui.Rect) {
	area.CutTop(drawer.Gap)
	o.layoutHeading(c, area.CutTop(46).Inset(drawer.Margin, 0))
	entered := o.layoutFilters(c, &area)
	if notice := o.notice(); notice != "" {
		area.CutTop(drawer.Gap)
		drawer.Explain(c, area, notice)
		return
	}
	footer := area.CutBottom(drawer.ControlHeight + drawer.Gap)
	chosen := c.List(listID, area.Inset(drawer.RowMargin, 0), &o.list, ui.Rows{
		Count:  len(o.rows),
		Height: func(int) float32 { return drawer.RowHeight },
		Draw:   func(i int, row ui.Rect, current bool) { o.drawRow(c, o.rows[i], row, current) },
	})
	if entered && len(o.rows) > 0 {
		chosen, o.list = 0, ui.List{}
		c.Focus(listID)
	}
	if chosen >= 0 {
		o.visit(o.rows[chosen], 1)
	}
	o.layoutFooter(c, footer)
}

func (o *List) layoutHeading(c *ui.Context, r ui.Rect) {
	s := &o.search
	bar, top := r.CutBottom(6), r.CutTop(22)
	counts := text.Count(s.Tried, "placement") + ", " + text.Count(len(s.Outcomes), "different result")
	switch {
	case s.task != nil:
		stop := ui.Button{ID: "outcomes.stop", Label: "Stop", Tip: "Stop trying, and keep what has been found"}
		if c.Button(top.CutRight(c.ButtonWidth(stop)), stop) {
			s.stop()
		}
		share := -1.0
		if s.Tried > 0 && s.Tried < s.Placements {
			share = float64(s.Tried) / float64(s.Placements)
		}
		c.Progress(bar.CutTop(2), share)
	case s.stopped:
		c.Text(top, "stopped", ui.Small, c.Palette.Muted, ui.Right)
	}
	c.Text(top, "Outcomes nearby", ui.Strong, c.Palette.Text, ui.Left)
	if s.Tried > 0 {
		c.Text(r, counts, ui.Small, c.Palette.Muted, ui.Left)
	}
}

// layoutFilters brings the rows up to date, and reports whether Enter was pressed in the field.
func (o *List) layoutFilters(c *ui.Context, area *ui.Rect) (entered bool) {
	if c.Focused(filterID) && len(o.rows) > 0 && c.Take("Down") {
		c.Focus(listID)
	}
	typed := c.Field(filterID, area.CutTop(drawer.ControlHeight).Inset(drawer.Margin, 0), &o.filter)
	label := "The target survives"
	if o.search.PasteStays {
		label = "The target (the paste) survives"
	}
	ticked := c.Checkbox("outcomes.survivors", area.CutTop(drawer.ControlHeight).Inset(drawer.Margin, 2), label, &o.survivors)
	if typed.Changed || ticked {
		o.list = ui.List{}
	} else if o.filtered == o.search.version {
		return typed.Entered
	}
	current := ""
	if o.list.Current > 0 && o.list.Current < len(o.rows) {
		current = o.rows[o.list.Current].Key
	}
	o.filtered = o.search.version
	o.rows = slices.DeleteFunc(slices.Clone(o.search.Outcomes), func(row collision.Outcome) bool {
		survives := row.TargetSurvives && !o.search.PasteStays || row.PasteSurvives && o.search.PasteStays
		return o.survivors && !survives || !matches(row, o.filter.Text())
	})
	o.list.Current = max(o.row(current), 0) // The keyboard stays on its row as others arrive.
	return typed.Entered
}

func (o *List) row(key string) int {
	return slices.IndexFunc(o.rows, func(row collision.Outcome) bool { return row.Key == key })
}

// notice says why there is no list, or is "".
func (o *List) notice() string {
	s := &o.search
	switch {
	case o.running:
		return "Pause the pattern to see what the paste can make."
	case s.err != nil:
		return text.Sentence(s.err) + "."
	case len(o.rows) > 0:
		return ""
	case s.task != nil:
		return "Trying the places and timings around the paste…"
	case s.searching():
		return "Rest the paste near other cells."
	case len(s.Outcomes) > 0:
		return "No result fits the filter."
	case s.stopped:
		return "Nothing had been found. Move the paste to try again."
	}
	return "No placement here starts apart from the other cells and meets them within " + text.Count(s.Approach, "generation") + ". Move or turn the paste."
}

func (o *List) drawRow(c *ui.Context, outcome collision.Outcome, row ui.Rect, current bool) {
	way, count, colour := outcome.Ways[0], text.Commas(len(outcome.Ways)), c.Palette.Muted
	if outcome.Key == o.chosen {
		drawer.MarkChosen(c, row)
		way, colour = outcome.Ways[min(o.way, len(outcome.Ways)-1)], c.Palette.Accent
	}
	parts := drawer.RowIn(row)
	o.pictures.Draw(c, parts.Well, o.host.Theme(), outcome.Key, func() life.Snapshot {
		return life.Snapshot{Shape: outcome.Picture, Rule: o.search.asked.pattern.Rule}
	})
	parts.Count(c, count, ui.Body, colour)
	sorts := len(outcome.Objects) + len(outcome.Eaten)
	whole := titleOf(outcome, sorts)
	title := whole
	for shown := min(sorts-1, 2); shown > 0 && c.TextWidth(title, ui.Body) > parts.Title.W; shown-- {
		title = titleOf(outcome, shown)
	}
	c.Text(parts.Title, title, ui.Body, c.Palette.Text, ui.Left)
	c.Text(parts.Details, detailOf(outcome, way), ui.Small, c.Palette.Muted, ui.Left)
	if current && c.TextWidth(whole, ui.Body) > parts.Title.W {
		c.Tip(listID, row, whole, "")
	}
}

// visit moves the paste to the first way of an outcome or, if it is at one of them, some ways on.
func (o *List) visit(outcome collision.Outcome, step int) {
	if outcome.Key == o.chosen {
		o.way = (o.way + step + len(outcome.Ways)) % len(outcome.Ways)
	} else {
		o.chosen, o.way = outcome.Key, 0
	}
	o.search.visit(o.editor(), outcome.Ways[o.way])
	// Not every way has been timed, and the others take about as long.
	slowest := slices.MaxFunc(outcome.Ways, func(a, b collision.Way) int { return cmp.Compare(a.Time, b.Time) })
	if outcome.Settled {
		o.editor().PreviewUpTo(slowest.Time + outcome.Period)
	}
}

func (o *List) layoutFooter(c *ui.Context, r ui.Rect) {
	c.Divider(r)
	r = r.Inset(drawer.Margin, drawer.Gap/2)
	row := o.row(o.chosen)
	if row < 0 {
		c.Text(r, "Click a result to move the paste there.", ui.Small, c.Palette.Muted, ui.Left)
		return
	}
	outcome := o.rows[row]
	single := len(outcome.Ways) == 1
	if c.Button(r.CutLeft(drawer.ControlHeight), ui.Button{ID: "outcomes.previous", Icon: icons.NavigationChevronLeft, Tip: "Previous way", Disabled: single}) {
		o.visit(outcome, -1)
	}
	which := fmt.Sprintf("way %s of %s", text.Commas(min(o.way+1, len(outcome.Ways))), text.Commas(len(outcome.Ways)))
	c.Text(r.CutLeft(104), which, ui.Small, c.Palette.Muted, ui.Centre)
	if c.Button(r.CutLeft(drawer.ControlHeight), ui.Button{ID: "outcomes.next", Icon: icons.NavigationChevronRight, Tip: "Next way", Disabled: single}) {
		o.visit(outcome, 1)
	}
	place := ui.Button{ID: "outcomes.place", Label: "Place", Kind: ui.Primary, Tip: "Place the paste where it is"}
	if c.Button(r.CutRight(c.ButtonWidth(place)), place) {
		o.editor().Place()
	}
}

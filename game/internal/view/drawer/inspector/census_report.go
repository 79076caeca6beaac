package inspector

import (
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/drawer"
	"lifescope/game/internal/view/thumbnail"
	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// censusReport shows a census, and visits its objects one by one.
type censusReport struct {
	verdict
	rows       []censusRow
	rule       rule.Rule
	generation int64 // at which the places are right
	asText     func() string
	countAll   func() // nil unless it is of a selection

	list     ui.List
	pictures thumbnail.Cache[int] // by row
	// The object last visited: its row, or -1, and which of that row's places.
	row, place int
}

// censusRow is one sort of object or, with no shape, all that is active.
type censusRow struct {
	title, class, apgcode string
	shape                 life.Shape
	places                []plane.Rect
}

func rowsOf(objects []analysis.Tally) (rows []censusRow) {
	for _, t := range objects {
		row := censusRow{text.Capital(wording.Title(t)), wording.Class(t.Identity), t.Apgcode, t.Shape, t.Places}
		if t.Name == "" && t.Apgcode != "" {
			row.title = "Unnamed"
		}
		rows = append(rows, row)
	}
	return rows
}

func newCensusReport(census analysis.Census) *censusReport {
	r := &censusReport{rows: rowsOf(census.Objects), rule: census.Final.Rule, generation: census.Final.Generation, row: -1}
	r.headline, r.detail = wording.Census(census)
	r.asText = func() string { return wording.CensusReport(census) }
	return r
}

func newInventoryReport(in analysis.Inventory, of rule.Rule, countAll func()) *censusReport {
	r := &censusReport{rule: of, generation: in.Generation, countAll: countAll, row: -1}
	headline, detail := wording.Inventory(in)
	r.verdict = verdict{headline, text.Capital(detail)}
	r.asText = func() string { return wording.InventoryReport(in, of) }
	if len(in.Active) > 0 {
		active := censusRow{title: "Active regions", class: text.Count(wording.ActiveCells(in), "cell") + " in no object"}
		for _, region := range in.Active {
			active.places = append(active.places, region.Box)
		}
		r.rows = append(r.rows, active)
	}
	r.rows = append(r.rows, rowsOf(in.Objects)...)
	return r
}

const (
	censusListID ui.ID = "inspector.objects"
	// censusRowHeight has room for a third line, the apgcode.
	censusRowHeight = drawer.RowHeight + 14
)

func (r *censusReport) layout(c *ui.Context, area ui.Rect, host Host, current bool) {
	heading := area.CutTop(r.height(c, area.W-2*drawer.Margin-copyButtonWidth)+drawer.Gap).Inset(drawer.Margin, 0)
	firstLine := ui.Rect{X: heading.X, Y: heading.Y, W: heading.W, H: 24}
	copyButton(c, host, &firstLine, "inspector.text", "the census", r.asText)
	heading.CutRight(copyButtonWidth)
	r.verdict.layout(c, heading)
	if r.countAll != nil {
		all := ui.Button{ID: "inspector.all", Label: "Count the whole pattern", Kind: ui.Outlined}
		if c.Button(area.CutBottom(drawer.ControlHeight+2*drawer.Gap).Inset(drawer.Margin, drawer.Gap), all) {
			r.countAll()
		}
	}
	if len(r.rows) == 0 {
		return
	}
	if current && area.H > 3*censusRowHeight {
		footer := area.CutBottom(32)
		c.Divider(footer)
		c.Text(footer.Inset(drawer.Margin, 0), "Click a row to fly to the next one.", ui.Small, c.Palette.Muted, ui.Left)
	}
	chosen := c.List(censusListID, area.Inset(drawer.RowMargin, 0), &r.list, ui.Rows{
		Count:  len(r.rows),
		Height: func(int) float32 { return censusRowHeight },
		Draw:   func(i int, row ui.Rect, pointed bool) { r.drawRow(c, i, row, host, pointed) },
	})
	switch {
	case chosen >= 0 && current:
		r.visit(host, chosen)
	case chosen >= 0:
		host.Notify("The pattern has changed. Take a new census to visit its objects.")
	}
}

func (r *censusReport) drawRow(c *ui.Context, i int, area ui.Rect, host Host, pointed bool) {
	row := r.rows[i]
	if row.apgcode == "" {
		area = area.Centred(area.W, drawer.RowHeight)
	}
	parts := drawer.RowIn(area)
	r.pictures.Draw(c, parts.Well, host.Theme(), i, func() life.Snapshot { return life.Snapshot{Shape: row.shape, Rule: r.rule} })
	if row.shape.Empty() {
		c.Icon(parts.Well, icons.SocialWhatsHot, 22, c.Palette.Warning)
	}

	count, colour := text.Commas(len(row.places)), c.Palette.Text
	if i == r.row {
		count, colour = text.Commas(r.place+1)+" of "+count, c.Palette.Accent
	}
	parts.Count(c, count, ui.Strong, colour)
	code := parts.Details.CutBottom(parts.Details.H - ui.Small.LineHeight())
	parts.Describe(c, censusListID, pointed, row.title, row.class)
	if row.apgcode != "" && pointed {
		copyButton(c, host, &code, ui.ID(fmt.Sprint("inspector.copy.", i)), "the apgcode", func() string { return row.apgcode })
	}
	c.Text(code, row.apgcode, ui.Small, c.Palette.Muted, ui.Left)
}

// visit shows the next object of a row, at the generation for which its place is known.
func (r *censusReport) visit(host Host, row int) {
	places := r.rows[row].places
	if row == r.row {
		r.place = (r.place + 1) % len(places)
	} else {
		r.row, r.place = row, 0
	}
	host.GoTo(r.generation)
	host.FlyTo(places[r.place])
}

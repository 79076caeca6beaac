package drawer

import (
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/wording"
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
	look     look
	pictures map[int]*ui.Picture // by row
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
	tallySide   = 40
	tallyHeight = 56
)

func (r *censusReport) layout(c *ui.Context, area ui.Rect, host Host, current bool) {
	const copySide = 26
	heading := area.CutTop(r.height(c, area.W-2*margin-copySide)+gap).Inset(margin, 0)
	corner := heading.CutRight(copySide)
	r.verdict.layout(c, heading)
	button := ui.Button{ID: "inspector.text", Icon: icons.ContentContentCopy, IconSize: 15, Tip: "Copy the census as text"}
	if c.Clipboard != nil && c.Button(corner.CutTop(24), button) {
		c.Clipboard.Copy(r.asText())
		host.Notify("Copied the census.")
	}
	if r.countAll != nil {
		all := ui.Button{ID: "inspector.all", Label: "Count the whole pattern", Kind: ui.Outlined}
		if c.Button(area.CutBottom(controlHeight+2*gap).Inset(margin, gap), all) {
			r.countAll()
		}
	}
	if len(r.rows) == 0 {
		return
	}
	if now := lookOf(c, tallySide, host.Theme()); now != r.look {
		r.look, r.pictures = now, map[int]*ui.Picture{}
	}
	if current && area.H > 3*tallyHeight {
		footer := area.CutBottom(32)
		c.Divider(footer)
		c.Text(footer.Inset(margin, 0), "Click a row to fly to the next one.", ui.Small, c.Palette.Muted, ui.Left)
	}
	chosen := c.List("inspector.objects", area.Inset(rowMargin, 0), &r.list, ui.Rows{
		Count:  len(r.rows),
		Height: func(int) float32 { return tallyHeight + 4 },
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
	// The list does not count the pointer as on a row while it is over the row's button.
	pointed = pointed || area.Contains(c.Input.Pointer) && !c.Modal()
	area = area.Inset(margin-rowMargin, 2)
	r.drawPicture(c, i, area.CutLeft(tallySide).Centred(tallySide, tallySide))
	area.CutLeft(10)
	area.CutRight(6)
	if row.apgcode == "" {
		area = area.Centred(area.W, 40)
	}

	count, colour := text.Commas(len(row.places)), c.Palette.Text
	if i == r.row {
		count, colour = fmt.Sprintf("%s of %s", text.Commas(r.place+1), count), c.Palette.Accent
	}
	line := area.CutTop(21)
	c.Text(line.CutRight(c.TextWidth(count, ui.Strong)+gap), count, ui.Strong, colour, ui.Right)
	c.Text(line, row.title, ui.Body, c.Palette.Text, ui.Left)
	c.Text(area.CutTop(17), row.class, ui.Small, c.Palette.Muted, ui.Left)
	if row.apgcode != "" && pointed {
		copyButton(c, host, &area, ui.ID(fmt.Sprint("inspector.copy.", i)), "the apgcode", row.apgcode)
	}
	c.Text(area, row.apgcode, ui.Small, c.Palette.Muted, ui.Left)
}

func (r *censusReport) drawPicture(c *ui.Context, i int, well ui.Rect) {
	shape := r.rows[i].shape
	if r.pictures[i] == nil && !shape.Empty() {
		r.pictures[i] = r.look.thumbnail(r.rule, shape)
	}
	r.look.draw(c, well, r.pictures[i])
	if shape.Empty() {
		c.Icon(well, icons.SocialWhatsHot, 22, c.Palette.Warning)
	}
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

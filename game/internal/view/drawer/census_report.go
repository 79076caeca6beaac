package drawer

import (
	"fmt"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/wording"
	"lifescope/life/analysis"
)

// censusReport shows a census, and visits its objects one by one.
type censusReport struct {
	verdict
	census   analysis.Census
	list     ui.List
	look     look
	pictures map[int]*ui.Picture // by row
	// The object last visited: its row, or -1, and which of that row's places.
	row, place int
}

func newCensusReport(census analysis.Census) *censusReport {
	r := &censusReport{census: census, row: -1}
	r.headline, r.detail = wording.Census(census)
	return r
}

const tallySide = 40

func (r *censusReport) layout(c *ui.Context, area ui.Rect, host Host, current bool) {
	r.verdict.layout(c, area.CutTop(r.height(c, area.W-2*margin)+gap).Inset(margin, 0))
	if len(r.census.Objects) == 0 {
		return
	}
	if now := lookOf(c, tallySide, host.Theme()); now != r.look {
		r.look, r.pictures = now, map[int]*ui.Picture{}
	}
	if current {
		footer := area.CutBottom(32)
		c.Divider(footer)
		c.Text(footer.Inset(margin, 0), "Click a row to fly to the next one.", ui.Small, c.Palette.Muted, ui.Left)
	}
	chosen := c.List("inspector.objects", area.Inset(rowMargin, 0), &r.list, ui.Rows{
		Count:  len(r.census.Objects),
		Height: func(int) float32 { return tallySide + gap },
		Draw:   func(i int, row ui.Rect, _ bool) { r.drawRow(c, i, row) },
	})
	switch {
	case chosen >= 0 && current:
		r.visit(host, chosen)
	case chosen >= 0:
		host.Notify("The pattern has changed. Take a new census to visit its objects.")
	}
}

func (r *censusReport) drawRow(c *ui.Context, i int, row ui.Rect) {
	tally := r.census.Objects[i]
	if r.pictures[i] == nil {
		r.pictures[i] = r.look.thumbnail(r.census.Final.Rule, tally.Shape)
	}
	row = row.Inset(margin-rowMargin, gap/2)
	r.look.draw(c, row.CutLeft(tallySide), r.pictures[i])
	row.CutLeft(10)
	row.CutRight(6)

	count, colour := text.Commas(len(tally.Places)), c.Palette.Text
	if i == r.row {
		count, colour = fmt.Sprintf("%s of %s", text.Commas(r.place+1), count), c.Palette.Accent
	}
	title := wording.Title(tally)
	if title != tally.Apgcode {
		title = text.Capital(title)
	}
	line := row.CutTop(21)
	c.Text(line.CutRight(c.TextWidth(count, ui.Strong)+gap), count, ui.Strong, colour, ui.Right)
	c.Text(line, title, ui.Body, c.Palette.Text, ui.Left)
	c.Text(row, wording.Class(tally.Identity), ui.Small, c.Palette.Muted, ui.Left)
}

// visit shows the next object of a row, at the generation for which its place is known.
func (r *censusReport) visit(host Host, row int) {
	places := r.census.Objects[row].Places
	if row == r.row {
		r.place = (r.place + 1) % len(places)
	} else {
		r.row, r.place = row, 0
	}
	host.GoTo(r.census.Final.Generation)
	host.FlyTo(places[r.place])
}

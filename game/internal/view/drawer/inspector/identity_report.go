package inspector

import (
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/drawer"
	"lifescope/game/internal/view/periods"
	"lifescope/game/internal/view/thumbnail"
	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/life/analysis"
)

// identityReport shows what Identify found.
type identityReport struct {
	verdict
	facts   []wording.Fact
	pattern life.Snapshot
	picture thumbnail.Cache[struct{}]
	scroll  ui.Scroll
	height  float32 // of the content when it was last laid out

	periods  *periods.Map // nil unless the cells have periods to show
	coloured *bool        // the Inspector's, which outlasts one report

	further  int64 // the limit to offer for another search, or 0 if this one found an answer
	lookUpTo func(limit int64)
}

func newIdentityReport(s life.Snapshot, d analysis.Description, coloured *bool, lookUpTo func(limit int64)) *identityReport {
	r := &identityReport{facts: wording.AllFacts(d), pattern: s, coloured: coloured, lookUpTo: lookUpTo}
	if d.Kind == analysis.Unknown && d.Source == nil && d.Remains == nil {
		r.further = max(10*d.Searched, 1000)
	}
	if d.Rotor() > 0 {
		r.periods = periods.New(d.Cells)
	}
	r.headline, r.detail = wording.Description(d, s)
	return r
}

func (r *identityReport) layout(c *ui.Context, area ui.Rect, host Host, current bool) {
	declare := func(content ui.Rect) {
		const endless = 1e5
		rest := ui.Rect{X: content.X + drawer.Margin, Y: content.Y, W: content.W - 2*drawer.Margin, H: endless}
		r.layoutHeading(c, &rest, host, area.H)
		if r.periods != nil && current {
			r.layoutPeriods(c, &rest)
		}
		for _, fact := range r.facts {
			r.layoutFact(c, &rest, host, fact)
		}
		r.layoutButtons(c, &rest, host)
		r.height = rest.Y - content.Y + drawer.Margin
	}
	c.Scroll("inspector.report", area, &r.scroll, r.height, declare)
}

// layoutHeading centres the verdict on the picture, or on as much of that as there is room to see.
func (r *identityReport) layoutHeading(c *ui.Context, area *ui.Rect, host Host, room float32) {
	const side = 64
	height := r.verdict.height(c, area.W-side-drawer.Margin)
	top := area.CutTop(max(side, height))
	well := top.CutLeft(side)
	r.picture.Draw(c, well.CutTop(side), host.Theme(), struct{}{}, func() life.Snapshot { return r.pattern })
	top.CutLeft(drawer.Margin)
	top.H = min(top.H, max(room, height))
	r.verdict.layout(c, top.Centred(top.W, height))
	area.CutTop(drawer.Margin)
}

func (r *identityReport) layoutPeriods(c *ui.Context, area *ui.Rect) {
	c.Checkbox("inspector.periods", area.CutTop(26), "Colour cells by period", r.coloured)
	if *r.coloured {
		r.periods.Legend(c, area.CutTop(r.periods.LegendHeight()))
	}
	area.CutTop(drawer.Gap)
}

// layoutFact puts a value beside its label or, if it is too long for that, under it. An apgcode, which has no end, is cut short.
func (r *identityReport) layoutFact(c *ui.Context, area *ui.Rect, host Host, fact wording.Fact) {
	const factHeight = 26
	row := area.CutTop(factHeight)
	c.Divider(row)
	c.Text(row.CutLeft(c.TextWidth(fact.Label, ui.Small)+drawer.Gap), fact.Label, ui.Small, c.Palette.Muted, ui.Left)
	value := func() string { return fact.Value }
	switch fact.Label {
	case wording.Apgcode:
		copyButton(c, host, &row, "inspector.copy", "the apgcode", value)
	case wording.LeastRule, wording.GreatestRule:
		copyButton(c, host, &row, ui.ID("inspector.copy."+fact.Label), "the rule", value)
	}
	if fact.Label == wording.Apgcode || c.TextWidth(fact.Value, ui.Body) <= row.W {
		c.Text(row, fact.Value, ui.Body, c.Palette.Text, ui.Right)
		return
	}
	area.CutTop(c.Paragraph(*area, fact.Value, ui.Small, c.Palette.Text) + drawer.Gap)
}

func (r *identityReport) layoutButtons(c *ui.Context, area *ui.Rect, host Host) {
	if r.further > 0 {
		area.CutTop(drawer.Gap)
		button := ui.Button{ID: "inspector.further", Label: "Look further", Kind: ui.Outlined, Tip: "Search " + text.Count(r.further, "generation") + ", however long that takes"}
		if c.Button(area.CutTop(drawer.ControlHeight), button) {
			r.lookUpTo(r.further)
		}
	}
	area.CutTop(drawer.Gap)
	button := ui.Button{ID: "inspector.text", Label: "Copy as text", Kind: ui.Outlined, Tip: "Copy the whole answer, for a post or a note"}
	if c.Button(area.CutTop(drawer.ControlHeight), button) {
		c.Clipboard.Copy(wording.Report(r.headline, r.detail, []wording.Fact{{Label: "Rule", Value: r.pattern.Rule.String()}}, r.facts))
		host.Notify("Copied the answer.")
	}
}

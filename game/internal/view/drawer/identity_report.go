package drawer

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/periods"
	"lifescope/game/internal/view/wording"
	"lifescope/life"
	"lifescope/life/analysis"
)

// identityReport shows what Identify found.
type identityReport struct {
	verdict
	facts   []wording.Fact
	about   analysis.Description
	pattern life.Snapshot
	look    look
	picture *ui.Picture
	scroll  ui.Scroll
	height  float32 // of the content when it was last laid out

	periods  *periods.Map // nil unless the cells have periods to show
	coloured *bool        // the Inspector's, which outlasts one report

	further  int64 // the limit to offer for another search, or 0 if this one found an answer
	lookUpTo func(limit int64)
}

func newIdentityReport(s life.Snapshot, d analysis.Description, coloured *bool, lookUpTo func(limit int64)) *identityReport {
	r := &identityReport{facts: wording.AllFacts(d), about: d, pattern: s, coloured: coloured, lookUpTo: lookUpTo}
	if d.Kind == analysis.Unknown && d.Source == nil && d.Remains == nil {
		r.further = max(10*d.Searched, 1000)
	}
	if d.Rotor() > 0 {
		r.periods = periods.New(d.Cells)
	}
	r.headline, r.detail = wording.Description(d, s)
	return r
}

// Periods returns the colouring that the report asks for on the canvas, or nil.
func (in *Inspector) Periods() *periods.Map {
	r, ok := in.report.(*identityReport)
	if !ok || !in.coloured || in.work != nil || in.about.revision != in.host.Revision() {
		return nil
	}
	return r.periods
}

func (r *identityReport) layout(c *ui.Context, area ui.Rect, host Host, current bool) {
	declare := func(content ui.Rect) {
		const endless = 1e5
		rest := ui.Rect{X: content.X + margin, Y: content.Y, W: content.W - 2*margin, H: endless}
		r.layoutHeading(c, &rest, host, area.H)
		if r.periods != nil && current {
			r.layoutPeriods(c, &rest)
		}
		for _, fact := range r.facts {
			r.layoutFact(c, &rest, host, fact)
		}
		r.layoutButtons(c, &rest, host)
		r.height = rest.Y - content.Y + margin
	}
	c.Scroll("inspector.report", area, &r.scroll, r.height, declare)
}

// layoutHeading centres the verdict on the picture, or on as much of that as there is room to see.
func (r *identityReport) layoutHeading(c *ui.Context, area *ui.Rect, host Host, room float32) {
	const side = 64
	if now := lookOf(c, side, host.Theme()); now != r.look {
		r.look, r.picture = now, now.thumbnail(r.pattern.Rule, r.pattern.Shape)
	}
	height := r.verdict.height(c, area.W-side-margin)
	top := area.CutTop(max(side, height))
	well := top.CutLeft(side)
	r.look.draw(c, well.CutTop(side), r.picture)
	top.CutLeft(margin)
	top.H = min(top.H, max(room, height))
	r.verdict.layout(c, top.Centred(top.W, height))
	area.CutTop(margin)
}

func (r *identityReport) layoutPeriods(c *ui.Context, area *ui.Rect) {
	c.Checkbox("inspector.periods", area.CutTop(26), "Colour cells by period", r.coloured)
	if *r.coloured {
		r.periods.Legend(c, area.CutTop(r.periods.LegendHeight()))
	}
	area.CutTop(gap)
}

// layoutFact puts a value beside its label or, if it is too long for that, under it. An apgcode, which has no end, is cut short.
func (r *identityReport) layoutFact(c *ui.Context, area *ui.Rect, host Host, fact wording.Fact) {
	const factHeight = 26
	row := area.CutTop(factHeight)
	c.Divider(row)
	c.Text(row.CutLeft(c.TextWidth(fact.Label, ui.Small)+gap), fact.Label, ui.Small, c.Palette.Muted, ui.Left)
	if fact.Value == r.about.Apgcode {
		copyButton(c, host, &row, "inspector.copy", "the apgcode", fact.Value)
	}
	if fact.Label == wording.LeastRule || fact.Label == wording.GreatestRule {
		copyButton(c, host, &row, ui.ID("inspector.copy."+fact.Label), "the rule", fact.Value)
	}
	if fact.Value == r.about.Apgcode || c.TextWidth(fact.Value, ui.Body) <= row.W {
		c.Text(row, fact.Value, ui.Body, c.Palette.Text, ui.Right)
		return
	}
	area.CutTop(c.Paragraph(*area, fact.Value, ui.Small, c.Palette.Text) + gap)
}

func copyButton(c *ui.Context, host Host, row *ui.Rect, id ui.ID, what, value string) {
	button := ui.Button{ID: id, Icon: icons.ContentContentCopy, IconSize: 15, Tip: "Copy " + what}
	if c.Clipboard != nil && c.Button(row.CutRight(26).Centred(24, 24), button) {
		c.Clipboard.Copy(value)
		host.Notify("Copied " + what + ".")
	}
}

func (r *identityReport) layoutButtons(c *ui.Context, area *ui.Rect, host Host) {
	if r.further > 0 {
		area.CutTop(gap)
		button := ui.Button{ID: "inspector.further", Label: "Look further", Kind: ui.Outlined, Tip: "Search " + text.Count(r.further, "generation") + ", however long that takes"}
		if c.Button(area.CutTop(controlHeight), button) {
			r.lookUpTo(r.further)
		}
	}
	area.CutTop(gap)
	button := ui.Button{ID: "inspector.text", Label: "Copy as text", Kind: ui.Outlined, Tip: "Copy the whole answer, for a post or a note"}
	if c.Clipboard != nil && c.Button(area.CutTop(controlHeight), button) {
		c.Clipboard.Copy(wording.Report(r.headline, r.detail, []wording.Fact{{Label: "Rule", Value: r.pattern.Rule.String()}}, r.facts))
		host.Notify("Copied the answer.")
	}
}

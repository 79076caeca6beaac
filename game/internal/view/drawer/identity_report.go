package drawer

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/wording"
	"lifescope/life"
	"lifescope/life/analysis"
)

// identityReport shows what Identify found.
type identityReport struct {
	verdict
	facts   []wording.Fact
	apgcode string
	pattern life.Snapshot
	look    look
	picture *ui.Picture

	further  int64 // the limit to offer for another search, or 0 if this one found an answer
	lookUpTo func(limit int64)
}

func newIdentityReport(s life.Snapshot, id analysis.Identity, lookUpTo func(limit int64)) *identityReport {
	r := &identityReport{facts: wording.Facts(id), apgcode: id.Apgcode, pattern: s, lookUpTo: lookUpTo}
	if id.Kind == analysis.Unknown {
		r.further = max(10*id.Searched, 1000)
	}
	r.headline, r.detail = wording.Identity(id, s.Generation)
	return r
}

func (r *identityReport) layout(c *ui.Context, area ui.Rect, host Host, _ bool) {
	const side, factHeight = 64, 30
	area = area.Inset(margin, 0)
	if now := lookOf(c, side, host.Theme()); now != r.look {
		r.look, r.picture = now, now.thumbnail(r.pattern.Rule, r.pattern.Shape)
	}
	height := r.height(c, area.W-side-margin)
	top := area.CutTop(max(side, height))
	well := top.CutLeft(side)
	r.look.draw(c, well.CutTop(side), r.picture)
	top.CutLeft(margin)
	r.verdict.layout(c, top.Centred(top.W, height))
	area.CutTop(margin)

	for _, fact := range r.facts {
		row := area.CutTop(factHeight)
		c.Divider(row)
		c.Text(row.CutLeft(c.TextWidth(fact.Label, ui.Small)+gap), fact.Label, ui.Small, c.Palette.Muted, ui.Left)
		if fact.Value == r.apgcode && c.Clipboard != nil {
			button := ui.Button{ID: "inspector.copy", Icon: icons.ContentContentCopy, IconSize: 15, Tip: "Copy the apgcode"}
			if c.Button(row.CutRight(26).Centred(24, 24), button) {
				c.Clipboard.Copy(r.apgcode)
				host.Notify("Copied the apgcode.")
			}
		}
		c.Text(row, fact.Value, ui.Body, c.Palette.Text, ui.Right)
	}
	if r.further > 0 {
		area.CutTop(gap)
		button := ui.Button{ID: "inspector.further", Label: "Look further", Kind: ui.Outlined, Tip: "Search " + text.Count(r.further, "generation") + ", however long that takes"}
		if c.Button(area.CutTop(controlHeight), button) {
			r.lookUpTo(r.further)
		}
	}
}

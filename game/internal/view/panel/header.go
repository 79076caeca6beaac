package panel

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/wording"
	"lifescope/life/rule"
)

// HeaderHeight is the height of the header.
const HeaderHeight = 40

// Header is the bar with the menus, the tabs and the rule.
type Header struct {
	Commands  *command.Table
	Documents Documents
	Menus     ui.MenuBar

	strip     strip
	rule      rule.Rule
	ruleLabel string
}

// Layout shows the header.
func (h *Header) Layout(c *ui.Context, bar ui.Rect) {
	current, bottom := h.Documents.Current().Sim.Snapshot().Rule, bar.Bottom()
	c.Fill(bar, c.Palette.Panel)
	c.Divider(ui.Rect{X: bar.X, Y: bar.Bottom() - 1, W: bar.W, H: 1})
	bar = bar.Inset(6, 6)
	bar.CutLeft(c.MenuBar(bar, &h.Menus, h.Commands.Menus()))

	if current != h.rule || h.ruleLabel == "" {
		h.rule, h.ruleLabel = current, wording.RuleInFull(current)
	}
	drawer := bar.CutRight(32)
	bar.CutRight(8)
	pill := ui.Button{Label: h.ruleLabel, Kind: ui.Outlined, Round: true, Tip: "Change the rule"}
	h.Commands.Button(c, bar.CutRight(min(c.ButtonWidth(pill), bar.W/3)), command.Rule, pill)
	h.Commands.Button(c, drawer, command.Drawer, ui.Button{Icon: icons.ActionChromeReaderMode})

	// The current tab covers the divider, and so joins the canvas.
	bar.H = bottom - bar.Y
	h.strip.layout(c, bar.Inset(8, 0), h.Documents, h.Commands)
}

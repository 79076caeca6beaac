package panel

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/wording"
	"lifescope/life/rule"
)

// HeaderHeight is the height of the header.
const HeaderHeight = 40

// Header is the bar with the menus, the document's name and the rule.
type Header struct {
	Commands *command.Table
	Menus    ui.MenuBar

	rule      rule.Rule
	ruleLabel string
}

// Layout shows the header.
func (h *Header) Layout(c *ui.Context, bar ui.Rect, title string, current rule.Rule) {
	c.Fill(bar, c.Palette.Panel)
	c.Divider(ui.Rect{X: bar.X, Y: bar.Bottom() - 1, W: bar.W, H: 1})
	middle := bar.Middle().X
	bar = bar.Inset(6, 6)
	bar.CutLeft(c.MenuBar(bar, &h.Menus, h.Commands.Menus()))

	if current != h.rule || h.ruleLabel == "" {
		h.rule, h.ruleLabel = current, wording.RuleInFull(current)
	}
	drawer := bar.CutRight(32)
	bar.CutRight(8)
	pill := ui.Button{Label: h.ruleLabel, Kind: ui.Outlined, Round: true, Tip: "Change the rule"}
	h.Commands.Button(c, bar.CutRight(min(c.ButtonWidth(pill), bar.W/2)), command.Rule, pill)
	h.Commands.Button(c, drawer, command.Drawer, ui.Button{Icon: icons.ActionChromeReaderMode})

	bar = bar.Inset(12, 0)
	width := min(c.TextWidth(title, ui.Body), bar.W)
	c.Text(ui.Rect{X: middle - width/2, Y: bar.Y, W: width, H: bar.H}.Within(bar), title, ui.Body, c.Palette.Muted, ui.Centre)
}

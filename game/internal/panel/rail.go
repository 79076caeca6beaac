package panel

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/command"
	"lifescope/game/internal/ui"
)

// RailWidth is the width of the tool rail.
const RailWidth = 48

// Rail shows the tools, and under them the commands that are wanted most.
func Rail(c *ui.Context, rail ui.Rect, commands *command.Table) {
	c.Fill(rail, c.Palette.Panel)
	c.Divider(ui.Rect{X: rail.Right() - 1, Y: rail.Y, W: 1, H: rail.H})
	rail = rail.Inset(6, 8)
	button := func(slot ui.Rect, id command.ID, icon []byte) {
		commands.Button(c, slot.Centred(36, 36), id, ui.Button{Icon: icon, IconSize: 22})
	}
	const pitch = 40
	button(rail.CutTop(pitch), command.DrawTool, icons.ImageEdit)
	button(rail.CutTop(pitch), command.SelectTool, icons.ImageCropFree)
	button(rail.CutTop(pitch), command.PanTool, icons.ActionOpenWith)
	c.Divider(rail.CutTop(13).Inset(6, 6))
	button(rail.CutTop(pitch), command.Undo, icons.ContentUndo)
	button(rail.CutTop(pitch), command.Redo, icons.ContentRedo)
	c.Divider(rail.CutTop(13).Inset(6, 6))
	button(rail.CutTop(pitch), command.Soup, icons.PlacesCasino)
	button(rail.CutTop(pitch), command.ClearAll, icons.ActionDelete)
	button(rail.CutBottom(pitch), command.Help, icons.ActionHelpOutline)
}

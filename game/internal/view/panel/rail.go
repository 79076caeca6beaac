package panel

import (
	"golang.org/x/exp/shiny/iconvg"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
)

// RailWidth is the width of the tool rail.
const RailWidth = 48

// Rail holds the tools, and under them the commands that are wanted most.
type Rail struct {
	Commands *command.Table
	marquee  []byte
}

// Layout shows the rail.
func (r *Rail) Layout(c *ui.Context, rail ui.Rect) {
	if r.marquee == nil {
		r.marquee = marqueeIcon()
	}
	c.Fill(rail, c.Palette.Panel)
	c.Divider(ui.Rect{X: rail.Right() - 1, Y: rail.Y, W: 1, H: rail.H})
	rail = rail.Inset(6, 8)
	const buttons, dividers = 8, 2 * 13
	pitch := min(40, (rail.H-dividers)/buttons) // less in a low window
	button := func(slot ui.Rect, id command.ID, icon []byte) {
		r.Commands.Button(c, slot.Centred(36, min(36, pitch)), id, ui.Button{Icon: icon, IconSize: min(24, pitch-8)})
	}
	tool, icon := r.drawingTool()
	button(rail.CutTop(pitch), tool, icon)
	button(rail.CutTop(pitch), command.SelectTool, r.marquee)
	button(rail.CutTop(pitch), command.PanTool, icons.ActionOpenWith)
	c.Divider(rail.CutTop(13).Inset(6, 6))
	button(rail.CutTop(pitch), command.Undo, icons.ContentUndo)
	button(rail.CutTop(pitch), command.Redo, icons.ContentRedo)
	c.Divider(rail.CutTop(13).Inset(6, 6))
	button(rail.CutTop(pitch), command.Soup, icons.PlacesCasino)
	button(rail.CutTop(pitch), command.ClearAll, icons.ActionDelete)
	button(rail.CutBottom(pitch), command.Help, icons.ActionHelpOutline)
}

// drawingTool returns the one that is in hand, or else the pen. They share a button.
func (r *Rail) drawingTool() (command.ID, []byte) {
	for id, icon := range map[command.ID][]byte{
		command.LineTool: icons.ContentRemove, command.RectangleTool: icons.ImageCropSquare,
		command.BoxTool: icons.AVStop, command.FloodTool: icons.EditorFormatColorFill,
	} {
		if r.Commands.IsOn(id) {
			return id, icon
		}
	}
	return command.DrawTool, icons.ImageEdit
}

// marqueeIcon returns a dashed square, which the Material icons lack.
func marqueeIcon() []byte {
	var icon iconvg.Encoder
	icon.Reset(iconvg.Metadata{ViewBox: iconvg.Rectangle{Max: [2]float32{24, 24}}, Palette: iconvg.DefaultPalette})
	box := func(x, y, w, h float32) {
		icon.StartPath(0, x, y)
		icon.RelHLineTo(w)
		icon.RelVLineTo(h)
		icon.RelHLineTo(-w)
		icon.ClosePathEndPath()
	}
	for _, side := range []float32{3, 19} {
		for _, dash := range []float32{3, 10, 17} {
			box(dash, side, 4, 2)
			box(side, dash, 2, 4)
		}
	}
	data, _ := icon.Bytes() // Only a path left open could fail.
	return data
}

package canvas

import (
	"slices"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/render"
)

// toolbarRoom is about the most that the toolbar takes.
const toolbarRoom = 450

// toolbar holds the choices of whatever is in hand: a paste, the Select tool or a drawing tool.
type toolbar struct {
	bar     ui.Rect // empty while it is hidden
	drawing bool    // it has been asked for with the plain pen, which has none at first

	symmetries popupList
}

// ShowDrawingTools opens the bar of the drawing tools, or closes it.
func (v *Canvas) ShowDrawingTools(shown bool) { v.toolbar.drawing = shown }

// ShowingDrawingTools reports whether that bar is open, or would be with a drawing tool in hand.
func (v *Canvas) ShowingDrawingTools() bool {
	tool := v.editor().Tool()
	return v.toolbar.drawing || tool.Draws() && tool != editor.Draw || v.editor().Symmetry().Symmetry != editor.NoSymmetry
}

// topBars draws the palette of states and the toolbar: side by side if they fit, since that hides least of a pattern that has been fitted to the view.
func (v *Canvas) topBars(c *ui.Context, theme render.Theme) {
	v.states.bar, v.toolbar.bar = ui.Rect{}, ui.Rect{}
	v.toolbar.drawing = v.ShowingDrawingTools()
	if v.measure.on {
		return
	}
	ed, items, room := v.editor(), v.toolbarItems(), v.room()
	_, _, palette := v.paletteSize()
	palette += usualName // so that the toolbar keeps still as the name changes
	switch {
	case !ed.HasStates():
	case palette+toolbarRoom <= room.W:
		v.drawStates(c, theme)
		room.CutLeft(max(palette, v.states.bar.W) + 4)
	case len(items) > 0 && (ed.Floating() || v.low() && ed.Tool() == editor.Select):
		// Neither draws, so the palette gives up its place.
	default:
		v.drawStates(c, theme)
		room.CutTop(barHeight + 4)
	}
	if len(items) > 0 {
		v.drawToolbar(c, room, items)
	}
}

func (v *Canvas) drawToolbar(c *ui.Context, room ui.Rect, items []barItem) {
	for barWidth(c, items) > room.W && len(items) > 1 { // The Edit menu has them all.
		items = items[:len(items)-1]
	}
	v.toolbar.bar = ui.Rect{X: room.X, Y: room.Y, W: barWidth(c, items), H: barHeight}
	v.bar(c, "tool", v.toolbar.bar, items)
}

func (v *Canvas) toolbarItems() []barItem {
	switch ed := v.editor(); {
	case ed.Floating():
		return v.pasteModeItems()
	case ed.Tool() == editor.Select:
		return v.selectingItems()
	case ed.Tool().Draws() && v.toolbar.drawing:
		return v.drawingItems()
	}
	return nil
}

func (v *Canvas) pasteModeItems() []barItem {
	if v.editor().Canvas().Empty() && v.editor().PasteMode() == editor.Or {
		return nil
	}
	items := []barItem{
		labelled(command.PasteOr, "Or"), labelled(command.PasteCopy, "Copy"), labelled(command.PasteXor, "Xor"), labelled(command.PasteAnd, "And"),
	}
	if words := overlapWords(v.editor().Overlap()); words != "" {
		items = append(items, labelled("", " "+words+" "))
	}
	return items
}

func overlapWords(o editor.Overlap) string {
	var parts []string
	if !o.Covered.Empty() {
		parts = append(parts, "overlaps "+text.Count(o.Covered.Count(), "cell"))
	}
	if !o.Removed.Empty() {
		parts = append(parts, "removes "+text.Count(o.Removed.Count(), "cell"))
	}
	return text.Capital(strings.Join(parts, ", "))
}

func (v *Canvas) selectingItems() []barItem {
	if v.editor().SelectMode() == editor.Replace && v.editor().Selection().Empty() || v.gesture.editing {
		return nil
	}
	return []barItem{
		labelled(command.SelectAfresh, "New"), labelled(command.SelectMore, "Add"), labelled(command.SelectLess, "Subtract"), divider(),
		labelled(command.Duplicate, "Duplicate"), labelled(command.Repeat, "Repeat…"), labelled(command.MoveBy, "Move…"), labelled(command.Invert, "Invert"),
	}
}

func (v *Canvas) drawingItems() []barItem {
	items := []barItem{
		{command.DrawingTools, ui.Button{Icon: icons.NavigationClose, IconSize: 16, Tip: "Back to the plain pen"}},
		labelled(command.DrawTool, "Pen"), labelled(command.LineTool, "Line"), labelled(command.RectangleTool, "Rectangle"),
		labelled(command.BoxTool, "Box"), labelled(command.FloodTool, "Fill"), divider(),
		labelled(command.Symmetry, v.editor().Symmetry().String()),
	}
	if v.editor().Tool().Spans() {
		items = slices.Insert(items, len(items)-2, labelled(command.Erase, "Erase"))
	}
	return items
}

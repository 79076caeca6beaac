package canvas

import (
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
)

// pieceBarAt returns the place of the bar of a paste or a selection; the overview makes way for it. In a low view it stays
// in the bottom row, and if need be takes the place of the view bar, whose work the wheel and the View menu also do.
func (v *Canvas) pieceBarAt(viewBar ui.Rect, width float32) ui.Rect {
	bar := ui.Rect{X: v.room().X, Y: viewBar.Y, W: width, H: barHeight}
	if !v.low() && !bar.Intersect(viewBar.Inset(-6, -6)).Empty() {
		bar.Y -= barHeight + 8
	}
	return bar
}

// pasteBar stays in a corner, since the paste itself moves with the pointer.
func (v *Canvas) pasteBar(c *ui.Context, room, viewBar ui.Rect) {
	preview := "Preview"
	if ahead := v.editor().PreviewGenerations(); ahead > 0 {
		preview += " +" + text.Commas(ahead)
	}
	items := []barItem{
		labelled(command.Rotate, "Rotate"),
		labelled(command.Flip, "Flip"),
		labelled(command.Park, "Park"),
		labelled(command.Preview, preview),
		labelled(command.Cancel, "Cancel"),
	}
	if outcomes := labelled(command.Outcomes, "Outcomes"); barWidth(c, items)+outcomes.width(c) <= room.W {
		items = slices.Insert(items, len(items)-1, outcomes)
	}
	items = v.withTiming(c, items)
	v.pasteBarAt = v.pieceBarAt(viewBar, barWidth(c, items))
	v.bar(c, "paste", v.pasteBarAt, items)
}

// selectionBar keeps to a corner of the view, away from the selection, since the next click is likely to be near that.
func (v *Canvas) selectionBar(c *ui.Context, room, viewBar, before ui.Rect) {
	const elbowRoom = 48
	area := v.editor().Selection()
	box := v.Place(area)
	// For a speck, the bar would only hide what the user zoomed out to see.
	if speck := v.Coarse() && max(box.W, box.H) < 8; speck || area.Empty() || box.Intersect(v.area).Empty() {
		return
	}
	items := []barItem{
		labelled(command.Rotate, "Rotate"),
		labelled(command.Flip, "Flip"),
		labelled(command.Copy, "Copy"),
		labelled(command.Clear, "Clear"),
		labelled(command.Identify, "Identify"),
		{command.Deselect, ui.Button{Icon: icons.NavigationClose, IconSize: 16}},
	}
	if v.Commands.CanRun(command.Mark) {
		items = slices.Insert(items, 2, labelled(command.Mark, "Mark"))
	}
	items = v.withTiming(c, items)
	if find := labelled(command.Find, "Find"); barWidth(c, items)+find.width(c) <= room.W {
		items = slices.Insert(items, len(items)-1, find)
	}
	width, work := barWidth(c, items), box.Inset(-elbowRoom, -elbowRoom)
	bar := v.pieceBarAt(viewBar, width)
	opposite := ui.Rect{X: room.Right() - width, Y: room.Y, W: width, H: barHeight}
	for _, taken := range []ui.Rect{v.states.bar, v.toolbar.bar, v.measure.card, v.findBarAt} {
		if !opposite.Intersect(taken).Empty() {
			opposite.Y = taken.Bottom() + 8
		}
	}
	if !bar.Intersect(work).Empty() && opposite.Intersect(work).Empty() {
		bar = opposite
	}
	if before.Contains(c.Input.Pointer) {
		bar.X, bar.Y = before.X, before.Y // Rotate can be clicked again, though the selection has changed its shape.
	}
	bar = bar.Within(room)
	v.selectionBarAt = bar
	v.bar(c, "selection", bar, items)
}

// BelowSelectionBar returns free less the selection's bar, if that is at its top.
func (v *Canvas) BelowSelectionBar(free ui.Rect) ui.Rect {
	if bar := v.selectionBarAt; !bar.Empty() && bar.Y < free.Y+barHeight {
		free.CutTop(max(bar.Bottom()-free.Y, 0))
	}
	return free
}

package canvas

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
)

const (
	barHeight  = 34
	barPadding = 3
	barMargin  = 12
	iconButton = barHeight - 2*barPadding
)

// barItem is a command's button on a floating bar, or without a command a plain label, or without that a divider.
type barItem struct {
	command command.ID
	look    ui.Button
}

func labelled(id command.ID, label string) barItem { return barItem{id, ui.Button{Label: label}} }

func divider() barItem { return barItem{} }

func (item barItem) divides() bool { return item.command == "" && item.look.Label == "" }

func (item barItem) width(c *ui.Context) float32 {
	switch {
	case item.divides():
		return 9
	case item.command == "":
		return max(c.TextWidth(item.look.Label, ui.Small), 60) + 6
	case item.command == command.MoveInTime:
		return max(c.ButtonWidth(item.look), timeWidth)
	case item.look.Label == "":
		return iconButton
	}
	return c.ButtonWidth(item.look)
}

func barWidth(c *ui.Context, items []barItem) float32 {
	width := float32(2 * barPadding)
	for _, item := range items {
		width += item.width(c)
	}
	return width
}

func (v *Canvas) bar(c *ui.Context, name ui.ID, r ui.Rect, items []barItem) {
	v.card(c, r)
	v.buttons(c, name, r, items)
}

func (v *Canvas) buttons(c *ui.Context, name ui.ID, r ui.Rect, items []barItem) {
	r = r.Inset(barPadding, barPadding)
	for _, item := range items {
		slot := r.CutLeft(item.width(c))
		if item.divides() {
			c.Divider(slot.Inset(4, 4))
			continue
		}
		if item.command == "" {
			c.Text(slot, item.look.Label, ui.Small, c.Palette.Muted, ui.Centre)
			continue
		}
		item.look.ID = name + "." + ui.ID(item.command)
		v.Commands.Button(c, slot, item.command, item.look)
	}
}

func (v *Canvas) bars(c *ui.Context) {
	room := v.room()
	items := []barItem{
		labelled(command.Fit, "Fit"),
		labelled(command.Follow, "Follow"),
		{command.ZoomOut, ui.Button{Icon: icons.ContentRemove, IconSize: 16}},
		labelled("", zoomLabel(v.viewport().Camera().Zoom)),
		{command.ZoomIn, ui.Button{Icon: icons.ContentAdd, IconSize: 16}},
	}
	if v.Document().HasPlayback() {
		items = slices.Insert(items, 0, labelled(command.Script, "Script"))
	}
	items = append(v.wayItems(), items...)
	width := barWidth(c, items)
	viewBar := ui.Rect{X: room.Right() - width, Y: room.Bottom() - barHeight, W: width, H: barHeight}
	v.findBar(c)

	before := v.selectionBarAt
	v.selectionBarAt, v.pasteBarAt = ui.Rect{}, ui.Rect{}
	if v.editor().Floating() {
		v.pasteBar(c, room, viewBar)
	} else if !v.gesture.editing {
		v.selectionBar(c, room, viewBar, before)
	}
	if v.pasteBarAt.Intersect(viewBar).Empty() && v.selectionBarAt.Intersect(viewBar).Empty() {
		v.bar(c, "view", viewBar, items)
	}
	if _, picked := v.editor().Picked(); picked {
		v.labelBar(c, room, viewBar)
	} else if !v.editor().Floating() && (v.selectionBarAt.Empty() || v.selectionBarAt.Y < room.Y+2*barHeight) {
		v.drawScale(c, room, viewBar)
	}
	if v.measure.on {
		v.measureCard(c, room)
	}
}

// wayItems are the buttons that the view bar gains once there is somewhere to go.
func (v *Canvas) wayItems() (items []barItem) {
	if v.Visiting {
		items = append(items, labelled(command.NextObject, "Next object"))
	}
	if v.viewport().CanGoBack() || v.viewport().CanGoForward() {
		items = append(items,
			barItem{command.Back, ui.Button{Icon: icons.NavigationArrowBack, IconSize: 16}},
			barItem{command.Forward, ui.Button{Icon: icons.NavigationArrowForward, IconSize: 16}})
	}
	return items
}

// clearOf moves bar above the view bar, and then the overview, if they would overlap.
func (v *Canvas) clearOf(viewBar, bar ui.Rect) ui.Rect {
	for _, taken := range []ui.Rect{viewBar, v.overview.card} {
		if !taken.Empty() && !bar.Intersect(taken.Inset(-6, -6)).Empty() {
			bar.Y = taken.Y - barHeight - 8
		}
	}
	return bar
}

// zoomLabel describes a zoom, as in "12 px/cell" or "64 cells/px".
func zoomLabel(zoom float64) string {
	short := func(v float64) string {
		if v >= 10 {
			v = math.Round(v)
		}
		return strconv.FormatFloat(math.Round(v*10)/10, 'f', -1, 64)
	}
	switch cells := 1 / zoom; {
	case cells < 1.05:
		return short(zoom) + " px/cell"
	case cells < 1e4:
		return short(cells) + " cells/px"
	default:
		return fmt.Sprintf("2^%.0f cells/px", math.Log2(cells))
	}
}

package canvas

import (
	"strconv"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/swatch"
	"lifescope/life"
	"lifescope/life/rule"
	"lifescope/render"
)

const (
	swatchPitch    = 27
	swatchSide     = 19
	pageButton     = 22
	palettePadding = 4
	// mostSwatches shows Super in two pages.
	mostSwatches = 13
	// longNames is about the room that the longest name of a state takes.
	longNames = 170
	usualName = 140
)

// states is the palette, which shows only in a rule that has more than dead and alive.
type states struct {
	bar     ui.Rect // empty while it is hidden
	samples swatch.Sheet

	popupList
}

// Hold takes up a state to draw in. A selection keeps its tool, as the state may be meant to fill it.
func (v *Canvas) Hold(state life.State) {
	v.editor().SetPen(state)
	if v.editor().Selection().Empty() && !v.editor().Tool().Draws() {
		v.editor().SetTool(editor.Draw)
	}
}

// PickAim takes the state of the cell that is pointed at or, if none is, of the next that is clicked.
func (v *Canvas) PickAim() {
	if cell, aimed := v.Aim(); aimed {
		v.editor().Pick(cell)
	} else {
		v.editor().SetPicking(!v.editor().Picking())
	}
}

// paletteSize returns how many swatches fit, whether there are buttons to turn their pages, and the width of all but the state's name.
func (v *Canvas) paletteSize() (shown int, paged bool, width float32) {
	states := v.editor().Canvas().Rule.States()
	paged, width = states > 2*mostSwatches, 2*iconButton+2*palettePadding
	if paged {
		width += 2 * pageButton
	}
	fit := max(int((v.room().W-longNames-width)/swatchPitch), 1)
	shown = min(states, mostSwatches, fit)
	return shown, paged, width + float32(shown*swatchPitch)
}

// drawStates shows as many states as fit, from the page that has the pen's.
func (v *Canvas) drawStates(c *ui.Context, theme render.Theme) {
	r, pen, room := v.editor().Canvas().Rule, v.editor().Pen(), v.room()
	shown, paged, width := v.paletteSize()
	first := min(int(pen)/shown*shown, r.States()-shown)

	name := stateLabel(r, pen)
	width += c.TextWidth(name, ui.Small) + 12
	bar := ui.Rect{X: room.X, Y: room.Y, W: min(width, room.W), H: barHeight}
	v.states.bar = bar
	v.card(c, bar)
	bar = bar.Inset(palettePadding, barPadding)
	// The name comes last, so that no button moves as its length changes.
	for i := range shown {
		v.swatch(c, bar.CutLeft(swatchPitch), theme, life.State(first+i))
	}
	if paged {
		earlier := ui.Button{ID: "states.earlier", Icon: icons.NavigationChevronLeft, IconSize: 18, Tip: "Lower states", Disabled: first == 0}
		if c.Button(bar.CutLeft(pageButton), earlier) {
			v.Hold(life.State(max(int(pen)-shown, 0)))
		}
		later := ui.Button{ID: "states.later", Icon: icons.NavigationChevronRight, IconSize: 18, Tip: "Higher states", Disabled: first+shown == r.States()}
		if c.Button(bar.CutLeft(pageButton), later) {
			v.Hold(life.State(min(int(pen)+shown, r.States()-1)))
		}
	}
	v.Commands.Button(c, bar.CutLeft(iconButton), command.ChooseState, ui.Button{Icon: icons.NavigationExpandMore, IconSize: 18, Tip: "All the states, by name"})
	v.Commands.Button(c, bar.CutLeft(iconButton), command.PickState, ui.Button{Icon: icons.ImageColorize, IconSize: 16})
	bar.CutLeft(4)
	c.Text(bar, name, ui.Small, c.Palette.Muted, ui.Left)
}

func stateLabel(r rule.Rule, state life.State) string {
	number, name := strconv.Itoa(int(state)), r.StateName(state)
	if name == "State "+number {
		return name
	}
	return number + " · " + name
}

func (v *Canvas) swatch(c *ui.Context, slot ui.Rect, theme render.Theme, state life.State) {
	r, id := v.editor().Canvas().Rule, ui.ID("state."+strconv.Itoa(int(state)))
	response := c.Interact(id, slot)
	ring := slot.Centred(swatchPitch, swatchPitch)
	v.states.samples.Draw(c, slot.Centred(swatchSide, swatchSide), theme, r, state)
	switch {
	case state == v.editor().Pen():
		c.Ring(ring, ui.Radius+1, c.Palette.Text)
	case response.Hovered:
		c.Outline(ring, ui.Radius+1, c.Palette.Muted)
	}
	key := ""
	if state < 10 {
		key = v.Commands.Key(command.Digit(int(state)))
	}
	c.Tip(id, slot, stateLabel(r, state), key)
	if c.Focusable(id, ring, ui.Radius) && c.Take("Space", "Enter") || response.Clicked {
		v.Hold(state)
	}
}

// ListStates opens the list of all the states.
func (v *Canvas) ListStates() { v.states.open(int(v.editor().Pen())) }

func (v *Canvas) layoutStateList(c *ui.Context, theme render.Theme) {
	if !v.editor().HasStates() {
		v.states.listing = false
		return
	}
	draw := func(i int, row ui.Rect) { v.stateRow(c, row, theme, life.State(i)) }
	if chosen := v.states.layout(c, "states.list", v.room(), v.editor().Canvas().Rule.States(), draw); chosen >= 0 {
		v.Hold(life.State(chosen))
	}
}

func (v *Canvas) stateRow(c *ui.Context, row ui.Rect, theme render.Theme, state life.State) {
	r, ink := v.editor().Canvas().Rule, c.Palette.Text
	if state == v.editor().Pen() {
		ink = c.Palette.Accent
	}
	row = row.Inset(8, 0)
	v.states.samples.Draw(c, row.CutLeft(swatchSide).Centred(swatchSide, swatchSide), theme, r, state)
	row.CutLeft(10)
	c.Text(row.CutRight(32).Inset(4, 0), strconv.Itoa(int(state)), ui.Small, c.Palette.Muted, ui.Right)
	c.Text(row, r.StateName(state), ui.Body, ink, ui.Left)
}

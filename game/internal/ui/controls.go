package ui

import (
	"image/color"

	"golang.org/x/exp/shiny/materialdesign/icons"
)

// Checkbox draws a box with a label and reports whether *on was changed.
func (c *Context) Checkbox(id ID, r Rect, label string, on *bool) bool {
	response := c.Interact(id, r)
	changed := c.Focusable(id, r.Inset(-3, 0), Radius) && c.Take("Space") || response.Clicked
	if changed {
		*on = !*on
	}
	box := r.CutLeft(16).Centred(16, 16)
	if *on {
		c.FillRound(box, 4, c.highlight(c.Palette.Accent, response))
		c.Icon(box, icons.NavigationCheck, 14, c.Palette.OnAccent)
	} else {
		c.FillRound(box, 4, c.highlight(c.Palette.Canvas, response))
		c.Outline(box, 4, c.Palette.Muted)
	}
	r.CutLeft(10)
	c.Text(r, label, Body, c.Palette.Text, Left)
	return changed
}

// Slider draws a knob for *value, which runs from 0 to 1, and reports whether
// it was moved. The arrow keys and the wheel move it by step.
func (c *Context) Slider(id ID, r Rect, value *float64, step float64) bool {
	const knob = 16
	before, track := *value, r.Inset(knob/2, 0)
	response := c.Interact(id, r)
	if response.Pressed || response.Held || response.Released {
		*value = float64((c.Input.Pointer.X - track.X) / max(track.W, 1))
	}
	*value += step * float64(c.Wheel(id, r).Y)
	if c.Focusable(id, r, Radius) {
		*value += step * float64(c.takeDirection("Left", "Right")+c.takeDirection("Down", "Up")+1000*c.takeDirection("Home", "End"))
	}
	*value = clamp(*value, 0, 1)

	x := track.X + track.W*float32(*value)
	bar := r.Centred(r.W, 4)
	c.FillRound(bar, 2, c.Palette.Line)
	c.FillRound(bar.CutLeft(x-bar.X), 2, c.Palette.Accent)
	handle := Rect{X: x, Y: r.Middle().Y}.Centred(knob, knob)
	if response.Hovered || response.Held {
		c.FillRound(handle.Inset(-4, -4), knob, Fade(c.Palette.Accent, 0.25))
	}
	c.FillRound(handle, knob, c.Palette.Text)
	return *value != before
}

// takeDirection returns -1 or 1 for a press of one of two opposite keys, else 0.
func (c *Context) takeDirection(less, more Chord) int {
	switch {
	case c.Take(less):
		return -1
	case c.Take(more):
		return 1
	}
	return 0
}

// choose lets the keyboard move *current along a row of count choices.
func (c *Context) choose(id ID, r Rect, count int, current *int) {
	if c.Focusable(id, r, Radius) {
		*current = (*current + c.takeDirection("Left", "Right") + count) % count
	}
}

// Tabs draws a strip of tabs and reports whether *current was changed.
func (c *Context) Tabs(id ID, r Rect, labels []string, current *int) bool {
	before := *current
	c.choose(id, r, len(labels), current)
	spare := r.W
	for _, label := range labels {
		spare -= c.TextWidth(label, Strong)
	}
	padding := min(spare/float32(len(labels)), 22)
	for i, label := range labels {
		tab := r.CutLeft(c.TextWidth(label, Strong) + padding)
		response := c.Interact(id+"."+ID(label), tab)
		if response.Pressed {
			*current = i
		}
		style, ink := Body, c.Palette.Muted
		if i == *current {
			style = Strong
			c.FillRound(Rect{tab.X + 6, tab.Bottom() - 2, tab.W - 12, 2}, 1, c.Palette.Accent)
		}
		if i == *current || response.Hovered {
			ink = c.Palette.Text
		}
		c.Text(tab, label, style, ink, Centre)
	}
	return *current != before
}

// Choice draws a row of segments, one of them chosen, and reports whether *current was changed.
func (c *Context) Choice(id ID, r Rect, labels []string, current *int) bool {
	before := *current
	c.FillRound(r, Radius, c.Palette.Canvas)
	c.Outline(r, Radius, c.Palette.Line)
	c.choose(id, r, len(labels), current)
	row := r.Inset(3, 3)
	// Segments are equal if all the labels fit so, and otherwise share the spare room.
	spare, equal, fit := row.W, row.W/float32(len(labels)), true
	for _, label := range labels {
		spare -= c.TextWidth(label, Body)
		fit = fit && c.TextWidth(label, Body)+12 <= equal
	}
	for i, label := range labels {
		width := equal
		if !fit {
			width = c.TextWidth(label, Body) + spare/float32(len(labels))
		}
		segment := row.CutLeft(width)
		response := c.Interact(id+"."+ID(label), segment)
		if response.Clicked {
			*current = i
		}
		fill, ink := color.RGBA{}, c.Palette.Text
		if i == *current {
			fill, ink = c.Palette.Accent, c.Palette.OnAccent
		}
		c.FillRound(segment, Radius-2, c.highlight(fill, response))
		c.Text(segment, label, Body, ink, Centre)
	}
	return *current != before
}

// Progress draws a bar that is share full. A negative share is not known, and sweeps.
func (c *Context) Progress(r Rect, share float64) {
	c.FillRound(r, r.H/2, c.Palette.Line)
	done := Rect{r.X, r.Y, r.W * float32(min(share, 1)), r.H}
	if share < 0 {
		const steps, stepMillis = 24, 60 // Coarse steps spare the window most repaints.
		phase := float32(c.Input.Now.UnixMilli()/stepMillis%steps) / steps
		done = Rect{r.X + r.W*(1.3*phase-0.3), r.Y, 0.3 * r.W, r.H}.Intersect(r)
	}
	c.FillRound(done, r.H/2, c.Palette.Accent)
}

// Keycap draws the name of a key at the right of *r, and takes that room from it.
func (c *Context) Keycap(r *Rect, keys string) {
	width := c.KeycapWidth(keys)
	key := r.CutRight(width).Centred(width, 19)
	c.FillRound(key, 4, c.Palette.Raised)
	c.Outline(key, 4, c.Palette.Line)
	c.Text(key, keys, Small, Mix(c.Palette.Muted, c.Palette.Text, 0.5), Centre)
}

// KeycapWidth returns the room that Keycap takes.
func (c *Context) KeycapWidth(keys string) float32 { return max(c.TextWidth(keys, Small)+12, 20) }

package ui

import "image/color"

// Popup draws a bare box that has the pointer and the keyboard to itself, as a Dialog has.
// It reports whether Esc or a click outside has dismissed it.
func (c *Context) Popup(box Rect, declare func()) (dismissed bool) {
	c.focus.modal, c.dialog.box = true, box
	c.OnLayer(DialogLayer, func() {
		c.Fill(c.Window(), color.RGBA{A: 110})
		c.Shield(c.Window())
		dismissed = c.Interact(outsideDialog, c.Window()).Pressed
		c.Card(box)
		declare()
	})
	return dismissed || c.Take("Esc")
}

// CaptureKey takes all the keys of this tick, and returns the first that was newly pressed.
// While it is called in every tick, not even Tab moves the focus. It is for use within a dialog.
func (c *Context) CaptureKey() (key Chord, ok bool) {
	c.focus.menu = true
	for _, stroke := range c.TakeStrokes() {
		if !stroke.Repeat {
			return stroke.Chord, true
		}
	}
	return "", false
}

// Ring draws a bold line just inside r, to draw the eye.
func (c *Context) Ring(r Rect, radius float32, col color.RGBA) { c.ring(r, radius, c.px(2), col) }

package ui

import "image/color"

// Popup draws a bare box that has the pointer and the keyboard to itself, as a Dialog has.
// It reports whether Esc or a click outside has dismissed it.
func (c *Context) Popup(box Rect, declare func()) (dismissed bool) {
	return c.modal(box, declare) || c.Take("Esc")
}

// modal draws a card over the dimmed window, and reports whether the pointer was pressed outside it.
func (c *Context) modal(box Rect, declare func()) (outside bool) {
	c.focus.modal, c.dialog.box = true, box
	c.OnLayer(DialogLayer, func() {
		c.Fill(c.Window(), color.RGBA{A: 110})
		c.Shield(c.Window())
		outside = c.Interact(outsideDialog, c.Window()).Pressed
		c.Card(box)
		declare()
	})
	return outside
}

// CaptureKey takes all the keys of this tick, and returns the first that was newly pressed.
// While it is called in every tick, not even Tab moves the focus. It is for use within a dialog.
func (c *Context) CaptureKey() (key Chord, ok bool) {
	c.focus.captured = true
	for _, stroke := range c.TakeStrokes() {
		if !stroke.Repeat {
			return stroke.Chord, true
		}
	}
	return "", false
}

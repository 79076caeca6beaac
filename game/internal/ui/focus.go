package ui

import "slices"

// focusState follows which widget has the keyboard. Usually none has, so that
// keys reach the application's shortcuts: a click focuses only text fields.
type focusState struct {
	id      ID
	visible bool // it came by keyboard, so a ring marks it
	fresh   bool // it was given in this tick, perhaps to a widget that appears in the next
	stops   []focusStop

	keepsTab bool // the focused widget has a use for Tab
	typing   bool // it is a text field

	shown ID   // the focused widget when it was last declared
	area  Rect // and where it was
	moved bool // it has just been declared for the first time since it took the focus

	modal, wasModal bool // a dialog or menu is open, in this tick and the last
	captured        bool // a menu, or a dialog that records a key, takes even the keys that move the focus
}

type focusStop struct {
	id    ID
	layer Layer
}

func (c *Context) beginFocus() {
	f := &c.focus
	f.wasModal = f.modal
	switch {
	case f.captured:
	case c.pointer.pressed && c.pointer.active != f.id && !f.modal:
		f.id = ""
	case f.id == "" && !f.modal:
	case c.Take("F6"), !f.keepsTab && c.Take("Tab"):
		f.step(1)
	case c.Take("Shift+Tab", "Shift+F6"):
		f.step(-1)
	case !f.modal && c.Take("Esc"):
		f.id = ""
	}
	f.stops = f.stops[:0]
	f.modal, f.captured, f.keepsTab, f.typing = false, false, false, false
}

func (f *focusState) end() {
	if !f.fresh && !f.declared() {
		f.id = ""
	}
	f.fresh = false
}

// declared reports whether the focused widget has been declared in this tick.
func (f *focusState) declared() bool {
	return slices.ContainsFunc(f.stops, func(s focusStop) bool { return s.id == f.id })
}

// step moves the focus along the widgets, or along those of the open dialog.
func (f *focusState) step(direction int) {
	var ring []ID
	for _, stop := range f.stops {
		if !f.modal || stop.layer == DialogLayer {
			ring = append(ring, stop.id)
		}
	}
	if len(ring) == 0 {
		return
	}
	i := slices.Index(ring, f.id)
	if i < 0 && direction < 0 {
		i = 0
	}
	f.id, f.visible = ring[(i+direction+len(ring))%len(ring)], true
}

// Focus gives a widget the keyboard; "" gives it back to the application.
func (c *Context) Focus(id ID) { c.focus.id, c.focus.fresh, c.focus.visible = id, true, false }

// FocusNext moves the keyboard to the next widget declared so far, or to the first.
func (c *Context) FocusNext() { c.focus.step(1) }

// Focused reports whether the widget has the keyboard.
func (c *Context) Focused(id ID) bool { return c.focus.id == id }

// Typing reports whether a text field had the keyboard in the last tick.
func (c *Context) Typing() bool { return c.focus.typing }

// Modal reports whether a dialog or a menu has the keyboard.
func (c *Context) Modal() bool { return c.focus.modal || c.focus.wasModal }

// KeysFree reports whether the keys that are left are for the application's
// shortcuts. Ask once every dialog and menu of the tick has been declared.
func (c *Context) KeysFree() bool { return !c.focus.modal }

// Focusable lets Tab reach a widget, rings it when it has, and reports whether
// it has the keyboard.
func (c *Context) Focusable(id ID, r Rect, radius float32) bool {
	focused := c.focusStop(id, r)
	if focused && c.focus.visible {
		c.Ring(r.Inset(-1, -1), radius+1, c.Palette.Selection)
	}
	return focused
}

func (c *Context) focusStop(id ID, r Rect) bool {
	f := &c.focus
	f.stops = append(f.stops, focusStop{id, c.layer})
	if f.id != id {
		return false
	}
	f.shown, f.area, f.moved = id, r, f.shown != id
	return !f.wasModal || c.layer >= DialogLayer
}

// Spare hides some keys from take if the focused widget has yet to be declared in this tick, so that it still gets them.
func (c *Context) Spare(chords []Chord, take func()) {
	f := &c.focus
	var spared []Keystroke
	if f.id != "" && !f.declared() {
		meant := func(k Keystroke) bool { return slices.Contains(chords, k.Chord) }
		spared = slices.DeleteFunc(slices.Clone(c.Input.Keys), func(k Keystroke) bool { return !meant(k) })
		c.Input.Keys = slices.DeleteFunc(c.Input.Keys, meant)
	}
	take()
	c.Input.Keys = append(c.Input.Keys, spared...)
}

// Package ui is a small immediate-mode widget set that knows nothing of Life
// and needs no display.
//
// Each tick the caller hands an Input to Begin, declares every widget, and
// calls End. Widgets act on the input at once and add to a display list, which
// a Painter replays only when it differs from the one before.
package ui

import (
	"image/color"
	"slices"
)

// ID tells one widget from the others from tick to tick.
type ID string

// Layer orders what is drawn, and what the pointer reaches first.
type Layer uint8

// The layers, from the bottom.
const (
	Backdrop Layer = iota
	Base
	DialogLayer
	toastLayer
	menuLayer
	tipLayer
	layerCount
)

// Cursor is a shape of the mouse pointer.
type Cursor uint8

// The pointer's shapes.
const (
	Arrow Cursor = iota
	Beam
	Crosshair
	Move
	Sideways
	Upright
	Rising  // from the bottom left to the top right
	Falling // from the top left to the bottom right
)

// Palette holds the interface's colours.
type Palette struct {
	Canvas, Panel, Raised, Line color.RGBA
	Text, Muted                 color.RGBA
	Accent, OnAccent, Selection color.RGBA
	Warning, Danger             color.RGBA
}

// Fade returns col with its opacity multiplied by share.
func Fade(col color.RGBA, share float32) color.RGBA { return Mix(color.RGBA{}, col, share) }

// Mix returns the colour that lies share of the way from a to b.
func Mix(a, b color.RGBA, share float32) color.RGBA {
	mix := func(x, y uint8) uint8 { return uint8(float32(x) + (float32(y)-float32(x))*share + 0.5) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// Clipboard carries text to and from text fields. Paste must not wait: it
// calls deliver later, between ticks or during one.
type Clipboard interface {
	Copy(text string)
	Paste(deliver func(text string))
}

// Context holds what the widgets share.
type Context struct {
	Palette   Palette
	Clipboard Clipboard // may be nil
	Fonts     Fonts     // may be nil
	Input     Input     // of this tick, less the keys already taken
	Cursor    Cursor    // asked for in this tick
	// Waiting is set in a tick after which input should wait, since what came before has yet to take effect.
	Waiting bool

	layer   Layer
	clip    Rect
	display displayList
	masks   maskCache
	pointer pointerState
	focus   focusState
	tip     tipState
	dialog  dialogState
}

// Begin starts a tick.
func (c *Context) Begin(in Input) {
	in.Keys, in.Text = slices.Clone(in.Keys), slices.Clone(in.Text)
	if in.Scale <= 0 {
		in.Scale = 1
	}
	if in.Scale != c.Input.Scale {
		c.masks = newMaskCache(in.Scale)
	}
	c.pollFonts()
	c.Input, c.Cursor, c.Waiting = in, Arrow, false
	c.layer, c.clip = Base, c.Window()
	c.display.begin()
	c.dialog.begin()
	c.pointer.begin(in)
	c.beginFocus()
}

// End finishes a tick and reports whether the picture differs from the last one.
func (c *Context) End() (changed bool) {
	c.endTip()
	c.focus.end()
	c.pointer.end()
	return c.display.end()
}

// Window returns the whole of the window.
func (c *Context) Window() Rect { return Rect{W: c.Input.Size.X, H: c.Input.Size.Y} }

// Scale returns the number of device pixels to a device-independent one.
func (c *Context) Scale() float32 { return c.Input.Scale }

// OnLayer declares widgets on another layer, free of the present clip.
func (c *Context) OnLayer(layer Layer, declare func()) {
	outerLayer, outerClip := c.layer, c.clip
	c.layer, c.clip = layer, c.Window()
	declare()
	c.layer, c.clip = outerLayer, outerClip
}

// Clip declares widgets that are neither seen nor reached outside r.
func (c *Context) Clip(r Rect, declare func()) {
	outer := c.clip
	c.clip = outer.Intersect(r)
	declare()
	c.clip = outer
}

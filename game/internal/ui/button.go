package ui

import "image/color"

// ButtonKind is how much a button stands out.
type ButtonKind uint8

// The kinds of button.
const (
	Flat ButtonKind = iota
	Outlined
	Primary
)

// Button describes a button with a label, an icon or both.
type Button struct {
	ID       ID
	Label    string
	Icon     []byte  // IconVG
	IconSize float32 // 0 for the usual size
	Tip      string
	Keys     string // shown beside the tip
	Kind     ButtonKind
	Round    bool // a pill or a circle
	On       bool // the chosen tool, or an option that is in force
	Disabled bool
}

const (
	buttonPadding = 10
	iconGap       = 6
)

func (b Button) iconSize() float32 {
	switch {
	case b.Icon == nil:
		return 0
	case b.IconSize > 0:
		return b.IconSize
	case b.Label != "":
		return 16
	}
	return 20
}

// ButtonWidth returns the width at which b looks best.
func (c *Context) ButtonWidth(b Button) float32 {
	width := c.buttonContentWidth(b) + 2*buttonPadding
	if b.Kind != Flat {
		width += 8
	}
	return width
}

func (c *Context) buttonContentWidth(b Button) float32 {
	width := b.iconSize() + c.TextWidth(b.Label, Body)
	if b.Icon != nil && b.Label != "" {
		width += iconGap
	}
	return width
}

// Button draws b and reports whether it was clicked, or pressed by keyboard.
func (c *Context) Button(r Rect, b Button) bool {
	radius := float32(Radius)
	if b.Round {
		radius = r.H / 2
	}
	response := c.Interact(b.ID, r)
	fill, ink := c.buttonColors(b, response)
	if fill.A > 0 {
		c.FillRound(r, radius, fill)
	}
	if b.Kind == Outlined {
		c.Outline(r, radius, c.Palette.Line)
	}
	room := r.W - 4
	if b.Round && b.Label != "" {
		room = r.W - 2*buttonPadding // A label that is cut keeps clear of the round ends.
	}
	content := r.Centred(min(c.buttonContentWidth(b), room), r.H)
	if b.Icon != nil {
		c.Icon(content.CutLeft(b.iconSize()), b.Icon, b.iconSize(), ink)
		content.CutLeft(iconGap)
	}
	c.Text(content, b.Label, Body, ink, Left)
	c.Tip(b.ID, r, b.Tip, b.Keys)
	if b.Disabled {
		return false
	}
	return c.Focusable(b.ID, r, radius) && c.Take("Space", "Enter") || response.Clicked
}

func (c *Context) buttonColors(b Button, response Response) (fill, ink color.RGBA) {
	p := c.Palette
	ink = p.Text
	switch {
	case b.Kind == Primary && b.Disabled:
		return p.Raised, p.Muted
	case b.Disabled:
		return fill, Mix(p.Panel, p.Muted, 0.5)
	case b.Kind == Primary:
		fill, ink = p.Accent, p.OnAccent
	case b.On:
		fill, ink = Mix(p.Panel, p.Selection, 0.2), p.Selection
	case b.Kind == Outlined:
		fill = p.Canvas
	case b.Label == "" && !response.Hovered:
		ink = Mix(p.Muted, p.Text, 0.25)
	}
	return c.highlight(fill, response), ink
}

// highlight tints a background for the pointer that is over it or pressing it.
func (c *Context) highlight(fill color.RGBA, response Response) color.RGBA {
	switch {
	case response.Held && response.Hovered:
		return Mix(fill, c.Palette.Text, 0.2)
	case response.Hovered:
		return Mix(fill, c.Palette.Text, 0.1)
	}
	return fill
}

package ui

import (
	"slices"
	"time"
)

const tipDelay = 450 * time.Millisecond

type tip struct {
	id         ID
	anchor     Rect
	text, keys string
}

type tipState struct {
	wanted tip // in this tick
	id     ID  // whose tip has been wanted since
	since  time.Time
	spent  bool // the widget was pressed, so its tip has done its work
	// pressedAt is where the pointer was last pressed, until it moves. A dialog that came and went does not bring the tip back.
	pressedAt *Point
}

// Tip explains a widget once the pointer or the keyboard has rested on it.
func (c *Context) Tip(id ID, anchor Rect, text, keys string) {
	if text != "" && (c.pointer.hovered == id || c.focus.id == id && c.focus.visible) {
		c.tip.wanted = tip{id, anchor, text, keys}
	}
}

func (c *Context) endTip() {
	t := &c.tip
	wanted := t.wanted
	t.wanted = tip{}
	if wanted.id != t.id {
		t.id, t.since, t.spent = wanted.id, c.Input.Now, false
	}
	switch pointer := c.Input.Pointer; {
	case c.pointer.button != 0:
		t.pressedAt = &pointer
	case t.pressedAt != nil && *t.pressedAt != pointer:
		t.pressedAt = nil
	}
	t.spent = t.spent || c.pointer.button != 0 || t.pressedAt != nil && t.id == c.pointer.hovered
	if t.id != "" && !t.spent && c.Input.Now.Sub(t.since) >= tipDelay {
		c.drawTip(c.placeTip(wanted), wanted.text, wanted.keys)
	}
}

const (
	tipHeight  = 28
	tipGap     = 6
	tipPadding = 10
)

// tipOver returns the box of a tip that stands over anchor.
func (c *Context) tipOver(anchor Rect, text, keys string) Rect {
	width := c.TextWidth(text, Small) + 2*tipPadding
	if keys != "" {
		width += c.KeycapWidth(keys) + 4
	}
	return Rect{anchor.Middle().X - width/2, anchor.Y - tipGap - tipHeight, width, tipHeight}
}

// placeTip puts a tip under its widget, or at the window's edges over or beside it.
func (c *Context) placeTip(t tip) Rect {
	box := c.tipOver(t.anchor, t.text, t.keys)
	switch below := t.anchor.Bottom() + tipGap; {
	case below+2*tipHeight > c.Window().H:
	case t.anchor.X < 2*tipGap: // Under a button of a rail, it would hide the next.
		box.X, box.Y = t.anchor.Right()+2*tipGap, t.anchor.Middle().Y-tipHeight/2
	default:
		box.Y = below
	}
	return box
}

// Callout draws a label at once, within room: over anchor if it fits there clear of what is taken, and else under it.
func (c *Context) Callout(anchor, room Rect, text string, taken ...Rect) {
	box := c.tipOver(anchor, text, "")
	covered := func(other Rect) bool { return !box.Intersect(other).Empty() }
	if box.Y < room.Y || slices.ContainsFunc(taken, covered) {
		box.Y = anchor.Bottom() + tipGap
	}
	c.drawTip(box.Within(room), text, "")
}

func (c *Context) drawTip(box Rect, text, keys string) {
	room := c.Window().Inset(4, 4)
	box.W = min(box.W, room.W)
	box = box.Within(room)
	c.OnLayer(tipLayer, func() {
		c.FillRound(box, Radius, c.Palette.Panel)
		c.Outline(box, Radius, Mix(c.Palette.Line, c.Palette.Muted, 0.35))
		box.CutLeft(tipPadding)
		box.CutRight(5)
		if keys != "" {
			c.Keycap(&box, keys)
		}
		c.Text(box, text, Small, c.Palette.Text, Left)
	})
}

package ui

import "time"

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
	t.spent = t.spent || c.pointer.button != 0
	if t.id != "" && !t.spent && c.Input.Now.Sub(t.since) >= tipDelay {
		c.Callout(wanted.anchor, wanted.text, wanted.keys)
	}
}

// Callout draws a tip at once, under anchor, or at the window's edges over or beside it.
func (c *Context) Callout(anchor Rect, text, keys string) {
	const height, gap, padding = 28, 6, 10
	width := c.TextWidth(text, Small) + 2*padding
	if keys != "" {
		width += c.KeycapWidth(keys) + 4
	}
	room := c.Window().Inset(4, 4)
	width = min(width, room.W)
	box := Rect{anchor.Middle().X - width/2, anchor.Bottom() + gap, width, height}
	if box.Bottom() > room.Bottom()-height {
		box.Y = anchor.Y - gap - height
	} else if box.X < room.X { // Under a button of a rail, it would hide the next.
		box.X, box.Y = anchor.Right()+2*gap, anchor.Middle().Y-height/2
	}
	box = box.Within(room)
	c.OnLayer(tipLayer, func() {
		c.FillRound(box, Radius, c.Palette.Panel)
		c.Outline(box, Radius, Mix(c.Palette.Line, c.Palette.Muted, 0.35))
		box.CutLeft(padding)
		box.CutRight(5)
		if keys != "" {
			c.Keycap(&box, keys)
		}
		c.Text(box, text, Small, c.Palette.Text, Left)
	})
}

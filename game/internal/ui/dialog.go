package ui

import (
	"cmp"

	"golang.org/x/exp/shiny/materialdesign/icons"
)

// Dialog describes a box that has the pointer and the keyboard to itself.
type Dialog struct {
	Title         string
	Width, Height float32  // of the body
	MinHeight     float32  // to which the body can shrink in a small window, before it scrolls; 0 if it cannot
	Buttons       []Button // from the left; Enter presses the Primary one
}

// What Context.Dialog returns when none of the dialog's buttons was pressed.
const (
	StillOpen = -1
	Dismissed = -2 // by Esc, the cross, or a click outside
)

const outsideDialog = "dialog.outside"

// dialogState is what the context knows of the open dialog.
type dialogState struct {
	box    Rect // empty until one is declared in this tick
	scroll Scroll
}

func (d *dialogState) begin() {
	if d.box.Empty() {
		d.scroll = Scroll{}
	}
	d.box = Rect{}
}

// Dialog draws d with the widgets that declare puts in its body. It returns the
// index of the button that was pressed, or else StillOpen or Dismissed.
func (c *Context) Dialog(d Dialog, declare func(body Rect)) (outcome int) {
	const padding, titleHeight, buttonHeight, margin = 20, 52, 32, 12
	footer := float32(padding)
	if len(d.Buttons) > 0 {
		footer += buttonHeight + 16
	}
	window := c.Window()
	box := window.Centred(min(d.Width+2*padding, window.W-2*margin), min(d.Height+titleHeight+footer, window.H-2*margin))
	box.Y = max(box.Y*0.8, margin)

	outcome = StillOpen
	outside := c.modal(box, func() {
		body := box.Inset(padding, 0)
		title := body.CutTop(titleHeight)
		buttons := body.CutBottom(footer)
		c.dialogBody(body, cmp.Or(d.MinHeight, d.Height), declare)
		if pressed := c.dialogButtons(Rect{buttons.X, buttons.Y + 16, buttons.W, buttonHeight}, d.Buttons); pressed >= 0 {
			outcome = pressed
		}
		cross := title.CutRight(16).Centred(28, 28)
		c.Text(title, d.Title, Title, c.Palette.Text, Left)
		if c.Button(cross, Button{ID: "dialog.close", Icon: icons.NavigationClose, IconSize: 18, Tip: "Close", Keys: "Esc"}) || c.Take("Esc") {
			outcome = Dismissed
		}
	})
	if outside && outcome == StillOpen {
		return Dismissed
	}
	return outcome
}

// dialogBody lets a body scroll that has less than the height that it needs.
func (c *Context) dialogBody(body Rect, needed float32, declare func(body Rect)) {
	const gutter = 14 // for the scroll bar, and the rings round focused widgets
	if needed <= body.H+1 {
		declare(body)
		return
	}
	c.Scroll("dialog.body", body.Inset(-gutter, 0), &c.dialog.scroll, needed, func(content Rect) { declare(content.Inset(gutter, 0)) })
}

func (c *Context) dialogButtons(row Rect, buttons []Button) (pressed int) {
	const gap, least = 8, 76
	pressed, primary := -1, -1
	var width float32
	for _, b := range buttons {
		width += gap + max(c.ButtonWidth(b), least)
	}
	row = row.CutRight(width)
	for i, b := range buttons {
		b.ID = "dialog." + ID(b.Label)
		row.CutLeft(gap)
		if c.Button(row.CutLeft(max(c.ButtonWidth(b), least)), b) {
			pressed = i
		}
		if b.Kind == Primary && !b.Disabled {
			primary = i
		}
	}
	if pressed < 0 && primary >= 0 && !c.Focused("dialog.close") && c.Take("Enter") {
		return primary
	}
	return pressed
}

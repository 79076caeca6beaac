package ui

import (
	"slices"
	"strconv"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/text"
)

// Task is long work that is shown beside the messages while it lasts.
type Task struct {
	Label  string
	Share  float64 // negative when it is not known
	Cancel func()  // may be nil
}

// Toasts holds messages that block nothing and leave by themselves.
type Toasts struct{ shown []toast }

type toast struct {
	text.Message
	expires time.Time // zero until it is first drawn
}

const (
	maxToasts      = 4
	maxToastLength = 600
	toastWidth     = 460
	leastToastRoom = 280 // across, beside a dialog
)

// Add shows a message. One that is already showing starts its time again.
func (t *Toasts) Add(m text.Message) {
	if runes := []rune(m.Text); len(runes) > maxToastLength {
		m.Text = string(runes[:maxToastLength]) + "…"
	}
	t.shown = slices.DeleteFunc(t.shown, func(old toast) bool { return old.Text == m.Text })
	t.shown = append(t.shown[max(len(t.shown)+1-maxToasts, 0):], toast{Message: m})
}

// Clear takes all the messages away and reports whether there were any.
func (t *Toasts) Clear() bool {
	had := len(t.shown) > 0
	t.shown = nil
	return had
}

// lifetime gives longer to read what is longer or worse, and time to reach a button.
func (t toast) lifetime() time.Duration {
	seconds := 3 + 5*time.Duration(t.Severity)
	if t.Button != "" {
		seconds += 5
	}
	return seconds*time.Second + time.Duration(len(t.Text))*40*time.Millisecond
}

// Toasts stacks the tasks and the messages at the top of area or, if a dialog
// has been declared, beside it. A message that finds no room waits for its turn.
func (c *Context) Toasts(area Rect, t *Toasts, tasks []Task) {
	area = area.Inset(12, 12)
	if !c.dialog.box.Empty() {
		area = roomAround(c.dialog.box, c.Window())
	}
	t.shown = slices.DeleteFunc(t.shown, func(old toast) bool { return old.Stale != nil && old.Stale() })
	var fix func()
	c.OnLayer(toastLayer, func() {
		for i, task := range tasks {
			c.task(ID("task."+strconv.Itoa(i)), &area, task)
		}
		for i := range t.shown {
			if c.toast(ID("toast."+strconv.Itoa(i)), &area, &t.shown[i]) {
				fix = t.shown[i].Do
			}
		}
	})
	t.shown = slices.DeleteFunc(t.shown, func(old toast) bool {
		return !old.expires.IsZero() && !old.expires.After(c.Input.Now)
	})
	if fix != nil {
		fix() // last, since it may add messages
	}
}

// roomAround returns the part of the window in which messages leave a dialog in view.
func roomAround(dialog, window Rect) Rect {
	const margin = 8
	beside := Rect{dialog.Right(), 0, window.W - dialog.Right(), window.H}.Inset(margin, margin)
	below := Rect{0, dialog.Bottom(), window.W, window.H - dialog.Bottom()}.Inset(margin, margin)
	if below.H < 160 && beside.W >= leastToastRoom {
		return beside
	}
	return below
}

// toastCard takes a card off the top of area, if it fits.
func (c *Context) toastCard(area *Rect, width, height float32) (card Rect, fits bool) {
	if height > area.H && !c.dialog.box.Empty() {
		return Rect{}, false
	}
	card = Rect{area.Middle().X - width/2, area.Y, width, height}
	area.Y, area.H = area.Y+height+8, area.H-height-8
	c.Card(card)
	return card, true
}

func (c *Context) task(id ID, area *Rect, task Task) {
	card, fits := c.toastCard(area, min(max(c.TextWidth(task.Label, Body)+110, 340), toastWidth, area.W), 52)
	if !fits {
		return
	}
	card = card.Inset(12, 8)
	if task.Cancel != nil {
		if c.Button(card.CutRight(66).Inset(0, 4), Button{ID: id, Label: "Cancel", Tip: "Cancel", Keys: "Esc"}) {
			task.Cancel()
		}
		card.CutRight(10)
	}
	c.Text(card.CutTop(22), task.Label, Body, c.Palette.Text, Left)
	c.Progress(card.Centred(card.W, 4), task.Share)
}

// toast reports whether the message's button was pressed.
func (c *Context) toast(id ID, area *Rect, t *toast) (pressed bool) {
	sides := float32(76) // the icon and the cross
	button, buttonWidth := Button{ID: id + ".fix", Label: t.Button, Kind: Outlined}, float32(0)
	if t.Button != "" {
		buttonWidth = min(c.ButtonWidth(button), area.W/2)
		sides += buttonWidth + 12
	}
	textWidth := min(c.TextWidth(t.Text, Body)+1, min(toastWidth+buttonWidth, area.W)-sides)
	card, fits := c.toastCard(area, textWidth+sides, c.ParagraphHeight(t.Text, Body, textWidth)+20)
	if !fits {
		t.expires = time.Time{}
		return false
	}
	if c.Interact(id, card).Hovered || t.expires.IsZero() {
		t.expires = c.Input.Now.Add(t.lifetime())
	}
	icon, tint := icons.ActionInfoOutline, c.Palette.Selection
	switch t.Severity {
	case text.Warning:
		icon, tint = icons.AlertWarning, c.Palette.Warning
	case text.Failure:
		icon, tint = icons.AlertError, c.Palette.Danger
	}
	firstLine := Rect{card.X, card.Y, card.W, 38}
	c.Icon(firstLine.CutLeft(40), icon, 18, tint)
	c.Paragraph(Rect{firstLine.X, card.Y + 10, textWidth, 0}, t.Text, Body, c.Palette.Text)
	if c.Button(firstLine.CutRight(36).Centred(24, 24), Button{ID: id + ".close", Icon: icons.NavigationClose, IconSize: 16}) {
		t.expires = c.Input.Now
	}
	if t.Button != "" && c.Button(firstLine.CutRight(buttonWidth).Centred(buttonWidth, 26), button) {
		t.expires, pressed = c.Input.Now, true
	}
	return pressed
}

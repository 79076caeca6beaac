package ui_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/uitest"
)

// menuWindow has a menu bar over a button, and lists what is chosen of either.
func menuWindow(chosen *[]string) *uitest.Driver {
	item := func(label string) ui.Item {
		return ui.Item{Label: label, Do: func() { *chosen = append(*chosen, label) }}
	}
	off := item("Off")
	off.Disabled = true
	menus := []ui.Menu{
		{Title: "File", Items: func() []ui.Item {
			return []ui.Item{item("New"), off, {}, {Label: "Recent", Submenu: []ui.Item{item("Acorn"), item("Block")}}, item("Quit")}
		}},
		{Title: "Edit", Items: func() []ui.Item { return []ui.Item{item("Undo"), item("Paste")} }},
	}
	var bar ui.MenuBar
	return uitest.New(600, 400, 1, func(c *ui.Context) {
		c.MenuBar(ui.Rect{W: 600, H: 30}, &bar, menus)
		if c.Button(ui.Rect{Y: 30, W: 600, H: 370}, ui.Button{ID: "under"}) {
			*chosen = append(*chosen, "under")
		}
	})
}

func TestMenusByMouse(t *testing.T) {
	var chosen []string
	d := menuWindow(&chosen)
	for _, text := range []string{"File", "Off", "Recent", "Block", "File", "Edit", "Paste", "File"} {
		if !d.ClickText(text) {
			t.Fatalf("%q is not among %q", text, d.Texts())
		}
	}
	d.ClickAt(at(500, 300))
	want(t, "after a click outside", d.Texts(), "File", "Edit")
	d.Drag(ui.LeftButton, at(20, 15), at(60, 52))
	want(t, "chosen", chosen, "Block", "Paste", "New")
}

func TestASubmenuStaysOpenOnlyWhileThePointerHeadsForIt(t *testing.T) {
	d := menuWindow(new([]string))
	d.ClickText("File")
	d.ClickText("Recent")
	from := d.Input.Pointer
	d.MoveTo(at(from.X+60, from.Y+26))
	if !d.Shows("Block") {
		t.Error("cutting the corner closed it")
	}
	d.ClickText("Recent")
	d.MoveTo(at(from.X, from.Y+26))
	if d.Shows("Block") {
		t.Error("moving to the next item left it open")
	}
}

func TestMenusByKeyboard(t *testing.T) {
	var chosen []string
	d := menuWindow(&chosen)
	d.Press("Alt+F", "Down", "Right", "Down", "Enter")
	d.Press("Alt+F", "Right", "P", "Enter")
	d.Press("Alt+F", "Up", "Up", "Enter", "Esc", "Up", "Space")
	d.Press("Alt+E", "Esc", "Enter")
	want(t, "chosen", chosen, "Block", "Paste", "New")
}

func TestADialogHasThePointerAndTheKeys(t *testing.T) {
	var under []string
	var outcomes []int
	on := false
	behind := buttons(&under, ui.Button{Label: "Behind"})
	d := uitest.New(800, 600, 1, func(c *ui.Context) {
		behind(c)
		dialog := ui.Dialog{Title: "Ask", Width: 300, Height: 40, Buttons: []ui.Button{{Label: "No"}, {Label: "Yes", Kind: ui.Primary}}}
		if outcome := c.Dialog(dialog, func(body ui.Rect) { c.Checkbox("box", body, "Box", &on) }); outcome != ui.StillOpen {
			outcomes = append(outcomes, outcome)
		}
	})
	d.Click("Behind")
	d.ClickText("Ask")
	d.Press("Enter", "Tab", "Space", "Tab", "Enter", "Esc")
	want(t, "outcomes", outcomes, ui.Dismissed, 1, 0, ui.Dismissed)
	want(t, "pressed behind it", under)
	want(t, "ticked", []bool{on}, true)
}

func TestToastsLeaveByThemselvesUnlessTheyAreBeingRead(t *testing.T) {
	var toasts ui.Toasts
	toasts.Add(text.Message{Text: "Saved"})
	toasts.Add(text.Message{Severity: text.Failure, Text: "Failed"})
	toasts.Add(text.Message{Text: "Saved"})
	d := uitest.New(800, 600, 1, func(c *ui.Context) { c.Toasts(c.Window(), &toasts, nil) })
	want(t, "at first", d.Texts(), "Failed", "Saved")
	d.Wait(5 * time.Second)
	d.Tick()
	want(t, "later", d.Texts(), "Failed")
	d.ClickText("Failed")
	d.Wait(time.Minute)
	d.Tick()
	want(t, "under the pointer", d.Texts(), "Failed")
	d.Click("toast.0.close")
	want(t, "closed", d.Texts())
}

func TestMessagesNeverCoverADialog(t *testing.T) {
	for _, size := range []ui.Point{{X: 1280, Y: 800}, {X: 1280, Y: 500}, {X: 800, Y: 400}} {
		var toasts ui.Toasts
		toasts.Add(text.Message{Text: "Saved"})
		var body ui.Rect
		open := true
		d := uitest.New(size.X, size.Y, 1, func(c *ui.Context) {
			if open {
				c.Dialog(ui.Dialog{Width: 560, Height: 420, MinHeight: 100}, func(r ui.Rect) { body = r })
			}
			c.Toasts(c.Window(), &toasts, nil)
		})
		card, shown := d.Context.Find("toast.0")
		if shown != (size.X > 800) || !card.Intersect(body.Inset(-20, -20)).Empty() {
			t.Errorf("in %v the message is at %v and the dialog at %v", size, card, body)
		}
		d.Wait(time.Minute)
		open = false
		d.Tick()
		if d.Shows("Saved") == shown {
			t.Errorf("in %v the message should have been shown once", size)
		}
	}
}

func TestASmallWindowReachesAllOfAMenuAndADialog(t *testing.T) {
	var items []ui.Item
	for i := range 50 {
		items = append(items, ui.Item{Label: fmt.Sprint(i, " is an item with a rather long name")})
	}
	var bar ui.MenuBar
	bar.Open(0)
	d := uitest.New(800, 400, 1, func(c *ui.Context) {
		c.MenuBar(ui.Rect{W: 800, H: 30}, &bar, []ui.Menu{{Title: "File", Items: func() []ui.Item { return items }}})
	})
	for _, item := range items {
		if !slices.Contains(d.Texts(), item.Label) {
			t.Errorf("%s is out of the window", item.Label)
		}
	}

	d = uitest.New(800, 400, 1, func(c *ui.Context) {
		c.Dialog(ui.Dialog{Width: 300, Height: 600}, func(body ui.Rect) { c.Text(body.CutBottom(20), "Last", ui.Body, c.Palette.Text, ui.Left) })
	})
	d.MoveTo(at(400, 200))
	hidden := !d.Shows("Last")
	d.Scroll(-10)
	if !hidden || !d.Shows("Last") {
		t.Error("the end of a tall dialog should come into view by scrolling")
	}
}

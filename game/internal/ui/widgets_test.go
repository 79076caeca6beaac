package ui_test

import (
	"image/color"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/uitest"
)

func at(x, y float32) ui.Point { return ui.Point{X: x, Y: y} }

func row(i int) ui.Rect { return ui.Rect{X: 10, Y: 10 + 40*float32(i), W: 200, H: 30} }

// buttons declares a button a row, and lists those that are pressed.
func buttons(pressed *[]string, all ...ui.Button) func(*ui.Context) {
	return func(c *ui.Context) {
		for i, b := range all {
			b.ID = ui.ID(b.Label)
			if c.Button(row(i), b) {
				*pressed = append(*pressed, b.Label)
			}
		}
	}
}

func want[T comparable](t *testing.T, what string, got []T, wanted ...T) {
	t.Helper()
	if !slices.Equal(got, wanted) {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func TestAButtonAnswersOnlyToAWholeClick(t *testing.T) {
	var pressed []string
	d := uitest.New(400, 300, 1, buttons(&pressed, ui.Button{Label: "One"}, ui.Button{Label: "Off", Disabled: true}))
	d.Drag(ui.LeftButton, row(0).Middle(), at(300, 200))
	d.Drag(ui.LeftButton, at(300, 200), row(0).Middle())
	d.Drag(ui.RightButton, row(0).Middle())
	d.Click("Off")
	want(t, "after no whole click", pressed)
	d.Click("One")
	want(t, "after a click", pressed, "One")
}

func TestClicksBetweenTicksAreNotLost(t *testing.T) {
	var pressed []string
	d := uitest.New(400, 300, 1, buttons(&pressed, ui.Button{Label: "One"}))
	d.Input.Pointer, d.Input.Pressed = row(0).Middle(), ui.LeftButton
	d.Tick()
	want(t, "down and up within a tick", pressed, "One")

	for range 2 { // The second press hides the release of the first.
		d.Input.Pressed, d.Input.Down = ui.LeftButton, ui.LeftButton
		d.Tick()
	}
	d.Input.Down = 0
	d.Tick()
	want(t, "up and down within a tick", pressed, "One", "One", "One")
}

func TestHoverAndPressLookDifferent(t *testing.T) {
	d := uitest.New(400, 300, 1, buttons(new([]string), ui.Button{Label: "One"}))
	looks := map[color.RGBA]bool{d.Screenshot().RGBAAt(20, 20): true}
	d.MoveTo(row(0).Middle())
	looks[d.Screenshot().RGBAAt(20, 20)] = true
	d.Input.Pressed, d.Input.Down = ui.LeftButton, ui.LeftButton
	d.Tick()
	looks[d.Screenshot().RGBAAt(20, 20)] = true
	if len(looks) != 3 {
		t.Errorf("at rest, hovered and pressed gave the colours %v", looks)
	}
}

func TestATipShowsItsKeyAfterARest(t *testing.T) {
	d := uitest.New(400, 300, 1, buttons(new([]string), ui.Button{Label: "One", Tip: "Does it", Keys: "Ctrl+D"}))
	d.MoveTo(row(0).Middle())
	want(t, "at once", d.Texts(), "One")
	d.Wait(time.Second)
	want(t, "after a second", d.Texts(), "One", "Ctrl+D", "Does it")
}

func TestATipStaysAwayAfterTheDialogOfItsButton(t *testing.T) {
	open := false
	d := uitest.New(400, 300, 1, func(c *ui.Context) {
		open = c.Button(row(0), ui.Button{ID: "ask", Label: "Ask", Tip: "Asks"}) || open
		open = open && c.Dialog(ui.Dialog{Width: 100, Height: 20}, func(ui.Rect) {}) == ui.StillOpen
	})
	d.Click("ask")
	d.Press("Esc")
	d.Wait(time.Second)
	want(t, "with the pointer still on it", d.Texts(), "Ask")
	d.MoveTo(ui.Point{})
	d.MoveTo(row(0).Middle())
	d.Wait(time.Second)
	want(t, "once the pointer has come again", d.Texts(), "Ask", "Asks")
}

func TestTabVisitsTheEnabledControls(t *testing.T) {
	var pressed []string
	d := uitest.New(400, 300, 1, buttons(&pressed, ui.Button{Label: "One"}, ui.Button{Label: "Off", Disabled: true}, ui.Button{Label: "Two"}))
	d.Press("Tab", "Space")
	want(t, "while the keys are the application's", pressed)
	d.Context.FocusNext()
	d.Press("Space", "Tab", "Enter", "Tab", "Space", "Shift+Tab", "Space", "Esc", "Space")
	want(t, "by keyboard", pressed, "One", "Two", "One", "Two")
}

func TestAnUnchangedTickNeedsNoPainting(t *testing.T) {
	var c ui.Context
	tick := func(text string) bool {
		c.Begin(ui.Input{Size: at(100, 100), Scale: 1})
		c.Text(row(0), text, ui.Body, color.RGBA{A: 255}, ui.Left)
		return c.End()
	}
	want(t, "changed", []bool{tick("a"), tick("a"), tick("b"), tick("b")}, true, false, true, false)
}

func TestLinesAreWholePixelsAtEveryScale(t *testing.T) {
	white := color.RGBA{255, 255, 255, 255}
	for scale, thickness := range map[float32]int{1: 1, 1.5: 1, 2: 2} {
		d := uitest.New(100, 100, scale, func(c *ui.Context) { c.Outline(ui.Rect{X: 10.3, Y: 10.3, W: 51, H: 51}, ui.Radius, white) })
		shot, lit := d.Screenshot(), 0
		for x := range shot.Rect.Dx() {
			switch shot.RGBAAt(x, int(35*scale)) {
			case white:
				lit++
			case d.Context.Palette.Panel:
			default:
				t.Errorf("scale %v: the pixel at x = %d is blurred", scale, x)
			}
		}
		want(t, "lit pixels across the outline", []int{lit}, 2*thickness)
	}
}

func TestTextKeepsToItsRoom(t *testing.T) {
	const text = "A long line that is too long, and_a_word_that_is_much_too_long_for_any_line"
	d := uitest.New(400, 300, 1.5, func(c *ui.Context) {
		c.Text(ui.Rect{W: 120, H: 20}, text, ui.Body, c.Palette.Text, ui.Left)
		c.Paragraph(ui.Rect{Y: 30, W: 120}, text, ui.Body, c.Palette.Text)
	})
	for i, label := range d.Context.Labels() {
		if label.Area.Right() > 121 || label.Cut != (i == 0) {
			t.Errorf("label %d is %+v", i, label)
		}
	}
	squeeze := strings.NewReplacer(" ", "").Replace
	want(t, "the paragraph's letters", []string{squeeze(strings.Join(d.Texts()[1:], ""))}, squeeze(text))
}

func TestASliderFollowsPointerWheelAndKeys(t *testing.T) {
	var value float64
	d := uitest.New(400, 300, 1, func(c *ui.Context) { c.Slider("slider", row(0), &value, 0.25) })
	var seen []float64
	for _, act := range []func(){
		func() { d.Drag(ui.LeftButton, row(0).Middle(), at(390, 200)) },
		func() { d.Click("slider") },
		func() { d.Scroll(1) },
		func() { d.Context.FocusNext(); d.Press("Left", "Left") },
		func() { d.Press("Home") },
	} {
		act()
		seen = append(seen, value)
	}
	want(t, "values", seen, 1, 0.5, 0.75, 0.25, 0)
}

func TestARowIsCurrentWhileThePointerIsOnItsButton(t *testing.T) {
	var list ui.List
	var pressed []int
	d := uitest.New(400, 300, 1, func(c *ui.Context) {
		c.List("list", ui.Rect{W: 200, H: 100}, &list, ui.Rows{
			Count: 3, Height: func(int) float32 { return 20 },
			Draw: func(i int, r ui.Rect, current bool) {
				if current && c.Button(r.CutRight(60), ui.Button{ID: "remove", Label: "Remove"}) {
					pressed = append(pressed, i)
				}
			},
		})
	})
	d.MoveTo(at(20, 30))
	d.ClickText("Remove")
	want(t, "pressed", pressed, 1)
}

func TestAListDrawsOnlyWhatIsInView(t *testing.T) {
	var list ui.List
	var chosen []int
	d := uitest.New(400, 300, 1, func(c *ui.Context) {
		rows := ui.Rows{
			Count: 4000, Height: func(int) float32 { return 20 }, Skip: func(i int) bool { return i%10 == 0 },
			Draw: func(i int, r ui.Rect, _ bool) { c.Text(r, strconv.Itoa(i), ui.Body, c.Palette.Text, ui.Left) },
		}
		if i := c.List("list", ui.Rect{W: 200, H: 100}, &list, rows); i >= 0 {
			chosen = append(chosen, i)
		}
	})
	want(t, "rows", d.Texts(), "0", "1", "2", "3", "4")
	d.ClickText("0")
	d.ClickText("3")
	d.Scroll(-2)
	d.ClickText("9")
	d.Context.FocusNext()
	d.Press("Down", "Enter", "End", "Enter")
	want(t, "chosen", chosen, 3, 9, 11, 3999)
	want(t, "rows", d.Texts(), "3995", "3996", "3997", "3998", "3999")
	d.Drag(ui.LeftButton, at(195, 90), at(195, -50))
	want(t, "rows after dragging the thumb", d.Texts(), "0", "1", "2", "3", "4")
}

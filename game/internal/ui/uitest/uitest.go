// Package uitest drives an interface made of ui widgets with made-up input,
// on a clock of its own and with no display.
package uitest

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"time"
	"unicode"

	"lifescope/game/internal/ui"
)

// TickLength is how far the clock moves in a tick.
const TickLength = time.Second / 60

// Driver plays the user. Each action ends with a tick at rest, so that its
// effect is on the screen.
type Driver struct {
	Input   ui.Input // for the next tick
	Context *ui.Context
	tick    func(ui.Input)
}

// New drives the widgets that declare declares, in a dark window of the given size.
func New(width, height, scale float32, declare func(c *ui.Context)) *Driver {
	grey := func(v uint8) color.RGBA { return color.RGBA{v, v + 4, v + 10, 255} }
	c := &ui.Context{Clipboard: &Clipboard{}, Palette: ui.Palette{
		Canvas: grey(13), Panel: grey(22), Raised: grey(33), Line: grey(44), Text: grey(232), Muted: grey(142),
		Accent: color.RGBA{61, 220, 151, 255}, OnAccent: grey(13), Selection: color.RGBA{88, 166, 255, 255},
		Warning: color.RGBA{227, 179, 65, 255}, Danger: color.RGBA{248, 81, 73, 255},
	}}
	return Drive(width, height, scale, c, func(in ui.Input) {
		c.Begin(in)
		c.Fill(c.Window(), c.Palette.Panel)
		declare(c)
		c.End()
	})
}

// Drive drives an application whose tick calls Begin and End on c itself.
func Drive(width, height, scale float32, c *ui.Context, tick func(ui.Input)) *Driver {
	d := &Driver{Context: c, tick: tick}
	d.Input = ui.Input{Now: time.Now(), Size: ui.Point{X: width, Y: height}, Scale: scale, Pointer: ui.Point{X: -1, Y: -1}}
	d.Tick()
	return d
}

// Tick sends Input, and then clears its events.
func (d *Driver) Tick() {
	in := &d.Input
	in.Now = in.Now.Add(TickLength)
	d.tick(*in)
	*in = in.AtRest()
}

// Wait moves the clock on and ticks.
func (d *Driver) Wait(duration time.Duration) {
	d.Input.Now = d.Input.Now.Add(duration)
	d.Tick()
}

// Until ticks until done reports true, for work on other goroutines. It gives up after a real minute, which only a failing test waits out.
func (d *Driver) Until(done func() bool) bool {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		d.Tick()
		if done() {
			return true
		}
	}
	return false
}

// MoveTo moves the pointer.
func (d *Driver) MoveTo(at ui.Point) {
	d.Input.Pointer = at
	d.Tick()
}

// Drag presses a button at the first point and lets go at the last.
func (d *Driver) Drag(button ui.Buttons, path ...ui.Point) {
	d.MoveTo(path[0])
	d.Input.Down, d.Input.Pressed = button, button
	for _, at := range path {
		d.MoveTo(at)
	}
	d.Input.Down = 0
	d.Tick()
	d.Tick()
}

// Tap presses and releases a button between two ticks, as a trackpad does.
func (d *Driver) Tap(button ui.Buttons, at ui.Point) {
	d.MoveTo(at)
	d.Input.Pressed = button
	d.Tick()
	d.Tick()
}

// ClickAt clicks the left button.
func (d *Driver) ClickAt(at ui.Point) { d.Drag(ui.LeftButton, at) }

// Click clicks the middle of a widget, and reports whether there was one.
func (d *Driver) Click(id ui.ID) bool {
	area, ok := d.Context.Find(id)
	if ok {
		d.ClickAt(area.Middle())
	}
	return ok
}

// ClickText clicks the topmost label that reads text, and reports whether there was one.
func (d *Driver) ClickText(text string) bool {
	for _, label := range slices.Backward(d.Context.Labels()) {
		if label.Text == text {
			d.ClickAt(label.Area.Middle())
			return true
		}
	}
	return false
}

// Scroll turns the wheel; positive is up.
func (d *Driver) Scroll(notches float32) {
	d.Input.Wheel.Y = notches
	d.Tick()
	d.Tick()
}

// Press presses chords one after another.
func (d *Driver) Press(chords ...ui.Chord) {
	for _, chord := range chords {
		if symbol, ok := chord.Symbol(); ok {
			d.Input.Text = []rune{symbol}
		} else {
			d.Input.Keys = []ui.Keystroke{{Chord: chord}}
		}
		d.Tick()
		d.Tick()
	}
}

// Type types text as a keyboard does, which also reports the keys of letters.
func (d *Driver) Type(text string) {
	for _, r := range text {
		d.Input.Text = []rune{r}
		if r == ' ' {
			d.Input.Keys = []ui.Keystroke{{Chord: "Space"}}
		} else if r <= unicode.MaxASCII && unicode.IsLetter(r) {
			d.Input.Keys = []ui.Keystroke{{Chord: ui.Chord(unicode.ToUpper(r))}}
		}
		d.Tick()
	}
	d.Tick()
}

// Texts returns the lines of text on the screen.
func (d *Driver) Texts() []string {
	var texts []string
	for _, label := range d.Context.Labels() {
		texts = append(texts, label.Text)
	}
	return texts
}

// Shows reports whether text is on the screen, even if it is wrapped.
func (d *Driver) Shows(text string) bool { return strings.Contains(strings.Join(d.Texts(), " "), text) }

// Screenshot returns what the window would show.
func (d *Driver) Screenshot() *image.RGBA { return d.Context.Screenshot() }

// Clipboard is a ui.Clipboard that holds its text itself.
type Clipboard struct{ Text string }

// Copy keeps text.
func (c *Clipboard) Copy(text string) { c.Text = text }

// Paste delivers the text at once.
func (c *Clipboard) Paste(deliver func(string)) { deliver(c.Text) }

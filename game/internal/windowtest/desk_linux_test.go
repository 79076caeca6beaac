package windowtest

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"time"

	"lifescope/game/internal/app"
	"lifescope/game/internal/expect"
	system "lifescope/game/internal/system/desktop"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
)

// desk seats the random user at the real window.
type desk struct {
	*window
	commands []*command.Command
	size     ui.Point
	buttons  ui.Buttons
	mods     ui.Mods

	longestWait time.Duration // for the window to read its input
}

// newDesk takes the commands from an application of its own. It leaves out those
// that could lift the memory limit, change the keys or hide the window's edges.
func newDesk(w *window) *desk {
	twin := app.New(app.Config{Dir: w.t.TempDir(), Clipboard: system.PrivateClipboard()})
	defer twin.Close()
	commands := slices.DeleteFunc(slices.Clone(twin.Commands()), func(c *command.Command) bool {
		return slices.Contains([]string{"settings", "change-the-keys", "full-screen"}, c.Name())
	})
	d := &desk{commands: commands}
	d.seat(w)
	return d
}

func (d *desk) seat(w *window) {
	w.mayQuit = true // A click in the File menu may land on Quit.
	size := w.other.sizeOf(w)
	d.window, d.size = w, ui.Point{X: float32(size.X), Y: float32(size.Y)}
}

func (d *desk) Commands() []*command.Command { return d.commands }
func (d *desk) Size() ui.Point               { return d.size }

// Widgets returns points on a coarse grid where there is a bright edge, as of text or an icon. A dialog dims all others.
func (d *desk) Widgets() (points []ui.Point) {
	const pitch, contrast = 5, 70
	for y := 0; y < int(d.size.Y); y += pitch {
		for x := 0; x+2 < int(d.size.X); x += pitch {
			step := int(d.screen.colour(image.Pt(x, y)).R) - int(d.screen.colour(image.Pt(x+2, y)).R)
			if max(step, -step) > contrast {
				points = append(points, ui.Point{X: float32(x), Y: float32(y)})
			}
		}
	}
	return points
}

// send waits for one frame only, so that events sometimes crowd as they do for a quick user.
func (d *desk) send(args ...string) {
	_, err := d.try("xdotool", args...)
	sent := time.Now()
	d.awaitFrames(1)
	d.longestWait = max(d.longestWait, time.Since(sent))
	if d.running() {
		expect.OK(d.t, err)
		return
	}
	d.mustLive()
	d.t.Log("it has quit, and is started again")
	d.seat(d.open("lifescope"))
}

func (d *desk) Press(chords ...ui.Chord) {
	names := map[string]string{
		"Space": "space", "Enter": "Return", "Esc": "Escape", "Backspace": "BackSpace", "PageUp": "Prior", "PageDown": "Next",
	}
	for _, chord := range chords {
		mods, key := chord.Split()
		if len(key) == 1 {
			key = fmt.Sprintf("0x%x", strings.ToLower(key)) // An ASCII character is its own symbol.
		}
		d.send("key", "--delay", "0", string(mods.With(cmp.Or(names[key], key))))
	}
}

func (d *desk) Type(text string) { d.send("type", "--delay", "0", "--", text) }

func (d *desk) MoveTo(at ui.Point) {
	d.send("mousemove", fmt.Sprint(max(int(at.X), 0)), fmt.Sprint(max(int(at.Y), 0)))
}

func (d *desk) Hold(buttons ui.Buttons, mods ui.Mods) {
	var args []string
	change := func(device, name string, was, is bool) {
		if is && !was {
			args = append(args, device+"down", name)
		} else if was && !is {
			args = append(args, device+"up", name)
		}
	}
	for i, name := range []string{"ctrl", "alt", "shift"} {
		change("key", name, d.mods&(ui.Ctrl<<i) != 0, mods&(ui.Ctrl<<i) != 0)
	}
	for i, name := range []string{"1", "3", "2"} {
		change("mouse", name, d.buttons&(ui.LeftButton<<i) != 0, buttons&(ui.LeftButton<<i) != 0)
	}
	d.buttons, d.mods = buttons, mods
	if len(args) > 0 {
		d.send(args...)
	}
}

func (d *desk) Scroll(notches float32) {
	button := "4"
	if notches < 0 {
		button = "5"
	}
	d.send("click", "--delay", "1", "--repeat", fmt.Sprint(math.Ceil(math.Abs(float64(notches)))), button)
}

func (d *desk) Offer(clipboard string) { d.offerClipboard(clipboard) }
func (d *desk) Drop(path string)       { d.other.drop(d.window, path) }

func (d *desk) Resize(size ui.Point) {
	d.size = size
	d.send("windowsize", d.id, fmt.Sprint(size.X), fmt.Sprint(size.Y))
}

func (d *desk) Watch() {
	for range 6 {
		d.send("sleep", "0.01")
	}
}

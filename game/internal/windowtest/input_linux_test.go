package windowtest

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"lifescope/game/internal/expect"
	"lifescope/life"
	"lifescope/render"
)

// inOneFrame taps keys while the program is stopped, so that they all reach it at once.
func (w *window) inOneFrame(keys string) {
	w.t.Helper()
	expect.OK(w.t, w.process.Process.Signal(syscall.SIGSTOP))
	w.waitFor("the program to stop", func() bool { return asleep(w.process.Process) })
	w.xdotool(append([]string{"key"}, strings.Fields(keys)...)...)
	expect.OK(w.t, w.process.Process.Signal(syscall.SIGCONT))
	w.settle()
}

func population(want int64) func(life.Shape) bool {
	return func(s life.Shape) bool { return s.Count() == want }
}

func slowFrames(_ *testing.T, d *desktop) {
	w := d.open("pentomino", "r-pentomino")
	w.inOneFrame("n n n n n")
	w.copyUntil("the 9 cells of generation 5", population(9))
	w.inOneFrame("g 1 0 0 Return")
	w.copyUntil("the 121 cells of generation 100", population(121))

	// With nothing selected Delete does nothing, where Ctrl+Delete would clear everything.
	w.settle()
	w.waitFor("an empty clipboard", func() bool { d.offerClipboard("none"); return d.clipboard() == "none" })
	w.inOneFrame("ctrl+c Delete")
	w.waitFor("the copy", func() bool { return strings.Contains(d.clipboard(), "rule") })
	w.press("n")
	w.copyUntil("the 124 cells of generation 101", population(124))
}

func drops(t *testing.T, d *desktop) {
	w, _, _ := openBlock(d)
	n := d.neighbour()
	link, folder := filepath.Join(d.home, "link.rle"), filepath.Join(d.home, "my patterns")
	expect.OK(t, os.Symlink("nowhere", link))
	expect.OK(t, os.Mkdir(folder, 0o700))

	n.drop(w, filepath.Join(d.home, "a missing file.rle"), link, d.file("row.rle", "x = 3, y = 1\n3o!\n"))
	w.waitForTitle("row.rle")
	w.copyUntil("the dropped row", population(3))

	w.waitFor("the messages to go", func() bool {
		w.xdotool("key", "Escape")
		w.settle()
		return w.message().Empty()
	})
	n.drop(w, folder)
	w.waitFor("the offer", func() bool { return !w.message().Empty() })
	w.settle()
	offer := w.message()
	w.click(image.Pt(offer.Max.X-80, offer.Min.Y+18))
	w.waitFor("the folder to join the library", func() bool {
		settings, _ := os.ReadFile(filepath.Join(d.home, ".config", "lifescope", "settings.json"))
		return bytes.Contains(settings, []byte(folder))
	})
}

// message returns the box of what is shown at the top of the plane, in the colour of the panels.
func (w *window) message() (box image.Rectangle) {
	screen := w.screenshot()
	for y := openPlane.Min.Y; y < openPlane.Min.Y+40; y++ {
		for x := openPlane.Min.X; x < openPlane.Max.X; x++ {
			if screen.RGBAAt(x, y) == screen.RGBAAt(2, 2) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func smallScreen(t *testing.T, d *desktop) {
	d = newDesktop(t, d.program, "1366x768")
	n := d.neighbour()
	n.setScale(150)
	w := d.open("Block", "block")
	const titleAndTaskbar = 120
	size := n.sizeOf(w)
	if size.X > 1366 || size.Y > 768-titleAndTaskbar || size.X < 1300 {
		t.Errorf("the window is %v", size)
	}
	if play := image.Pt(175, size.Y-84); w.screenshot().RGBAAt(play.X, play.Y).G < render.Dark().Cell.G/2 {
		d.fail("Play is not above the status line")
	}

	// The window is idle, and is given time to doze off, since its last frames would hide the fault.
	for range 4 {
		w.settle()
	}
	before := w.screenshot()
	n.passOver()
	w.waitFor("the uncovered window to be painted", func() bool { return bytes.Equal(w.screenshot().Pix, before.Pix) })
}

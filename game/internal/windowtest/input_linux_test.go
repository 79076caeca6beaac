package windowtest

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"lifescope/game/internal/expect"
	"lifescope/life"
	"lifescope/render"
)

// inOneFrame taps keys while the program is stopped, so that they all reach it at once.
func (w *window) inOneFrame(keys string) {
	w.t.Helper()
	expect.OK(w.t, w.process.Process.Signal(syscall.SIGSTOP))
	w.waitFor("the program to stop", func() bool { return stopped(w.process.Process) })
	w.xdotool(append([]string{"key"}, strings.Fields(keys)...)...)
	expect.OK(w.t, w.process.Process.Signal(syscall.SIGCONT))
	w.settle()
}

// stopped reports whether every thread of a process has stopped.
func stopped(p *os.Process) bool {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/stat", p.Pid))
	return !slices.ContainsFunc(threads, func(path string) bool {
		stat, _ := os.ReadFile(path)
		return !bytes.Contains(stat, []byte(") T "))
	})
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
	n := d.other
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
	// A message goes after some seconds, which on a busy machine may be before the click.
	w.waitFor("the folder to join the library", func() bool {
		if offer := w.message(); offer.Empty() {
			n.drop(w, folder)
			w.settle()
		} else {
			w.click(image.Pt(offer.Max.X-80, offer.Min.Y+18))
		}
		settings, _ := os.ReadFile(filepath.Join(d.home, ".config", "lifescope", "settings.json"))
		return bytes.Contains(settings, []byte(folder))
	})
}

// message returns the box of what is shown at the top of the plane, in the colour of the panels.
func (w *window) message() image.Rectangle {
	top := openPlane
	top.Max.Y = top.Min.Y + 40
	return w.screen.find(top, w.screen.corner())
}

func smallScreen(t *testing.T, d *desktop) {
	d = newDesktop(t, d.program, "1366x768")
	n := d.other
	n.setScale(150)
	w := d.open("Block", "block")
	const titleAndTaskbar = 120
	size := n.sizeOf(w)
	if size.X > 1366 || size.Y > 768-titleAndTaskbar || size.X < 1300 {
		t.Errorf("the window is %v", size)
	}
	if play := image.Pt(175, size.Y-84); w.screen.colour(play).G < render.Dark().Cell.G/2 {
		d.fail("Play is not above the status line")
	}

	// Only a window that has dozed off can show the fault. One that is slower to do so passes anyway.
	w.settle()
	time.Sleep(time.Second)
	before := w.screen.checksum()
	n.passOver()
	w.waitFor("the uncovered window to be painted", func() bool { return w.screen.checksum() == before })
}

package windowtest

import (
	"fmt"
	"image"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/expect"
	"lifescope/game/internal/view/skin"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/render"
)

// The size of the tests' screen, on which the window takes 1000 by 700, and a part of it that shows only the plane.
const screenSize = "1016x804"

var openPlane = image.Rect(50, 50, 720, 520)

// window is the running program.
type window struct {
	*desktop
	id      string
	process *exec.Cmd
	ended   chan struct{}
	mayQuit bool
}

// open starts the program and waits until its title holds the given text.
func (d *desktop) open(title string, args ...string) *window {
	d.t.Helper()
	w := &window{desktop: d, process: d.command(d.t.Context(), d.program.path, args...), ended: make(chan struct{})}
	w.process.Stdout, w.process.Stderr, w.process.WaitDelay = &w.output, &w.output, time.Second
	expect.OK(d.t, w.process.Start())
	go func() {
		_ = w.process.Wait() // ProcessState says how it ended.
		close(w.ended)
	}()
	d.t.Cleanup(w.kill)
	d.waitFor("a window", func() bool {
		w.mustLive()
		w.id, _ = d.try("xdotool", "search", "--onlyvisible", "--name", "lifescope$")
		return w.id != ""
	})
	d.xdotool("windowmove", w.id, "0", "0", "windowfocus", "--sync", w.id)
	w.waitForTitle(title)
	w.awaitFrames(2)
	d.waitFor("the first frame", func() bool { return !d.screen.blank() })
	w.outlastSizing()
	w.settle()
	return w
}

// outlastSizing waits out the tenth of a second after the first frame, in which Ebitengine sets
// the window's size. It answers pings meanwhile but runs no frame, so keys would merge.
func (w *window) outlastSizing() {
	w.t.Helper()
	w.awaitFrames(1) // It has begun.
	time.Sleep(100 * time.Millisecond)
	w.awaitFrames(2)
}

func (w *window) running() bool {
	select {
	case <-w.ended:
		return false
	default:
		return true
	}
}

func (w *window) mustLive() {
	w.t.Helper()
	if !w.running() && (!w.mayQuit || !w.process.ProcessState.Success()) {
		w.t.Fatalf("the program ended by itself: %v", w.process.ProcessState)
	}
}

// kill ends the program as kill -9 does.
func (w *window) kill() {
	_ = w.process.Process.Kill() // It may have ended already.
	<-w.ended
}

func (w *window) quit() {
	w.t.Helper()
	w.quitWith("ctrl+q")
}

func (w *window) quitWith(key string) {
	w.t.Helper()
	w.xdotool("key", key)
	w.waitFor("the program to end", func() bool { return !w.running() })
	if !w.process.ProcessState.Success() {
		w.t.Fatalf("the program ended with %v", w.process.ProcessState)
	}
}

func (w *window) title() string { return w.xdotool("getwindowname", w.id) }

func (w *window) waitForTitle(text string) {
	w.t.Helper()
	w.waitFor(fmt.Sprintf("%q in the title", text), func() bool { return strings.Contains(w.title(), text) })
}

// awaitFrames returns when the window has read its input so many more times, which it does once a frame.
func (w *window) awaitFrames(count int) {
	w.t.Helper()
	for range count {
		w.other.ping(w)
	}
}

// act sends events and waits until the window has read them, so that a slow one cannot merge them with the next.
func (w *window) act(args ...string) {
	w.t.Helper()
	w.xdotool(args...)
	w.awaitFrames(2)
}

// settle waits until frames go by that change nothing. Counting those, and not time, makes it as right on a busy machine.
func (w *window) settle() {
	w.t.Helper()
	w.waitFor("the screen to come to rest", func() bool {
		before := w.screen.checksum()
		w.awaitFrames(4)
		return w.screen.checksum() == before
	})
}

// press taps keys, named as xdotool names them.
func (w *window) press(keys ...string) {
	w.t.Helper()
	for _, key := range keys {
		w.act("key", key)
		w.settle()
	}
}

// dimmed reports whether a dialog is open.
func (w *window) dimmed() bool {
	return w.screen.corner() != skin.Palette(render.Dark()).Panel
}

// answer opens a dialog with a key, types in its field, and waits until Enter has closed it.
func (w *window) answer(key, text string) {
	w.t.Helper()
	w.xdotool("key", key)
	w.waitFor("the dialog to open", w.dimmed)
	w.act("type", "--delay", "0", "--", text)
	w.xdotool("key", "Return")
	w.waitFor("the dialog to close", func() bool { return !w.dimmed() })
	w.settle()
}

func (w *window) moveTo(p image.Point) {
	w.t.Helper()
	w.act("mousemove", strconv.Itoa(p.X), strconv.Itoa(p.Y))
}

func (w *window) click(p image.Point) {
	w.t.Helper()
	w.moveTo(p)
	w.act("click", "1")
	w.settle()
}

// stroke holds the left button on one cell and jumps to another.
func (w *window) stroke(from, to image.Point) {
	w.t.Helper()
	w.moveTo(from)
	w.settle()
	colour := w.screen.colour
	before := colour(from)
	w.xdotool("mousedown", "1")
	w.waitFor("the stroke to begin", func() bool { return colour(from) != before })
	w.moveTo(to)
	w.waitFor("the stroke to follow", func() bool { return colour(to) == colour(from) })
	w.act("mouseup", "1")
}

// livePixels returns the box round the pixels that have the colour of a plain live cell.
func (w *window) livePixels() image.Rectangle { return w.livePixelsIn(openPlane) }

func (w *window) livePixelsIn(part image.Rectangle) image.Rectangle {
	return w.screen.find(part, render.Dark().Cell)
}

// ruler gives the pixel in the middle of a cell.
type ruler func(x, y int) image.Point

// measure makes a ruler from the screen, which must show only a block at the origin.
func (w *window) measure() ruler {
	w.t.Helper()
	w.waitFor("the block to show", func() bool { return !w.livePixels().Empty() })
	w.settle()
	block := w.livePixels()
	pitch := (block.Dx() + 1) / 2
	return func(x, y int) image.Point { return block.Min.Add(image.Pt(x*pitch+pitch/2, y*pitch+pitch/2)) }
}

// saveUntil presses Ctrl+S until the open file, at path, satisfies done, and returns what it then holds.
func (w *window) saveUntil(path, what string, done func(life.Snapshot) bool) (saved life.Snapshot) {
	w.t.Helper()
	defer func() {
		if w.t.Failed() {
			w.t.Logf("the file holds generation %d:\n%s", saved.Generation, pictureOf(saved.Shape))
		}
	}()
	w.waitFor(what, func() bool {
		w.act("key", "ctrl+s")
		w.awaitFrames(2)
		if w.dimmed() {
			w.act("key", "Tab")
			w.act("key", "Tab")
			w.act("key", "Return") // The button after Cancel saves the generation that is showing.
			w.waitFor("the question to close", func() bool { return !w.dimmed() })
		}
		p, err := pattern.ReadFile(w.t.Context(), path, pattern.ReadOptions{})
		saved = p.Snapshot
		return err == nil && done(saved)
	})
	w.waitFor("the title to show no unsaved changes", func() bool { return !strings.Contains(w.title(), unsaved) })
	return saved
}

// wantSaved saves until the open file holds just these cells, at this generation.
func (w *window) wantSaved(path string, generation int64, cells life.Shape) {
	w.t.Helper()
	w.saveUntil(path, fmt.Sprintf("generation %d to be\n%s", generation, pictureOf(cells)), func(s life.Snapshot) bool {
		return s.Generation == generation && s.Equal(cells)
	})
}

// unsaved is the title's mark of unsaved changes.
const unsaved = "•"

// shape returns the cells of a picture whose top left corner is the origin, and any more.
func shape(picture string, more ...plane.Cell) life.Shape {
	cells, _ := life.ShapeOf(more...) // They all lie within the plane.
	return simtest.Pattern(picture).Union(cells)
}

func pictureOf(cells life.Shape) string {
	return fmt.Sprintf("%d cells in %v\n%s", cells.Count(), cells.Bounds(), simtest.Draw(cells, cells.Bounds()))
}

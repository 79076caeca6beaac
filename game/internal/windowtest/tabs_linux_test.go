package windowtest

import (
	"image"
	"strings"
	"testing"

	"lifescope/life/plane"
)

// turn presses a key, and waits for the tab that it should show.
func (w *window) turn(key, title string) {
	w.t.Helper()
	w.xdotool("key", key)
	w.waitFor("the title "+title, func() bool { return strings.HasPrefix(w.title(), title+" –") })
}

func tabsAfterAKill(_ *testing.T, d *desktop) {
	path := d.file("work.rle", "#CXRLE Pos=0,0\nx = 2, y = 2\n2o$2o!\n")
	w := d.open("work.rle", path, "acorn", "glider")
	at := w.measure()
	w.stroke(at(4, 0), at(9, 0))

	const first, pastTheLast = 290, 700
	w.moveTo(image.Pt(first, 20))
	w.xdotool("mousedown", "1")
	w.settle()
	w.moveTo(image.Pt(pastTheLast, 20))
	w.xdotool("mouseup", "1")
	w.turn("ctrl+Tab", "Acorn")
	w.turn("ctrl+w", "Glider")
	w.turn("ctrl+shift+t", "Acorn")
	w.turn("ctrl+Tab", "Glider")
	w.turn("ctrl+Delete", "Glider "+unsaved)
	w.waitFor("every tab to be autosaved", func() bool { return autosaved(d, 10) && autosaved(d, 7) && autosaved(d, 0) })
	w.kill()

	w = d.open("Glider " + unsaved)
	w.turn("ctrl+shift+Tab", "Acorn")
	w.turn("ctrl+shift+Tab", "work.rle "+unsaved)
	w.wantSaved(path, 0, shape("OO..OOOOOO OO........"))
}

func editsSetAside(_ *testing.T, d *desktop) {
	w, path, at := openBlock(d)
	w.answer("g", "4")
	w.click(at(4, 0))
	w.press("ctrl+r")
	w.quit()

	w = d.open("work.rle " + unsaved)
	w.answer("g", "4")
	if live := w.livePixels(); at(4, 0).In(live) || !at(0, 0).In(live) {
		d.fail("the run from the start was not clean")
	}
	w.xdotool("key", "ctrl+k")
	w.settle()
	w.act("type", "bring back the edits")
	w.settle()
	w.press("Return")
	w.wantSaved(path, 4, shape(block, plane.Cell{X: 4}))
}

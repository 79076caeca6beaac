package windowtest

import (
	"image"
	"strings"
	"testing"

	"lifescope/life/plane"
)

func (w *window) wantTitle(want string) {
	w.t.Helper()
	w.waitFor("the title "+want, func() bool { return strings.HasPrefix(w.title(), want+" –") })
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
	w.xdotool("mouseup", "1", "key", "ctrl+Tab")
	w.wantTitle("Acorn")
	w.xdotool("key", "ctrl+w", "key", "ctrl+shift+t", "key", "ctrl+Tab", "key", "n", "key", "n")
	w.wantTitle("Glider")
	w.xdotool("key", "ctrl+Delete")
	w.waitFor("every tab to be autosaved", func() bool { return autosaved(d, 10) && autosaved(d, 7) && autosaved(d, 0) })
	w.kill()

	w = d.open("Glider " + unsaved)
	w.xdotool("key", "ctrl+shift+Tab")
	w.wantTitle("Acorn")
	w.xdotool("key", "ctrl+shift+Tab")
	w.wantTitle("work.rle " + unsaved)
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

package windowtest

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"lifescope/game/internal/view/skin"
	"lifescope/life/plane"
	"lifescope/render"
)

func lawsAndPalette(_ *testing.T, d *desktop) {
	w, path, at := openBlock(d)
	colours := skin.Palette(render.Dark())
	wantFate := func(what string, x, y int, colour color.RGBA) {
		besideNumber := at(x, y).Add(image.Pt(-8, 3))
		w.waitFor(what, func() bool { return w.screen.colour(besideNumber) == colour })
	}
	w.xdotool("key", "w")
	w.waitFor("the legend", func() bool { return w.screen.shows(image.Rect(740, 140, 780, 340), colours.Danger) })
	w.click(at(2, 0))
	wantFate("the block to be crowded", 1, 0, colours.Danger)

	w.answer("ctrl+k", "step forw")
	w.wantSaved(path, 1, shape(`
		O.O
		O.O`, plane.Cell{X: 1, Y: -1}))
	wantFate("a corner to be lonely", 0, 1, colours.Selection)
	w.xdotool("key", "b")
	wantFate("the fates to go back with the cells", 1, 0, colours.Danger)
}

// tour takes it by keyboard. The button that goes on turns to the accent's colour when a lesson is learnt.
func tour(_ *testing.T, d *desktop) {
	w := d.open("gun")
	card, accent := image.Rect(500, 140, 660, 178), render.Dark().Cell
	w.answer("ctrl+k", "tour")
	w.waitForTitle("Tour")
	for _, keys := range []string{"pn", "ppppn", "pppnn", "ppppp======= ", "=== ", "", "i"} {
		if keys == "" {
			w.act("key", "shift+space")
			w.xdotool("type", "====")
		} else {
			w.act("type", "--delay", "0", keys) // = is Faster
		}
		w.waitFor("the lesson of '"+keys+"' to be learnt", func() bool { return w.screen.shows(card, accent) })
		w.xdotool("key", "Return")
		w.waitFor("the next lesson", func() bool { return !w.screen.shows(card, accent) || !strings.Contains(w.title(), "Tour") })
		w.settle()
	}
	w.waitForTitle("gun")
}

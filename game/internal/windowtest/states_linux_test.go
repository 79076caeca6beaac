package windowtest

import (
	"image"
	"strings"
	"testing"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/life/rule"
	"lifescope/render"
)

// states turns the trail on, draws in states chosen by key, palette and picker, and copies the result.
func states(_ *testing.T, d *desktop) {
	w, _, at := openBlock(d)
	wall, swatch := render.Dark().Key(simtest.Rule("LifeHistory")).Colour(rule.Wall), image.Pt(240, 69)
	w.xdotool("key", "shift+t")
	w.waitFor("the palette", func() bool { return w.screen.colour(swatch) == wall })
	w.press("3")
	w.click(at(0, 0))
	w.click(swatch)
	w.click(at(3, 0))
	w.moveTo(at(0, 0))
	w.press("q")
	w.click(at(1, 1))
	w.waitFor("the states to be copied", func() bool {
		w.act("key", "ctrl+c")
		return strings.Contains(w.clipboard(), "rule = LifeHistory\nCA.F$AC!")
	})
}

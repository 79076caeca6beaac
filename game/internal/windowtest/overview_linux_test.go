package windowtest

import (
	"fmt"
	"image"
	"testing"

	"lifescope/render"
)

// overview goes by a click, a drag and Back between a block, a lone cell and a blinker that lie across the 32-bit plane.
func overview(t *testing.T, d *desktop) {
	const far = 2_000_000_000
	cells := fmt.Sprintf("#Life 1.06\n0 0\n1 0\n0 1\n1 1\n%d %d\n", far, -far)
	for x := range 3 {
		cells += fmt.Sprintf("%d %d\n", x-far, far)
	}
	w := d.open("apart.lif", d.file("apart.lif", cells))
	// At 12 pixels a cell, the size of what is in the middle of the view says which object it is.
	middle, corner := image.Rect(300, 250, 480, 400), image.Rect(560, 440, 728, 560)
	shows := func(name string, size image.Point) {
		t.Helper()
		w.waitFor(name+" to be in view", func() bool { return w.livePixelsIn(middle).Size().Add(image.Pt(6, 6)).Div(12) == size })
		w.settle()
	}
	w.answer("ctrl+g", "0 0")
	shows("the block", image.Pt(2, 2))

	dots := w.livePixelsIn(corner)
	if dots.Dx() < 50 || dots.Dy() < 50 {
		t.Fatalf("the overview shows cells only in %v", dots)
	}
	lone, blinker := image.Pt(dots.Max.X-2, dots.Min.Y+1), image.Pt(dots.Min.X+1, dots.Max.Y-2)
	if w.screen.colour(lone) != render.Dark().Cell {
		t.Fatal("the lone cell does not show")
	}
	w.xdotool("mousemove", fmt.Sprint(lone.X), fmt.Sprint(lone.Y))
	w.settle()
	w.xdotool("mousedown", "1")
	shows("the lone cell", image.Pt(1, 1))
	w.moveTo(blinker)
	shows("the blinker", image.Pt(3, 1))
	w.xdotool("mouseup", "1")
	w.settle()
	w.press("j")
	shows("the block again", image.Pt(2, 2))
}

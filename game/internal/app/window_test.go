package app

import (
	"image"
	"testing"

	"lifescope/game/internal/ui"
)

func TestAFullScreenIsNeverKeptAsTheWindowsSize(t *testing.T) {
	u := launchIn(t, t.TempDir(), "glider", 900, 600, 1)
	resize := func(width, height float32, fullScreen bool, want image.Point) {
		t.Helper()
		u.Observe(fullScreen, image.Pt(1920, 1080))
		u.Input.Size = ui.Point{X: width, Y: height}
		u.settle()
		if u.WindowSize() != want || u.Window().FullScreen != fullScreen {
			t.Errorf("at %v it keeps %v and asks for %+v", u.Input.Size, u.WindowSize(), u.Window())
		}
	}
	resize(1000, 700, false, image.Pt(1000, 700))
	resize(1920, 1080, false, image.Pt(1000, 700)) // by an X11 window manager
	resize(1920, 1043, true, image.Pt(1000, 700))  // by the green button, below a notch
	u.press("F11")
	if u.Window().FullScreen {
		t.Error("F11 does not leave the full screen that the system gave")
	}
}

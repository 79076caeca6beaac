package game

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lifescope/game/internal/ui"
)

// The wheel counts for at most maxNotches in each notchPeriod, which tames the
// large values of Windows and macOS and still counts every notch of a slow frame.
const (
	maxNotches  = 5
	notchPeriod = dozeInterval
)

// mouse reads the pointer, its buttons and its wheel.
type mouse struct{ readAt time.Time }

func (m *mouse) read(in *ui.Input) {
	x, y := ebiten.CursorPositionF()
	in.Pointer = ui.Point{X: float32(x) / in.Scale, Y: float32(y) / in.Scale}
	for i, button := range [...]ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle} {
		// IsMouseButtonPressed would also report a click that is over, and so drag it to wherever the pointer goes next.
		if inpututil.MouseButtonPressDuration(button) > 0 {
			in.Down |= ui.LeftButton << i
		}
		if inpututil.IsMouseButtonJustPressed(button) {
			in.Pressed |= ui.LeftButton << i
		}
	}
	most := maxNotches * max(1, in.Now.Sub(m.readAt).Seconds()/notchPeriod.Seconds())
	notches := func(v float64) float32 { return float32(max(-most, min(v, most))) }
	x, y = ebiten.Wheel()
	in.Wheel = ui.Point{X: notches(x), Y: notches(y)}
	m.readAt = in.Now
}

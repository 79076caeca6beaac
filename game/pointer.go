package game

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lifescope/game/internal/ui"
)

// maxNotches tames the large values that wheels give on Windows and macOS.
const maxNotches = 5

func readPointer(in *ui.Input) {
	x, y := ebiten.CursorPositionF()
	in.Pointer = ui.Point{X: float32(x) / in.Scale, Y: float32(y) / in.Scale}
	for i, button := range [...]ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle} {
		if ebiten.IsMouseButtonPressed(button) {
			in.Down |= ui.LeftButton << i
		}
		if inpututil.IsMouseButtonJustPressed(button) {
			in.Pressed |= ui.LeftButton << i
		}
	}
	notches := func(v float64) float32 { return float32(max(-maxNotches, min(v, maxNotches))) }
	x, y = ebiten.Wheel()
	in.Wheel = ui.Point{X: notches(x), Y: notches(y)}
}

// droppedFiles returns the real paths of files dropped in this tick. Two are
// enough to tell that there were several, so a dropped folder is not walked to its end.
func droppedFiles() (paths []string) {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return nil
	}
	_ = fs.WalkDir(dropped, ".", func(_ string, entry fs.DirEntry, _ error) error {
		if file, ok := entry.(ebiten.AbsPather); ok && !entry.IsDir() {
			paths = append(paths, file.AbsPath())
		}
		if len(paths) == 2 {
			return fs.SkipAll
		}
		return nil
	})
	return paths
}

// Package game is lifescope's window. It is the only package that knows of
// Ebitengine: it turns each frame's input into plain data for the application
// in internal/app, and paints the display list that comes back.
package game

import (
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"os/signal"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lifescope/assets"
	"lifescope/game/internal/app"
	"lifescope/game/internal/ui"
)

// Run opens the window and returns when it closes. file is a path, "-" for
// standard input, a library pattern's name or an apgcode; "" brings back the
// last session. Run must be called from the main goroutine, and only once.
func Run(file string) error {
	if file == "" {
		return RunFiles(nil, "", nil)
	}
	return RunFiles([]string{file}, "", nil)
}

// RunFiles is Run with a tab for each file. None brings back the last session.
// A rule other than "" replaces those of the files, and rule files are looked for in ruleFolders too.
func RunFiles(files []string, rule string, ruleFolders []string) error {
	monitor := ebiten.Monitor()
	if monitor == nil {
		return errors.New("there is no display to open a window on, but the run, identify, census and render commands work without one (see lifescope --help)")
	}
	config := app.SystemConfig(files)
	config.Rules.Start, config.Rules.Given = rule, ruleFolders
	a := app.New(config)
	defer a.Close()

	screen := image.Pt(monitor.Size())
	size, least := fitted(a.WindowSize(), screen), fitted(image.Pt(app.MinWidth, app.MinHeight), screen)
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(least.X, least.Y, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowTitle(a.Window().Title)
	ebiten.SetWindowIcon([]image.Image{assets.Icon(16), assets.Icon(32), assets.Icon(48), assets.Icon(128)})
	ebiten.SetWindowClosingHandled(true)
	// A screen that is left alone is not presented, which is what lets an idle window sleep.
	ebiten.SetScreenClearedEveryFrame(false)
	// One tick a frame: catching up on ticks would only draw pictures that nobody sees.
	ebiten.SetTPS(ebiten.SyncWithFPS)

	signals := make(chan os.Signal, 1)
	notifyOfQuit(signals)
	defer signal.Stop(signals)

	w := &window{app: a, signals: signals, keyboard: newKeyboard()}
	defer w.keyboard.system.Close()

	options := &ebiten.RunGameOptions{ColorSpace: ebiten.ColorSpaceSRGB, X11ClassName: "lifescope", X11InstanceName: "lifescope"}
	if err := ebiten.RunGameWithOptions(w, options); err != nil {
		return fmt.Errorf("cannot show the window: %w", err)
	}
	return nil
}

// fitted returns as much of a window's size as a screen can show. The screen's
// size includes its taskbar, and the window's leaves out its title bar and border.
func fitted(size, screen image.Point) image.Point {
	const sides, topAndBottom = 16, 104
	if screen.X <= sides || screen.Y <= topAndBottom {
		return size // The monitor does not know its size.
	}
	return image.Pt(min(size.X, screen.X-sides), min(size.Y, screen.Y-topAndBottom))
}

// window is the ebiten.Game.
type window struct {
	app      *app.App
	signals  <-chan os.Signal // which ask to quit as the close button does
	keyboard keyboard
	mouse    mouse
	drops    drops
	backlog  ui.Backlog
	painter  painter
	dozer    dozer

	size      ui.Point
	scale     float64
	scaleRead time.Time
	monitor   image.Point // its size
	observed  time.Time   // the scaleRead of which the application was last told

	shown  app.Window
	cursor ui.Cursor
	screen *ebiten.Image // that was last painted
	stale  bool
}

// LayoutF gives the screen one pixel for each of the monitor's.
func (w *window) LayoutF(width, height float64) (screenWidth, screenHeight float64) {
	size := ui.Point{X: float32(width), Y: float32(height)}
	// Asking waits for the main thread, so a move to another monitor is noticed within a second.
	if now := time.Now(); size != w.size || now.Sub(w.scaleRead) > time.Second {
		w.size, w.scale, w.scaleRead = size, 1, now
		if monitor := ebiten.Monitor(); monitor != nil {
			w.scale, w.monitor = monitor.DeviceScaleFactor(), image.Pt(monitor.Size())
		}
	}
	return max(math.Round(width*w.scale), 1), max(math.Round(height*w.scale), 1)
}

// Layout is never called, since there is LayoutF.
func (w *window) Layout(width, height int) (screenWidth, screenHeight int) { return width, height }

// frameBudget is how long a frame goes on working through a backlog of input.
const frameBudget = 10 * time.Millisecond

// listen adds the frame's input to the backlog, and returns the part of it that is not keys.
func (w *window) listen() ui.Input {
	in := ui.Input{Now: time.Now(), Size: w.size, Scale: float32(w.scale)}
	w.mouse.read(&in)
	w.drops.read(&in)
	keys := w.keyboard.read(&in, w.app.UI().Typing())
	in.Closing = ebiten.IsWindowBeingClosed()
	select {
	case <-w.signals:
		in.Closing = true
	default:
	}
	w.backlog.Add(in, keys)
	return in
}

// observe tells the application of a full screen that the system gave or took, as by macOS's green button.
// Asking waits for the main thread, so it goes with the reading of the scale.
func (w *window) observe() {
	if w.observed.Equal(w.scaleRead) {
		return
	}
	w.observed = w.scaleRead
	w.shown.FullScreen = ebiten.IsFullscreen()
	w.app.Observe(w.shown.FullScreen, w.monitor)
}

// Update runs the application, one tick for each thing that the user did, and does what it asks of the window.
func (w *window) Update() error {
	w.observe()
	in := w.listen()
	eventful := !w.backlog.Empty()
	for more := true; more; {
		w.stale = w.app.Tick(w.backlog.Next(w.app.UI().Waiting)) || w.stale
		more = !w.backlog.Empty() && !w.app.UI().Waiting && !w.app.Window().Closed && time.Since(in.Now) < frameBudget
	}

	wanted := w.app.Window()
	if wanted.Title != w.shown.Title {
		ebiten.SetWindowTitle(wanted.Title)
	}
	if wanted.FullScreen != w.shown.FullScreen {
		ebiten.SetFullscreen(wanted.FullScreen)
	}
	w.shown = wanted
	uncovered := w.dozer.update(in, w.stale || eventful || !wanted.Resting)
	w.stale = w.stale || uncovered
	if cursor := w.app.UI().Cursor; cursor != w.cursor {
		w.cursor = cursor
		ebiten.SetCursorShape(cursorShape(cursor))
	}
	if wanted.Closed {
		return ebiten.Termination
	}
	return nil
}

// Draw paints the screen if the picture has changed or the screen is new.
func (w *window) Draw(screen *ebiten.Image) {
	defer w.app.Rescue()
	if w.stale || screen != w.screen {
		w.painter.paint(screen, w.app.UI())
		w.screen, w.stale = screen, false
	}
}

// DrawFinalScreen copies the picture pixel for pixel. At a fractional scale the
// two sizes may differ by a pixel, and the default would blur all to make up for it.
func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, picture *ebiten.Image, fit ebiten.GeoM) {
	if gap := screen.Bounds().Size().Sub(picture.Bounds().Size()); max(gap.X, -gap.X, gap.Y, -gap.Y) > 1 {
		ebiten.DefaultDrawFinalScreen(screen, picture, fit)
		return
	}
	screen.DrawImage(picture, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
}

func cursorShape(cursor ui.Cursor) ebiten.CursorShapeType {
	switch cursor {
	case ui.Beam:
		return ebiten.CursorShapeText
	case ui.Crosshair:
		return ebiten.CursorShapeCrosshair
	case ui.Move:
		return ebiten.CursorShapeMove
	case ui.Sideways:
		return ebiten.CursorShapeEWResize
	case ui.Upright:
		return ebiten.CursorShapeNSResize
	case ui.Rising:
		return ebiten.CursorShapeNESWResize
	case ui.Falling:
		return ebiten.CursorShapeNWSEResize
	default:
		return ebiten.CursorShapeDefault
	}
}

// Package app is the whole of the window's behaviour, without the window. It
// takes each tick's input as plain data and leaves a display list, so tests
// drive it just as the real window does. It only wires the other packages
// together and fills the table of commands.
package app

import (
	"cmp"
	"image"

	"lifescope/game/internal/app/session"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/fonts"
	"lifescope/game/internal/system/source"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
)

// The smallest window, in device-independent pixels.
const (
	MinWidth  = 800
	MinHeight = 400
)

// Config says what to open and what the application may use of the system.
type Config struct {
	Files     []string // as typed on the command line; none brings back the last session
	Dir       string   // for settings and autosaves
	Rules     session.Rules
	Clipboard *desktop.Clipboard
	Dialogs   desktop.Dialogs // nil for the chooser inside the window
}

// SystemConfig returns the Config of a real window.
func SystemConfig(files []string) Config {
	dir, _ := store.Dir() // Without one, the first attempt to write there says so in the window.
	return Config{
		Files: files, Dir: dir, Rules: session.Rules{Golly: source.FindGolly()},
		Clipboard: desktop.NewClipboard(), Dialogs: desktop.SystemDialogs(),
	}
}

// Window is what the application asks of the system's window.
type Window struct {
	Title      string
	FullScreen bool
	Closed     bool
	Resting    bool // the pattern will not change by itself, so ticks may be few
}

// App is one window's worth of lifescope. It belongs to one goroutine.
type App struct {
	ui       ui.Context
	commands command.Table
	work     *workspace
	screen   *screen

	spaceSteps bool // the setting that commands was filled for
	fullScreen bool
	monitor    image.Point
}

// New starts the application. The files open in the background.
func New(config Config) *App {
	a := &App{work: newWorkspace(config)}
	a.screen = newScreen(a.work, &a.commands)
	a.ui.Clipboard = &a.work.clipboard
	a.ui.Fonts = new(fonts.Finder)
	a.fillCommands()
	a.bindKeys()
	a.work.session.Start(config.Files...)
	return a
}

// UI returns the context that holds the last tick's display list.
func (a *App) UI() *ui.Context { return &a.ui }

// Commands returns all that the user can ask for.
func (a *App) Commands() []*command.Command { return a.commands.All() }

// Window returns how the window should be now.
func (a *App) Window() Window {
	return Window{
		Title: a.work.document().Title() + " – lifescope", FullScreen: a.fullScreen,
		Closed: a.work.session.Done(), Resting: a.work.session.Resting(),
	}
}

// WindowSize returns the size at which the window should open.
func (a *App) WindowSize() image.Point {
	settings := a.work.settings()
	return image.Pt(max(cmp.Or(settings.WindowWidth, 1280), MinWidth), max(cmp.Or(settings.WindowHeight, 800), MinHeight))
}

// Observe tells how the system has the window, which need not be as it was asked to, and the size of its monitor.
func (a *App) Observe(fullScreen bool, monitor image.Point) {
	a.fullScreen, a.monitor = fullScreen, monitor
}

// rememberSize keeps a size for the next window, unless it is the screen's. The full screen of an X11 window manager shows only in that.
func (a *App) rememberSize(size image.Point) {
	if !a.fullScreen && size != a.monitor {
		a.work.change(func(s *store.Settings) { s.WindowWidth, s.WindowHeight = size.X, size.Y })
	}
}

// Tick acts on one frame's input and reports whether the picture has changed.
// It never waits. Should it panic, it autosaves first.
func (a *App) Tick(in ui.Input) (changed bool) {
	defer a.work.session.Rescue()
	if in.Size != a.ui.Input.Size {
		a.rememberSize(image.Pt(int(in.Size.X), int(in.Size.Y)))
	}
	if a.work.settings().SpaceSteps != a.spaceSteps {
		a.fillCommands()
	}
	a.bindKeys()
	a.ui.Begin(in)
	a.screen.layout(&a.ui)
	changed = a.ui.End()
	if a.screen.shown != a.work.document() {
		// Some of that picture was of the tab that has just been left.
		a.ui.Begin(in.AtRest())
		a.screen.layout(&a.ui)
		changed = a.ui.End() || changed
	}
	return changed
}

// Rescue is for deferring: it autosaves before a panic ends the program.
func (a *App) Rescue() {
	if cause := recover(); cause != nil {
		defer a.work.session.Rescue()
		panic(cause)
	}
}

// Close autosaves, writes the settings and stops all background work.
func (a *App) Close() {
	a.screen.close()
	a.work.session.Close()
}

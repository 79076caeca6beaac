package app

import (
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/dialog"
	"lifescope/game/internal/view/skin"
	"lifescope/life/plane"
	"lifescope/render"
)

// keyZoom is how many notches of the wheel a press of a zoom key is worth.
const keyZoom = 2

func (a *App) viewMenu() menu {
	w, view, canvas, side := a.work, a.work.viewport, &a.screen.canvas, a.screen.side
	return append(menu{
		{ID: command.ZoomIn, Label: "Zoom in", Keys: keys{"]", "PageUp"}, Do: func() { canvas.Zoom(keyZoom) }},
		{ID: command.ZoomOut, Label: "Zoom out", Keys: keys{"[", "PageDown"}, Do: func() { canvas.Zoom(-keyZoom) }},
		{Label: "Zoom to", Submenu: a.scaleMenu()},
		{ID: command.Fit, Label: "Fit the pattern", Keys: keys{"F"}, Do: func() { view().Fit(w.document().Extent()) }},
		{Label: "Fit the selection", Keys: keys{"Shift+F"}, Enabled: a.selected, Do: func() { view().Fit(w.editor().Selection()) }},
		{ID: command.Follow, Label: "Follow the pattern or selected ship", Keys: keys{"T"}, Checked: func() bool { return view().Following() }, Do: func() {
			if view().Following() {
				view().StopFollowing()
			} else {
				view().Follow(w.editor().Selected(), w.editor().Selection(), w.session.Budget)
			}
		}},
		{Label: "Go to the origin", Keys: keys{"M"}, Do: func() { view().LookAt(plane.Cell{}) }},
		{Label: "Go to x, y…", Keys: keys{"Ctrl+G"}, Do: func() { a.screen.prompt.Ask(dialog.Cell(canvas.Visit)) }},
		{Label: "Places", Submenu: a.placesMenu()},
		{Label: "Find", Submenu: a.findMenu()},
		{Label: "Bookmarks", Items: a.bookmarkItems},
		a.measureCommand(),
		{},
		a.lawsCommand(),
		a.lawsZoomCommand(),
		a.option(command.Command{Label: "Grid", Keys: keys{"L"}}, false, func(s *store.Settings) *bool { return &s.HideGrid }),
		a.option(command.Command{Label: "Rulers", Keys: keys{"Shift+L"}}, true, func(s *store.Settings) *bool { return &s.Rulers }),
		a.option(command.Command{Label: "Overview of large patterns"}, false, func(s *store.Settings) *bool { return &s.HideOverview }),
		a.option(command.Command{Label: "Show labels"}, false, func(s *store.Settings) *bool { return &s.HideLabels }),
		{Label: "Colour by age, with trails", Keys: keys{"A"}, Checked: func() bool { return w.Style().Ages }, Do: func() {
			colouring := ""
			if w.Style().Ages {
				colouring = store.PlainColouring
			}
			w.change(func(s *store.Settings) { s.Colouring = colouring })
		}},
		{Label: "Theme", Submenu: a.themeMenu()},
		{},
		a.option(command.Command{ID: command.Drawer, Label: "Side drawer", Keys: keys{"Ctrl+B"}}, false,
			func(s *store.Settings) *bool { return &s.HideDrawer }),
		{Label: "Search the library", Keys: keys{"Ctrl+F"}, Do: side.showThen(libraryTab, func() { side.library.FocusSearch(&a.ui) })},
		{Label: "Notes", Do: func() { side.show(notesTab) }},
		{Label: "Full screen", Keys: keys{"F11"}, Checked: func() bool { return a.fullScreen }, Do: func() { a.fullScreen = !a.fullScreen }},
	}, arrows(command.Command{Label: "Pan", KeysOnly: true}, 0, canvas.Pan)...)
}

func (a *App) scaleMenu() (commands menu) {
	for pixels := 1; pixels <= 32; pixels *= 2 {
		commands = append(commands, command.Command{Label: text.Count(pixels, "pixel") + " a cell", Do: func() {
			camera := a.work.viewport().Target()
			camera.Zoom = float64(pixels)
			a.work.viewport().GlideTo(camera)
		}})
	}
	return commands
}

func (a *App) themeMenu() (commands menu) {
	for _, theme := range render.Themes() {
		commands = append(commands, command.Command{
			Label:   skin.Label(theme),
			Checked: func() bool { return a.work.Theme().Name == theme.Name },
			Do:      func() { a.work.change(func(s *store.Settings) { s.Theme = theme.Name }) },
		})
	}
	return commands
}

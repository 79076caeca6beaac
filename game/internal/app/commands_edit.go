package app

import (
	"cmp"
	"slices"

	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/dialog"
	"lifescope/life"
	"lifescope/life/plane"
)

const (
	soupDensity = 0.5
	// maxSoupSide keeps a soup in a view of half the plane to what a machine can hold and run.
	maxSoupSide = 4096
)

func (a *App) selected() bool { return !a.work.editor().Selection().Empty() }

func (a *App) populated() bool { return !a.work.sim().Snapshot().Empty() }

// clearable reports whether there are cells, labels or a timeline.
func (a *App) clearable() bool { return a.hasContent() || a.work.sim().End() > 0 }

func (a *App) floating() bool { return a.work.editor().Floating() }

// holding reports whether there is a paste or a selection to turn or move.
func (a *App) holding() bool { return a.floating() || a.selected() }

func (a *App) editMenu() menu {
	ed, clipboard, canvas := a.work.editor, a.work.clipboard.system, &a.screen.canvas
	copySelection := func() {
		from := ed()
		from.WithSelected("Copy", func(s life.Snapshot) { a.work.copy(s, from.SelectedLabels()) })
	}
	cut := func() {
		copySelection()
		ed().ClearInside()
	}
	return slices.Concat(menu{
		{
			ID: command.Undo, Label: "Undo", Keys: keys{"Ctrl+Z"}, Repeats: true, Do: func() { ed().Undo() },
			Detail: func() string { return ed().UndoName() }, Enabled: func() bool { return ed().UndoName() != "" },
		},
		{
			ID: command.Redo, Label: "Redo", Keys: keys{"Ctrl+Shift+Z", "Ctrl+Y"}, Repeats: true, Do: func() { ed().Redo() },
			Detail: func() string { return ed().RedoName() }, Enabled: func() bool { return ed().RedoName() != "" },
		},
		{},
		{Label: "Cut", Keys: keys{"Ctrl+X"}, Enabled: a.selected, Do: cut},
		{ID: command.Copy, Label: "Copy", Keys: keys{"Ctrl+C"}, Enabled: a.hasContent, Do: copySelection},
		{Label: "Copy as", Enabled: a.hasContent, Submenu: a.postMenu()},
		{Label: "Paste", Keys: keys{"Ctrl+V"}, Do: clipboard.Paste},
		{Label: "Paste an earlier copy…", Keys: keys{"Ctrl+Shift+V"}, Enabled: func() bool { return len(a.work.copies) > 0 }, Do: a.work.offerCopies},
		{ID: command.Clear, Label: "Clear the selection", Keys: keys{"Delete", "Backspace"}, Destroys: true, Enabled: a.deletable, Do: func() { ed().ClearInside() }},
		{Label: "Select all", Keys: keys{"Ctrl+A"}, Enabled: a.hasContent, Do: func() { ed().SelectAll() }},
		{},
		{Label: "Tool", Submenu: a.toolMenu()},
		{Label: "Way of selecting", Submenu: a.selectModeMenu()},
		{Label: "Selection", Enabled: a.selected, Submenu: a.selectionMenu()},
		{Label: "Arrange", Enabled: a.movable, Submenu: a.arrangeMenu()},
		{Label: "Turn", Enabled: a.holding, Submenu: menu{
			a.turn(command.Rotate, "Rotate right", keys{"R", ">"}, plane.RotateRight),
			a.turn("", "Rotate left", keys{"Shift+R", "<"}, plane.RotateLeft),
			a.turn(command.Flip, "Flip left and right", keys{"X"}, plane.FlipX),
			a.turn(command.FlipY, "Flip top and bottom", keys{"Y"}, plane.FlipY),
		}},
		{Label: "Nudge", Enabled: a.movable, Submenu: arrows(command.Command{Label: "Nudge", Enabled: a.movable}, ui.Alt, func(by plane.Cell) { ed().Nudge(by) })},
		{Label: "Time and lanes", Submenu: a.timingMenu()},
		{Label: "Floating paste", Submenu: a.pasteMenu()},
		{Label: "States", Shown: a.hasStates, Submenu: a.statesMenu()},
		{Label: "Labels", Submenu: a.labelMenu()},
		{},
		{ID: command.Soup, Label: "Random soup in view", Keys: keys{"Ctrl+Shift+R"}, Destroys: true, Do: a.soup},
		{ID: command.ClearAll, Label: "Clear everything", Keys: keys{"Ctrl+Delete"}, Destroys: true, Enabled: a.clearable, Do: func() { ed().Clear() }},
		{ID: command.ToggleCell, Label: "Toggle the cell at the cursor", Keys: keys{"P"}, KeysOnly: true, Do: canvas.ToggleAim},
	},
		arrows(command.Command{Label: "Move the cursor", KeysOnly: true}, ui.Ctrl, canvas.MoveAim),
		arrows(command.Command{Label: "Select from the cursor", KeysOnly: true}, ui.Shift, canvas.ExtendSelection),
	)
}

func (a *App) turn(id command.ID, label string, chords keys, how plane.Orientation) command.Command {
	return command.Command{ID: id, Label: label, Keys: chords, Enabled: a.holding, Do: func() { a.work.editor().Orient(how) }}
}

func (a *App) selectionMenu() menu {
	ed, side, ask := a.work.editor, a.screen.side, a.screen.prompt.Ask
	commands := menu{
		{ID: command.Deselect, Label: "Select nothing", Keys: keys{"Ctrl+Shift+A"}, Do: func() { ed().Deselect() }},
		{Label: "Shrink to fit", Do: func() { ed().Shrink() }},
		{Label: "Clear outside", Keys: keys{"Shift+Delete"}, Destroys: true, Do: func() { ed().ClearOutside() }},
		{Label: "Fill at random…", Do: func() { ask(dialog.Density(a.rule().StateName(ed().FillState()), ed().Fill)) }},
		{Label: "Advance the selection", Keys: keys{"Shift+N"}, Repeats: true, Do: func() { ed().AdvanceSelection(1) }},
		{Label: "Advance by…", Do: func() {
			ask(dialog.Generations("Advance the selection", "The selection evolves as if it were alone, while the rest stands still.",
				"Advance", 1, ed().AdvanceSelection))
		}},
		{Label: "Add to the library…", Do: side.showThen(libraryTab, side.library.AddSelection)},
	}
	for i := range commands {
		commands[i].Enabled = a.selected
	}
	return commands
}

func (a *App) pasteMenu() menu {
	w, ed := a.work, a.work.editor
	placing := menu{
		{Label: "Place the paste", Keys: keys{"Enter"}, Enabled: a.floating, Do: func() { ed().Place() }},
		{ID: command.Park, Label: "Park the paste", Keys: keys{"Shift+P"}, Enabled: a.floating, Checked: func() bool { return ed().Parked() }, Do: func() { ed().Park(!ed().Parked()) }},
		{},
	}
	previewing := menu{
		{},
		a.option(command.Command{ID: command.Preview, Label: "Collision preview", Keys: keys{"V"}}, true,
			func(s *store.Settings) *bool { return &s.CollisionPreview }),
		a.outcomesCommand(),
		{Label: "Preview distance…", Do: func() {
			a.screen.prompt.Ask(dialog.Generations("Collision preview", "While a paste floats, the canvas shows what is new, what is lost and what survives this many generations after placing it.",
				"Set", cmp.Or(w.settings().PreviewGenerations, defaultPreview), func(n int64) {
					w.change(func(s *store.Settings) { s.CollisionPreview, s.PreviewGenerations = true, n })
				}))
		}},
	}
	return slices.Concat(placing, a.pasteModeCommands(), previewing)
}

func (a *App) soup() {
	camera := a.work.viewport().Target()
	view := camera.Visible()
	area := view.Intersect(plane.Rect{Min: camera.Centre, Max: camera.Centre}.Grow(maxSoupSide / 2))
	if area != view {
		a.work.Notify("The view is too wide to fill, so the soup covers its middle. Select an area to fill a larger one.")
	}
	a.work.editor().Soup(area, soupDensity)
}

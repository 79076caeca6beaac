package app

import (
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/life/plane"
)

type (
	menu = []command.Command
	keys = []ui.Chord
)

// fillCommands writes the table of commands, one menu to a function.
func (a *App) fillCommands() {
	a.spaceSteps = a.work.settings().SpaceSteps
	a.commands.Set(
		command.Group{Title: "File", Commands: a.fileMenu()},
		command.Group{Title: "Edit", Commands: a.editMenu()},
		command.Group{Title: "Run", Commands: a.runMenu()},
		command.Group{Title: "View", Commands: a.viewMenu()},
		command.Group{Title: "Help", Commands: a.helpMenu()},
	)
}

func (a *App) helpMenu() menu {
	return menu{
		{ID: command.Help, Label: "Keys and gestures", Keys: keys{"?", "F1"}, Do: func() { a.screen.help.Open(a.Reference()) }},
		{ID: command.Palette, Label: "Find a command…", Keys: keys{"Ctrl+K"}, Do: a.openPalette},
		{Label: "Change the keys…", Do: a.screen.dialogs.OpenKeys},
		{},
		{ID: command.Tour, Label: "Take the tour", Enabled: func() bool { return !a.screen.guide.touring() }, Do: a.screen.guide.start},
		{Label: "Open the menus", Keys: keys{"F10"}, KeysOnly: true, Do: func() { a.screen.header.Menus.Open(0) }},
		{Label: "Tab through the controls", Keys: keys{"F6"}, KeysOnly: true, Do: a.ui.FocusNext},
	}
}

// Reference lists every gesture and command, for the help overlay and the manual.
func (a *App) Reference() []command.Section {
	zoom, pan := keys{"Wheel"}, keys{"Right drag", "Middle drag"}
	if a.work.settings().ScrollPans {
		zoom, pan = keys{"Ctrl+Wheel"}, append(pan, "Wheel")
	}
	mouse := command.Section{Title: "Mouse", Entries: []command.Entry{
		{Action: "Toggle a cell", Keys: keys{"Click"}},
		{Action: "Paint, or erase from a live cell", Keys: keys{"Drag"}},
		{Action: "Straighten a stroke", Keys: keys{"Drag, then Shift"}},
		{Action: "Select, with any tool", Keys: keys{"Shift+Drag"}},
		{Action: "Extend the selection", Keys: keys{"Shift+Click"}},
		{Action: "Add to it, with any tool", Keys: keys{"Ctrl+Drag", "Ctrl+Double-click"}},
		{Action: "Subtract from it", Keys: keys{"Ctrl+Shift+Drag"}},
		{Action: "Resize it (select tool)", Keys: keys{"Drag a handle"}},
		{Action: "Select an object (select tool)", Keys: keys{"Double-click"}},
		{Action: "Park a floating paste", Keys: keys{"Right-click"}},
		{Action: "Move a label", Keys: keys{"Drag it"}},
		{Action: "Edit a label", Keys: keys{"Double-click it"}},
		{Action: "Pick a cell's state", Keys: keys{"Alt+Click"}},
		{Action: "Pan", Keys: pan},
		{Action: "Zoom about the pointer", Keys: zoom},
	}}
	return append([]command.Section{mouse}, a.commands.Reference()...)
}

// option returns a command that turns a setting on and off. It is checked when the setting equals checkedAt.
func (a *App) option(c command.Command, checkedAt bool, field func(*store.Settings) *bool) command.Command {
	c.Do = func() { a.work.change(func(s *store.Settings) { *field(s) = !*field(s) }) }
	c.Checked = func() bool {
		settings := a.work.settings()
		return *field(&settings) == checkedAt
	}
	return c
}

// arrows returns a command like c for each arrow key, under the given modifiers.
func arrows(c command.Command, mods ui.Mods, do func(direction plane.Cell)) (commands menu) {
	c.Family, c.Repeats = c.Label, true
	for _, arrow := range []struct {
		key       string
		direction plane.Cell
	}{{"Left", plane.Cell{X: -1}}, {"Right", plane.Cell{X: 1}}, {"Up", plane.Cell{Y: -1}}, {"Down", plane.Cell{Y: 1}}} {
		c.Label = arrow.key
		c.Keys = keys{mods.With(arrow.key)}
		c.Do = func() { do(arrow.direction) }
		commands = append(commands, c)
	}
	return commands
}

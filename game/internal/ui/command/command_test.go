package command_test

import (
	"slices"
	"testing"
	"time"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/ui/uitest"
)

func TestKeysMenusAndButtonsRunTheSameCommands(t *testing.T) {
	var ran []string
	floating := false
	named := func(c command.Command, keys ...ui.Chord) command.Command {
		c.Keys, c.Do = keys, func() { ran = append(ran, c.Label) }
		return c
	}
	var table command.Table
	table.Set(command.Group{Title: "Run", Commands: []command.Command{
		named(command.Command{Label: "Place", Enabled: func() bool { return floating }}, "Enter"),
		named(command.Command{Label: "Play", ID: command.Play}, "Space", "Enter"),
		{Label: "More", Submenu: []command.Command{named(command.Command{Label: "Step", Repeats: true}, "N", "+")}},
	}})
	var bar ui.MenuBar
	d := uitest.New(400, 300, 1, func(c *ui.Context) {
		c.MenuBar(ui.Rect{W: 400, H: 30}, &bar, table.Menus())
		table.Button(c, ui.Rect{X: 300, Y: 100, W: 40, H: 40}, command.Play, ui.Button{})
		table.Dispatch(c)
	})

	d.Press("Enter", "+")
	floating = true
	d.Press("Enter")
	d.Input.Keys = []ui.Keystroke{{Chord: "Space", Repeat: true}, {Chord: "N", Repeat: true}}
	d.Tick()
	d.Type("n") // The key and its character are one press, even if that is a symbol.
	d.Input.Keys, d.Input.Text = []ui.Keystroke{{Chord: "Q"}}, []rune("+")
	d.Tick()
	d.ClickText("Run")
	d.ClickText("Place")
	d.Click(ui.ID(command.Play))
	if want := []string{"Play", "Step", "Place", "Step", "Step", "Place", "Play"}; !slices.Equal(ran, want) {
		t.Errorf("ran %q, want %q", ran, want)
	}

	d.MoveTo(ui.Point{})
	d.MoveTo(ui.Point{X: 320, Y: 120})
	d.Wait(time.Second)
	if !d.Shows("Space Play") {
		t.Errorf("the tooltip does not name the command and its key: %q", d.Texts())
	}
}

// Package command holds the one table of what the user can ask for. The
// keyboard, the menus, buttons and their tooltips, the help overlay and the
// manual's page of controls are all read from it.
package command

import (
	"slices"
	"strings"

	"lifescope/game/internal/ui"
)

// Command is one thing the user can ask for, or a submenu of them.
// The zero Command is a separator in its menu.
type Command struct {
	ID      ID         // only for commands that have a button
	Label   string     // ends in "…" if it asks for more
	Keys    []ui.Chord // the table replaces them with those in force
	Do      func()
	Repeats bool // while its key is held
	// Destroys says that it throws cells away, and so is never run on a guess at the keys.
	Destroys bool

	Enabled func() bool   // nil means always
	Shown   func() bool   // nil means always; otherwise it is in no menu, and cannot run
	Checked func() bool   // nil for commands that are no option
	Detail  func() string // follows the label in its menu, as in "Undo Draw"

	Submenu  []Command
	Items    func() []ui.Item // a submenu that changes, such as the recent files
	KeysOnly bool             // in no menu: the mouse has a gesture for it
	// Family is a label under which help lists like commands, such as the four arrows, as one.
	Family string
	// StoredAs keeps the Name, and with it users' own keys, when the label changes.
	StoredAs string

	listed listing
}

// Group is the commands of one menu.
type Group struct {
	Title    string
	Commands []Command
}

// Table is all the commands.
type Table struct {
	groups []Group
	all    []*Command
	byID   map[ID]*Command
	byName map[string]*Command
	menus  []ui.Menu

	set, own Keymap
}

// Set fills the table. Where two commands share a key, it runs the first that is enabled.
func (t *Table) Set(groups ...Group) {
	*t = Table{groups: groups, byID: map[ID]*Command{}, byName: map[string]*Command{}, set: t.set, own: t.own}
	for _, group := range groups {
		t.list(group.Commands, group.Title)
		t.menus = append(t.menus, ui.Menu{Title: group.Title, Items: func() []ui.Item { return items(group.Commands) }})
	}
	t.bind()
}

// CanRun reports whether the command applies just now.
func (c *Command) CanRun() bool { return !c.Hidden() && (c.Enabled == nil || c.Enabled()) }

// Hidden reports whether the command has no meaning for the present pattern.
func (c *Command) Hidden() bool { return c.Shown != nil && !c.Shown() }

// IsOn reports whether the command is an option that is in force.
func (c *Command) IsOn() bool { return c.Checked != nil && c.Checked() }

func (c *Command) name() string { return strings.TrimSuffix(c.Label, "…") }

// FirstKey returns the label of the key that menus show, or "".
func (c *Command) FirstKey() string {
	if len(c.Keys) == 0 {
		return ""
	}
	return c.Keys[0].Label()
}

// Dispatch runs the commands of the keys that no widget has taken in this tick.
// It returns the name of any that it withheld because the keystroke was in doubt.
func (t *Table) Dispatch(c *ui.Context) (withheld string) {
	for _, stroke := range c.TakeStrokes() {
		i := slices.IndexFunc(t.all, func(command *Command) bool {
			return slices.Contains(command.Keys, stroke.Chord) && command.CanRun()
		})
		switch {
		case i < 0, stroke.Repeat && !t.all[i].Repeats:
		case stroke.Doubtful && t.all[i].Destroys:
			withheld = t.all[i].name()
		default:
			t.all[i].Do()
		}
	}
	return withheld
}

// Menus returns the table as a menu bar.
func (t *Table) Menus() []ui.Menu { return t.menus }

func items(commands []Command) (menu []ui.Item) {
	for _, command := range commands {
		if command.KeysOnly || command.Hidden() {
			continue
		}
		item := ui.Item{
			Label: command.Label, Keys: command.FirstKey(), Do: command.Do,
			Checked: command.IsOn(), Disabled: !command.CanRun(), Submenu: items(command.Submenu),
		}
		if command.Detail != nil {
			item.Label = strings.TrimSpace(item.Label + " " + command.Detail())
		}
		if command.Items != nil {
			item.Submenu = command.Items()
			item.Disabled = len(item.Submenu) == 0
		}
		menu = append(menu, item)
	}
	return menu
}

// Button draws look as the button of a command, and runs the command when it is
// pressed. The table gives it its state and key, and its tooltip unless it has one.
func (t *Table) Button(c *ui.Context, r ui.Rect, id ID, look ui.Button) {
	command := t.byID[id]
	if look.ID == "" {
		look.ID = ui.ID(id)
	}
	if look.Tip == "" {
		look.Tip = command.name()
	}
	look.Keys, look.On, look.Disabled = command.FirstKey(), command.IsOn(), !command.CanRun()
	if c.Button(r, look) {
		command.Do()
	}
}

// Key returns the label of a command's first key, or "" if it has none.
func (t *Table) Key(id ID) string { return t.byID[id].FirstKey() }

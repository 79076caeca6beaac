package command

import (
	"slices"

	"lifescope/game/internal/ui"
)

// Section is a part of the reference to the controls.
type Section struct {
	Title   string
	Entries []Entry
}

// Entry says how to ask for one thing.
type Entry struct {
	Action string
	Keys   []ui.Chord // or gestures; none if it is only in a menu
}

// Reference lists the commands menu by menu.
func (t *Table) Reference() []Section {
	var sections []Section
	for _, group := range t.groups {
		sections = append(sections, Section{group.Title, entries(group.Commands, "")})
	}
	return sections
}

func entries(commands []Command, submenu string) (list []Entry) {
	for _, command := range commands {
		switch {
		case command.Label == "":
		case command.Submenu != nil:
			list = append(list, entries(command.Submenu, command.Label+": ")...)
		case command.Family != "" && !asDeclared(commands, command.Family):
			list = append(list, Entry{command.Title(), command.Keys})
		case command.Family != "":
			if !slices.ContainsFunc(list, func(e Entry) bool { return e.Action == command.Family }) {
				list = append(list, Entry{command.Family, []ui.Chord{familyKeys(command.Keys[0])}})
			}
		case len(command.Keys) == 0:
			list = append(list, Entry{Action: submenu + command.name()})
		default:
			list = append(list, Entry{command.name(), command.Keys})
		}
	}
	return list
}

// familyKeys names the keys of a family, which are the digits or the arrows, given its first.
func familyKeys(first ui.Chord) ui.Chord {
	mods, key := first.Split()
	if key == "0" {
		return mods.With("Digits")
	}
	return mods.With("Arrows")
}

// asDeclared reports whether all of a family still have the keys that they were declared with.
func asDeclared(commands []Command, family string) bool {
	return !slices.ContainsFunc(commands, func(c Command) bool { return c.Family == family && c.rebound() })
}

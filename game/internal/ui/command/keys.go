package command

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"lifescope/game/internal/ui"
)

// Keymap gives commands, by their Name, other keys than they were declared with. An empty list means none.
type Keymap map[string][]ui.Chord

// listing is what the table knows of a command beyond its declaration.
type listing struct {
	name, title, place string
	declared, usual    []ui.Chord
}

// Name is what the settings store the command's keys under: its title, as in "step-forward".
func (c *Command) Name() string { return c.listed.name }

// Title is a label that makes sense outside its menu.
func (c *Command) Title() string { return c.listed.title }

// Place says where the command is in the menus, as in "View › Theme".
func (c *Command) Place() string { return c.listed.place }

// UsualKeys returns the keys that the command has in the chosen set, before the user's own changes.
func (c *Command) UsualKeys() []ui.Chord { return c.listed.usual }

// All returns the commands in the order of the menus.
func (t *Table) All() []*Command { return t.all }

// Named returns the command with this Name, or nil.
func (t *Table) Named(name string) *Command { return t.byName[name] }

// list adds the commands of a menu and its submenus.
func (t *Table) list(commands []Command, place string) {
	for i := range commands {
		c := &commands[i]
		if c.Do == nil {
			t.list(c.Submenu, place+" › "+c.Label)
			continue
		}
		title := c.Label
		if c.Family != "" {
			title = c.Family + " " + strings.ToLower(c.Label)
		}
		name := cmp.Or(c.StoredAs, slug(title))
		if t.byName[name] != nil {
			name = slug(place + " " + title)
		}
		c.listed = listing{name: name, title: title, place: place, declared: c.Keys}
		t.all, t.byID[c.ID], t.byName[name] = append(t.all, c), c, c
	}
}

func slug(title string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(words, "-")
}

// Bind puts a ready set of keys in force, which may be nil, and over it the user's own.
// The set takes its keys from whichever commands were declared with them. Both outlast Set.
func (t *Table) Bind(set, own Keymap) {
	if !maps.EqualFunc(set, t.set, slices.Equal) || !maps.EqualFunc(own, t.own, slices.Equal) {
		t.set, t.own = set, own
		t.bind()
	}
}

func (t *Table) bind() {
	taken := slices.Concat(slices.Collect(maps.Values(t.set))...)
	for _, c := range t.all {
		usual, inSet := t.set[c.Name()]
		if !inSet {
			usual = slices.DeleteFunc(slices.Clone(c.listed.declared), func(key ui.Chord) bool { return slices.Contains(taken, key) })
		}
		c.listed.usual, c.Keys = usual, usual
		if own, changed := t.own[c.Name()]; changed {
			c.Keys = own
		}
	}
}

// Rivals returns the other commands that have a key. Two that usually share it, as they apply at different times, are none.
func (t *Table) Rivals(c *Command, key ui.Chord) (rivals []*Command) {
	for _, other := range t.all {
		shared := slices.Contains(c.UsualKeys(), key) && slices.Contains(other.UsualKeys(), key)
		if other != c && slices.Contains(other.Keys, key) && !shared {
			rivals = append(rivals, other)
		}
	}
	return rivals
}

// MenuOf returns the title of the menu that a key opens, or "". No command can have such a key.
func (t *Table) MenuOf(key ui.Chord) string {
	for _, group := range t.groups {
		if key == ui.Alt.With(group.Title[:1]) {
			return group.Title
		}
	}
	return ""
}

// Hint says what a command's key does, as in "R rotates", or returns "" if it has none.
func (t *Table) Hint(id ID, does string) string {
	if key := t.Key(id); key != "" {
		return key + " " + does
	}
	return ""
}

// CanRun reports whether a command applies just now.
func (t *Table) CanRun(id ID) bool { return t.byID[id].CanRun() }

// IsOn reports whether a command is an option that is in force.
func (t *Table) IsOn(id ID) bool { return t.byID[id].IsOn() }

// Run does a command, if it applies.
func (t *Table) Run(id ID) {
	if t.CanRun(id) {
		t.byID[id].Do()
	}
}

// FamilyHint is Hint for a family on the arrow keys, as in "Shift+arrows select". It returns "" if any has been rebound.
func (t *Table) FamilyHint(family, does string) (hint string) {
	for _, c := range t.all {
		if c.Family != family {
			continue
		}
		if c.rebound() {
			return ""
		}
		mods, _ := c.Keys[0].Split()
		hint = mods.With("arrows").Label() + " " + does
	}
	return hint
}

func (c *Command) rebound() bool { return len(c.Keys) == 0 || !slices.Equal(c.Keys, c.listed.declared) }

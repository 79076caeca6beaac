package ui

import "strings"

// Item is a line of a menu. The zero Item is a separator.
type Item struct {
	Label    string
	Keys     string
	Checked  bool
	Disabled bool
	Do       func()
	Submenu  []Item
}

func (item Item) choosable() bool { return item.Label != "" && !item.Disabled }

func (item Item) height() float32 {
	if item.Label == "" {
		return 9
	}
	return menuRowHeight
}

// Menu is a title on the menu bar. Items is called only while it is open.
type Menu struct {
	Title string
	Items func() []Item
}

// MenuBar is the state of a menu bar.
type MenuBar struct {
	menu    int
	path    []int // the highlighted item of each open level, or -1; empty when closed
	slid    bool  // the menu opened as the pointer slid over its title, so a click there must not close it
	pointer Point // where the pointer was, since one at rest must not fight the keyboard
}

// Open opens a menu for the keyboard.
func (m *MenuBar) Open(menu int) { m.menu, m.path = menu, []int{0} }

// MenuBar draws the titles from the left of r, and the open menu. It returns the width used.
func (c *Context) MenuBar(r Rect, m *MenuBar, menus []Menu) (width float32) {
	motion := c.Input.Pointer.Sub(m.pointer)
	m.pointer = c.Input.Pointer
	layer := c.layer
	if len(m.path) > 0 {
		layer = menuLayer
	}
	c.OnLayer(layer, func() {
		if len(m.path) > 0 {
			c.Shield(c.Window())
			if outside := c.Interact("menu.outside", c.Window()); outside.Pressed || outside.OtherPressed {
				m.path = nil
			}
			c.menuKeys(m, menus)
		}
		var anchor Rect
		for i, menu := range menus {
			title := r.CutLeft(c.TextWidth(menu.Title, Body) + 22)
			width += title.W
			if c.menuTitle(title, m, i, menu.Title, motion != Point{}) {
				anchor = title
			}
		}
		if len(m.path) > 0 {
			c.Focus("")
			c.focus.modal, c.focus.captured = true, true
			c.menuPanel(Rect{X: anchor.X, Y: anchor.Bottom() + 4}, m, menus[m.menu].Items(), 0, motion)
		}
	})
	return width
}

func (c *Context) menuTitle(r Rect, m *MenuBar, index int, title string, moved bool) (open bool) {
	id := ID("menu." + title)
	response := c.Interact(id, r)
	open = len(m.path) > 0 && m.menu == index
	switch {
	case response.Pressed && open && !m.slid:
		m.path, open = nil, false
	case response.Pressed, !open && len(m.path) > 0 && moved && c.pointer.hovered == id:
		m.menu, m.path, m.slid, open = index, []int{-1}, !response.Pressed, true
	case !c.Modal() && c.Take(Alt.With(title[:1])):
		m.Open(index)
		open = true
	}
	if open || response.Hovered {
		c.FillRound(r, Radius, Fade(c.Palette.Text, 0.1))
	}
	c.Text(r, title, Body, c.Palette.Text, Centre)
	return open
}

// menuKeys gives the open menu all the keys.
func (c *Context) menuKeys(m *MenuBar, menus []Menu) {
	c.Input.Text = nil
	c.takeKeys(func(chord Chord) bool {
		if len(m.path) > 0 {
			m.press(chord, menus)
		}
		return true
	})
}

// innermost returns the items of the deepest open level.
func (m *MenuBar) innermost(menus []Menu) []Item {
	items := menus[m.menu].Items()
	for depth, i := range m.path[:len(m.path)-1] {
		if i < 0 || i >= len(items) || len(items[i].Submenu) == 0 {
			m.path = m.path[:depth+1]
			break
		}
		items = items[i].Submenu
	}
	return items
}

func (m *MenuBar) press(chord Chord, menus []Menu) {
	items := m.innermost(menus)
	depth := len(m.path) - 1
	var item Item
	if i := m.path[depth]; i >= 0 && i < len(items) {
		item = items[i]
	}
	switch {
	case chord == "Down":
		m.seek(items, 1, "")
	case chord == "Up":
		m.seek(items, -1, "")
	case chord == "Esc", chord == "Left" && depth > 0:
		m.path = m.path[:depth]
	case chord == "F10":
		m.path = nil
	case chord == "Left":
		m.Open((m.menu + len(menus) - 1) % len(menus))
	case chord == "Right" && (item.Submenu == nil || item.Disabled):
		m.Open((m.menu + 1) % len(menus))
	case len(chord) == 1:
		m.seek(items, 1, string(chord))
	case !item.choosable(), chord != "Right" && chord != "Enter" && chord != "Space":
	case item.Submenu != nil:
		m.path = append(m.path, -1)
		m.seek(item.Submenu, 1, "")
	default:
		m.path = nil
		item.Do()
	}
}

// seek highlights the next item that can be chosen and starts with initial.
func (m *MenuBar) seek(items []Item, direction int, initial string) {
	current := &m.path[len(m.path)-1]
	i := *current
	if i < 0 && direction < 0 {
		i = 0
	}
	for range items {
		i = (i + direction + len(items)) % len(items)
		if items[i].choosable() && strings.HasPrefix(strings.ToUpper(items[i].Label), initial) {
			*current = i
			return
		}
	}
}

// Package palette is the box that finds a command, a pattern, a rule or a tab by a few letters.
package palette

import (
	"cmp"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/ui"
)

// Entry is one thing that can be found.
type Entry struct {
	Title    string
	Detail   string   // shown after the title, and searched
	Keywords string   // only searched
	Aliases  []string // other titles in full
	Icon     []byte
	Key      string
	Disabled bool
	Do       func()
}

// Palette belongs to the game loop. The zero value is closed.
type Palette struct {
	candidates []candidate // nil while it is closed
	literal    func(typed string) []Entry
	rows       []Entry
	recent     []identity // the latest last

	field   ui.Field
	current int
	scroll  ui.Scroll
	pointer ui.Point
}

type identity struct{ title, detail string }

type candidate struct {
	Entry
	title, keywords string   // folded
	aliases         []string // folded
	recency         int
}

const fieldID ui.ID = "palette.field"

const (
	rowHeight = 32
	maxRows   = 100
	maxRecent = 5
)

// Open shows the entries; among equal matches the earlier comes first. literal gives what
// the typed text is in itself, such as a rule, which is listed after all that it begins.
func (p *Palette) Open(entries []Entry, literal func(typed string) []Entry) {
	*p = Palette{recent: p.recent, literal: literal, field: ui.Field{Hint: "Find a command, pattern, rule or tab"}}
	for _, e := range entries {
		recency := slices.Index(p.recent, identity{e.Title, e.Detail})
		c := candidate{Entry: e, title: fold(e.Title), keywords: fold(e.Detail + " " + e.Keywords), recency: recency}
		for _, alias := range e.Aliases {
			c.aliases = append(c.aliases, fold(alias))
			c.keywords += fold(alias)
		}
		p.candidates = append(p.candidates, c)
	}
	p.search()
}

// Active reports whether the palette is open.
func (p *Palette) Active() bool { return p.candidates != nil }

func (p *Palette) search() {
	type match struct {
		*candidate
		grade grade
	}
	q := newQuery(p.field.Text())
	var matches []match
	for i := range p.candidates {
		c := &p.candidates[i]
		g := q.grade(c.title, c.keywords)
		if slices.Contains(c.aliases, q.folded) || len(c.Key) > 1 && c.Key == p.field.Text() {
			g = exact
		}
		if g != noMatch {
			matches = append(matches, match{c, g})
		}
	}
	// What cannot be done stays in its place among the matches, so that Enter never does something else instead.
	last := func(m match) int {
		if m.Disabled {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(matches, func(a, b match) int {
		return cmp.Or(cmp.Compare(b.grade, a.grade), cmp.Compare(last(a), last(b)), cmp.Compare(b.recency, a.recency))
	})
	p.rows, p.current, p.scroll = nil, 0, ui.Scroll{}
	good := 0
	for _, m := range matches[:min(len(matches), maxRows)] {
		if m.grade == scattered && good > 0 {
			break // Beside a real match they are noise.
		}
		p.rows = append(p.rows, m.Entry)
		if m.grade >= byWords {
			good++
		}
	}
	p.rows = slices.Insert(p.rows, good, p.literal(p.field.Text())...)
}

// Layout shows the palette if it is open, and does what is chosen.
func (p *Palette) Layout(c *ui.Context) {
	if !p.Active() {
		return
	}
	const padding, fieldHeight, footerHeight, visibleRows = 8, 36, 26, 10
	window := c.Window()
	c.Focus(fieldID)
	top, frame := min(window.H/8, 110), float32(fieldHeight+footerHeight+3*padding)
	fitting := int((window.H - top - frame - padding) / rowHeight)
	listHeight := float32(max(min(len(p.rows), visibleRows, fitting), 1)) * rowHeight
	box := window.Centred(min(580, window.W-24), frame+listHeight)
	box.Y = top
	chosen := -1
	dismissed := c.Popup(box, func() {
		box = box.Inset(padding, padding)
		p.moveByKeys(c, listHeight)
		typed := c.Field(fieldID, box.CutTop(fieldHeight), &p.field)
		if typed.Changed {
			p.search()
		}
		box.CutTop(padding)
		p.drawFooter(c, box.CutBottom(footerHeight))
		chosen = p.layoutRows(c, box)
		if c.Take("Enter") || typed.Entered {
			chosen = p.current
		}
	})
	switch {
	case dismissed:
		p.close(c)
	case chosen >= 0 && chosen < len(p.rows) && !p.rows[chosen].Disabled:
		entry := p.rows[chosen]
		p.remember(identity{entry.Title, entry.Detail})
		p.close(c)
		entry.Do()
	}
}

func (p *Palette) close(c *ui.Context) {
	*p = Palette{recent: p.recent}
	c.Focus("")
}

func (p *Palette) remember(chosen identity) {
	p.recent = append(slices.DeleteFunc(p.recent, func(other identity) bool { return other == chosen }), chosen)
	p.recent = p.recent[max(len(p.recent)-maxRecent, 0):]
}

func (p *Palette) moveByKeys(c *ui.Context, viewHeight float32) {
	for _, move := range []struct {
		key  ui.Chord
		rows int
	}{{"Down", 1}, {"Up", -1}, {"PageDown", 9}, {"PageUp", -9}} {
		for c.Take(move.key) {
			p.current = max(min(p.current+move.rows, len(p.rows)-1), 0)
			p.scroll.Reveal(float32(p.current)*rowHeight, float32(p.current+1)*rowHeight, viewHeight)
		}
	}
}

func (p *Palette) layoutRows(c *ui.Context, area ui.Rect) (clicked int) {
	const id = "palette.rows"
	clicked = -1
	if len(p.rows) == 0 {
		c.Text(area, "Nothing matches.", ui.Body, c.Palette.Muted, ui.Centre)
	}
	// A pointer at rest must not take the choice from the keyboard.
	moved := p.pointer != ui.Point{} && p.pointer != c.Input.Pointer
	p.pointer = c.Input.Pointer
	c.Scroll(id, area, &p.scroll, float32(len(p.rows))*rowHeight, func(content ui.Rect) {
		response := c.Interact(id, area)
		if under := int((p.pointer.Y - content.Y) / rowHeight); response.Hovered && (moved || response.Clicked) && under < len(p.rows) {
			p.current = under
			if response.Clicked {
				clicked = under
			}
		}
		for i, entry := range p.rows {
			if row := content.CutTop(rowHeight); !row.Intersect(area).Empty() {
				drawRow(c, row, entry, i == p.current)
			}
		}
	})
	return clicked
}

func drawRow(c *ui.Context, row ui.Rect, e Entry, current bool) {
	if current {
		c.FillRound(row, ui.Radius, ui.Fade(c.Palette.Selection, 0.22))
		c.FillRound(ui.Rect{X: row.X, Y: row.Y + 7, W: 3, H: row.H - 14}, 1.5, c.Palette.Selection)
	}
	ink := c.Palette.Text
	if e.Disabled {
		ink = ui.Mix(c.Palette.Panel, c.Palette.Muted, 0.75)
	}
	icon := e.Icon
	if icon == nil {
		icon = icons.NavigationChevronRight
	}
	c.Icon(row.CutLeft(36), icon, 16, c.Palette.Muted)
	row.CutRight(14)
	if e.Key != "" {
		c.Keycap(&row, e.Key)
		row.CutRight(8)
	}
	c.Text(row.CutLeft(c.TextWidth(e.Title, ui.Body)+12), e.Title, ui.Body, ink, ui.Left)
	if row.W > 40 {
		c.Text(row, e.Detail, ui.Small, c.Palette.Muted, ui.Left)
	}
}

func (p *Palette) drawFooter(c *ui.Context, row ui.Rect) {
	row.CutTop(4)
	c.Divider(row)
	row.CutTop(6)
	advice, ink := "↑ ↓ choose · Enter does it · Esc closes", c.Palette.Muted
	if p.current < len(p.rows) && p.rows[p.current].Disabled {
		advice, ink = "“"+p.rows[p.current].Title+"” does not apply just now.", c.Palette.Warning
	}
	c.Text(row.Inset(10, 0), advice, ui.Small, ink, ui.Left)
}

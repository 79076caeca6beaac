package rulebox

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/ui"
	"lifescope/life/rule"
)

const (
	countsID, lettersID = "rule.counts", "rule.letters"

	labelWidth             = 100
	countPitch, rowPitch   = 36, 31
	letterPitch, letterRow = 36, 28
	arrangementPitch       = 6
	mostStates             = 256
)

// toggles shows the last text that it could take apart. It keeps what it made itself, even if that is no rule, so that the step can be taken back.
type toggles struct {
	conditions
	usable bool

	lettered      bool
	list          int // whose letters show
	count, letter cursor
	scroll        ui.Scroll
	arrangements  map[string]int // by count, letter and suffix
}

// cursor is where the keyboard is in a grid, which is one stop for Tab.
type cursor struct{ row, column int }

// move takes the arrow keys, and reports whether Space was pressed.
func (at *cursor) move(c *ui.Context, firstRow, lastRow int, columns func(row int) int) bool {
	for chord, step := range map[ui.Chord]cursor{"Up": {-1, 0}, "Down": {1, 0}, "Left": {0, -1}, "Right": {0, 1}} {
		if c.Take(chord) {
			at.row, at.column = at.row+step.row, at.column+step.column
		}
	}
	at.row = min(max(at.row, firstRow), lastRow)
	at.column = min(max(at.column, 0), columns(at.row)-1)
	return c.Take("Space")
}

func (t *toggles) follow(r *reading) {
	if !r.valid() {
		t.usable = t.usable && r.typed == t.spelling()
		return
	}
	t.conditions, t.usable = conditionsOf(r.rule)
	t.lettered = t.lettered || t.usable && t.byArrangement()
}

func (b *Box) layoutToggles(c *ui.Context, area ui.Rect) {
	t := &b.toggles
	if !t.usable {
		const why = "Toggles are for rules that go by how many neighbours are alive and how they are arranged: Life-like, isotropic and Generations rules."
		area.CutTop(c.Paragraph(area, why, ui.Body, c.Palette.Muted) + gap)
		start := ui.Button{ID: countsID, Label: "Start from Life", Kind: ui.Outlined}
		if c.Button(area.CutTop(32).Centred(c.ButtonWidth(start), 32), start) {
			b.set(rule.Rule{}.String())
		}
		return
	}
	before, needed := t.conditions, float32(4*rowPitch)
	if t.showsLetters() {
		needed += float32(t.hood.size-1) * letterRow
	}
	c.Scroll("rule.toggles", area.Inset(-4, -2), &t.scroll, needed, func(content ui.Rect) {
		content = content.Inset(4, 0)
		content.Y += 2
		t.counts(c, content.CutTop(2*rowPitch))
		t.neighbourhood(c, content.CutTop(rowPitch))
		t.letters(c, content)
	})
	if t.conditions != before {
		b.set(t.spelling())
	}
}

func (t *toggles) showsLetters() bool { return t.lettered && t.hood.lettersOf(2) != nameless }

func (t *toggles) counts(c *ui.Context, area ui.Rect) {
	place := func(at cursor) ui.Rect {
		return ui.Rect{X: area.X + labelWidth + float32(at.column)*countPitch, Y: area.Y + float32(at.row)*rowPitch, W: countPitch - 4, H: rowPitch - 4}
	}
	t.count.column = min(t.count.column, t.hood.size)
	for list, name := range []string{birth: "Born with", survival: "Survives with"} {
		row := place(cursor{list, 0})
		c.Text(ui.Rect{X: area.X, Y: row.Y, W: labelWidth, H: row.H}, name, ui.Body, c.Palette.Text, ui.Left)
		for count := range t.hood.size + 1 {
			if t.countToggle(c, place(cursor{list, count}), list, count) {
				t.toggleCount(list, count)
			}
		}
	}
	if c.Focusable(countsID, place(t.count), ui.Radius) && t.count.move(c, birth, survival, func(int) int { return t.hood.size + 1 }) {
		t.toggleCount(t.count.row, t.count.column)
	}
}

// countToggle is filled for all the arrangements, and only underlined for some.
func (t *toggles) countToggle(c *ui.Context, box ui.Rect, list, count int) (clicked bool) {
	id := ui.ID("rule." + "BS"[list:list+1] + strconv.Itoa(count))
	response := c.Interact(id, box)
	fill, ink := c.Palette.Canvas, c.Palette.Muted
	switch {
	case t.all(list, count):
		fill, ink = c.Palette.Accent, c.Palette.OnAccent
	case t.some(list, count):
		fill, ink = ui.Mix(fill, c.Palette.Accent, 0.2), c.Palette.Text
		c.Tip(id, box, "Only in some arrangements", "")
	}
	if response.Hovered {
		fill = ui.Mix(fill, c.Palette.Text, 0.12)
	}
	c.FillRound(box, ui.Radius, fill)
	c.Outline(box, ui.Radius, c.Palette.Line)
	c.Text(box, strconv.Itoa(count), ui.Strong, ink, ui.Centre)
	if t.some(list, count) {
		c.FillRound(ui.Rect{X: box.X + 8, Y: box.Bottom() - 5, W: box.W - 16, H: 2}, 1, c.Palette.Accent)
	}
	return response.Clicked
}

func (t *toggles) neighbourhood(c *ui.Context, row ui.Rect) {
	row.H -= 4
	c.Text(row.CutLeft(labelWidth), "Neighbours", ui.Body, c.Palette.Text, ui.Left)
	hoods := neighbourhoods()
	chosen := slices.Index(hoods, t.hood)
	if c.Choice("rule.hood", row.CutLeft(9*countPitch-4), []string{hoods[0].name, hoods[1].name, hoods[2].name}, &chosen) {
		t.moveTo(hoods[chosen])
	}
}

func (t *toggles) stateCount(c *ui.Context, row ui.Rect) {
	c.Text(row.CutLeft(labelWidth), "States", ui.Body, c.Palette.Text, ui.Left)
	if t.family != "" {
		c.Text(row, t.family+"'s", ui.Body, c.Palette.Muted, ui.Left)
		return
	}
	fewer := ui.Button{ID: "rule.fewer", Icon: icons.ContentRemove, IconSize: 16, Kind: ui.Outlined, Tip: "Fewer states", Disabled: t.states == 2}
	if c.Button(row.CutLeft(countPitch-4), fewer) {
		t.states--
	}
	c.Text(row.CutLeft(countPitch+4), strconv.Itoa(t.states), ui.Strong, c.Palette.Text, ui.Centre)
	more := ui.Button{
		ID: "rule.more", Icon: icons.ContentAdd, IconSize: 16, Kind: ui.Outlined,
		Tip: "More states, through which dead cells fade", Disabled: t.states == mostStates,
	}
	if c.Button(row.CutLeft(countPitch-4), more) {
		t.states++
	}
}

func (t *toggles) letters(c *ui.Context, area ui.Rect) {
	row := area.CutTop(rowPitch)
	row.H -= 4
	t.stateCount(c, row.CutLeft(labelWidth+3*countPitch+gap))
	if t.hood.lettersOf(2) == nameless {
		return
	}
	c.Checkbox("rule.lettered", row.CutLeft(134), "By arrangement", &t.lettered)
	if !t.lettered {
		return
	}
	c.Choice("rule.list", row, []string{birth: "Born", survival: "Survives"}, &t.list)
	place := func(at cursor) ui.Rect {
		return ui.Rect{X: area.X + 20 + float32(at.column)*letterPitch, Y: area.Y + float32(at.row-1)*letterRow, W: letterPitch - 2, H: letterRow - 3}
	}
	for count := 1; count < t.hood.size; count++ {
		first := place(cursor{count, 0})
		c.Text(ui.Rect{X: area.X, Y: first.Y, W: 14, H: first.H}, strconv.Itoa(count), ui.Strong, c.Palette.Muted, ui.Centre)
		for i, letter := range strings.Split(t.hood.lettersOf(count), "") {
			if t.letterToggle(c, place(cursor{count, i}), count, letter) {
				t.toggleLetter(t.list, count, letter)
			}
		}
	}
	t.letter.row = min(max(t.letter.row, 1), t.hood.size-1)
	t.letter.column = min(t.letter.column, len(t.hood.lettersOf(t.letter.row))-1)
	columns := func(count int) int { return len(t.hood.lettersOf(count)) }
	if c.Focusable(lettersID, place(t.letter), ui.Radius) && t.letter.move(c, 1, t.hood.size-1, columns) {
		t.toggleLetter(t.list, t.letter.row, t.hood.lettersOf(t.letter.row)[t.letter.column:][:1])
	}
}

func (t *toggles) letterToggle(c *ui.Context, box ui.Rect, count int, letter string) (clicked bool) {
	name := strconv.Itoa(count) + strings.Trim(letter, nameless)
	if t.arrangements == nil {
		t.arrangements = map[string]int{}
	}
	block, known := t.arrangements[name+t.hood.suffix]
	if !known {
		block = t.hood.arrangement(count, letter)
		t.arrangements[name+t.hood.suffix] = block
	}
	response := c.Interact(ui.ID("rule.letter."+name), box)
	fill, ink := c.Palette.Canvas, c.Palette.Muted
	if strings.Contains(t.chosen[t.list][count], letter) {
		fill, ink = c.Palette.Accent, c.Palette.OnAccent
	}
	if response.Hovered {
		fill = ui.Mix(fill, c.Palette.Text, 0.12)
	}
	c.FillRound(box, 4, fill)
	c.Outline(box, 4, c.Palette.Line)
	box.CutLeft(3)
	t.drawArrangement(c, box.CutLeft(3*arrangementPitch), block, fill, ink)
	c.Text(box, strings.Trim(letter, nameless), ui.Small, ink, ui.Centre)
	return response.Clicked
}

// drawArrangement draws the neighbours in a 3×3 block, which is an index of a rule.Table.
func (t *toggles) drawArrangement(c *ui.Context, box ui.Rect, block int, fill, ink color.RGBA) {
	const pitch = arrangementPitch
	picture := box.Centred(3*pitch, 3*pitch)
	for bit := range 9 {
		x, y := float32(bit%3), float32(bit/3)
		cell := ui.Rect{X: picture.X + x*pitch, Y: picture.Y + y*pitch, W: pitch - 1, H: pitch - 1}
		switch {
		case bit == 4, t.hood.size == 6 && x+y == 2: // no neighbours
		case block>>bit&1 != 0:
			c.Fill(cell, ink)
		default:
			c.Fill(cell, ui.Mix(fill, ink, 0.18))
		}
	}
}

package ui

// List is the state of a scrolling list.
type List struct {
	Scroll
	Current int // the row that the keyboard is on
	pressed int
}

// Rows describes the rows of a list. Only those in view are drawn.
type Rows struct {
	Count  int
	Height func(i int) float32
	Skip   func(i int) bool // headings, which cannot be chosen; may be nil
	// Draw draws a row; current says that the pointer or the keyboard is on it.
	Draw func(i int, r Rect, current bool)
}

func (rows Rows) skips(i int) bool { return rows.Skip != nil && rows.Skip(i) }

func (rows Rows) top(row int) (y float32) {
	for i := range row {
		y += rows.Height(i)
	}
	return y
}

// step returns the row that lies count choosable rows from row, or the last on the way.
func (rows Rows) step(row, count int) int {
	direction := clamp(count, -1, 1)
	for i := row + direction; count != 0 && i >= 0 && i < rows.Count; i += direction {
		if !rows.skips(i) {
			row, count = i, count-direction
		}
	}
	return row
}

// List draws a list and returns the row that was clicked or entered, or -1.
func (c *Context) List(id ID, r Rect, l *List, rows Rows) (chosen int) {
	chosen = -1
	l.Current = clamp(l.Current, 0, rows.Count-1)
	if rows.Count > 0 && rows.skips(l.Current) {
		l.Current = rows.step(l.Current, 1)
	}
	focused := rows.Count > 0 && c.focusStop(id, r)
	if focused {
		count := c.takeDirection("Up", "Down") + 8*c.takeDirection("PageUp", "PageDown") + rows.Count*c.takeDirection("Home", "End")
		if count != 0 {
			l.Current = rows.step(l.Current, count)
			l.Reveal(rows.top(max(l.Current-1, 0)), rows.top(l.Current+1), r.H)
		}
		if !rows.skips(l.Current) && c.Take("Enter", "Space") {
			chosen = l.Current
		}
	}
	c.Scroll(id, r, &l.Scroll, rows.top(rows.Count), func(content Rect) {
		response := c.Interact(id, r)
		// Unlike the click, the wheel stays with the list while the pointer is over a row's own buttons.
		within := c.pointer.wheeled == id && c.pointer.hovered != scrollbarID(id)
		if response.Pressed {
			l.pressed = -1
		}
		for i := 0; i < rows.Count && content.Y < r.Bottom(); i++ {
			row := content.CutTop(rows.Height(i))
			if row.Bottom() <= r.Y {
				continue
			}
			pointed := within && row.Contains(c.Input.Pointer) && !rows.skips(i)
			hovered := pointed && response.Hovered
			if hovered && response.Pressed {
				l.pressed = i
			}
			if hovered && response.Clicked && l.pressed == i {
				l.Current, chosen = i, i
			}
			if hovered || pointed && c.pointer.button == 0 {
				c.FillRound(row, Radius, c.highlight(c.Palette.Panel, Response{Hovered: true, Held: response.Held}))
			}
			if focused && i == l.Current {
				c.Outline(row, Radius, c.Palette.Selection)
			}
			rows.Draw(i, row, pointed || focused && i == l.Current)
		}
	})
	return chosen
}

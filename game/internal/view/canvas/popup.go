package canvas

import (
	"lifescope/game/internal/ui"
	"lifescope/render"
)

const popupWidth, popupRowHeight = 260, 28

// popupList is a list that opens under one of the bars at the top. Like a dialog, it has the keyboard.
type popupList struct {
	listing, opening bool
	list             ui.List
}

func (p *popupList) open(current int) {
	*p = popupList{listing: true, opening: true, list: ui.List{Current: current}}
}

// layout returns the row that was chosen, or a negative number.
func (p *popupList) layout(c *ui.Context, id ui.ID, room ui.Rect, rows int, draw func(i int, row ui.Rect)) (chosen int) {
	const padding = 4
	room.CutTop(barHeight + padding)
	box := ui.Rect{X: room.X, Y: room.Y, W: popupWidth, H: min(float32(rows)*popupRowHeight+2*padding, room.H)}
	view := box.Inset(padding, padding)
	if p.opening {
		p.opening = false
		c.Focus(id)
		top := float32(p.list.Current) * popupRowHeight
		p.list.Reveal(top, top+popupRowHeight, view.H)
	}
	chosen = -1
	dismissed := c.Popup(box, func() {
		chosen = c.List(id, view, &p.list, ui.Rows{
			Count:  rows,
			Height: func(int) float32 { return popupRowHeight },
			Draw:   func(i int, row ui.Rect, _ bool) { draw(i, row) },
		})
	})
	if chosen >= 0 || dismissed {
		p.listing = false
		c.Focus("")
	}
	return chosen
}

// Listing reports whether the list of states or of symmetries is open.
func (v *Canvas) Listing() bool { return v.states.listing || v.toolbar.symmetries.listing }

// LayoutList shows it.
func (v *Canvas) LayoutList(c *ui.Context, theme render.Theme) {
	if v.states.listing {
		v.layoutStateList(c, theme)
	} else {
		v.layoutSymmetryList(c)
	}
}

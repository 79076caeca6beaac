package canvas

import (
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
)

// drawRings rings the objects that a search has found, and names the first once it is there.
func (v *Canvas) drawRings(c *ui.Context) {
	d := v.Document()
	if !d.Ringed() {
		return
	}
	generation := d.Sim.Snapshot().Generation
	var box ui.Rect
	for _, ring := range slices.Backward(d.Rings.All) {
		box = v.Place(d.Rings.AreaAt(ring, generation).Grow(1)).Inset(-4, -4).Intersect(v.area.Inset(-32, -32))
		if !box.Empty() {
			c.Ring(box, min(box.W/2, box.H/2, 20), c.Palette.Warning)
		}
	}
	there := generation >= d.Rings.All[0].Formed && !box.Intersect(v.area).Empty()
	if there && !v.editor().Floating() && v.editor().Selection().Empty() {
		v.ringBar(c, box)
	}
}

func (v *Canvas) ringBar(c *ui.Context, ring ui.Rect) {
	items := []barItem{labelled("", "  "+v.Document().Rings.Label)}
	if v.Commands.CanRun(command.Forming) {
		items[0].look.Label += " · formed by generation " + text.Commas(v.Document().Rings.All[0].Formed)
		items = append(items, labelled(command.Forming, "See it form"))
	}
	items = append(items, barItem{command.RemoveRings, ui.Button{Icon: icons.NavigationClose, IconSize: 16}})
	room := v.room()
	room.CutBottom(barHeight + 8) // for the view bar
	bar := ui.Rect{X: ring.X, Y: ring.Bottom() + 8, W: ring.W, H: barHeight}.Centred(barWidth(c, items), barHeight).Within(room)
	if !bar.Intersect(v.overview.card).Empty() {
		bar.Y = min(ring.Y, v.overview.card.Y) - barHeight - 8
	}
	v.bar(c, "ring", bar.Within(room), items)
}

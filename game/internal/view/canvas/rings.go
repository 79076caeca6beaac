package canvas

import (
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
	for i, ring := range d.Rings.All {
		box := v.Place(d.Rings.AreaAt(ring, generation).Grow(2)).Inset(-6, -6).Intersect(v.area.Inset(-64, -64))
		if box.Intersect(v.area).Empty() {
			continue
		}
		c.Ring(box, min(box.W/2, box.H/2, 32), c.Palette.Warning)
		if i == 0 && generation >= ring.Formed && !v.editor().Floating() && v.editor().Selection().Empty() {
			v.ringBar(c, box)
		}
	}
}

func (v *Canvas) ringBar(c *ui.Context, ring ui.Rect) {
	const longest = 24 // letters
	label := []rune(v.Document().Rings.Label)
	if len(label) > longest {
		label = append(label[:longest], '…')
	}
	items := []barItem{labelled("", "  "+string(label))}
	if v.Commands.CanRun(command.Forming) {
		items[0].look.Label += ", by generation " + text.Commas(v.Document().Rings.All[0].Formed)
		items = append(items, labelled(command.Forming, "See it form"))
	}
	items = append(items, barItem{command.RemoveRings, ui.Button{Icon: icons.NavigationClose, IconSize: 16}})
	room := v.room()
	room.CutBottom(barHeight + 8) // for the view bar
	v.bar(c, "ring", ui.Rect{X: ring.X, Y: ring.Bottom() + 8, W: ring.W, H: barHeight}.Centred(barWidth(c, items), barHeight).Within(room), items)
}

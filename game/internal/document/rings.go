package document

import (
	"lifescope/game/internal/system/store"
	"lifescope/life/plane"
)

// Ringed reports whether there are rings, and no edit has come between the opening and the present to make them wrong.
func (d *Document) Ringed() bool { return len(d.Rings.All) > 0 && d.Sim.Revision() == 1 }

// ShowRings sets the rings, and goes to where and when the first one's object ends up.
func (d *Document) ShowRings(rings store.Rings) {
	d.Rings = rings
	if len(rings.All) > 0 {
		d.Sim.GoTo(rings.Generation)
		d.View.Show(surroundings(rings.All[0].Area))
	}
}

// GoToForming goes to shortly before the first ring's object is there.
func (d *Document) GoToForming() {
	const lead = 30 // generations
	first := d.Rings.All[0]
	d.Sim.GoTo(first.Formed - lead)
	d.View.Fit(surroundings(d.Rings.AreaAt(first, first.Formed)))
}

func surroundings(object plane.Rect) plane.Rect { return object.Grow(20) }

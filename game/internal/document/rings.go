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

// PlayForming runs from shortly before the first ring's object is there, and pauses when it is.
func (d *Document) PlayForming() {
	const lead = 60 // generations
	first, p := d.Rings.All[0], &d.playback
	p.startAt, p.pauseAt, p.starting = max(first.Formed-lead, 0), first.Formed, first.Formed > 0
	d.Sim.GoTo(p.startAt)
	d.View.Fit(surroundings(d.Rings.AreaAt(first, first.Formed)))
}

func surroundings(object plane.Rect) plane.Rect { return object.Grow(20) }

package app

import (
	"context"
	"slices"

	"lifescope/game/internal/app/session"
	"lifescope/game/internal/region"
	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/pattern/script"
)

const keptCopies = 10

// copies is what was last copied from the window's tabs, the latest first.
type copies []*copied

type copied struct {
	pattern.Pattern
	area     region.Region // that was selected, if any was
	bytes    int64
	weighing *task.Task[int64] // nil once it has been weighed
}

// copy puts cells of the current document on the clipboard.
func (w *workspace) copy(s life.Snapshot, labels []script.Label) {
	w.keepCopy(s, labels)
	w.clipboard.system.Copy(s, w.editor().Selection(), labels...)
}

func (w *workspace) keepCopy(s life.Snapshot, labels []script.Label) {
	if s.Empty() && len(labels) == 0 {
		return
	}
	latest := &copied{
		area:     w.editor().Region(),
		Pattern:  pattern.Pattern{Snapshot: s, Name: "From " + w.document().Name(), Script: &script.Script{Labels: labels}, Source: pattern.Source{RuleGiven: true}},
		weighing: task.Start(func(context.Context) int64 { return s.Footprint(life.Shape{}) }),
	}
	w.copies = slices.Insert(slices.DeleteFunc(w.copies, latest.same), 0, latest)
	w.copies.keep(keptCopies)
}

// same spares the list a second press of the key. Large copies are not compared cell by cell.
func (c *copied) same(other *copied) bool {
	const compared = 1 << 16
	cells := c.Shape == other.Shape || c.Count() <= compared && c.Count() == other.Count() && c.Equal(other.Shape)
	return cells && c.Rule == other.Rule && slices.Equal(c.Script.Labels, other.Script.Labels)
}

// areaOf returns the area that a pattern was copied from: a selection in this window, or else the size that its text states.
func (cs copies) areaOf(p pattern.Pattern) region.Region {
	for _, c := range cs {
		if c.Shape == p.Shape {
			return c.area
		}
	}
	if p.Script == nil {
		return region.Region{}
	}
	return region.Of(p.Script.Frame)
}

func (cs *copies) keep(count int) { *cs = slices.Delete(*cs, min(count, len(*cs)), len(*cs)) }

// trim drops the oldest copies while those before the latest, which the clipboard holds anyway, pass a limit in bytes.
func (cs *copies) trim(limit int64) {
	for i, c := range *cs {
		if bytes, done := c.weighing.Poll(); done {
			c.bytes = bytes
			c.weighing = nil
		}
		if i > 0 {
			limit -= c.bytes
		}
		if limit < 0 {
			cs.keep(i)
			return
		}
	}
}

func (w *workspace) offerCopies() {
	offer := session.Offer{Title: "Earlier copies", Paste: w.paste}
	for _, c := range w.copies {
		offer.Found = append(offer.Found, pattern.Found{Pattern: c.Pattern})
	}
	w.session.Offer(offer)
}

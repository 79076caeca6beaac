package piece

import (
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
)

// stands reports whether a pattern has an object's cells, and no other that touches them.
func (l *lab) stands(object, pattern life.Shape, reach int64) bool {
	near := l.Crop(pattern, object.Bounds().Grow(reach))
	if !l.Holds(near, object) {
		return false
	}
	for c := range l.Subtract(near, object).Cells() {
		if object.Meets(plane.Span(c, c).Grow(reach)) {
			return false
		}
	}
	return true
}

// lastTrack returns rectangles that hold what a lost object can have touched between the last time
// that it was seen and the next. The object is as it would be at time now.
func (l *lab) lastTrack(o object, now int64, seen []sample, reach int64) (boxes []plane.Rect) {
	for i := len(seen) - 2; i >= 0; i-- {
		cells := l.at(o, seen[i].t-now)
		if !l.Holds(seen[i].cells, cells) {
			continue
		}
		for step := range min((seen[i+1].t-seen[i].t)/o.period, trackSteps) + 2 {
			boxes = append(boxes, cells.Bounds().Grow(2*reach).Add(o.shift.Mul(step)))
		}
		break
	}
	return boxes
}

func boxesOf(s life.Shape, margin int64) (boxes []plane.Rect) {
	for c := range s.Cells() {
		boxes = append(boxes, plane.Span(c, c).Grow(margin))
	}
	return boxes
}

// around divides into objects the cells in some rectangles, with all that a chain of short gaps leads to from them.
func (l *lab) around(s life.Snapshot, boxes []plane.Rect) ([]sighting, life.Shape) {
	gap := 3 * int64(s.Rule.Range()) // which takes in a ship's sparks
	var found life.Shape
	left := s.Shape
	boxes = slices.Clone(boxes)
	for next := 0; next < len(boxes) && l.OK(); next++ {
		if !left.Meets(boxes[next]) {
			continue
		}
		cells := l.Crop(left, boxes[next])
		found, left = l.Union(found, cells), l.Subtract(left, cells)
		if found.Count() > maxReaction {
			return nil, found
		}
		boxes = append(boxes, boxesOf(cells, gap)...)
	}
	objects, rest := l.split(withCells(s, found), brief())
	return l.showing(objects, 0), rest
}

package canvas

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"lifescope/game/internal/piece"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/wording"
	"lifescope/life/plane"
)

const (
	// mostPaths is the most ships whose paths are drawn, and mostTags the most that are also told in words.
	mostPaths = 12
	mostTags  = 2
	tagLine   = 18
	tagGap    = 14
)

// drawLanes shows the path of each selected or floating ship. Of two, the second is compared with the first.
func (v *Canvas) drawLanes(c *ui.Context) {
	v.tags = nil
	selected, floating := v.editor().Ships()
	if len(floating) > 0 && len(selected)+len(floating) > mostTags {
		selected = nil
	}
	ships := slices.Concat(selected, floating)
	if len(ships) > mostPaths {
		return
	}
	for _, ship := range ships {
		v.drawPath(c, ship)
	}
	if len(ships) > mostTags {
		return
	}
	taken := slices.Clone(v.cards)
	for _, ship := range ships {
		taken = append(taken, v.Place(ship.Bounds).Inset(1-tagGap/2, 1-tagGap/2))
	}
	for i, ship := range ships {
		lines := []string{wording.Ship(ship, v.editor().Canvas().Generation)}
		if i == 1 {
			lines = append(lines, wording.Difference(ships[0], ship))
		}
		crowd := slices.Concat(taken, v.tags)
		if len(ships) == mostTags {
			// Close to the other ship, a tag would be read as that one's.
			crowd = append(crowd, v.Place(ships[1-i].Bounds).Inset(-3*tagGap, -3*tagGap))
		}
		v.tags = append(v.tags, v.drawTag(c, ship, lines, crowd))
	}
}

// Tags returns where the ships' figures were last drawn.
func (v *Canvas) Tags() []ui.Rect { return v.tags }

// drawPath draws a line ahead of a ship, and a dotted one behind it.
func (v *Canvas) drawPath(c *ui.Context, ship piece.Ship) {
	x, y := ship.Centre()
	v.drawRay(c, ray{from: ship.Bounds.Min, x: x, y: y, heading: ship.Heading()}, ui.Fade(c.Palette.Selection, 0.8))
}

// ray is a line right across the view, which is dotted behind the point that it starts from.
type ray struct {
	from    plane.Cell
	x, y    float64 // from the middle of that cell to the point, in cells
	heading plane.Cell
	dashed  bool // all along, instead
}

func (v *Canvas) drawRay(c *ui.Context, r ray, ink color.RGBA) {
	zoom := v.viewport().Camera().Zoom / float64(v.scale)
	x, y := v.middleOf(r.from)
	x, y = (x+r.x*zoom)*float64(v.scale), (y+r.y*zoom)*float64(v.scale)
	alongX, alongY := float64(r.heading.X), float64(r.heading.Y)
	// The line is walked along its longer axis, a pixel at a time.
	start, along, first, end := x, alongX, v.pixels.Min.X, v.pixels.Max.X
	if math.Abs(alongY) > math.Abs(alongX) {
		start, along, first, end = y, alongY, v.pixels.Min.Y, v.pixels.Max.Y
	}
	if math.Abs(x)+math.Abs(y) > 1<<40 {
		return // Floats could not place it to a pixel.
	}
	size := c.Hairline()
	for at := first; at < end; at += size {
		steps := (float64(at) + 0.5 - start) / along
		if r.dashed && at/size%6 > 2 || !r.dashed && steps < 0 && at/size%6 != 0 {
			continue
		}
		dot := image.Pt(int(math.Floor(x+steps*alongX)), int(math.Floor(y+steps*alongY)))
		if dot.In(v.pixels) {
			c.FillPixels(image.Rectangle{Min: dot, Max: dot.Add(image.Pt(size, size))}, ink)
		}
	}
}

// drawTag puts a ship's words beside it, off its path and clear of what is taken, and returns where.
func (v *Canvas) drawTag(c *ui.Context, ship piece.Ship, lines []string, taken []ui.Rect) ui.Rect {
	const padding = 8
	box := v.Place(ship.Bounds)
	if box.Intersect(v.area).Empty() && !v.area.Contains(box.Middle()) {
		return ui.Rect{}
	}
	tag := ui.Rect{H: float32(len(lines))*tagLine + 6}
	for _, line := range lines {
		tag.W = max(tag.W, c.TextWidth(line, ui.Small)+2*padding)
	}
	heading := ship.Heading()
	above, below := box.Y-tagGap/2-tag.H, box.Bottom()+tagGap/2
	right, left := box.Right()+tagGap, box.X-tagGap-tag.W
	// A diagonal path leaves two corners free. The tag tries them, and then the others.
	corners := []ui.Point{{X: right, Y: above}, {X: left, Y: below}, {X: left, Y: above}, {X: right, Y: below}}
	if heading.X*heading.Y < 0 {
		corners = append(corners[2:], corners[:2]...)
	}
	level := box.Middle().Y - tag.H/2
	var places []ui.Rect
	for _, corner := range append(corners, ui.Point{X: right, Y: level}, ui.Point{X: left, Y: level}) {
		places = append(places, ui.Rect{X: corner.X, Y: corner.Y, W: tag.W, H: tag.H}.Within(v.room()))
	}
	// In a crowd it would rather cover cells than lie under a bar, or on the other ship or its tag.
	cost := func(place ui.Rect) float32 {
		if v.coversCells(place) {
			return hidden(place, taken) + 1
		}
		return hidden(place, taken)
	}
	tag = slices.MinFunc(places, func(a, b ui.Rect) int { return cmp.Compare(cost(a), cost(b)) })
	c.FillRound(tag, ui.Radius, ui.Fade(c.Palette.Panel, 0.88))
	c.Outline(tag, ui.Radius, c.Palette.Line)
	rows := tag.Inset(padding, 3)
	for i, line := range lines {
		ink := c.Palette.Text
		if i > 0 {
			ink = c.Palette.Selection
		}
		c.Text(rows.CutTop(tagLine), line, ui.Small, ink, ui.Left)
	}
	return tag
}

// hidden returns the area that r shares with each of some others.
func hidden(r ui.Rect, others []ui.Rect) (area float32) {
	for _, other := range others {
		shared := r.Intersect(other)
		area += shared.W * shared.H
	}
	return area
}

// coversCells reports whether a part of the window shows cells of the pattern, the paste or the preview.
func (v *Canvas) coversCells(r ui.Rect) bool {
	cellAt := func(x, y float32) plane.Cell { return v.viewport().Camera().CellAt(v.pixelAt(ui.Point{X: x, Y: y})) }
	area := plane.Span(cellAt(r.X, r.Y), cellAt(r.Right(), r.Bottom()))
	outcome, _ := v.editor().Preview()
	ghost, _ := v.editor().Ghost()
	return v.editor().Canvas().Meets(area) || ghost.Shape.Meets(area.Add(ghost.Offset.Mul(-1))) ||
		outcome.New.Cells.Meets(area) || outcome.Lost.Cells.Meets(area)
}

// onLane reports whether the paste, or else the selection, has ships that can move by lanes.
func (v *Canvas) onLane() bool {
	ships, floating := v.editor().Ships()
	if v.editor().Floating() {
		ships = floating
	}
	return len(ships) > 0 && !slices.ContainsFunc(ships, func(s piece.Ship) bool { return !s.Parallel(ships[0]) })
}

// laneItems are the buttons that change a ship's lane.
func (v *Canvas) laneItems() []barItem {
	if !v.onLane() {
		return nil
	}
	return []barItem{labelled(command.PreviousLane, "Lane −"), labelled(command.NextLane, "Lane +")}
}

func (v *Canvas) laneHint() string {
	if !v.onLane() {
		return ""
	}
	return v.pairHint(command.PreviousLane, command.NextLane, "change the lane")
}

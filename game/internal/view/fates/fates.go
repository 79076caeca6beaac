// Package fates shows the four laws at work: on the cells in view, in a legend, and about the cell that is pointed at.
package fates

import (
	"encoding/binary"
	"image"
	"slices"

	"lifescope/game/internal/laws"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/render"
)

// The least size of a cell at which each thing shows.
const (
	colourZoom = 2  // device pixels: smaller cells share pixels
	tileZoom   = 5  // device pixels: as for plain cells
	signZoom   = 8  // device-independent pixels
	numberZoom = 15 // device-independent pixels
)

// View holds the fates of the cells that one camera sees. The zero value is ready for Look.
type View struct {
	snapshot life.Snapshot
	camera   render.Camera
	scale    float64
	palette  ui.Palette

	laws   *laws.Laws
	survey laws.Survey
	tiles  tiles
	xs, ys []int // the first pixel of each column and row of the survey, and the one after the last

	legend legend
}

// Look judges the cells in view, unless it has just done so.
func (v *View) Look(c *ui.Context, s life.Snapshot, camera render.Camera) {
	v.scale, v.palette = float64(c.Scale()), c.Palette
	if v.laws != nil && s == v.snapshot && camera == v.camera {
		return
	}
	if v.laws == nil || s.Rule != v.snapshot.Rule || s.Rule.Alternates() && (s.Generation^v.snapshot.Generation)&1 != 0 {
		v.laws = laws.Of(s.Rule, s.Generation)
	}
	v.snapshot, v.camera = s, camera
	var area plane.Rect
	if v.Near() {
		area = camera.Visible()
	}
	v.survey.Take(v.laws, s.Shape, area)
}

// Near reports whether cells are large enough to show their fates.
func (v *View) Near() bool { return v.camera.Zoom >= colourZoom && !v.TooMany(v.camera) }

// TooMany reports whether a camera sees more cells than can be judged in a frame, as it may in a rule of long range.
func (v *View) TooMany(camera render.Camera) bool {
	visible := camera.Visible()
	return v.laws != nil && visible.Width()*visible.Height() > v.laws.MostCells()
}

// Showable reports whether the rule's fates can show at any zoom.
func (v *View) Showable() bool { return v.laws == nil || v.laws.MostCells() > 0 }

// Numbered reports whether cells are large enough to show their numbers.
func (v *View) Numbered() bool { return v.Near() && v.camera.Zoom >= numberZoom*v.scale }

// Paint draws the cells on a picture of the empty grid.
func (v *View) Paint(picture *image.RGBA) {
	area := v.survey.Area
	if area.Empty() {
		return
	}
	corner := func(x, y int64) image.Point {
		cell := plane.Cell{X: x, Y: y}
		return v.camera.ScreenRect(plane.Span(cell, cell)).Min
	}
	v.xs, v.ys = v.xs[:0], v.ys[:0]
	for x := area.Min.X; x <= area.Max.X; x++ {
		v.xs = append(v.xs, corner(x, area.Min.Y).X)
	}
	for y := area.Min.Y; y <= area.Max.Y; y++ {
		v.ys = append(v.ys, corner(area.Min.X, y).Y)
	}
	if v.camera.Zoom < tileZoom {
		v.paintSquares(picture)
	} else {
		v.paintTiles(picture)
	}
}

func (v *View) row(y int) []laws.Verdict {
	width := len(v.xs) - 1
	return v.survey.Verdicts[y*width:][:width]
}

// paintSquares draws one row of pixels for each row of cells, and copies it.
func (v *View) paintSquares(picture *image.RGBA) {
	var colours [256]uint32
	for fate := range laws.FateCount {
		col := lookOf(fate, v.palette).speck
		colours[fate] = binary.LittleEndian.Uint32([]byte{col.R, col.G, col.B, col.A})
	}
	box := image.Rect(v.xs[0], v.ys[0], v.xs[len(v.xs)-1], v.ys[len(v.ys)-1]).Intersect(picture.Rect)
	columns := make([]int32, box.Dx())
	for i := range columns {
		after, _ := slices.BinarySearch(v.xs, box.Min.X+i+1)
		columns[i] = int32(after - 1)
	}
	pixels := func(y int) []byte { return picture.Pix[picture.PixOffset(box.Min.X, y):][:4*len(columns)] }
	for y := range len(v.ys) - 1 {
		top, bottom := max(v.ys[y], box.Min.Y), min(v.ys[y+1], box.Max.Y)
		if top >= bottom {
			continue
		}
		first, verdicts := pixels(top), v.row(y)
		for i, column := range columns {
			binary.LittleEndian.PutUint32(first[4*i:4*i+4], colours[verdicts[column].Fate])
		}
		for y := top + 1; y < bottom; y++ {
			copy(pixels(y), first)
		}
	}
}

func (v *View) paintTiles(picture *image.RGBA) {
	zoom := int(v.camera.Zoom)
	padding := zoom / 28 // as for plain cells, so that nothing shifts when the laws come on
	style := tileStyle{side: zoom - 1 - 2*padding, sign: v.camera.Zoom >= signZoom*v.scale, number: v.Numbered(), palette: v.palette}
	v.tiles.use(style)
	for y := range len(v.ys) - 1 {
		for x, verdict := range v.row(y) {
			verdict.State = 0
			if !style.number {
				verdict.Number = 0
			}
			if verdict != (laws.Verdict{}) {
				stamp(picture, v.tiles.of(verdict), image.Pt(v.xs[x]+1+padding, v.ys[y]+1+padding))
			}
		}
	}
}

// stamp is draw.Draw without the cost of its generality, which a hundred thousand small tiles would feel.
func stamp(picture, tile *image.RGBA, at image.Point) {
	left, right := max(at.X, 0), min(at.X+tile.Rect.Max.X, picture.Rect.Max.X)
	top, bottom := max(at.Y, 0), min(at.Y+tile.Rect.Max.Y, picture.Rect.Max.Y)
	to, from, length := top*picture.Stride+4*left, (top-at.Y)*tile.Stride+4*(left-at.X), 4*(right-left)
	for y := top; y < bottom && length > 0; y++ {
		copy(picture.Pix[to:to+length], tile.Pix[from:from+length])
		to, from = to+picture.Stride, from+tile.Stride
	}
}

// Explain outlines the neighbourhood of a cell and says what becomes of it. place gives where cells are in the window.
func (v *View) Explain(c *ui.Context, room ui.Rect, cell plane.Cell, place func(plane.Rect) ui.Rect) {
	verdict, ok := v.survey.At(cell)
	if !ok {
		return
	}
	cells := append(v.laws.Around(cell), cell)
	var bounds plane.Rect
	for _, neighbour := range cells {
		bounds = bounds.Union(plane.Span(neighbour, neighbour))
	}
	near := v.laws.Reach(cell)
	whole := bounds.In(near) && bounds.Width()*bounds.Height() == uint64(len(cells))
	if len(cells) == 1 && len(v.laws.Neighbours) == 0 {
		bounds, whole = near, true // There are too many to list.
	}
	c.OnLayer(ui.Backdrop, func() {
		c.Clip(room, func() {
			if whole {
				c.Ring(place(bounds).Inset(-1, -1), float32(v.camera.Zoom/v.scale/6), c.Palette.Text)
				return
			}
			outline(c, cells, place)
		})
	})
	c.Callout(place(near).Intersect(room), room.Inset(4, 4), v.laws.Why(verdict))
}

// outline draws the sides that cells do not share with one another.
func outline(c *ui.Context, cells []plane.Cell, place func(plane.Rect) ui.Rect) {
	among := map[plane.Cell]bool{}
	for _, cell := range cells {
		among[cell] = true
	}
	for _, cell := range cells {
		box := place(plane.Span(cell, cell)).Inset(-1, -1)
		for _, side := range []struct {
			beyond plane.Cell
			line   ui.Rect
		}{
			{plane.Cell{X: -1}, ui.Rect{X: box.X, Y: box.Y, W: 2, H: box.H}},
			{plane.Cell{X: 1}, ui.Rect{X: box.Right() - 2, Y: box.Y, W: 2, H: box.H}},
			{plane.Cell{Y: -1}, ui.Rect{X: box.X, Y: box.Y, W: box.W, H: 2}},
			{plane.Cell{Y: 1}, ui.Rect{X: box.X, Y: box.Bottom() - 2, W: box.W, H: 2}},
		} {
			if !among[cell.Add(side.beyond)] {
				c.Fill(side.line, c.Palette.Text)
			}
		}
	}
}

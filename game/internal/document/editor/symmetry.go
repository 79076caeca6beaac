package editor

import (
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
)

// Symmetry is the set of images that drawing makes of each cell.
type Symmetry int

// The symmetries of the square grid.
const (
	NoSymmetry Symmetry = iota
	LeftRight
	TopBottom
	BothAxes
	FallingDiagonal
	RisingDiagonal
	BothDiagonals
	HalfTurn
	QuarterTurn
	Eightfold
	Symmetries // how many there are
)

// AntiTranspose is the mirror in the rising diagonal.
const AntiTranspose = plane.Transpose | plane.Rotate180

func (s Symmetry) String() string {
	return [...]string{
		"No symmetry", "Left and right", "Top and bottom", "Both axes", "Falling diagonal", "Rising diagonal",
		"Both diagonals", "Half turn", "Quarter turn", "Eightfold",
	}[s]
}

// Group returns the name that soup searches give the symmetry.
func (s Symmetry) Group() string {
	return [...]string{"C1", "D2_+", "D2_+", "D4_+", "D2_x", "D2_x", "D4_x", "C2", "C4", "D8"}[s]
}

// Turns returns the orientations of a cell's other images.
func (s Symmetry) Turns() []plane.Orientation {
	return [...][]plane.Orientation{
		NoSymmetry:      nil,
		LeftRight:       {plane.FlipX},
		TopBottom:       {plane.FlipY},
		BothAxes:        {plane.FlipX, plane.FlipY, plane.Rotate180},
		FallingDiagonal: {plane.Transpose},
		RisingDiagonal:  {AntiTranspose},
		BothDiagonals:   {plane.Transpose, AntiTranspose, plane.Rotate180},
		HalfTurn:        {plane.Rotate180},
		QuarterTurn:     {plane.RotateRight, plane.Rotate180, plane.RotateLeft},
		Eightfold:       {plane.FlipX, plane.FlipY, plane.Transpose, AntiTranspose, plane.RotateRight, plane.Rotate180, plane.RotateLeft},
	}[s]
}

// CentredSymmetry is a symmetry with its centre.
type CentredSymmetry struct {
	Symmetry
	about plane.Rect
}

// Centre returns the one, two or four cells round the centre. Where rows become columns, an edge cannot be the centre, and a cell beside it is.
func (k CentredSymmetry) Centre() plane.Rect {
	last := k.about.Middle()
	first := last.Sub(plane.Cell{X: int64(1 - k.about.Width()%2), Y: int64(1 - k.about.Height()%2)})
	transposes := slices.ContainsFunc(k.Turns(), func(o plane.Orientation) bool { return o&plane.Transpose != 0 })
	if transposes && k.about.Width()%2 != k.about.Height()%2 {
		first = last
	}
	return plane.Span(first, last)
}

// Images returns a cell with all its images.
func (k CentredSymmetry) Images(c plane.Cell) life.Shape {
	w := lightWork()
	return w.images(w.ShapeOf(c), k)
}

func (w *work) images(ink life.Shape, k CentredSymmetry) life.Shape {
	if k.Symmetry == NoSymmetry {
		return ink
	}
	centre := k.Centre()
	toOrigin := plane.Cell{}.Sub(centre.Min)
	centred := w.Translate(ink, toOrigin)
	for _, o := range k.Turns() {
		back := centre.Min.Sub(o.ApplyRect(centre.Add(toOrigin)).Min)
		ink = w.Union(ink, w.Translate(w.Orient(centred, o), back))
	}
	return ink
}

// Symmetry returns that with which the drawing tools work in this document.
func (e *Editor) Symmetry() CentredSymmetry { return e.symmetry }

// SetSymmetry has the drawing tools keep a symmetry. When it is first turned on, it is centred as by CentreSymmetry.
func (e *Editor) SetSymmetry(s Symmetry, cell plane.Cell) {
	if e.symmetry.Symmetry == NoSymmetry {
		e.CentreSymmetry(cell)
	}
	e.symmetry.Symmetry = s
}

// CentreSymmetry puts the centre in the middle of the selection, which may be between cells, or without one on a cell.
func (e *Editor) CentreSymmetry(cell plane.Cell) {
	e.symmetry.about = e.selection.area()
	if e.symmetry.about.Empty() {
		e.symmetry.about = plane.Span(cell, cell)
	}
}

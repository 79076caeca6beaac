package ui

// Point is a position in device-independent pixels.
type Point struct{ X, Y float32 }

// Sub returns the offset from origin to p.
func (p Point) Sub(origin Point) Point { return Point{p.X - origin.X, p.Y - origin.Y} }

// Rect is a rectangle in device-independent pixels. Layouts are made by
// cutting strips off one.
type Rect struct{ X, Y, W, H float32 }

// Right returns the x of the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Middle returns the centre.
func (r Rect) Middle() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return r.X <= p.X && p.X < r.Right() && r.Y <= p.Y && p.Y < r.Bottom()
}

// Inset returns r with a margin taken off each side; negative margins grow it.
func (r Rect) Inset(dx, dy float32) Rect {
	return Rect{r.X + dx, r.Y + dy, max(r.W-2*dx, 0), max(r.H-2*dy, 0)}
}

// Centred returns a rectangle of the given size with the same centre as r.
func (r Rect) Centred(w, h float32) Rect { return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h} }

// Intersect returns the area common to both rectangles.
func (r Rect) Intersect(other Rect) Rect {
	x, y := max(r.X, other.X), max(r.Y, other.Y)
	return Rect{x, y, max(min(r.Right(), other.Right())-x, 0), max(min(r.Bottom(), other.Bottom())-y, 0)}
}

// Within returns r moved as little as is needed to lie in outer.
func (r Rect) Within(outer Rect) Rect {
	r.X = max(min(r.X, outer.Right()-r.W), outer.X)
	r.Y = max(min(r.Y, outer.Bottom()-r.H), outer.Y)
	return r
}

// CutTop takes a strip off the top of r and returns it.
func (r *Rect) CutTop(h float32) Rect {
	h = min(h, r.H)
	r.Y += h
	r.H -= h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off the bottom of r and returns it.
func (r *Rect) CutBottom(h float32) Rect {
	h = min(h, r.H)
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft takes a strip off the left of r and returns it.
func (r *Rect) CutLeft(w float32) Rect {
	w = min(w, r.W)
	r.X += w
	r.W -= w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off the right of r and returns it.
func (r *Rect) CutRight(w float32) Rect {
	w = min(w, r.W)
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

func clamp[T int | float32 | float64](v, low, high T) T { return max(low, min(v, high)) }

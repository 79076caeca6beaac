package plane

// Orientation is one of the eight rotations and reflections of the grid; they
// are numbered 0 to 7. Each swaps the axes or not, and then mirrors them or not.
type Orientation uint8

// The rotations are as seen on the screen, where Y grows down.
const (
	Unchanged   Orientation = 0
	FlipX       Orientation = 1 // left and right change places
	FlipY       Orientation = 2 // top and bottom change places
	Transpose   Orientation = 4 // X and Y change places
	Rotate180               = FlipX | FlipY
	RotateRight             = Transpose | FlipX
	RotateLeft              = Transpose | FlipY
)

// Apply returns where c goes when the plane turns about the point between the
// cells (-1, -1) and (0, 0). Mirroring thus takes column x to column -1-x.
func (o Orientation) Apply(c Cell) Cell {
	if o&Transpose != 0 {
		c.X, c.Y = c.Y, c.X
	}
	if o&FlipX != 0 {
		c.X = ^c.X
	}
	if o&FlipY != 0 {
		c.Y = ^c.Y
	}
	return c
}

// ApplyRect returns where the cells of r go under Apply.
func (o Orientation) ApplyRect(r Rect) Rect {
	if r.Empty() {
		return Rect{}
	}
	return Span(o.Apply(r.Min), o.Apply(r.Max.Sub(Cell{1, 1})))
}

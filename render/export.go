package render

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"

	"lifescope/life"
	"lifescope/life/plane"
)

// Limits on an Export.
const (
	maxPicturePixels   = 1 << 26
	maxFrames          = 5000
	maxAnimationPixels = 1 << 29 // over all frames, which are held in memory at a byte a pixel
)

// ErrTooLarge means that an Export asks for more pixels or frames than is sensible.
var ErrTooLarge = errors.New("too large")

// Export describes a picture or an animation of a pattern.
type Export struct {
	Snapshot life.Snapshot
	Style    Style       // with no Theme, Dark
	View     Camera      // what to show; if zero, the whole pattern
	Size     image.Point // in pixels, when there is no View; if zero, one that suits the pattern

	// An animation has Frames frames, Step generations apart. What is left zero is chosen so that
	// an oscillator or spaceship loops seamlessly; other patterns get 120 frames, one generation apart.
	Frames int
	Step   int64

	// MaxMemory limits the bytes that drawing and running take; below 1 means
	// life.DefaultMaxMemory. What does not fit fails with life.ErrMemoryLimit.
	MaxMemory int64

	Progress func(done, total int) // may be nil
}

// Check reports whether the sizes that e asks for are within the limits, without drawing anything.
func (e Export) Check() error {
	size := e.Size
	if e.View != (Camera{}) {
		size = e.View.Size
	}
	switch {
	case e.Frames < 0 || e.Step < 0:
		return errors.New("the frames and the step of an animation cannot be negative")
	case e.Frames > maxFrames:
		return fmt.Errorf("an animation of %d frames is %w: the limit is %d", e.Frames, ErrTooLarge, maxFrames)
	case size == image.Point{} && e.View == Camera{}:
		return nil
	}
	return checkSize(size, e.Frames)
}

func checkSize(size image.Point, frames int) error {
	switch {
	case size.X < 1 || size.Y < 1:
		return fmt.Errorf("a picture of %d×%d pixels is empty", size.X, size.Y)
	case size.X > maxSide || size.Y > maxSide || size.X*size.Y > maxPicturePixels:
		return fmt.Errorf("a picture of %d×%d pixels is %w: the limits are %d a side and %d megapixels",
			size.X, size.Y, ErrTooLarge, maxSide, maxPicturePixels>>20)
	case frames > maxAnimationPixels/(size.X*size.Y):
		return fmt.Errorf("an animation of %d frames of %d×%d pixels is %w: that size allows %d frames",
			frames, size.X, size.Y, ErrTooLarge, maxAnimationPixels/(size.X*size.Y))
	}
	return nil
}

// WritePNG writes one picture. Having no history, it draws the cells plain.
func (e Export) WritePNG(ctx context.Context, w io.Writer) error {
	e.Frames, e.Step = 0, 0
	if err := e.Check(); err != nil {
		return err
	}
	scene := Scene{Snapshot: e.Snapshot, Camera: e.camera(e.Snapshot.Bounds(), image.Pt(1920, 1920)), Style: e.style()}
	picture := new(Canvas).Draw(scene)
	if err := png.Encode(cancellable{ctx, w}, picture); err != nil {
		return err
	}
	e.report(1, 1)
	return nil
}

func (e Export) style() Style {
	if e.Style.Theme == (Theme{}) {
		e.Style.Theme = Dark()
	}
	return e.Style
}

func (e Export) report(done, total int) {
	if e.Progress != nil {
		e.Progress(done, total)
	}
}

// camera returns the View, or else a camera that shows area, in a picture of e.Size or of at most largest.
func (e Export) camera(area plane.Rect, largest image.Point) Camera {
	if e.View != (Camera{}) {
		return e.View.Clamped()
	}
	if grid := e.Snapshot.Rule.Area(); grid.Width() < plane.Limit && grid.Height() < plane.Limit {
		area = grid
	} else if area.Empty() {
		area = plane.Span(plane.Cell{}, plane.Cell{})
	}
	// The margin is two cells, or a few pixels if that is more.
	margin := 2 + int64(min(max(area.Width(), area.Height())/100, plane.Limit/4))
	area = area.Grow(margin)
	if e.Size != (image.Point{}) {
		return NewCamera(e.Size).framing(area, 1, MaxZoom).crisp()
	}
	c := NewCamera(largest).framing(area, 1, maxFitZoom).crisp()
	side := func(cells uint64) int { return max(int(math.Round(float64(cells)*c.Zoom)), 32) }
	c.Size = image.Pt(side(area.Width()), side(area.Height()))
	return c
}

// cancellable is a writer that fails once its context has ended.
type cancellable struct {
	ctx context.Context
	w   io.Writer
}

func (c cancellable) Write(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.w.Write(p)
}

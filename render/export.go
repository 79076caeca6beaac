package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"

	"lifescope/life"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

// Limits on an Export.
const (
	maxPicturePixels           = 1 << 26
	maxFrames                  = 5000
	maxAnimationPixels         = 1 << 29 // over all frames
	maxMargin                  = 1 << 40
	minFrameRate, maxFrameRate = 0.1, 50 // browsers slow down anything quicker
)

// ErrTooLarge means that an Export asks for more pixels or frames than is sensible.
var ErrTooLarge = errors.New("too large")

// Export describes a picture or an animation of a pattern.
type Export struct {
	Snapshot life.Snapshot
	Style    Style       // with no Theme, Dark
	View     Camera      // what to show; if zero, the Area
	Size     image.Point // in pixels, when there is no View; if zero, one that suits the pattern

	// Area is the part of the plane to show; if empty, the whole pattern. What lies outside
	// it still runs. An animation of it loops on what is inside, if that repeats.
	Area plane.Rect
	// CellSize is the pixels a cell, up to MaxZoom; if zero, what suits the pattern or the Size.
	CellSize int
	// Margin is the empty cells on each side; if nil, a few round a whole pattern and none round an Area.
	Margin *int64

	Labels    []script.Label
	Lettering Lettering // if nil, the Go font, which has Latin, Greek and Cyrillic

	// Skip is the generations to run before the picture, or before the first frame.
	Skip int64
	// An animation has Frames frames, Step generations apart, and its last comes at most Length
	// generations after its first; give no more than two of them. What is left zero is chosen so that
	// an oscillator or spaceship loops seamlessly; other patterns get 120 frames, one generation apart.
	Frames int
	Step   int64
	Length int64
	// FrameRate is the frames a second; if zero, 20, or fewer for a short loop.
	FrameRate float64

	// MaxMemory limits the bytes that drawing and running take; below 1 means
	// life.DefaultMaxMemory. What does not fit fails with life.ErrMemoryLimit.
	MaxMemory int64

	Progress func(done, total int) // may be nil
}

// Check reports whether the sizes that e asks for are within the limits, without drawing anything.
func (e Export) Check() error {
	switch {
	case e.Frames < 0 || e.Step < 0 || e.Length < 0 || e.Skip < 0:
		return errors.New("the frames and generations of an animation cannot be negative")
	case e.Frames > 0 && e.Step > 0 && e.Length > 0:
		return errors.New("an animation's frames, step and last generation cannot all be given")
	case e.FrameRate != 0 && !(e.FrameRate >= minFrameRate && e.FrameRate <= maxFrameRate):
		return fmt.Errorf("an animation can have from %v to %v frames a second", minFrameRate, maxFrameRate)
	case e.CellSize < 0 || e.CellSize > MaxZoom:
		return fmt.Errorf("a cell can have from 1 to %v pixels", MaxZoom)
	case e.Margin != nil && (*e.Margin < 0 || *e.Margin > maxMargin):
		return errors.New("a margin can have from 0 to 2^40 cells")
	case !e.Area.In(plane.Everywhere()):
		return errors.New("the area reaches past the edge of the plane")
	}
	frames, _ := e.span()
	switch {
	case frames > maxFrames:
		return fmt.Errorf("an animation of %d frames is %w: the limit is %d", frames, ErrTooLarge, maxFrames)
	case e.View != Camera{}:
		return checkSize(e.View.Size, int(frames))
	case e.Size != image.Point{}:
		return checkSize(e.Size, int(frames))
	}
	return nil
}

// span returns the frames and the step that were given, or that follow from a Length.
func (e Export) span() (frames uint64, step int64) {
	switch {
	case e.Length == 0 || e.Frames == 1:
		return uint64(e.Frames), e.Step
	case e.Step > 0:
		step = e.Step
	case e.Frames > 0:
		step = (e.Length-1)/int64(e.Frames-1) + 1
	default:
		step = (e.Length-1)/longestLoop + 1
	}
	return uint64(e.Length/step) + 1, step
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

// Picture draws one picture. Having no history, it draws the cells plain.
func (e Export) Picture(ctx context.Context) (*image.RGBA, error) {
	l, err := e.layOutStill(ctx)
	if err != nil {
		return nil, err
	}
	picture := new(Canvas).Draw(Scene{Snapshot: e.Snapshot, Camera: l.camera, Style: l.style})
	return picture, l.drawLabels(ctx, picture, l.camera)
}

// WritePNG writes the Picture.
func (e Export) WritePNG(ctx context.Context, w io.Writer) error {
	picture, err := e.Picture(ctx)
	if err != nil {
		return err
	}
	// The encoder can be stopped only when it writes, which is seldom on a blank picture. So it is not waited for.
	reader, writer := io.Pipe()
	defer reader.Close()
	defer context.AfterFunc(ctx, func() { reader.Close() })()
	go func() { writer.CloseWithError(png.Encode(writer, picture)) }()
	if _, err := io.Copy(cancellable{ctx, w}, reader); err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	e.report(1, 1)
	return nil
}

// layOutStill brings e.Snapshot to the cells that a single picture shows, and lays that out.
func (e *Export) layOutStill(ctx context.Context) (layout, error) {
	e.Frames, e.Step, e.Length = 0, 0, 0
	err := e.begin(ctx)
	if err == nil && !e.Area.Empty() {
		e.Snapshot.Shape, err = e.Snapshot.CropContext(ctx, e.Area, e.MaxMemory)
	}
	if err != nil {
		return layout{}, err
	}
	return e.layOut(ctx, e.Snapshot.Bounds(), image.Pt(1920, 1920), 1)
}

// begin checks e, fills in its defaults, and runs the generations that are skipped.
func (e *Export) begin(ctx context.Context) error {
	if err := e.Check(); err != nil {
		return err
	}
	if e.MaxMemory < 1 {
		e.MaxMemory = life.DefaultMaxMemory()
	}
	if e.Style.Theme == (Theme{}) {
		e.Style.Theme = Dark()
	}
	e.Style.Ages = e.Style.Ages && !e.Style.Theme.Flat && e.Snapshot.Rule.States() == 2
	if e.Skip == 0 {
		return ctx.Err()
	}
	var err error
	e.Snapshot, err = after(ctx, e.Snapshot, e.Skip, e.MaxMemory)
	return err
}

func after(ctx context.Context, s life.Snapshot, generations, maxMemory int64) (life.Snapshot, error) {
	organism := life.NewOrganism(life.WithMaxMemory(maxMemory))
	if err := organism.Restore(s); err != nil {
		return s, err
	}
	if err := organism.Advance(ctx, generations); err != nil {
		return s, err
	}
	return organism.SnapshotContext(ctx)
}

func (e Export) report(done, total int) {
	if e.Progress != nil {
		e.Progress(done, total)
	}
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

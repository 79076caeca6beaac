package render

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"math"
	"testing"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

const pentadecathlon = `
	..O....O..
	OO.OOOO.OO
	..O....O..`

func exportOf(picture string) Export {
	return Export{Snapshot: life.Snapshot{Shape: shape(picture)}, Style: Style{Theme: Dark(), Grid: true, Ages: true}}
}

// framesOf returns what a viewer shows at each frame of the animation.
func framesOf(t *testing.T, e Export) (frames [][]byte) {
	t.Helper()
	var file bytes.Buffer
	if err := e.WriteGIF(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	animation := must(gif.DecodeAll(&file))
	shown := image.NewRGBA(image.Rect(0, 0, animation.Config.Width, animation.Config.Height))
	for _, frame := range animation.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		if !shown.Opaque() {
			t.Fatal("a frame has holes")
		}
		frames = append(frames, bytes.Clone(shown.Pix))
	}
	return frames
}

func TestPNGOfAViewIsThatView(t *testing.T) {
	e := exportOf(glider)
	e.View = NewCamera(screen)
	var file bytes.Buffer
	if err := e.WritePNG(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	if got := must(png.Decode(&file)).(*image.RGBA); !bytes.Equal(got.Pix, new(Canvas).Draw(plainScene(shape(glider), e.View)).Pix) {
		t.Error("the pictures differ")
	}
}

func TestAnyPatternGetsAPictureOfASensibleSize(t *testing.T) {
	wide := must(life.ShapeOf(plane.Cell{X: -plane.Limit}, plane.Cell{X: plane.Limit}))
	for _, cells := range []life.Shape{{}, shape(glider), wide} {
		var file bytes.Buffer
		if err := (Export{Snapshot: life.Snapshot{Shape: cells}}).WritePNG(t.Context(), &file); err != nil {
			t.Fatal(err)
		}
		if got := must(png.DecodeConfig(&file)); min(got.Width, got.Height) < 32 || max(got.Width, got.Height) > 1920 {
			t.Errorf("%v is drawn in %d×%d pixels", cells.Bounds(), got.Width, got.Height)
		}
	}
}

// A loop is seamless if two turns of it are the one turn twice, trails and grid included.
func TestOscillatorsAndSpaceshipsLoopSeamlessly(t *testing.T) {
	for picture, period := range map[string]int{glider: 4, pentadecathlon: 15, ".O..O O.... O...O OOOO.": 4} {
		e := exportOf(picture)
		e.Size = image.Pt(160, 110)
		once := framesOf(t, e)
		e.Frames = 2 * period
		twice := framesOf(t, e)
		if len(once) != period || bytes.Equal(once[0], once[1]) {
			t.Fatalf("%s\nhas %d frames, want %d that differ", picture, len(once), period)
		}
		for i, frame := range twice {
			if !bytes.Equal(frame, once[i%period]) {
				t.Errorf("%s\nframe %d is not frame %d again", picture, i, i%period)
			}
		}
	}
}

func TestASpaceshipOnATorusLoopsWhenItComesRound(t *testing.T) {
	e := exportOf(glider)
	e.Snapshot.Rule, e.Size = must(rule.Parse("B3/S23:T8,12")), image.Pt(80, 100)
	const lap = 4 * 24
	if frames := len(framesOf(t, e)); frames != lap {
		t.Errorf("%d frames, want %d", frames, lap)
	}
	e.Frames = 2 * lap
	if twice := framesOf(t, e); !bytes.Equal(twice[0], twice[lap]) {
		t.Error("the second lap does not begin as the first")
	}
}

func TestAFilmThatIsSaidToLoopDoesSoOnEveryGrid(t *testing.T) {
	for _, grid := range []string{"T8,6", "T8+2,6", "T8,6+1", "K8*,6", "K8,6*", "C8,8", "S8", "P12,12", "T0,6", "T8,0"} {
		e := Export{Snapshot: life.Snapshot{Shape: placed(glider, -1, -1), Rule: must(rule.ParseAny("B3/S23:" + grid))}, CellSize: 2}
		first := played(t, e)
		if !first.Loops {
			continue
		}
		e.Frames, e.Step = 2*first.Count, 1
		if twice := framesOf(t, e); !bytes.Equal(twice[0], twice[first.Count]) {
			t.Errorf("on %s the film jumps after its %d frames", grid, first.Count)
		}
	}
}

func TestTheSearchForAPeriodNeverCostsAFilmThatFits(t *testing.T) {
	for name, s := range map[string]life.Snapshot{
		"an explosion":         {Shape: shape("OO O..O .OOO"), Rule: must(rule.Parse("B2/S"))},
		"chaos near the limit": {Shape: placed(".OO OO. .O.", plane.Limit-12, 0)},
	} {
		e := Export{Snapshot: s, Frames: 3, Size: image.Pt(40, 40), MaxMemory: 8 << 20}
		if frames := framesOf(t, e); len(frames) != 3 {
			t.Errorf("%s has %d frames", name, len(frames))
		}
	}
}

func TestALoopIsAWholeNumberOfPeriods(t *testing.T) {
	for _, c := range []struct{ open, want film }{
		{film{period: 30}, film{frames: 30, step: 1}},
		{film{period: 30, step: 4}, film{frames: 15, step: 4}},
		{film{period: 30, frames: 10}, film{frames: 10, step: 3}},
		{film{period: 6000}, film{frames: 600, step: 10}},
		{film{period: 1009}, film{frames: 1009, step: 1}},
	} {
		got := c.open
		got.loop(false)
		if got.frames != c.want.frames || got.step != c.want.step {
			t.Errorf("%+v: %d frames of %d, want %d of %d", c.open, got.frames, got.step, c.want.frames, c.want.step)
		}
	}
}

func TestProgressRunsToItsEndAndCancellingStopsIt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	e, done, total := exportOf(".OO OO. .O."), 0, 0
	e.Size, e.Progress = image.Pt(64, 64), func(d, t int) { done, total = d, t }
	if frames := len(framesOf(t, e)); frames != defaultFrames || done != total || total < frames {
		t.Errorf("%d frames, and progress ended at %d of %d", frames, done, total)
	}
	e.Progress = func(d, _ int) {
		done = d
		if d == defaultFrames+5 {
			cancel()
		}
	}
	if err := e.WriteGIF(ctx, io.Discard); !errors.Is(err, context.Canceled) || done != defaultFrames+5 {
		t.Errorf("got %v after step %d", err, done)
	}
	if err := e.WritePNG(ctx, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("the picture gave %v", err)
	}
}

func TestAbsurdExportsAreRefused(t *testing.T) {
	for _, c := range []struct {
		export Export
		want   error
	}{
		{Export{Size: image.Pt(20000, 1)}, ErrTooLarge},
		{Export{Size: image.Pt(math.MaxInt, math.MaxInt)}, ErrTooLarge},
		{Export{Size: image.Pt(16000, 16000)}, ErrTooLarge},
		{Export{Frames: 1e6}, ErrTooLarge},
		{Export{Size: image.Pt(4000, 4000), Frames: 1000}, ErrTooLarge},
		{Export{Frames: 100, Step: math.MaxInt64 / 50}, life.ErrGenerationLimit},
	} {
		c.export.Snapshot.Shape = shape(glider)
		var file bytes.Buffer
		if err := c.export.WriteGIF(t.Context(), &file); !errors.Is(err, c.want) || file.Len() != 0 {
			t.Errorf("size %v, %d frames: got %v after %d bytes", c.export.Size, c.export.Frames, err, file.Len())
		}
	}
}

package render

import (
	"cmp"
	"context"
	"image"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Frame is one picture of an animation.
type Frame struct {
	Image         *image.RGBA // valid only until the next frame
	Number, Count int         // it is this one, from 0, of so many
	CellSize      float64     // in pixels
	Rate          float64     // frames a second
	Loops         bool        // the last frame leads back to the first without a jump

	pixels []pixel // of the Image
	style  Style
	rule   rule.Rule
}

// Play draws the frames of the animation in turn, as quickly as show takes them. It stops at show's first error.
func (e Export) Play(ctx context.Context, show func(Frame) error) error {
	if err := e.begin(ctx); err != nil {
		return err
	}
	f, err := e.planFilm(ctx)
	if err != nil {
		return err
	}
	// One pass finds the area to show, if that is in doubt, and the next draws it.
	done, total := 0, f.leadIn+f.frames
	count := func() {
		done++
		e.report(done, total)
	}
	extent := f.start.Bounds()
	if e.View == (Camera{}) && f.area.Empty() && (e.Margin != nil || !f.seemsStill()) {
		total += f.frames
		extent, err = f.extent(ctx, count)
		if err != nil {
			return err
		}
	}
	if f.area != e.Area {
		e.Labels = labelsIn(e.Labels, e.Area)
		e.Area = f.area
	}
	l, err := e.layOut(ctx, extent, image.Pt(800, 600), f.frames)
	if err != nil {
		return err
	}
	f.maxMemory = max(f.maxMemory-l.bytes, 1)
	if f.drift != (plane.Cell{}) {
		l.style.Theme.GridMajor = l.style.Theme.Grid // major lines would jump when the loop starts again
	}

	only := f.area
	if only.Empty() {
		only = plane.Everywhere()
	}
	var canvas Canvas
	frame := Frame{Count: f.frames, CellSize: l.camera.Zoom, Rate: cmp.Or(e.FrameRate, readableRate(f.frames)), Loops: f.loops, style: l.style, rule: f.start.Rule}
	return f.run(ctx, func(number int, s life.Snapshot) error {
		if number < 0 && !l.style.Ages {
			count()
			return ctx.Err()
		}
		camera := f.follow(l.camera, s.Generation)
		frame.Image = canvas.draw(Scene{Snapshot: s, Camera: camera, Style: l.style}, only, s.Rule.Area())
		frame.Number, frame.pixels = number, canvas.surface.pixels
		if number >= 0 {
			if err := l.drawLabels(ctx, frame.Image, camera); err != nil {
				return err
			}
			if err := show(frame); err != nil {
				return err
			}
		}
		count()
		return ctx.Err()
	})
}

// readableRate slows short loops so that they can be read.
func readableRate(frames int) float64 { return 100 / float64(clamp(80/frames, 5, 40)) }

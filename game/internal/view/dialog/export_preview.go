package dialog

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"golang.org/x/image/draw"

	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/render"
)

// exportPreview draws the order in the background, exactly as the export will, and shows it made small enough.
type exportPreview struct {
	budget *task.Budget

	state  exportState
	room   image.Point
	work   *task.Task[error]
	frames chan previewFrame // nil once the work is cancelled
	err    error

	picture *ui.Picture
	about   string // the picture; "" while it is that of an earlier state
	nextAt  time.Time
}

type previewFrame struct {
	image *image.RGBA
	about string
	lasts time.Duration
}

// update takes the next frame if it is due, and starts afresh if the form has changed.
func (p *exportPreview) update(state exportState, order exportOrder, room image.Point, now time.Time) {
	if state != p.state || room != p.room {
		p.stop()
	}
	if err, done := p.work.Poll(); done {
		p.work = nil
		if p.frames != nil {
			p.err = err
		}
	}
	// Cancelled work is awaited, so that typing cannot pile it up.
	if p.frames == nil && p.work == nil {
		frames := make(chan previewFrame, 1)
		p.state, p.room, p.frames, p.nextAt = state, room, frames, now
		p.work = task.Spend(p.budget, task.Unasked, func(ctx context.Context, share task.Share) error {
			return order.preview(ctx, share, room, frames)
		})
	}
	if now.Before(p.nextAt) {
		return
	}
	select {
	case frame := <-p.frames:
		p.show(frame)
		p.nextAt = p.nextAt.Add(frame.lasts)
		if p.nextAt.Before(now) {
			p.nextAt = now.Add(frame.lasts)
		}
	default:
	}
}

func (p *exportPreview) show(frame previewFrame) {
	p.about = frame.about
	if p.picture == nil || p.picture.Image.Rect != frame.image.Rect {
		p.picture = ui.NewPicture(frame.image)
		return
	}
	p.picture.Image = frame.image
	p.picture.Changed()
}

func (p *exportPreview) stop() {
	p.work.Cancel()
	p.frames, p.err, p.about = nil, nil, ""
}

// refusal returns why the export would fail, if the preview has found that it would.
// Running out of memory is no such proof, since the preview has less of it.
func (p *exportPreview) refusal() error {
	if errors.Is(p.err, render.ErrTooLarge) {
		return p.err
	}
	return nil
}

func (p *exportPreview) caption() string {
	switch {
	case p.err != nil:
		return "No preview: " + p.err.Error() + "."
	case p.about == "":
		return "Drawing the preview…"
	}
	return p.about
}

// preview sends the picture, or the frames again and again until ctx ends.
func (o exportOrder) preview(ctx context.Context, share task.Share, room image.Point, frames chan<- previewFrame) error {
	share.Memory /= 2 // the rest is for shrinking, and for frames that are kept
	if err := o.prepare(ctx, share); err != nil {
		return err
	}
	send := func(frame previewFrame) error {
		select {
		case frames <- frame:
		case <-ctx.Done():
		}
		return ctx.Err()
	}
	if o.format != animation {
		picture, err := o.still(ctx)
		if err != nil {
			return err
		}
		return send(previewOf(picture, room, ""))
	}
	var kept []previewFrame
	for len(kept) == 0 {
		err := o.picture.Play(ctx, func(f render.Frame) error {
			about := fmt.Sprintf(" · %s, %.3g a second", text.Count(f.Count, "frame"), f.Rate)
			if f.Loops {
				about += " · loops seamlessly"
			}
			frame := previewOf(f.Image, room, about)
			frame.lasts = time.Duration(float64(time.Second) / f.Rate)
			if int64(f.Count)*int64(len(frame.image.Pix)) < min(share.Memory/2, 64<<20) {
				kept = append(kept, frame)
			}
			return send(frame)
		})
		if err != nil {
			return err
		}
	}
	for i := 0; len(kept) > 1 && ctx.Err() == nil; i++ {
		_ = send(kept[i%len(kept)])
	}
	return ctx.Err()
}

// previewOf copies a picture, shrunk if it is larger than room.
func previewOf(picture *image.RGBA, room image.Point, more string) previewFrame {
	size := picture.Rect.Size()
	about := fmt.Sprintf("%s × %s pixels", text.Commas(size.X), text.Commas(size.Y))
	scale := min(float64(room.X)/float64(size.X), float64(room.Y)/float64(size.Y), 1)
	small := image.NewRGBA(image.Rect(0, 0, max(int(scale*float64(size.X)), 1), max(int(scale*float64(size.Y)), 1)))
	if scale == 1 {
		draw.Copy(small, image.Point{}, picture, picture.Rect, draw.Src, nil)
	} else {
		about += fmt.Sprintf(", shown at %.0f%%", 100*scale)
		draw.BiLinear.Scale(small, small.Rect, picture, picture.Rect, draw.Src, nil)
	}
	return previewFrame{image: small, about: about + more}
}

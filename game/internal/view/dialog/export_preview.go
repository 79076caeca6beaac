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
	"lifescope/game/internal/view/animation"
	"lifescope/render"
)

// exportPreview draws the order in the background, exactly as the export will, and shows it made small enough.
type exportPreview struct {
	animation.Player
	budget *task.Budget

	state exportState
	room  image.Point
}

// update starts afresh if the form has changed.
func (p *exportPreview) update(state exportState, order exportOrder, room image.Point, now time.Time) {
	if state != p.state || room != p.room {
		p.Stop()
		p.state, p.room = state, room
	}
	p.Update(now, p.budget, func(ctx context.Context, share task.Share, send func(animation.Frame) error) error {
		return order.preview(ctx, share, room, send)
	})
}

// refusal returns why the export would fail, if the preview has found that it would.
// Running out of memory is no such proof, since the preview has less of it.
func (p *exportPreview) refusal() error {
	if errors.Is(p.Err, render.ErrTooLarge) {
		return p.Err
	}
	return nil
}

func (p *exportPreview) caption() string {
	switch {
	case p.Err != nil:
		return "No preview: " + p.Err.Error() + "."
	case p.Caption == "":
		return "Drawing the preview…"
	}
	return p.Caption
}

// preview sends the picture, or the frames again and again until ctx ends.
func (o exportOrder) preview(ctx context.Context, share task.Share, room image.Point, send func(animation.Frame) error) error {
	share.Memory /= 2 // the rest is for shrinking, and for frames that are kept
	if err := o.prepare(ctx, share); err != nil {
		return err
	}
	if o.format != gifFormat {
		picture, err := o.draw(ctx)
		if err != nil {
			return err
		}
		return send(previewOf(picture, room, ""))
	}
	var kept []animation.Frame
	for len(kept) == 0 {
		err := o.picture.Play(ctx, func(f render.Frame) error {
			about := fmt.Sprintf(" · %s, %.3g a second", text.Count(f.Count, "frame"), f.Rate)
			if f.Loops {
				about += " · loops seamlessly"
			}
			frame := previewOf(f.Image, room, about)
			frame.Lasts = time.Duration(float64(time.Second) / f.Rate)
			if int64(f.Count)*int64(len(frame.Image.Pix)) < min(share.Memory/2, 64<<20) {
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
func previewOf(picture *image.RGBA, room image.Point, more string) animation.Frame {
	size := picture.Rect.Size()
	about := pixelsOf(size)
	scale := min(float64(room.X)/float64(size.X), float64(room.Y)/float64(size.Y), 1)
	small := image.NewRGBA(image.Rect(0, 0, max(int(scale*float64(size.X)), 1), max(int(scale*float64(size.Y)), 1)))
	if scale == 1 {
		draw.Copy(small, image.Point{}, picture, picture.Rect, draw.Src, nil)
	} else {
		about += fmt.Sprintf(", shown at %.0f%%", 100*scale)
		draw.BiLinear.Scale(small, small.Rect, picture, picture.Rect, draw.Src, nil)
	}
	return animation.Frame{Image: small, Caption: about + more}
}

func pixelsOf(size image.Point) string {
	return text.Commas(size.X) + " × " + text.Commas(size.Y) + " pixels"
}

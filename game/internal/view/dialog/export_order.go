package dialog

import (
	"context"
	"image"
	"image/png"
	"io"
	"slices"

	"lifescope/game/internal/task"
	"lifescope/game/internal/view/lettering"
	"lifescope/life"
	"lifescope/render"
)

// exportOrder is what the form asks for, as the export and its preview both carry it out.
type exportOrder struct {
	picture    render.Export
	format     int
	bystanders life.Shape  // to be left out
	seen       *image.RGBA // if not nil, the picture but for its labels
}

func (o exportOrder) extension() string {
	return [...]string{pngFormat: ".png", svgFormat: ".svg", gifFormat: ".gif"}[o.format]
}

// prepare completes the order on the goroutine that will carry it out.
func (o *exportOrder) prepare(ctx context.Context, share task.Share) (err error) {
	o.picture.MaxMemory = share.Memory
	o.picture.Lettering = lettering.New(ctx)
	if !o.bystanders.Empty() {
		o.picture.Snapshot.Shape, err = o.picture.Snapshot.SubtractContext(ctx, o.bystanders, share.Memory)
	}
	return err
}

// draw returns a still picture.
func (o exportOrder) draw(ctx context.Context) (*image.RGBA, error) {
	if o.seen == nil {
		return o.picture.Picture(ctx)
	}
	seen := *o.seen
	seen.Pix = slices.Clone(seen.Pix)
	return &seen, o.picture.DrawLabels(ctx, &seen)
}

func (o exportOrder) write(ctx context.Context, w io.Writer) error {
	switch {
	case o.format == gifFormat:
		return o.picture.WriteGIF(ctx, w)
	case o.format == svgFormat:
		return o.picture.WriteSVG(ctx, w)
	case o.seen == nil:
		return o.picture.WritePNG(ctx, w)
	}
	picture, err := o.draw(ctx)
	if err != nil {
		return err
	}
	return png.Encode(w, picture)
}

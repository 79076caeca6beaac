package rulebox

import (
	"context"
	"errors"
	"image"
	"time"

	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/seams"
	"lifescope/life"
	"lifescope/life/rule"
	"lifescope/render"
)

const frameLength = time.Second / 15

// shown is what a preview is of.
type shown struct {
	rule  rule.Rule
	theme render.Theme
	valid bool
}

// preview runs soups in the background. It takes one frame at a time, so the soup goes no faster than it is seen.
type preview struct {
	shown  shown
	size   image.Point
	work   *task.Task[error]
	frames chan frame // nil once the work is cancelled
	err    error
	seed   uint64

	frame   frame
	picture *ui.Picture
	nextAt  time.Time
}

type frame struct {
	image   *image.RGBA
	camera  render.Camera
	grid    rule.Rule // whose joins are marked
	caption string
}

func (p *preview) stop() {
	p.work.Cancel()
	p.frames, p.err = nil, nil
}

func (p *preview) update(now time.Time, budget *task.Budget, wanted shown, size image.Point, margin int) {
	if wanted != p.shown || size != p.size {
		p.stop()
		p.shown, p.size, p.picture = wanted, size, nil
	}
	if err, done := p.work.Poll(); done {
		p.work = nil
		if p.frames != nil {
			p.err = err
		}
	}
	// Cancelled work is awaited, so that typing cannot pile it up.
	if p.frames == nil && p.work == nil && wanted.valid {
		frames, d := make(chan frame), newDish(wanted.rule, wanted.theme, size, margin, p.seed)
		p.frames, p.nextAt = frames, now
		p.work = task.Spend(budget, task.Unasked, func(ctx context.Context, share task.Share) error { return d.play(ctx, share, frames) })
	}
	if now.Before(p.nextAt) {
		return
	}
	select {
	case p.frame = <-p.frames:
		p.show()
		p.nextAt = now.Add(frameLength)
	default:
	}
}

func (p *preview) show() {
	if p.picture == nil {
		p.picture = ui.NewPicture(p.frame.image)
	}
	p.picture.Image = p.frame.image
	p.picture.Changed()
}

func (p *preview) layout(c *ui.Context, area ui.Rect, budget *task.Budget, wanted shown) {
	well := area.CutTop(area.W)
	p.update(c.Input.Now, budget, wanted, c.Pixels(well).Size(), int(seams.Margin*c.Scale()))
	c.Fill(well, wanted.theme.Canvas)
	caption := ""
	switch {
	case errors.Is(p.err, life.ErrMemoryLimit):
		caption = "A soup of this rule needs more memory than a preview may take."
	case p.err != nil:
		caption = text.Sentence(p.err)
	case p.picture != nil:
		caption = p.frame.caption
		c.Picture(well, p.picture)
		c.Clip(well, func() { seams.Draw(c, well, p.frame.camera, p.frame.grid) })
	}
	c.Outline(well.Inset(-1, -1), 2, c.Palette.Line)
	area.CutTop(gap)
	if c.Button(area.CutTop(30), ui.Button{ID: "rule.again", Label: "Another soup", Kind: ui.Outlined, Disabled: !wanted.valid}) {
		p.seed += 1<<32 + 1
		p.stop()
	}
	area.CutTop(gap)
	c.Paragraph(area, caption, ui.Small, c.Palette.Muted)
}

// Package animation shows pictures that are drawn in the background. It takes
// one frame at a time, so they are drawn no faster than they are seen.
package animation

import (
	"context"
	"image"
	"time"

	"lifescope/game/internal/task"
	"lifescope/game/internal/ui"
)

// Frame is one picture, which is not to be changed once it is sent.
type Frame struct {
	Image   *image.RGBA
	Caption string
	Lasts   time.Duration
}

// Source draws frames. send waits until there is room for one, and fails once ctx has ended.
type Source func(ctx context.Context, share task.Share, send func(Frame) error) error

// Player belongs to the game loop. The zero value is stopped.
type Player struct {
	Picture *ui.Picture // the latest frame, which outlasts a stop; nil before the first
	Caption string      // "" until a frame of this run has come
	Err     error       // with which this run ended

	work   *task.Task[error]
	frames chan Frame // nil while it is stopped
	nextAt time.Time
}

// Stop cancels the run. The next Update starts another.
func (p *Player) Stop() {
	p.work.Cancel()
	p.frames, p.Caption, p.Err = nil, "", nil
}

// Update starts source if the player is stopped, and takes the next frame if it is due.
func (p *Player) Update(now time.Time, budget *task.Budget, source Source) {
	if err, done := p.work.Poll(); done {
		p.work = nil
		if p.frames != nil {
			p.Err = err
		}
	}
	// Cancelled work is awaited, so that typing cannot pile it up.
	if p.frames == nil && p.work == nil {
		p.start(budget, source)
		p.nextAt = now
	}
	if now.Before(p.nextAt) {
		return
	}
	select {
	case frame := <-p.frames:
		p.show(frame, now)
	default:
	}
}

func (p *Player) start(budget *task.Budget, source Source) {
	frames := make(chan Frame, 1)
	p.frames = frames
	p.work = task.Spend(budget, task.Unasked, func(ctx context.Context, share task.Share) error {
		return source(ctx, share, func(frame Frame) error {
			select {
			case frames <- frame:
			case <-ctx.Done():
			}
			return ctx.Err()
		})
	})
}

func (p *Player) show(frame Frame, now time.Time) {
	if p.Picture == nil || p.Picture.Image.Rect != frame.Image.Rect {
		p.Picture = ui.NewPicture(frame.Image)
	}
	p.Picture.Image = frame.Image
	p.Picture.Changed()
	p.Caption = frame.Caption

	p.nextAt = p.nextAt.Add(frame.Lasts)
	if p.nextAt.Before(now) { // Lost time is not made up.
		p.nextAt = now.Add(frame.Lasts)
	}
}

package game

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lifescope/game/internal/ui"
)

const (
	dozeAfter    = 600 * time.Millisecond
	dozeInterval = 100 * time.Millisecond // for autosave, messages and background results
)

// dozer stops the frames of a window in which nothing happens. Skipping the
// painting is not enough: sixty empty frames a second cost several percent of a core.
type dozer struct {
	activeAt time.Time
	pointer  ui.Point
	alarm    *time.Timer // nil while awake
}

// update is told of each tick's input, and whether the application was busy in it.
//
//nolint:staticcheck // The deprecated mode is the only one that waits for events, and so wakes without delay.
func (d *dozer) update(in ui.Input, busy bool) {
	pointing := in.Pointer != d.pointer && ui.Rect{W: in.Size.X, H: in.Size.Y}.Contains(in.Pointer)
	if busy || pointing || in.Down|in.Pressed != 0 || len(in.Keys) > 0 {
		d.activeAt, d.pointer = in.Now, in.Pointer
	}
	switch sleepy := in.Now.Sub(d.activeAt) > dozeAfter; {
	case sleepy && d.alarm == nil:
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
		d.alarm = time.AfterFunc(dozeInterval, ebiten.ScheduleFrame)
	case sleepy:
		d.alarm.Reset(dozeInterval)
	case d.alarm != nil:
		d.alarm.Stop()
		d.alarm = nil
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
	}
}

package game

import (
	"runtime"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lifescope/game/internal/ui"
)

const (
	dozeAfter    = 600 * time.Millisecond
	dozeInterval = 100 * time.Millisecond // for autosave, messages and background results
	// refreshInterval mends a picture whose uncovering came in the same instant as the alarm.
	refreshInterval = 20 * time.Second

	// forgetful says that the system may not keep the picture of a covered window.
	forgetful = runtime.GOOS != "windows" && runtime.GOOS != "darwin"
)

// dozer stops the frames of a window in which nothing happens. Skipping the
// painting is not enough: sixty empty frames a second cost several percent of a core.
type dozer struct {
	activeAt time.Time
	pointer  ui.Point
	alarm    *time.Timer // nil while awake
	rang     atomic.Bool

	lastFrame, refreshedAt time.Time
}

// update is told of each frame's input, and whether the application was busy in it.
// It reports whether the window may have been uncovered, and should be painted again.
//
// Ebitengine does not tell of that, but the event ends its wait: so a frame that
// our alarm did not ask for is taken for one. So is any that cannot be told apart.
//
//nolint:staticcheck // The deprecated mode is the only one that waits for events, and so wakes without delay.
func (d *dozer) update(in ui.Input, busy bool) (uncovered bool) {
	pointing := in.Pointer != d.pointer && ui.Rect{W: in.Size.X, H: in.Size.Y}.Contains(in.Pointer)
	if busy || pointing || in.Down != 0 {
		d.activeAt, d.pointer = in.Now, in.Pointer
	}
	unasked := !d.rang.Swap(false) || in.Now.Sub(d.lastFrame) > 3*dozeInterval
	d.lastFrame = in.Now
	sinceRefresh := in.Now.Sub(d.refreshedAt)

	switch sleepy := in.Now.Sub(d.activeAt) > dozeAfter; {
	case sleepy && d.alarm == nil:
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
		d.alarm = time.AfterFunc(dozeInterval, d.ring)
		uncovered = true
	case sleepy:
		d.alarm.Reset(dozeInterval)
		uncovered = unasked || sinceRefresh > refreshInterval
	case d.alarm != nil:
		d.alarm.Stop()
		d.alarm = nil
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
		uncovered = true
	default:
		uncovered = sinceRefresh > dozeAfter
	}
	if uncovered {
		d.refreshedAt = in.Now
	}
	return uncovered && forgetful
}

func (d *dozer) ring() {
	d.rang.Store(true)
	ebiten.ScheduleFrame() //nolint:staticcheck // It belongs to the mode that waits.
}

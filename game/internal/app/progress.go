package app

import (
	"time"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
)

// progressDelay keeps work that is over in a moment from flashing a progress bar.
const progressDelay = 200 * time.Millisecond

// progress remembers since when there has been background work.
type progress struct {
	idleAt  time.Time
	showing bool
}

func (p *progress) tasks(now time.Time, running []ui.Task) []ui.Task {
	if len(running) == 0 || p.idleAt.IsZero() {
		p.idleAt = now
	}
	p.showing = now.Sub(p.idleAt) >= progressDelay
	if !p.showing {
		return nil
	}
	return running
}

// tasks lists the background work that the user is waiting for.
func (s *screen) tasks() (tasks []ui.Task) {
	w := s.work
	for _, job := range w.session.Busy() {
		label, share := job.Progress()
		tasks = append(tasks, ui.Task{Label: label, Share: share, Cancel: func() { w.session.Cancel() }})
	}
	if name, ok := w.editor().Working(); ok {
		tasks = append(tasks, ui.Task{Label: name + "…", Share: w.editor().Progress(), Cancel: func() { w.editor().Cancel() }})
	}
	if w.editor().Previewing() {
		tasks = append(tasks, ui.Task{Label: "Working out the preview…", Share: -1, Cancel: func() { w.editor().Cancel() }})
	}
	if pin, _ := w.editor().Pinned(); pin.Working {
		label := "Working out generation " + text.Commas(pin.Generation) + "…"
		tasks = append(tasks, ui.Task{Label: label, Share: -1, Cancel: func() { w.editor().Pin(0) }})
	}
	if task, ok := s.side.inspector().Busy(); ok && !s.side.showing(inspectorTab) {
		tasks = append(tasks, task)
	}
	if task, ok := s.findTask(); ok {
		tasks = append(tasks, task)
	}
	if task, ok := s.side.library.Busy(); ok {
		tasks = append(tasks, task)
	}
	if task, ok := s.side.search.tab.Busy(); ok {
		tasks = append(tasks, task)
	}
	if seek, ok := w.sim().Progress(); ok {
		tasks = append(tasks, ui.Task{Label: "Going to generation " + text.Commas(seek.Target), Share: seek.Share, Cancel: w.sim().Pause})
	}
	if task, ok := s.exporter.Busy(); ok {
		tasks = append(tasks, task)
	}
	if clipboard := w.clipboard.system; clipboard.Busy() {
		tasks = append(tasks, ui.Task{Label: clipboard.Doing() + "…", Share: -1, Cancel: func() { clipboard.Cancel() }})
	}
	return tasks
}

// cancel backs out of one thing, the most recent kind first.
func (s *screen) cancel() {
	w := s.work
	for _, cancelled := range []func() bool{
		w.session.Cancel, s.exporter.Cancel, s.side.library.Cancel, s.side.search.tab.Cancel, s.cancelClipboard,
		s.canvas.CancelLabel, s.side.inspector().Cancel, s.cancelFind, s.stopMeasuring, w.editor().Cancel,
		w.toasts.Clear, s.endFind, s.guide.leave,
	} {
		if cancelled() {
			return
		}
	}
}

// cancelClipboard leaves alone a copy that has only just begun: that Esc is for the selection.
func (s *screen) cancelClipboard() bool {
	clipboard := s.work.clipboard.system
	return (clipboard.Pasting() || s.progress.showing) && clipboard.Cancel()
}

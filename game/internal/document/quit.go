package document

import (
	"context"
	"slices"
	"time"

	"lifescope/game/internal/system/store"
)

// rescueTime bounds the autosave of a program that is already failing.
const rescueTime = 30 * time.Second

// Quit asks to end. It lets a save finish and autosaves, and then Done is true.
// There is a question only if unsaved work could not be autosaved.
func (w *Workflow) Quit() {
	w.loading.abandon()
	w.quitting = true
}

// Done reports whether the window may close.
func (w *Workflow) Done() bool { return w.done }

func (w *Workflow) proceedToQuit() {
	if !w.quitting || w.saving.running() || w.finishing.running() {
		return
	}
	w.autosave.put(w.current)
	files := w.autosave.files
	w.finishing.start("Autosaving", func(context.Context, func(done, total int64)) func() {
		err := files.Flush()
		atRisk := slices.ContainsFunc(files.Unwritten(), func(work store.Work) bool { return work.Unsaved })
		return func() {
			w.quitting = false
			if w.done = err == nil || !atRisk; !w.done {
				w.ask("Quit without saving?", "Your unsaved changes will be lost: lifescope "+err.Error()+".",
					Answer{"Save as…", w.SaveAs}, Answer{"Quit anyway", func() { w.done = true }})
			}
		}
	})
}

// Close autosaves one last time, writes the settings, and waits for both.
func (w *Workflow) Close() {
	w.loading.abandon()
	w.dialog.abandon()
	w.track()
	w.autosave.put(w.current)
	_ = w.autosave.files.Close() // Quit has asked already, and no window is left to tell.
	w.preferences.Flush()
}

// Rescue autosaves before a panic ends the program. Defer it directly.
func (w *Workflow) Rescue() {
	cause := recover()
	if cause == nil {
		return
	}
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		defer func() { _ = recover() }() // The first panic is the one to report.
		w.Close()
	}()
	select {
	case <-closed:
	case <-time.After(rescueTime):
	}
	panic(cause)
}

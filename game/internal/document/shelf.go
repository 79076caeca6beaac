package document

import (
	"context"
	"errors"
	"slices"

	"lifescope/game/internal/system/store"
	"lifescope/life"
)

// shelf is the unsaved work that no window is showing.
type shelf struct {
	entries []store.Entry
	listing job
	// announce asks the next listing to mention work that a closed window left open.
	announce bool
}

// Shelved returns that work, newest first, as of the last RefreshShelf.
func (w *Workflow) Shelved() []store.Entry { return w.shelf.entries }

// RefreshShelf looks again in the background; other windows may have closed since.
func (w *Workflow) RefreshShelf() {
	files := w.autosave.files
	w.shelf.listing.start("", func(context.Context, func(done, total int64)) func() {
		entries := files.List()
		return func() {
			entries = slices.DeleteFunc(entries, func(e store.Entry) bool { return !e.Unsaved || e.ID == w.current.id })
			if left, ok := store.LastSession(entries); ok && w.shelf.announce {
				w.tell(Info, "Earlier unsaved changes to "+Name(left.Work)+" are kept under File > Unsaved work.")
			}
			w.shelf.entries, w.shelf.announce = entries, false
		}
	})
}

func (w *Workflow) announceShelf() {
	w.shelf.announce = true
	w.RefreshShelf()
}

// resume brings back the document that was open last.
func (w *Workflow) resume() {
	files := w.autosave.files
	w.loading.start("Restoring the last session", func(ctx context.Context, _ func(done, total int64)) func() {
		var finish func()
		var err error
		if last, ok := store.LastSession(files.List()); ok {
			finish, err = w.take(ctx, last.ID)
		}
		return func() {
			if err != nil && !errors.Is(err, store.ErrTaken) {
				w.tell(Warning, err.Error())
			}
			if finish != nil {
				finish()
			} else if !w.current.unsaved() {
				w.welcome()
			}
			w.announceShelf()
		}
	})
}

// Restore opens shelved work.
func (w *Workflow) Restore(entry store.Entry) {
	w.loading.start("Restoring "+Name(entry.Work), func(ctx context.Context, _ func(done, total int64)) func() {
		finish, err := w.take(ctx, entry.ID)
		if err == nil {
			return finish
		}
		return func() {
			w.tell(Failure, err.Error())
			w.RefreshShelf()
		}
	})
}

// take runs in the background, and returns what installs the work on the game loop.
func (w *Workflow) take(ctx context.Context, id store.ID) (finish func(), err error) {
	id, work, err := w.autosave.files.Take(ctx, id)
	if err != nil {
		return nil, err
	}
	bytes := work.Snapshot.Footprint(life.Shape{})
	return func() {
		d := &document{id: id, file: work.File, notes: work.Notes, recovered: work.Unsaved}
		w.replaceCells("Open", work.Seed)
		w.sim.Resume(work.Snapshot, bytes)
		w.register(d)
		w.switchTo(d, Arrival{Camera: cameraOf(work.View)})
	}, nil
}

// Discard deletes shelved work, after asking.
func (w *Workflow) Discard(entry store.Entry) {
	w.ask("Discard the changes to "+Name(entry.Work)+"?", "They are in no other file, and this cannot be undone.",
		Answer{"Discard", func() {
			w.autosave.files.Drop(entry.ID)
			w.RefreshShelf()
		}})
}

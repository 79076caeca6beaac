package document

import (
	"reflect"
	"time"

	"lifescope/game/internal/system/store"
	"lifescope/life"
)

const (
	// quickInterval is the most that an edit, or a pause, waits to be autosaved.
	quickInterval = time.Second
	// runningInterval is the least between autosaves of a pattern that only runs.
	runningInterval = 4 * time.Second
)

// autosaver decides when the open document is written to the autosave folder.
type autosaver struct {
	files *store.Autosaves

	written         store.Work
	writtenRevision int
	writtenAt       time.Time

	seen   life.Snapshot
	seenAt time.Time // when the pattern last changed
}

func (a *autosaver) update(now time.Time, d *document) {
	if d.snapshot != a.seen {
		a.seen, a.seenAt = d.snapshot, now
	}
	waited := now.Sub(a.writtenAt)
	if waited < quickInterval {
		return
	}
	// A run can be repeated, so writing it down may take only a small share of the time.
	cost := a.files.Cost()
	atRest := now.Sub(a.seenAt) >= quickInterval && waited >= 4*cost
	if work := d.work(); a.edited(d.revision, work) || atRest || waited >= max(runningInterval, 20*cost) {
		if a.put(d) {
			a.writtenAt = now
		}
	}
}

// edited reports whether work differs from the last one written by more than running and looking around.
func (a *autosaver) edited(revision int, work store.Work) bool {
	return revision != a.writtenRevision || work.Unsaved != a.written.Unsaved ||
		!work.Notes.Equal(a.written.Notes) || !reflect.DeepEqual(work.File, a.written.File)
}

// put queues d if anything about it has changed. A blank start must not replace the last session.
func (a *autosaver) put(d *document) bool {
	work := d.work()
	same := !a.edited(d.revision, work) && work.Snapshot == a.written.Snapshot && work.View == a.written.View
	if same || d.placeholder && !work.Unsaved && !a.written.Unsaved {
		return false
	}
	a.write(d)
	return true
}

func (a *autosaver) write(d *document) {
	a.written, a.writtenRevision = d.work(), d.revision
	a.files.Put(d.id, a.written)
}

// handOver moves on to the next document, and reports whether the one left had changes to keep.
func (a *autosaver) handOver(left, next *document) (shelved bool) {
	work := left.work()
	blank := work.Seed.Empty() && work.Notes.Equal(store.Notes{})
	// A document restored from the shelf shares the autosave of the one that was put there.
	separate := left.id != next.id
	shelved = separate && work.Unsaved && !blank
	if shelved {
		work.Shelved = true
		a.files.Put(left.id, work)
	}
	a.write(next)
	if separate && !shelved {
		a.files.Drop(left.id)
	}
	return shelved
}

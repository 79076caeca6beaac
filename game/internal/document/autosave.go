package document

import (
	"reflect"
	"slices"
	"time"

	"lifescope/game/internal/system/store"
	"lifescope/life"
)

const (
	// quickInterval is the most that an edit, or a pause, waits to be autosaved.
	quickInterval = time.Second
	// runningInterval is the least between autosaves of a pattern that only runs.
	runningInterval = 4 * time.Second
	// lookInterval spares most frames the comparison with what was written.
	lookInterval = 100 * time.Millisecond
)

// autosaver decides when a document is written to the autosave folder.
type autosaver struct {
	written   store.Work
	writtenAt time.Time
	lookedAt  time.Time

	seen   life.Snapshot
	seenAt time.Time // when the pattern last changed
}

func (d *Document) updateAutosave(now time.Time) {
	a := &d.autosave
	if present := d.Sim.Snapshot(); present != a.seen {
		a.seen, a.seenAt = present, now
	}
	waited := now.Sub(a.writtenAt)
	if waited < quickInterval || now.Sub(a.lookedAt) < lookInterval {
		return
	}
	a.lookedAt = now
	// A run can be repeated, so writing it down may take only a small share of the time.
	cost := d.shared.Autosaves.Cost()
	atRest := now.Sub(a.seenAt) >= quickInterval && waited >= 4*cost
	due := atRest || waited >= max(runningInterval, 20*cost) || edited(a.written, d.Work())
	if due && d.Autosave() {
		a.writtenAt = now
	}
}

// Autosave queues the document for writing if anything about it has changed, and reports whether it had.
func (d *Document) Autosave() bool {
	work, written := d.Work(), d.autosave.written
	same := !edited(written, work) && work.Snapshot == written.Snapshot && work.View == written.View &&
		work.Lines[0].End == written.Lines[0].End && len(work.Lines[0].Samples) == len(written.Lines[0].Samples)
	if same || d.Placeholder && d.Untouched() {
		return false
	}
	d.Placeholder, d.autosave.written = false, work
	d.shared.Autosaves.Put(d.id, work)
	return true
}

// Restored says that the document's autosave already holds this work.
func (d *Document) Restored(work store.Work) { d.autosave.written = work }

// edited reports whether two works differ by more than running and looking around.
func edited(a, b store.Work) bool {
	if !slices.EqualFunc(a.Lines, b.Lines, func(a, b store.Line) bool { return slices.Equal(a.Eras, b.Eras) }) {
		return true
	}
	// Cells are compared above, by identity: DeepEqual would walk them.
	a.Snapshot, a.Lines, a.View = life.Snapshot{}, nil, store.View{}
	b.Snapshot, b.Lines, b.View = life.Snapshot{}, nil, store.View{}
	return !reflect.DeepEqual(a, b)
}

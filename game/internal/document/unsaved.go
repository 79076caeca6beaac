package document

import (
	"slices"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/system/store"
)

// saved is what files hold of a document. A file holds one generation, and so
// all that follows from it by running alone.
type saved struct {
	copies []store.Copy // the last is the document's own; never changed in place
	notes  store.Notes
	// notesUnknown says that the notes were changed before a restart, so that no undo leads back to the file's.
	notesUnknown bool
}

// wrote notes a new copy, which replaces whatever its file held.
func (s *saved) wrote(c store.Copy, notes store.Notes) {
	others := slices.DeleteFunc(slices.Clone(s.copies), func(old store.Copy) bool { return old.Path == c.Path })
	*s = saved{copies: append(others, c), notes: notes}
}

// holds reports whether some file gives a generation of an era.
func (s *saved) holds(revision int, generation int64) bool {
	return slices.ContainsFunc(s.copies, func(c store.Copy) bool { return c.Revision == revision && c.Generation <= generation })
}

// lacks reports whether an era has cells that no file gives.
func (s *saved) lacks(era sim.Era) bool {
	return !era.Start.Empty() && !s.holds(era.Revision, era.Start.Generation)
}

func (d *Document) notesChanged() bool {
	return d.saved.notesUnknown || !d.Editor.Notes().Equal(d.saved.notes)
}

// Unsaved reports whether there is anything that no file holds: the present, an
// edit after what was saved, one that is set aside, or the notes. The past of a
// saved generation counts only while it is showing, or no save could clear the mark.
func (d *Document) Unsaved() bool {
	if len(d.saved.copies) == 0 || d.notesChanged() {
		return true
	}
	own, eras := d.saved.copies[len(d.saved.copies)-1], d.Sim.Eras()
	latest := eras[len(eras)-1]
	return own.Revision != latest.Revision && !d.holdsFrom(own, eras) ||
		own.Revision == latest.Revision && own.Generation < latest.Start.Generation ||
		!d.saved.holds(d.Sim.Revision(), d.Sim.Snapshot().Generation) || d.lacksAside(eras)
}

// holdsFrom reports whether a copy is of one of the eras, and other files hold all the later ones.
func (d *Document) holdsFrom(c store.Copy, eras []sim.Era) bool {
	i := slices.IndexFunc(eras, func(era sim.Era) bool { return era.Revision == c.Revision })
	return i >= 0 && !slices.ContainsFunc(eras[i+1:], func(era sim.Era) bool { return !d.saved.holds(era.Revision, era.Start.Generation) })
}

// lacksAside reports whether an edit that is only among those set aside is in no file.
func (d *Document) lacksAside(showing []sim.Era) bool {
	for _, line := range d.Sim.Aside() {
		for i, era := range line.Eras {
			if shared := i < len(showing) && showing[i].Revision == era.Revision; !shared && d.saved.lacks(era) {
				return true
			}
		}
	}
	return false
}

// AtRisk reports whether closing the document for good would lose any cells or notes.
func (d *Document) AtRisk() bool {
	eras := d.Sim.Eras()
	written := !d.Editor.Notes().Equal(store.Notes{})
	return slices.ContainsFunc(eras, d.saved.lacks) || d.lacksAside(eras) || d.Unsaved() && (written || d.file.Path != "")
}

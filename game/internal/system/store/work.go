package store

import (
	"os"
	"slices"
	"time"

	"lifescope/life"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

// Work is everything that is autosaved about one document. The JSON names are part of the file format.
type Work struct {
	Snapshot life.Snapshot `json:"-"`
	// Lines holds the timeline that is showing, and then those that were set aside.
	Lines []Line `json:"-"`

	Notes Notes `json:"notes"`
	File  File  `json:"file,omitzero"`
	// Copies lists what files hold of the timeline. The last is the document's own.
	Copies []Copy `json:"copies,omitempty"`
	// NotesChanged marks notes that differ from the file's.
	NotesChanged bool `json:"notes_changed,omitzero"`

	View      View       `json:"view"`
	Selection plane.Rect `json:"selection,omitzero"`
	// SelectionParts make up a selection that is less than its rectangle.
	SelectionParts []plane.Rect `json:"selection_parts,omitempty"`
	Speed          float64      `json:"speed,omitzero"` // generations a second
	StepSize       int64        `json:"step_size,omitzero"`
	Tab            Tab          `json:"tab,omitzero"`
	// Unscripted marks work that runs without its script's stop, loop and track.
	Unscripted bool `json:"unscripted,omitzero"`

	Rings Rings `json:"rings,omitzero"`

	// Unsaved marks work that holds something which no other file does.
	Unsaved bool `json:"unsaved"`
	// Shelved marks work whose tab was closed.
	Shelved bool `json:"shelved"`
}

// Line is a seed with the edits that followed it. Running cannot be reversed, so each is kept whole.
type Line struct {
	Eras    []Era // by generation; the first is the seed
	End     int64 // the latest generation reached
	Samples []Sample
}

// Era is the pattern as a seed or an edit left it.
type Era struct {
	Name     string
	Revision int
	Start    life.Snapshot
}

// Sample is one point of the population graph.
type Sample struct {
	Generation int64   `json:"g"`
	Population float64 `json:"p"`
}

// Copy says that a file holds one generation of an era. A built-in pattern has no path.
type Copy struct {
	Path       string `json:"path"`
	Revision   int    `json:"revision"`
	Generation int64  `json:"generation"`
}

// Tab places a document among the others of its window. Each autosave says this
// for itself, so that no kill can leave a list that disagrees with the files.
type Tab struct {
	// Session is shared by the tabs that come back together.
	Session string `json:"session"`
	// Place orders them. It is a fraction, so that moving one tab changes one file.
	Place float64 `json:"place"`
	// Shown is highest for the tab that was showing.
	Shown int64 `json:"shown"`
}

// Notes is what people write about a pattern.
type Notes struct {
	Name     string   `json:"name,omitzero"`
	Author   string   `json:"author,omitzero"`
	Comments []string `json:"comments,omitempty"`
	// Script is what the script in the comments asks for, and is zero if they have none.
	Script script.Script `json:"script,omitzero"`

	Bookmarks []Bookmark `json:"bookmarks,omitempty"`
}

// Bookmark is a named view: the cell in its middle, and pixels a cell.
type Bookmark struct {
	Name string  `json:"name"`
	X    int64   `json:"x"`
	Y    int64   `json:"y"`
	Zoom float64 `json:"zoom"`
}

// Equal reports whether both say the same.
func (n Notes) Equal(other Notes) bool {
	return n.Name == other.Name && n.Author == other.Author && slices.Equal(n.Comments, other.Comments) &&
		slices.Equal(n.Bookmarks, other.Bookmarks) && n.Script.View == other.Script.View && slices.Equal(n.Script.Labels, other.Script.Labels)
}

// File describes a document's own file as it was when last read or written.
type File struct {
	Path    string `json:"path"`
	Format  string `json:"format"`
	Gzipped bool   `json:"gzipped,omitzero"`
	// Lost names what the file holds that writing it again would drop.
	Lost  []string `json:"lost,omitempty"`
	Stamp Stamp    `json:"stamp"`
	// Origin names a pattern that has neither a path nor a name. Unlike a name, it is never saved or posted.
	Origin string `json:"origin,omitzero"`
}

// Stamp changes when a file does. It is zero for a file that is not there.
type Stamp struct {
	Size     int64 `json:"size"`
	Modified int64 `json:"modified"` // Unix nanoseconds
}

// StampOf returns the present stamp of the file at path.
func StampOf(path string) Stamp {
	info, err := os.Stat(path)
	if err != nil {
		return Stamp{}
	}
	return Stamp{info.Size(), info.ModTime().UnixNano()}
}

// View is the camera: the cell in the middle, the place within that cell, and pixels a cell.
type View struct {
	X         int64   `json:"x"`
	Y         int64   `json:"y"`
	FractionX float64 `json:"fraction_x"`
	FractionY float64 `json:"fraction_y"`
	Zoom      float64 `json:"zoom"`
}

// Entry describes an autosave without its cells: Snapshot and Lines are zero.
type Entry struct {
	ID         ID        `json:"-"`
	Version    int       `json:"version"`
	Time       time.Time `json:"time"`
	Population int64     `json:"population"`
	Generation int64     `json:"generation"`
	Work
}

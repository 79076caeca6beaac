package store

import (
	"os"
	"slices"
	"time"

	"lifescope/life"
)

// Work is everything that is autosaved about one document. The JSON names are part of the file format.
type Work struct {
	Snapshot life.Snapshot `json:"-"`
	// Seed is the pattern as it was last edited or opened, from which Snapshot has run.
	// Running cannot be reversed, so without it a drawing would be lost by trying it out.
	Seed  life.Snapshot `json:"-"`
	Notes Notes         `json:"notes"`
	File  File          `json:"file,omitzero"`
	View  View          `json:"view"`
	// Unsaved marks edits that no other file holds.
	Unsaved bool `json:"unsaved"`
	// Shelved marks work that its window had replaced with another document.
	Shelved bool `json:"shelved"`
}

// Notes is what people write about a pattern.
type Notes struct {
	Name     string   `json:"name,omitzero"`
	Author   string   `json:"author,omitzero"`
	Comments []string `json:"comments,omitempty"`
}

// Equal reports whether both say the same.
func (n Notes) Equal(other Notes) bool {
	return n.Name == other.Name && n.Author == other.Author && slices.Equal(n.Comments, other.Comments)
}

// File describes a document's own file as it was when last read or written.
type File struct {
	Path    string `json:"path"`
	Format  string `json:"format"`
	Gzipped bool   `json:"gzipped,omitzero"`
	// Lost names what the file holds that writing it again would drop.
	Lost  []string `json:"lost,omitempty"`
	Stamp Stamp    `json:"stamp"`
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

// Entry describes an autosave without its cells: Snapshot and Seed are zero.
type Entry struct {
	ID         ID        `json:"-"`
	Version    int       `json:"version"`
	Time       time.Time `json:"time"`
	Population int64     `json:"population"`
	Generation int64     `json:"generation"`
	Work
}

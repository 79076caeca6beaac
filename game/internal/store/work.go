package store

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"slices"
	"time"

	"lifescope/life"
	"lifescope/life/pattern"
)

// An autosave file is one line of JSON, its header, followed by the pattern as a
// gzipped macrocell file, whose size follows the tree and not the population.
const autosaveVersion = 1

// Work is everything that is autosaved about one document. The JSON names are part of the file format.
type Work struct {
	Snapshot life.Snapshot `json:"-"`
	Notes    Notes         `json:"notes"`
	File     File          `json:"file,omitzero"`
	View     View          `json:"view"`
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

// Entry describes an autosave without its cells: Snapshot is zero.
type Entry struct {
	ID         ID        `json:"-"`
	Version    int       `json:"version"`
	Time       time.Time `json:"time"`
	Population int64     `json:"population"`
	Generation int64     `json:"generation"`
	Work
}

// encoder writes autosave files. It keeps the last pattern's bytes, so that a move of the camera costs no encoding.
type encoder struct {
	snapshot life.Snapshot
	cells    []byte
}

func (e *encoder) encode(w io.Writer, work Work, now time.Time) error {
	if e.cells == nil || e.snapshot != work.Snapshot {
		cells, err := packCells(work.Snapshot)
		if err != nil {
			return err
		}
		e.snapshot, e.cells = work.Snapshot, cells
	}
	header := Entry{Version: autosaveVersion, Time: now, Population: work.Snapshot.Count(), Generation: work.Snapshot.Generation, Work: work}
	if err := json.NewEncoder(w).Encode(header); err != nil {
		return err
	}
	_, err := w.Write(e.cells)
	return err
}

func packCells(s life.Snapshot) ([]byte, error) {
	var packed bytes.Buffer
	zip, err := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	if err != nil {
		return nil, err
	}
	_, err = pattern.Write(context.Background(), zip, pattern.Pattern{Snapshot: s}, pattern.WriteOptions{Format: pattern.Macrocell})
	err = errors.Join(err, zip.Close())
	return packed.Bytes(), err
}

func decodeHeader(r *bufio.Reader) (Entry, error) {
	line, err := r.ReadBytes('\n')
	if errors.Is(err, io.EOF) {
		return Entry{}, io.ErrUnexpectedEOF
	}
	if err != nil {
		return Entry{}, err
	}
	var entry Entry
	err = json.Unmarshal(line, &entry)
	// A newer header may well have other types, so its version is the better explanation.
	if _, syntax := errors.AsType[*json.SyntaxError](err); !syntax {
		if err := checkVersion(entry.Version, autosaveVersion); err != nil {
			return Entry{}, err
		}
	}
	return entry, err
}

func decodeWork(ctx context.Context, r *bufio.Reader) (Work, error) {
	entry, err := decodeHeader(r)
	if err != nil {
		return Work{}, err
	}
	// Unpack it all first: only the checksum at the end shows that the cells are the ones written.
	zip, err := gzip.NewReader(r)
	if err != nil {
		return Work{}, err
	}
	cells, err := io.ReadAll(zip)
	if err != nil {
		return Work{}, err
	}
	p, err := pattern.Read(ctx, bytes.NewReader(cells), pattern.ReadOptions{Name: "its pattern"})
	entry.Snapshot = p.Snapshot
	return entry.Work, err
}

package document

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"lifescope/assets"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/source"
	"lifescope/game/internal/system/store"
	"lifescope/life"
	"lifescope/life/pattern"
)

const welcomePattern = "gosper-glider-gun"

func patternExtensions() []string {
	return []string{".rle", ".cells", ".lif", ".life", ".mc", ".txt", ".gz"}
}

// Start opens file, as it was named on the command line. With no name it brings
// back the last session, or on a first launch shows a glider gun.
func (w *Workflow) Start(file string) {
	if file == "" {
		w.resume()
		return
	}
	w.load(file, func(ctx context.Context, o pattern.ReadOptions) (pattern.Pattern, string, error) {
		return source.Open(ctx, file, o)
	})
	w.announceShelf()
}

func (w *Workflow) welcome() {
	entry, _ := assets.Find(welcomePattern)
	p, err := pattern.Read(context.Background(), bytes.NewReader(entry.RLE()), pattern.ReadOptions{Name: welcomePattern})
	if err != nil {
		w.tell(Failure, err.Error())
		return
	}
	w.install("Open", &document{notes: notesOf(p)}, p.Snapshot, Arrival{Welcome: true})
}

// New starts an empty pattern in the same rule.
func (w *Workflow) New() {
	w.loading.abandon()
	w.install("New", &document{}, life.Snapshot{Rule: w.sim.Snapshot().Rule}, Arrival{})
}

// Open asks for a file and opens it.
func (w *Workflow) Open() {
	w.Choose(desktop.Request{Kind: desktop.OpenFile, Title: "Open a pattern", Path: w.Folder(), Extensions: patternExtensions()}, w.OpenPath)
}

// Folder returns where a file dialog should start: beside the open file, or else the last one.
func (w *Workflow) Folder() string {
	if path := w.current.file.Path; path != "" {
		return filepath.Dir(path)
	}
	if recent := w.Recent(); len(recent) > 0 {
		return filepath.Dir(recent[0])
	}
	home, _ := os.UserHomeDir()
	return home
}

// OpenPath opens a file. If that fails or is cancelled, the open pattern stays as it is.
func (w *Workflow) OpenPath(path string) {
	w.load(path, func(ctx context.Context, o pattern.ReadOptions) (pattern.Pattern, string, error) {
		p, err := pattern.ReadFile(ctx, path, o)
		return p, path, err
	})
}

// OpenPattern opens a pattern that has no file, such as one from the library.
func (w *Workflow) OpenPattern(p pattern.Pattern) {
	w.loading.abandon()
	w.open(p, store.File{})
}

// load runs read in the background. The path that it returns is empty unless it read a file.
func (w *Workflow) load(name string, read func(context.Context, pattern.ReadOptions) (pattern.Pattern, string, error)) {
	w.loading.start("Opening "+filepath.Base(name), func(ctx context.Context, report func(done, total int64)) func() {
		stamp := store.StampOf(name)
		p, path, err := read(ctx, pattern.ReadOptions{Progress: report})
		if err != nil {
			return func() {
				w.tell(Failure, err.Error())
				if errors.Is(err, fs.ErrNotExist) {
					w.preferences.Change(func(s *store.Settings) { s.ForgetRecent(name) })
				}
			}
		}
		var file store.File
		if path != "" {
			file = store.File{Path: absolute(path), Format: p.Source.Format.String(), Gzipped: p.Source.Gzipped, Lost: p.Source.Lost, Stamp: stamp}
		}
		return func() { w.open(p, file) }
	})
}

func (w *Workflow) open(p pattern.Pattern, file store.File) {
	w.install("Open", &document{file: file, notes: notesOf(p)}, p.Snapshot, Arrival{})
	w.tellAll(Warning, p.Source.Warnings)
	w.tellAll(Info, p.Source.Notes)
	w.remember(file.Path)
}

func (w *Workflow) remember(path string) {
	if path != "" {
		w.preferences.Change(func(s *store.Settings) { s.AddRecent(path) })
	}
}

// absolute gives a path that still names the file after a start from another folder.
func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

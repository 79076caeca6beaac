package store

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"lifescope/game/internal/search"
)

// ErrSearchInUse says that another window has a search open.
var ErrSearchInUse = errors.New("another window has that search open")

// Searches is the folder of soup searches. Each is a file of its own, which holds a search.Tally
// and is written only by the window that holds its lock. A file that cannot be read is left as it is.
type Searches struct{ dir string }

// SearchesIn returns the searches within dir, the folder that Dir names.
func SearchesIn(dir string) Searches {
	if dir == "" {
		return Searches{}
	}
	return Searches{filepath.Join(dir, "searches")}
}

// SearchEntry is a stored search, and when it was last open.
type SearchEntry struct {
	Path string
	Time time.Time
}

// List returns the searches, newest first.
func (s Searches) List() (entries []SearchEntry) {
	files, _ := os.ReadDir(s.dir)
	for _, file := range files {
		if info, err := file.Info(); err == nil && info.Mode().IsRegular() && filepath.Ext(file.Name()) == ".json" {
			entries = append(entries, SearchEntry{filepath.Join(s.dir, file.Name()), info.ModTime()})
		}
	}
	slices.SortFunc(entries, func(a, b SearchEntry) int { return b.Time.Compare(a.Time) })
	return entries
}

// Read returns the results as they were last written.
func (e SearchEntry) Read() (t search.Tally, err error) {
	content, err := os.ReadFile(e.Path)
	if err == nil {
		err = json.Unmarshal(content, &t)
	}
	if err != nil {
		return t, fmt.Errorf("cannot read the search %s, which is left as it is: %w", e.Path, err)
	}
	return t, nil
}

// Open makes the search this window's own, and the newest, until the file is closed.
func (e SearchEntry) Open() (*SearchFile, search.Tally, error) {
	f := searchFileAt(e.Path)
	if err := f.take(); err != nil {
		return nil, search.Tally{}, err
	}
	t, err := e.Read()
	if err != nil {
		f.Close()
		return nil, t, err
	}
	f.written = t.Count
	_ = os.Chtimes(e.Path, time.Time{}, time.Now()) // A read-only folder can still be read.
	return f, t, nil
}

// Delete removes the search, unless a window has it open.
func (e SearchEntry) Delete() error {
	f := searchFileAt(e.Path)
	if err := f.take(); err != nil {
		return err
	}
	err := remove(e.Path)
	f.Close()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot delete %s: %s", e.Path, plainCause(err))
	}
	os.Remove(f.lock.Path())
	return nil
}

// SearchFile is where an open search is kept. It is for one goroutine at a time.
type SearchFile struct {
	path    string
	lock    *flock.Flock
	written int64 // soups
}

// New returns a file that no search has had. Nothing is on the disk until it is written.
func (s Searches) New() *SearchFile {
	if s.dir == "" {
		return searchFileAt("")
	}
	return searchFileAt(filepath.Join(s.dir, time.Now().Format("20060102-150405-")+strings.ToLower(rand.Text()[:6])+".json"))
}

func searchFileAt(path string) *SearchFile {
	return &SearchFile{path: path, lock: flock.New(path + lockExtension)}
}

// Path names the file, as a SearchEntry does.
func (f *SearchFile) Path() string { return f.path }

// take does without a lock where there can be none. Two windows then write tallies of the same soups, each of them whole.
func (f *SearchFile) take() error {
	if locked, err := f.lock.TryLock(); err == nil && !locked {
		return ErrSearchInUse
	}
	return nil
}

// Write stores the tally, if it has grown.
func (f *SearchFile) Write(t search.Tally) error {
	if t.Count == f.written {
		return nil
	}
	dir, _ := filepath.Split(f.path)
	if err := makeDir(dir); err != nil {
		return err
	}
	if err := f.take(); err != nil {
		return err
	}
	if err := WriteFile(f.path, func(w io.Writer) error { return json.NewEncoder(w).Encode(t) }); err != nil {
		return err
	}
	f.written = t.Count
	return nil
}

// Close leaves the search to other windows.
func (f *SearchFile) Close() { _ = f.lock.Unlock() }

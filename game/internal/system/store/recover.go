package store

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"lifescope/life"
)

// ErrTaken says that another window got to an autosave first.
var ErrTaken = errors.New("another window has taken that work")

// List returns, newest first, this window's autosaves and those that closed windows
// left. It sets damaged ones aside, and removes those that nobody can want again.
func (a *Autosaves) List() []Entry {
	_ = a.Flush() // Failures reach Problems.
	a.writing.Lock()
	defer a.writing.Unlock()
	if a.closed {
		return nil // Nobody would hear of a file that was set aside.
	}
	files, _ := os.ReadDir(a.dir)
	var entries []Entry
	for _, file := range files {
		if window, ok := strings.CutSuffix(file.Name(), lockExtension); ok {
			a.sweepLock(window)
		}
		name, ok := strings.CutSuffix(file.Name(), autosaveExtension)
		if !ok || a.busy(ID(name).window()) {
			continue
		}
		entry, err := readAutosave(context.Background(), a.path(ID(name)), decodeHeader)
		if err == nil {
			entry.ID = ID(name)
			entries = append(entries, entry)
		} else if !errors.Is(err, ErrTaken) {
			a.report(err)
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return b.Time.Compare(a.Time) })
	wanted := map[ID]bool{}
	for _, entry := range slices.Concat(Sessions(entries)...) {
		wanted[entry.ID] = true
	}
	return slices.DeleteFunc(entries, func(e Entry) bool {
		spent := !e.Unsaved && !wanted[e.ID] && e.ID.window() != a.window
		if spent {
			os.Remove(a.path(e.ID))
		}
		return spent
	})
}

// keptSessions bounds the sets of tabs that wait to be reopened.
const keptSessions = 4

// Sessions picks from List's answer the tabs that windows had open, each set in its order:
// the last window's first, and then those of a few earlier ones that had more than one.
func Sessions(entries []Entry) (sessions [][]Entry) {
	for _, entry := range entries {
		// Version 1 had no sessions, and one document to a window.
		i := slices.IndexFunc(sessions, func(tabs []Entry) bool { return entry.Tab.Session != "" && tabs[0].Tab.Session == entry.Tab.Session })
		switch {
		case entry.Shelved:
		case i < 0:
			sessions = append(sessions, []Entry{entry})
		default:
			sessions[i] = append(sessions[i], entry)
		}
	}
	var kept [][]Entry
	for i, tabs := range sessions {
		slices.SortStableFunc(tabs, func(a, b Entry) int { return cmp.Compare(a.Tab.Place, b.Tab.Place) })
		if i == 0 || len(tabs) > 1 && len(kept) < keptSessions {
			kept = append(kept, tabs)
		}
	}
	return kept
}

// busy reports whether the name is that of another window that is still open.
func (a *Autosaves) busy(window string) bool {
	if window == a.window {
		return false
	}
	// A shared lock, so that two windows asking at once do not take each other for the owner.
	probe := flock.New(a.lockPath(window), flock.SetFlag(os.O_RDONLY))
	defer probe.Close()
	free, err := probe.TryRLock()
	return err == nil && !free
}

// sweepLock removes a killed window's lock file. A young one may be just about to be locked.
func (a *Autosaves) sweepLock(window string) {
	if olderThan(a.lockPath(window), time.Minute) && window != a.window && !a.busy(window) {
		os.Remove(a.lockPath(window))
	}
}

// Take makes a listed autosave this window's own, under the ID it returns, and reads it.
func (a *Autosaves) Take(ctx context.Context, id ID) (ID, Work, error) {
	_ = a.Flush() // Failures reach Problems.
	if id.window() != a.window {
		if err := a.prepare(); err != nil {
			return "", Work{}, err
		}
		// Of two windows that rename the same file, only one succeeds.
		own := a.NewID()
		switch err := rename(a.path(id), a.path(own)); {
		case errors.Is(err, fs.ErrNotExist):
			return "", Work{}, ErrTaken
		case err != nil:
			return a.read(ctx, id, own) // A read-only folder can still be read.
		}
		id = own
	}
	return a.read(ctx, id, id)
}

func (a *Autosaves) read(ctx context.Context, id, own ID) (ID, Work, error) {
	var found members
	work, err := readAutosave(ctx, a.path(id), func(r *zip.Reader) (Work, error) {
		// The budget does not apply: what a window once held must come back.
		d := newDecoder(r, 0)
		work, err := d.work(ctx)
		found = d.members()
		return work, err
	})
	if err == nil && id == own && ctx.Err() == nil {
		a.writing.Lock()
		defer a.writing.Unlock()
		a.members[own] = found
	}
	return own, work, err
}

// Likeness returns cells by which to recognise a listed autosave, if they fit in so many bytes.
func (a *Autosaves) Likeness(ctx context.Context, id ID, maxMemory int64) (life.Snapshot, error) {
	file, err := zip.OpenReader(a.path(id))
	if err != nil {
		return life.Snapshot{}, err
	}
	defer file.Close()
	return newDecoder(&file.Reader, maxMemory).likeness(ctx)
}

// readAutosave decodes the file, and sets it aside if the fault lies in its content.
func readAutosave[T Entry | Work](ctx context.Context, path string, decode func(*zip.Reader) (T, error)) (result T, err error) {
	file, err := zip.OpenReader(path)
	if errors.Is(err, fs.ErrNotExist) {
		return result, ErrTaken
	}
	if err == nil {
		result, err = decode(&file.Reader)
		file.Close()
	}
	if err == nil || ctx.Err() != nil {
		return result, ctx.Err()
	}
	if _, disk := errors.AsType[*fs.PathError](err); disk || errors.Is(err, life.ErrMemoryLimit) {
		return result, fmt.Errorf("cannot read an autosave: %w", err)
	}
	return result, setAside("an autosave", path, err)
}

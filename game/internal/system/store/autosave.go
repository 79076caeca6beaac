package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
)

const (
	autosaveExtension = ".autosave"
	lockExtension     = ".lock"
)

// ID names one document's autosave: its window's name, a dash and a number.
type ID string

func (id ID) window() string {
	window, _, _ := strings.Cut(string(id), "-")
	return window
}

// Autosaves is one window's access to the autosave folder. Every document has a
// file of its own there, and a window writes only its own. It holds a lock for as
// long as it lives; the system frees that lock however the process ends, and
// then other windows may take the files over.
type Autosaves struct {
	problems
	dir    string
	window string
	lock   *flock.Flock
	ids    atomic.Int64
	cost   atomic.Int64

	queueing sync.Mutex
	queue    []change

	writing sync.Mutex
	members map[ID]members // of the files of open documents
	stamped time.Time
	closed  bool
}

// change asks for work to be written under id or, if work is nil, for that file to go.
type change struct {
	id   ID
	work *Work
}

// OpenAutosaves starts a window's autosaves within dir, the folder that Dir names.
func OpenAutosaves(dir string) *Autosaves {
	if dir != "" {
		dir = filepath.Join(dir, "autosave")
	}
	a := &Autosaves{dir: dir, window: strings.ToLower(rand.Text()[:12]), members: map[ID]members{}}
	a.lock = flock.New(a.lockPath(a.window))
	return a
}

func (a *Autosaves) path(id ID) string { return filepath.Join(a.dir, string(id)+autosaveExtension) }

func (a *Autosaves) lockPath(window string) string { return filepath.Join(a.dir, window+lockExtension) }

// Window returns the name of this window, which no other has had.
func (a *Autosaves) Window() string { return a.window }

// NewID returns a name that no autosave has had.
func (a *Autosaves) NewID() ID { return ID(fmt.Sprintf("%s-%d", a.window, a.ids.Add(1))) }

// Put writes work in the background, in place of what id held.
func (a *Autosaves) Put(id ID, work Work) { a.enqueue(change{id, &work}) }

// Drop removes an autosave, this window's own or a listed one, in the background.
func (a *Autosaves) Drop(id ID) { a.enqueue(change{id, nil}) }

// Cost returns how long the latest write took.
func (a *Autosaves) Cost() time.Duration { return time.Duration(a.cost.Load()) }

func (a *Autosaves) enqueue(c change) {
	a.queueing.Lock()
	a.queue = append(slices.DeleteFunc(a.queue, func(old change) bool { return old.id == c.id }), c)
	a.queueing.Unlock()
	go func() { _ = a.Flush() }() // Failures reach Problems.
}

// Flush waits until every change so far is on disk. One that fails stays in the queue for the next try.
func (a *Autosaves) Flush() error {
	a.writing.Lock()
	defer a.writing.Unlock()
	a.queueing.Lock()
	due := slices.Clone(a.queue)
	a.queueing.Unlock()
	var failure error
	for _, c := range due {
		if err := a.apply(c); err != nil {
			failure = fmt.Errorf("cannot autosave in %s: %s", a.dir, plainCause(err))
			continue
		}
		a.queueing.Lock()
		a.queue = slices.DeleteFunc(a.queue, func(queued change) bool { return queued == c })
		a.queueing.Unlock()
	}
	if len(due) > 0 {
		a.report(failure)
	}
	return failure
}

// Unwritten returns the work that is still in the queue.
func (a *Autosaves) Unwritten() (works []Work) {
	a.queueing.Lock()
	defer a.queueing.Unlock()
	for _, c := range a.queue {
		if c.work != nil {
			works = append(works, *c.work)
		}
	}
	return works
}

func (a *Autosaves) apply(c change) error {
	if c.work == nil {
		delete(a.members, c.id)
		if err := remove(a.path(c.id)); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	if err := a.prepare(); err != nil {
		return err
	}
	start := time.Now()
	defer func() { a.cost.Store(int64(time.Since(start))) }()
	// Times order the autosaves, so they must rise even on a coarse clock.
	a.stamped = slices.MaxFunc([]time.Time{start.Round(0), a.stamped.Add(1)}, time.Time.Compare)
	path := a.path(c.id)
	var written members
	err := WriteFile(path, func(w io.Writer) (err error) {
		written, err = encode(w, *c.work, a.stamped, path, a.members[c.id])
		return err
	})
	// Knowing a pattern keeps it in memory, and after a failure the file may be either one.
	delete(a.members, c.id)
	if err == nil && !c.work.Shelved {
		a.members[c.id] = written
	}
	return err
}

// prepare comes before this window's name is put on any file.
func (a *Autosaves) prepare() error {
	if err := makeDir(a.dir); err != nil {
		return err
	}
	// Without locks another window may take a file over early. The next write makes it anew, so nothing is lost.
	_, _ = a.lock.TryLock()
	return nil
}

// Close flushes, and leaves this window's autosaves to later windows.
func (a *Autosaves) Close() error {
	err := a.Flush()
	a.writing.Lock()
	defer a.writing.Unlock()
	a.closed = true
	a.queueing.Lock()
	a.queue = nil
	a.queueing.Unlock()
	if a.lock.Locked() {
		_ = a.lock.Unlock()
		os.Remove(a.lock.Path())
	}
	return err
}

// Package search runs random soups until they settle and tallies what they leave, as apgsearch does, with the same seeds and codes.
//
// Each thread has a worker, which gives a soup to its analysis.Counter, and follows on the general engine the few that
// the counter gives up. The scheduler hands out soups in batches and counts those in order, so a tally never has a gap.
package search

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"sync"
	"time"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// ErrExplosive ends a search whose tally is Explosive.
var ErrExplosive = errors.New("explosive")

// Search adds soups to a tally, in the order of their numbers. Its methods may be called from any goroutine.
type Search struct {
	running sync.Mutex // held by Run

	mutex  sync.Mutex
	ledger ledger
	pace   [2]reading // the earlier is where the rate is measured from
}

type reading struct {
	time  time.Time
	count int64
}

// New returns a search that goes on from a tally, which may be empty. It refuses a rule that cannot be searched.
// History and Super stand for their base.
func New(from Tally) (*Search, error) {
	soups, err := from.checked()
	if err != nil {
		return nil, err
	}
	if err := from.checkNumbers(); err != nil {
		return nil, err
	}
	from.Soups = soups
	return &Search{ledger: ledgerOf(from)}, nil
}

// checked returns the soups with their rule and symmetry in the form that a worker needs.
func (s Soups) checked() (Soups, error) {
	if s.Rule.HasMarks() {
		s.Rule = s.Rule.Base()
	}
	switch {
	case s.Rule.States() > 2:
		return s, fmt.Errorf("%s cannot be searched: it has %d states, and a search needs two", s.Rule, s.Rule.States())
	case s.Rule.Family() == rule.Ranged && s.Rule.Region().Triangular():
		return s, fmt.Errorf("%s cannot be searched: objects on triangles have no apgcodes", s.Rule)
	case s.Rule.Range() > mostRange:
		return s, fmt.Errorf("%s cannot be searched: a soup is too small for a range over %d", s.Rule, mostRange)
	case s.Rule.Area() != plane.Everywhere():
		return s, fmt.Errorf("%s cannot be searched: soups need the endless plane, so leave out the grid", s.Rule)
	}
	symmetry, err := s.Symmetry.checked()
	return Soups{s.Rule, symmetry, s.Root}, err
}

// Options bound one run of a search. The zero value runs on all cores until it is stopped.
type Options struct {
	Soups     int64 // how many more to count; below 1 means no end
	Threads   int   // below 1 means all cores
	MaxMemory int64 // below 1 means life.DefaultMaxMemory; fewer threads run if each would have under 16 MiB
}

const threadMemory = 16 << 20

// Run counts soups until it has done those asked for or ctx ends, and may be called again. Whatever the error, the
// tally holds every soup before its Next and none after. The error is that of ctx, ErrExplosive or life.ErrMemoryLimit.
func (s *Search) Run(ctx context.Context, o Options) error {
	s.running.Lock()
	defer s.running.Unlock()
	if o.Threads < 1 {
		o.Threads = runtime.GOMAXPROCS(0)
	}
	if o.MaxMemory < 1 {
		o.MaxMemory = life.DefaultMaxMemory()
	}
	threads := max(min(int64(o.Threads), int64(4*runtime.NumCPU()), o.MaxMemory/threadMemory), 1)

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	run := &scheduler{Search: s, stop: stop, assigned: s.ledger.Next(), end: math.MaxInt64, waiting: map[int64]*batch{}}
	if o.Soups > 0 {
		run.end = run.assigned + min(o.Soups, math.MaxInt64-run.assigned)
	}
	run.mostAhead = min(max(o.MaxMemory/8/outcomeBytes, 64), 1<<15)
	run.moved = sync.NewCond(&s.mutex)
	defer context.AfterFunc(ctx, run.wake)()

	s.setPace(time.Now())
	defer s.setPace(time.Time{})
	var workers sync.WaitGroup
	for range threads {
		w := newWorker(s.ledger.Soups, o.MaxMemory*7/8/threads)
		workers.Go(func() { run.runWorker(ctx, w) })
	}
	workers.Wait()
	if run.failure != nil || s.ledger.Next() == run.end {
		return run.failure
	}
	return ctx.Err()
}

// Tally returns a copy of what has been counted so far.
func (s *Search) Tally() Tally {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.ledger.tally()
}

// Progress returns the soups in the tally, and how many a second have lately been added; that is 0 unless it is running.
func (s *Search) Progress() (soups int64, rate float64) {
	const window = 2 * time.Second
	s.mutex.Lock()
	defer s.mutex.Unlock()
	now := reading{time.Now(), s.ledger.Count}
	if s.pace[0].time.IsZero() || !now.time.After(s.pace[0].time) {
		return now.count, 0
	}
	if now.time.Sub(s.pace[1].time) > window {
		s.pace = [2]reading{s.pace[1], now}
	}
	return now.count, float64(now.count-s.pace[0].count) / now.time.Sub(s.pace[0].time).Seconds()
}

func (s *Search) setPace(start time.Time) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.pace = [2]reading{{start, s.ledger.Count}, {start, s.ledger.Count}}
}

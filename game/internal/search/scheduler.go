package search

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// batch is some soups in a row, and what they left.
type batch struct {
	first, size int64
	toBeat      int64 // a soup that settles no later than this is not among the longest
	outcomes    []outcome
	labels      []*label // behind the outcomes' lists
	failure     error    // of the soup after the last outcome
}

const (
	outcomeBytes = 512 // about
	// A batch takes long enough to make the locks cheap, and no longer, since the tally waits for it.
	batchTime    = 4 * time.Millisecond
	mostPerBatch = 64
)

// scheduler hands out batches for one run, and enters them in the ledger in order. The search's mutex guards it.
type scheduler struct {
	*Search
	stop          context.CancelFunc
	assigned, end int64
	mostAhead     int64 // soups past one that is slow
	waiting       map[int64]*batch
	spare         []*batch
	moved         *sync.Cond
	failure       error
}

func (s *scheduler) runWorker(ctx context.Context, w *worker) {
	for size := int64(1); ; {
		b := s.nextBatch(ctx, size)
		if b == nil {
			return
		}
		start := time.Now()
		w.work(ctx, b)
		if time.Since(start) < batchTime {
			size = min(2*size, mostPerBatch)
		} else {
			size = max(size/2, 1)
		}
		s.enter(ctx, b)
	}
}

func (s *scheduler) wake() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.moved.Broadcast()
}

// nextBatch returns the next batch, or nil at the end.
func (s *scheduler) nextBatch(ctx context.Context, size int64) *batch {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for s.assigned-s.ledger.Next() > s.mostAhead && ctx.Err() == nil {
		s.moved.Wait()
	}
	if s.assigned == s.end || ctx.Err() != nil {
		return nil
	}
	b := new(batch)
	if last := len(s.spare) - 1; last >= 0 {
		b, s.spare = s.spare[last], s.spare[:last]
	}
	*b = batch{first: s.assigned, size: min(size, s.end-s.assigned), toBeat: s.ledger.toBeat(), outcomes: b.outcomes[:0], labels: b.labels[:0]}
	s.assigned += b.size
	return b
}

// enter takes a batch back, and counts all those whose turn has come.
func (s *scheduler) enter(ctx context.Context, b *batch) {
	const mostSpare = 16
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.waiting[b.first] = b
	for s.failure == nil {
		b = s.waiting[s.ledger.Next()]
		if b == nil {
			break
		}
		delete(s.waiting, b.first)
		s.failure = s.count(b)
		if s.failure == nil && ctx.Err() == nil {
			s.failure = b.failure
		}
		if len(s.spare) < mostSpare {
			s.spare = append(s.spare, b)
		}
	}
	if s.failure != nil {
		s.stop()
	}
	s.moved.Broadcast()
}

func (s *scheduler) count(b *batch) error {
	l := &s.ledger
	for _, o := range b.outcomes {
		l.add(o)
		if o.exploded && l.Explosive() {
			return fmt.Errorf("%s is %w: %d of %d soups kept spreading, so it cannot be searched", l.Rule, ErrExplosive, l.Exploded, l.Count)
		}
	}
	return nil
}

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
	sorts       []*sort // behind the outcomes' lists
	failure     error   // of the soup after the last outcome
}

const (
	outcomeBytes = 512 // about
	// A batch takes long enough to make the locks cheap, and no longer, since the tally waits for it.
	batchTime    = 4 * time.Millisecond
	mostPerBatch = 64
)

// dealer hands out batches for one run, and enters them in the ledger in order. The search's mutex guards it.
type dealer struct {
	*Search
	stop       context.CancelFunc
	dealt, end int64
	mostAhead  int64 // soups past one that is slow
	waiting    map[int64]*batch
	spare      []*batch
	moved      *sync.Cond
	failure    error
}

func (d *dealer) employ(ctx context.Context, w *worker) {
	for size := int64(1); ; {
		b := d.deal(ctx, size)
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
		d.enter(ctx, b)
	}
}

func (d *dealer) wake() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.moved.Broadcast()
}

// deal returns the next batch, or nil at the end.
func (d *dealer) deal(ctx context.Context, size int64) *batch {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	for d.dealt-d.ledger.Next() > d.mostAhead && ctx.Err() == nil {
		d.moved.Wait()
	}
	if d.dealt == d.end || ctx.Err() != nil {
		return nil
	}
	b := new(batch)
	if last := len(d.spare) - 1; last >= 0 {
		b, d.spare = d.spare[last], d.spare[:last]
	}
	*b = batch{first: d.dealt, size: min(size, d.end-d.dealt), toBeat: d.ledger.toBeat(), outcomes: b.outcomes[:0], sorts: b.sorts[:0]}
	d.dealt += b.size
	return b
}

// enter takes a batch back, and counts all those whose turn has come.
func (d *dealer) enter(ctx context.Context, b *batch) {
	const mostSpare = 16
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.waiting[b.first] = b
	for d.failure == nil {
		b = d.waiting[d.ledger.Next()]
		if b == nil {
			break
		}
		delete(d.waiting, b.first)
		d.failure = d.count(b)
		if d.failure == nil && ctx.Err() == nil {
			d.failure = b.failure
		}
		if len(d.spare) < mostSpare {
			d.spare = append(d.spare, b)
		}
	}
	if d.failure != nil {
		d.stop()
	}
	d.moved.Broadcast()
}

func (d *dealer) count(b *batch) error {
	l := &d.ledger
	for _, o := range b.outcomes {
		l.add(o)
		if o.exploded && l.Explosive() {
			return fmt.Errorf("%s is %w: %d of %d soups kept spreading, so it cannot be searched", l.Rule, ErrExplosive, l.Exploded, l.Count)
		}
	}
	return nil
}

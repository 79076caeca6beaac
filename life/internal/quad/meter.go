package quad

import (
	"errors"
	"fmt"
)

// ErrMemoryLimit means that work does not fit in the memory allowed.
var ErrMemoryLimit = errors.New("not enough memory")

// memoBytes is about what it takes to remember one answer in a map.
const memoBytes = 48

// checkEvery is how many calls of Spend share one call of a Meter's check: well under a millisecond's worth.
const checkEvery = 256

// Meter ends an operation that is cancelled or takes too much memory. A nil Meter never does.
type Meter struct {
	check       func() error
	limit, used int64
	calls       uint
	err         error
}

// NewMeter returns a Meter that allows so many bytes, for as long as check returns nil.
func NewMeter(check func() error, maxBytes int64) *Meter {
	return &Meter{check: check, limit: maxBytes, err: check()}
}

// Spend notes a small piece of work and the memory that it takes, and reports whether to go on.
func (m *Meter) Spend(bytes int64) bool {
	if m == nil {
		return true
	}
	m.used += bytes
	m.calls++
	switch {
	case m.err != nil:
	case m.used > m.limit:
		m.err = fmt.Errorf("%w: the result would pass the limit of %.4g MiB", ErrMemoryLimit, float64(m.limit)/(1<<20))
	case m.calls%checkEvery == 0:
		m.err = m.check()
	}
	return m.err == nil
}

// Err returns why the work must stop, or nil.
func (m *Meter) Err() error {
	if m == nil {
		return nil
	}
	return m.err
}

// result returns the tree of a centred root that lies within the plane, unless the work was cut short.
func (m *Meter) result(root Square) (Tree, error) {
	if err := m.Err(); err != nil {
		return Tree{}, err
	}
	return trimmed(root.Node()), nil
}

// costAt returns the memory that making and remembering a square of this level takes.
func costAt(level uint8) int64 {
	if level == LeafLevel {
		return LeafBytes + 2*memoBytes
	}
	return NodeBytes + 2*memoBytes
}

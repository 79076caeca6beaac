package stepper

import (
	"errors"
	"math"
	"runtime/debug"
	"slices"

	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

// Relay moves the present generation between a tree and some steppers, and shares the
// memory among them. A stepper that falls behind is kept, since it catches up at the cost
// of the difference and what it has learnt stays true. The zero value holds an empty pattern.
type Relay struct {
	tree    quad.Tree
	behind  bool      // the only holder has stepped since the tree was made
	holders []Stepper // those that have the present generation
	used    []Stepper // those that may hold memory
	lags    []lag     // of those that have an earlier generation
}

type lag struct {
	Stepper
	generations int64
}

// Behind reports whether Tree has work to do.
func (r *Relay) Behind() bool { return r.behind }

// Tree returns the present generation.
func (r *Relay) Tree(limits Limits) (quad.Tree, error) {
	if !r.behind {
		return r.tree, nil
	}
	holder := r.holders[0]
	tree, err := holder.Tree(r.share(holder, limits))
	if errors.Is(err, ErrFull) && r.releaseOthers(holder) {
		tree, err = holder.Tree(limits)
	}
	if err != nil {
		return quad.Tree{}, err
	}
	r.tree, r.behind = tree, false
	return tree, nil
}

// SetTree replaces the present generation.
func (r *Relay) SetTree(tree quad.Tree) {
	if r.behind || tree != r.tree {
		r.tree, r.behind, r.holders, r.lags = tree, false, r.holders[:0], r.lags[:0]
	}
}

// SetHolder says that only s has the present generation.
func (r *Relay) SetHolder(s Stepper) {
	r.lags = r.lags[:0]
	r.hold(s)
}

func (r *Relay) hold(s Stepper) {
	r.use(s)
	r.tree, r.behind, r.holders = quad.Tree{}, true, append(r.holders[:0], s)
}

func (r *Relay) use(s Stepper) {
	if !slices.Contains(r.used, s) {
		r.used = append(r.used, s)
	}
}

// Count returns the number of cells, unless that takes a new tree.
func (r *Relay) Count() (count int64, ok bool) {
	if !r.behind {
		return r.tree.Count(), true
	}
	if counter, ok := r.holders[0].(Counter); ok {
		return counter.Count(), true
	}
	return 0, false
}

// Cells lists the cells by row and then column, if the holder does that better than a tree would.
func (r *Relay) Cells() (cells []plane.Cell, ok bool) {
	if r.behind {
		if lister, ok := r.holders[0].(Lister); ok {
			return lister.Cells(), true
		}
	}
	return nil, false
}

// Leaves is as for a Stepper.
func (r *Relay) Leaves(limit int64) int64 {
	if r.behind {
		return r.holders[0].Leaves(limit)
	}
	return r.tree.LeafCount()
}

// Step has s do its next piece of work, which is to load the pattern if it lacks it and cannot leap to it.
func (r *Relay) Step(s Stepper, generation, remaining int64, limits Limits) (Progress, error) {
	share := r.share(s, limits)
	behind := r.leapable(s, remaining, share)
	if behind == 0 && !slices.Contains(r.holders, s) {
		return Progress{}, r.load(s, limits)
	}
	progress, err := s.Step(generation-behind, remaining+behind, share)
	if progress.Done > 0 {
		progress.Done -= behind
		r.overtake(s, progress.Done)
	}
	if errors.Is(err, ErrWasteful) {
		err = r.Release(s, limits)
	}
	return progress, err
}

// leapable returns how far s is behind, if that is no more than half of its next step, and otherwise 0.
func (r *Relay) leapable(s Stepper, remaining int64, limits Limits) int64 {
	leaper, leaps := s.(Leaper)
	i := slices.IndexFunc(r.lags, func(l lag) bool { return l.Stepper == s })
	if !leaps || i < 0 {
		return 0
	}
	behind := r.lags[i].generations
	if behind >= math.MaxInt64-remaining || behind > leaper.Leap(remaining+behind, limits)/2 {
		return 0
	}
	return behind
}

// overtake notes that s has gone some generations past the present.
func (r *Relay) overtake(s Stepper, generations int64) {
	for _, holder := range r.holders {
		r.lags = append(r.lags, lag{Stepper: holder})
	}
	r.forgetLag(s)
	for i := range r.lags {
		r.lags[i].generations += min(generations, math.MaxInt64-r.lags[i].generations)
	}
	r.hold(s)
}

func (r *Relay) forgetLag(s Stepper) {
	r.lags = slices.DeleteFunc(r.lags, func(l lag) bool { return l.Stepper == s })
}

func (r *Relay) load(s Stepper, limits Limits) error {
	r.forgetLag(s)
	tree, err := r.Tree(limits)
	if err != nil {
		return err
	}
	r.use(s)
	if err := s.Load(tree, r.share(s, limits)); err != nil {
		return err
	}
	r.holders = append(r.holders, s)
	return nil
}

// share returns the limits less the memory of the others.
func (r *Relay) share(s Stepper, limits Limits) Limits {
	for _, other := range r.used {
		if other != s && limits.Bytes != 0 {
			limits.Bytes = max(limits.Bytes-other.Bytes(), 1)
		}
	}
	return limits
}

// Release frees a stepper, and first takes the pattern out of it if nobody else has it.
func (r *Relay) Release(s Stepper, limits Limits) error {
	if slices.Contains(r.holders, s) {
		if _, err := r.Tree(limits); err != nil {
			return err
		}
	}
	r.free(s)
	return nil
}

// releaseOthers frees all but s, which has the pattern or can load the tree, and reports whether they held any memory.
func (r *Relay) releaseOthers(s Stepper) (freed bool) {
	for _, other := range r.used {
		if other != s && other.Bytes() > 0 {
			r.free(other)
			freed = true
		}
	}
	return freed
}

// largeRelease is the size from which freed memory is taken back at once, lest it count twice against the limit.
const largeRelease = 16 << 20

func (r *Relay) free(s Stepper) {
	r.holders = slices.DeleteFunc(r.holders, func(holder Stepper) bool { return holder == s })
	r.forgetLag(s)
	bytes := s.Bytes()
	s.Release()
	if bytes >= largeRelease {
		debug.FreeOSMemory()
	}
}

package stepper

import (
	"sync"

	"lifescope/life/internal/quad"
)

// Draft makes the tree of one generation. It may be called later and on any goroutine, while the stepper goes on.
type Draft func(*quad.Meter) (quad.Tree, error)

// Drafter is a Stepper that can set aside what a tree needs for far less than the tree costs.
type Drafter interface {
	// Draft returns nil if it is halted or has no room.
	Draft(limits Limits) Draft
}

// Draft returns nil if only Tree will do.
func (r *Relay) Draft(limits Limits) Draft {
	if !r.behind {
		return Finished(r.tree)
	}
	if drafter, ok := r.holders[0].(Drafter); ok {
		return drafter.Draft(r.share(r.holders[0], limits))
	}
	return nil
}

// Finished returns the Draft of a tree that is made already.
func Finished(tree quad.Tree) Draft { return func(*quad.Meter) (quad.Tree, error) { return tree, nil } }

// Once returns the Draft that calls d only until it succeeds, for whoever needs the tree first, and then lets go of it.
func (d Draft) Once() Draft {
	var mutex sync.Mutex
	return func(meter *quad.Meter) (quad.Tree, error) {
		mutex.Lock()
		defer mutex.Unlock()
		tree, err := d(meter)
		if err == nil {
			d = Finished(tree)
		}
		return tree, err
	}
}

// Then returns the Draft that goes on to change the tree. It is nil if d is.
func (d Draft) Then(change func(quad.Tree, *quad.Meter) (quad.Tree, error)) Draft {
	if d == nil {
		return nil
	}
	return func(meter *quad.Meter) (quad.Tree, error) {
		tree, err := d(meter)
		if err != nil {
			return quad.Tree{}, err
		}
		return change(tree, meter)
	}
}

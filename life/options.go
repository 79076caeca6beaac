package life

import (
	"lifescope/life/internal/memory"
	"lifescope/life/rule"
)

// Option adjusts an Organism: a new one, or at any later time as in WithRule(r)(o).
type Option func(*Organism)

// WithRule sets the rule. Cells outside its grid die, and the others get the states that rule.Rule.Convert gives.
func WithRule(r rule.Rule) Option { return func(o *Organism) { o.configure(r, o.engine, o.threads) } }

// WithEngine forces one engine. Rules that HashLife cannot run (finite grids,
// Larger than Life, and B0 rules whose background flashes) stay on tiles.
func WithEngine(e Engine) Option { return func(o *Organism) { o.configure(o.rule, e, o.threads) } }

// WithThreads sets how many goroutines a step may use; below 1 means one for each core.
func WithThreads(n int) Option { return func(o *Organism) { o.configure(o.rule, o.engine, n) } }

// configure moves the pattern, if there is one yet, to new steppers.
func (o *Organism) configure(r rule.Rule, engine Engine, threads int) {
	if r == o.rule && engine == o.engine && threads == o.threads {
		return
	}
	var present Shape
	if o.steppers != nil || !o.inserted.Empty() {
		present = o.shape()
	}
	if present.HighestState() > 1 {
		present = unlimited(Conversion(o.rule, r).states.Apply(present.tree(), nil))
	}
	o.rule, o.engine, o.threads, o.steppers = r, engine, threads, nil
	if !present.Empty() {
		o.setShape(present.Crop(r.Area()))
	}
}

// WithMaxMemory sets the memory limit, as SetMaxMemory does.
func WithMaxMemory(bytes int64) Option { return func(o *Organism) { o.SetMaxMemory(bytes) } }

// WithProgress has Advance call report, on its own goroutine, with each of some generations that it reaches.
func WithProgress(report func(generation int64)) Option {
	return func(o *Organism) { o.progress = report }
}

// DefaultMaxMemory returns half of the memory that the machine has or the cgroup allows, in bytes.
func DefaultMaxMemory() int64 { return memory.Total() / 2 }

// SetMaxMemory limits the bytes that the steppers and the latest Snapshot take;
// below 1 means DefaultMaxMemory. Near the limit caches are dropped and steps
// shrink, and if the pattern itself does not fit, Advance fails with ErrMemoryLimit.
func (o *Organism) SetMaxMemory(bytes int64) { o.maxMemory = bytes }

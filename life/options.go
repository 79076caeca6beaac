package life

import (
	"fmt"

	"lifescope/life/internal/memory"
	"lifescope/life/rule"
)

// Option adjusts a new Organism.
type Option func(*Organism)

// WithRule sets the rule.
func WithRule(r rule.Rule) Option { return func(o *Organism) { o.rule = r } }

// WithEngine forces one stepper. Rules that HashLife cannot run (finite grids,
// and B0 rules whose background flashes) stay on tiles.
func WithEngine(e Engine) Option { return func(o *Organism) { o.engine = e } }

// WithThreads sets how many goroutines a step may use; below 1 means one for each core.
func WithThreads(n int) Option { return func(o *Organism) { o.threads = n } }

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

// Engine names a way of stepping.
type Engine int

// The engines.
const (
	// Auto moves between the other two, by measuring their progress.
	Auto Engine = iota
	// Tiles computes every active cell, hundreds at a time. It suits chaos.
	Tiles
	// HashLife remembers what became of each square. It suits patterns that repeat.
	HashLife
)

// String returns "auto", "tiles" or "hashlife".
func (e Engine) String() string {
	switch e {
	case Auto:
		return "auto"
	case Tiles:
		return "tiles"
	case HashLife:
		return "hashlife"
	}
	return fmt.Sprintf("Engine(%d)", int(e))
}

// Engine returns the stepper at work: Tiles or HashLife.
func (o *Organism) Engine() Engine {
	if e := o.allowedEngine(); e != Auto {
		return e
	}
	if o.chooser.stage == onHashLife {
		return HashLife
	}
	return Tiles
}

func (o *Organism) allowedEngine() Engine {
	if o.rule.Bounded() || o.rule.Alternates() {
		return Tiles
	}
	return o.engine
}

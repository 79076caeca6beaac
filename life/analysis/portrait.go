package analysis

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"lifescope/life"
	"lifescope/life/internal/wechsler"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Limits on the cells of all phases together, and on the size of one phase.
const (
	maxHeatWork    = 2e8
	maxApgcodeWork = 2e6
	maxApgcodeSide = 1024
)

// portrait completes an Identity from the phases of its period.
type portrait struct {
	world      world
	symmetries []plane.Orientation
	id         Identity
	memory     budget
	live       *life.StateMap
	phases     int64 // so far
	previous   life.Shape
	changes    int64
	tooLarge   bool
	population int    // of the live cells in a phase
	body       string // of the best apgcode so far

	// An apgcode holds neither states nor edges. Where the rule gives cause
	// for doubt, the live cells must be seen to do the same without them.
	bare *bareCheck

	// For finding its name:
	lifeBody string // as body, over all of Life's symmetries
	sample   cells  // a phase
	sampleAt int64
}

func newPortrait(w world, symmetries []plane.Orientation, id Identity, memory budget) *portrait {
	p := &portrait{world: w, symmetries: symmetries, id: id, memory: memory, tooLarge: id.MaxPopulation > maxApgcodeWork/id.Period}
	p.live = life.Conversion(w.rule, w.rule.Base())
	bare := w
	bare.transition = nil
	if w.twisted {
		bare = bare.unbounded()
	}
	if w.transition != nil || isTwisted(w.rule) {
		p.bare = &bareCheck{world: bare}
	}
	// Nor does it hold which way a triangle points.
	if w.ranged != nil && w.rule.States() > 2 || w.isTriangular() {
		p.bare = &bareCheck{world: bare, differs: w.isTriangular()}
	}
	return p
}

// isPlain reports that one phase says all there is to say of a still life.
func (p *portrait) isPlain() bool { return p.bare == nil }

// bareCheck checks that a period's live cells follow from one another in another world, and repeat no sooner.
type bareCheck struct {
	world       world
	first, next cells
	differs     bool
}

func (b *bareCheck) add(ctx context.Context, live cells, t int64, last bool) {
	if b == nil || b.differs {
		return
	}
	if b.first == nil {
		b.first, b.differs = live, len(live) == 0
	} else {
		_, repeats := b.first.offsetTo(live)
		b.differs = !slices.Equal(live, b.next) || repeats && !last && b.world.stride == 1
	}
	b.next = b.world.step(ctx, live, t)
}

// add takes the phase of time t. Give it each in turn, and then the first again.
func (p *portrait) add(ctx context.Context, phase life.Shape, t int64) error {
	if phase.HighestState() > rule.Alive {
		p.bare.differs = p.bare.differs || p.world.rule.Family() != rule.Investigator
		var err error
		phase, err = p.live.Apply(ctx, phase, int64(p.memory/2))
		if err != nil {
			return err
		}
	}
	p.phases++
	if p.phases > 1 {
		changes, err := p.changesTo(ctx, phase)
		if err != nil {
			return err
		}
		p.changes += changes
	}
	p.previous = phase
	if box := phase.Bounds(); !p.world.wraps && max(box.Width(), box.Height()) > maxApgcodeSide {
		p.tooLarge = true
	}
	if !p.hasApgcode() {
		return nil
	}
	if phase.Count()*listedBytes > int64(p.memory/2) {
		return p.memory.exceeded(fmt.Sprintf("the apgcode of %d cells cannot be found", phase.Count()))
	}
	list := cellsOf(ctx, phase)
	p.bare.add(ctx, list, t, p.phases > p.id.Period)
	// Where the background flashes, a decoded apgcode starts at an even generation.
	if p.hasApgcode() && (t+p.world.evenAt)%p.world.stride == 0 {
		p.encode(ctx, list, t)
	}
	return ctx.Err()
}

// changesTo counts the births and deaths since the last phase or, in a table of many states, all changes of state.
func (p *portrait) changesTo(ctx context.Context, phase life.Shape) (int64, error) {
	if p.world.rule.IsStateTable() {
		changed, err := phase.Unlike(ctx, p.previous, int64(p.memory/2))
		return changed.Count(), err
	}
	born, err := phase.SubtractContext(ctx, p.previous, int64(p.memory/2))
	died := born.Count() + p.previous.Count() - phase.Count()
	return born.Count() + died, err
}

func (p *portrait) hasApgcode() bool { return !p.tooLarge && (p.bare == nil || !p.bare.differs) }

func (p *portrait) encode(ctx context.Context, phase cells, t int64) {
	phase = p.world.unwrap(ctx, phase)
	if box := phase.bounds(); max(box.Width(), box.Height()) > maxApgcodeSide {
		p.tooLarge = true
		return
	}
	p.population = len(phase)
	p.body = bestBody(ctx, p.body, phase, p.symmetries)
	p.sample, p.sampleAt = phase, t
	if len(p.symmetries) < 8 {
		p.lifeBody = bestBody(ctx, p.lifeBody, phase, []plane.Orientation{0, 1, 2, 3, 4, 5, 6, 7})
	}
}

// bestBody returns the shortest and first among the best so far and those of a phase.
func bestBody(ctx context.Context, best string, phase cells, symmetries []plane.Orientation) string {
	turned := make([]plane.Cell, len(phase))
	for _, o := range symmetries {
		if ctx.Err() != nil {
			break
		}
		for i, c := range phase {
			turned[i] = o.Apply(c)
		}
		body := wechsler.Encode(turned)
		if best == "" || len(body) < len(best) || len(body) == len(best) && body < best {
			best = body
		}
	}
	return best
}

func (p *portrait) finish(ctx context.Context) Identity {
	id := p.id
	id.Heat = float64(p.changes) / float64(id.Period)
	if !p.hasApgcode() {
		return id
	}
	prefix := fmt.Sprintf("xq%d_", id.Period)
	switch id.Kind {
	case StillLife:
		prefix = fmt.Sprintf("xs%d_", p.population)
	case Oscillator:
		prefix = fmt.Sprintf("xp%d_", id.Period)
	}
	id.Apgcode = prefix + p.body
	named := lookUpName(prefix + cmp.Or(p.lifeBody, p.body))
	if named.holdsFor(ctx, p.world, p.sample, p.sampleAt, id.Period) {
		id.Name = named.name
	}
	return id
}

// identify describes an orbit.
func (o *orbit) identify(ctx context.Context, w world, symmetries []plane.Orientation, memory budget) (Identity, error) {
	id := periodic(o.period(), o.shift)
	id.Searched, id.MinPopulation = o.period(), w.population(o.phases[0])
	for _, phase := range o.phases {
		cells := w.population(phase)
		id.MinPopulation, id.MaxPopulation = min(id.MinPopulation, cells), max(id.MaxPopulation, cells)
	}
	w = w.unbounded()
	p := newPortrait(w, symmetries, id, memory)
	for i := range o.period() + 1 {
		phase, err := cellsAt(ctx, w, i, body{orbit: o}).shape()
		if err != nil {
			return Identity{}, err
		}
		if err := p.add(ctx, phase, o.parity+i); err != nil {
			return Identity{}, err
		}
	}
	return p.finish(ctx), ctx.Err()
}

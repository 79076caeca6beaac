package analysis

import (
	"context"
	_ "embed"
	"fmt"
	"strings"

	"lifescope/life"
	"lifescope/life/internal/wechsler"
	"lifescope/life/plane"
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
	previous   life.Shape
	changes    int64
	tooLarge   bool
	body       string // of the best apgcode so far
}

func newPortrait(w world, symmetries []plane.Orientation, id Identity, memory budget) *portrait {
	return &portrait{world: w, symmetries: symmetries, id: id, memory: memory, tooLarge: id.MaxPopulation > maxApgcodeWork/id.Period}
}

// add takes the phase of time t. Give it each in turn, and then the first again.
func (p *portrait) add(ctx context.Context, phase life.Shape, t int64) error {
	if !p.previous.Empty() {
		born, err := phase.SubtractContext(ctx, p.previous, int64(p.memory/2))
		if err != nil {
			return err
		}
		died := born.Count() + p.previous.Count() - phase.Count()
		p.changes += born.Count() + died
	}
	p.previous = phase
	if box := phase.Bounds(); !p.world.wraps && max(box.Width(), box.Height()) > maxApgcodeSide {
		p.tooLarge = true
	}
	// Where the background flashes, a decoded apgcode starts at an even generation.
	if p.tooLarge || (t+p.world.evenAt)%p.world.stride != 0 {
		return nil
	}
	if phase.Count()*listedBytes > int64(p.memory/2) {
		return p.memory.exceeded(fmt.Sprintf("the apgcode of %d cells cannot be found", phase.Count()))
	}
	p.encode(ctx, cellsOf(ctx, phase))
	return ctx.Err()
}

func (p *portrait) encode(ctx context.Context, phase cells) {
	phase = p.world.unwrap(ctx, phase)
	if box := phase.bounds(); max(box.Width(), box.Height()) > maxApgcodeSide {
		p.tooLarge = true
		return
	}
	turned := make([]plane.Cell, len(phase))
	for _, o := range p.symmetries {
		if ctx.Err() != nil {
			return
		}
		for i, c := range phase {
			turned[i] = o.Apply(c)
		}
		body := wechsler.Encode(turned)
		if p.body == "" || len(body) < len(p.body) || len(body) == len(p.body) && body < p.body {
			p.body = body
		}
	}
}

func (p *portrait) finish() Identity {
	id := p.id
	id.Heat = float64(p.changes) / float64(id.Period)
	if p.tooLarge {
		return id
	}
	switch id.Kind {
	case StillLife:
		id.Apgcode = fmt.Sprintf("xs%d_%s", id.MinPopulation, p.body)
	case Oscillator:
		id.Apgcode = fmt.Sprintf("xp%d_%s", id.Period, p.body)
	default:
		id.Apgcode = fmt.Sprintf("xq%d_%s", id.Period, p.body)
	}
	id.Name = commonName(id.Apgcode)
	return id
}

// names has a line for each object: its apgcode, a blank and its name.
//
//go:embed names.txt
var names string

func commonName(apgcode string) string {
	_, rest, _ := strings.Cut(names, "\n"+apgcode+" ")
	name, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(name)
}

// identify describes an orbit.
func (o *orbit) identify(ctx context.Context, w world, symmetries []plane.Orientation, memory budget) (Identity, error) {
	id := periodic(o.period(), o.shift)
	id.Searched, id.MinPopulation = o.period(), int64(len(o.phases[0]))
	for _, phase := range o.phases {
		id.MinPopulation, id.MaxPopulation = min(id.MinPopulation, int64(len(phase))), max(id.MaxPopulation, int64(len(phase)))
	}
	w = w.unbounded()
	p := newPortrait(w, symmetries, id, memory)
	for i := range o.period() + 1 {
		phase, err := life.ShapeOf(cellsAt(ctx, w, i, body{orbit: o})...)
		if err != nil {
			return Identity{}, err
		}
		if err := p.add(ctx, phase, o.parity+i); err != nil {
			return Identity{}, err
		}
	}
	return p.finish(), nil
}

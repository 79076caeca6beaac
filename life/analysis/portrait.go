package analysis

import (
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
	previous   life.Shape
	changes    int64
	tooLarge   bool
	body       string // of the best apgcode so far
}

func newPortrait(w world, symmetries []plane.Orientation, id Identity) *portrait {
	return &portrait{world: w, symmetries: symmetries, id: id, tooLarge: id.MaxPopulation > maxApgcodeWork/id.Period}
}

// add takes the phase of time t. Give it each in turn, and then the first again.
func (p *portrait) add(phase life.Shape, t int64) {
	if !p.previous.Empty() {
		p.changes += phase.Subtract(p.previous).Count() + p.previous.Subtract(phase).Count()
	}
	p.previous = phase
	// Where the background flashes, a decoded apgcode starts at an even generation.
	if !p.tooLarge && (t+p.world.evenAt)%p.world.stride == 0 {
		p.encode(cellsOf(phase))
	}
}

func (p *portrait) encode(phase cells) {
	phase = p.world.unwrap(phase)
	if box := phase.bounds(); max(box.Width(), box.Height()) > maxApgcodeSide {
		p.tooLarge = true
		return
	}
	turned := make([]plane.Cell, len(phase))
	for _, o := range p.symmetries {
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
func (o *orbit) identify(w world, symmetries []plane.Orientation) (Identity, error) {
	id := periodic(o.period(), o.shift)
	id.Searched, id.MinPopulation = o.period(), int64(len(o.phases[0]))
	for _, phase := range o.phases {
		id.MinPopulation, id.MaxPopulation = min(id.MinPopulation, int64(len(phase))), max(id.MaxPopulation, int64(len(phase)))
	}
	w = w.unbounded()
	p := newPortrait(w, symmetries, id)
	for i := range o.period() + 1 {
		phase, err := life.ShapeOf(cellsAt(w, i, body{orbit: o})...)
		if err != nil {
			return Identity{}, err
		}
		p.add(phase, o.parity+i)
	}
	return p.finish(), nil
}

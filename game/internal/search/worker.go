package search

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

// worker finds out what soups leave, on one goroutine.
type worker struct {
	Soups
	recipe  recipe
	memory  int64
	counter analysis.Counter
	labels  map[*analysis.Identity]*label
	seed    []byte
	cells   []plane.Cell
}

func newWorker(s Soups, memory int64) *worker {
	return &worker{Soups: s, recipe: recipeFor(s.Symmetry, s.Root), memory: memory, labels: map[*analysis.Identity]*label{}}
}

// The least that makes a soup notable.
const (
	methuselahGenerations = 25_000
	messlessGenerations   = 500
	megasizedCells        = 3000
)

// work fills in a batch, up to a soup that fails.
func (w *worker) work(ctx context.Context, b *batch) {
	for number := b.first; number < b.first+b.size; number++ {
		o, err := w.outcome(ctx, number, b)
		if err != nil {
			b.failure = fmt.Errorf("soup %s: %w", w.Seed(number), err)
			return
		}
		b.outcomes = append(b.outcomes, o)
	}
}

func (w *worker) makeSoup(number int64) {
	w.seed = strconv.AppendInt(append(w.seed[:0], w.Root...), number, 10)
	w.cells = w.recipe.appendCells(w.cells[:0], w.seed)
}

// count is analysis.Counter.Count for the soup in hand, at any range.
func (w *worker) count(ctx context.Context) (objects []*analysis.Identity, by int64, ok bool) {
	if w.ranged() {
		return w.countRanged(ctx)
	}
	return w.counter.Count(ctx, w.Rule, w.cells, analysis.Options{MaxMemory: w.memory})
}

func (w *worker) outcome(ctx context.Context, number int64, b *batch) (outcome, error) {
	w.makeSoup(number)
	objects, by, ok := w.count(ctx)
	if !ok {
		return w.slowOutcome(ctx)
	}
	first, population := len(b.labels), int64(0)
	for _, id := range objects {
		b.labels = append(b.labels, w.labelOf(id))
		population += id.MinPopulation
	}
	o := outcome{objects: b.labels[first:]}
	var err error
	if by > b.toBeat || by >= methuselahGenerations || population == 0 && by >= messlessGenerations {
		o.lifespan, err = w.lifespan(ctx, by)
	}
	o.notable = notable(o.lifespan, population)
	return o, err
}

// lifespan returns the generation at which the soup that has just been counted settles. It costs more than the count did.
func (w *worker) lifespan(ctx context.Context, by int64) (int64, error) {
	if generation, ok := w.counter.SettledAt(ctx); ok {
		return generation, nil
	}
	c, err := w.census(ctx, by)
	return c.SettledAt, err
}

func (w *worker) start() (life.Snapshot, error) {
	shape, err := life.ShapeOf(w.cells...)
	return life.Snapshot{Shape: shape, Rule: w.Rule}, err
}

// census takes that of the soup in hand, which seems to have settled by some generation.
func (w *worker) census(ctx context.Context, by int64) (analysis.Census, error) {
	s, err := w.start()
	if err != nil {
		return analysis.Census{}, err
	}
	return w.counter.TakeCensus(ctx, s, analysis.Options{MaxMemory: w.memory, MaxGenerations: 2 * by})
}

func (w *worker) slowOutcome(ctx context.Context) (outcome, error) {
	f, err := w.follow(ctx)
	o, population := outcome{exploded: f.exploded}, int64(0)
	for _, found := range f.findings {
		for range found.places {
			o.objects = append(o.objects, &found.label)
			population += found.population
		}
	}
	if f.settled {
		o.lifespan = f.generation
		o.notable = notable(f.generation, population)
	}
	return o, err
}

// notable returns the classes of a soup that has settled, with each object counted in its smallest phase.
func notable(lifespan, population int64) (labels []*label) {
	if lifespan >= methuselahGenerations {
		labels = append(labels, &label{apgcode: fmt.Sprintf("methuselah_%dk", lifespan/1000)})
	}
	if population == 0 && lifespan >= messlessGenerations {
		labels = append(labels, &label{apgcode: fmt.Sprintf("messless_%dh", lifespan/100)})
	}
	if population >= megasizedCells {
		labels = append(labels, &label{apgcode: fmt.Sprintf("megasized_%dh", population/100)})
	}
	return labels
}

func (w *worker) labelOf(id *analysis.Identity) *label {
	const mostLabels = 1 << 12
	known := w.labels[id]
	if known == nil {
		if len(w.labels) == mostLabels {
			clear(w.labels)
		}
		known = &label{codeOf(*id), id.Name}
		w.labels[id] = known
	}
	return known
}

// codeOf returns an object's apgcode or, if it is oversized, ov_ with its kind and its population or period.
func codeOf(id analysis.Identity) string {
	const mostArea, mostText = 5000, 1280
	_, body, _ := strings.Cut(id.Apgcode, "_")
	shape, err := pattern.ParseApgcode(id.Apgcode)
	box := shape.Bounds()
	switch {
	case err == nil && len(body) <= mostText && (box.Width()+2)*(box.Height()+2) <= mostArea:
		return id.Apgcode
	case id.Kind == analysis.StillLife:
		return fmt.Sprint("ov_s", id.MinPopulation)
	case id.Kind == analysis.Spaceship:
		return fmt.Sprint("ov_q", id.Period)
	}
	return fmt.Sprint("ov_p", id.Period)
}

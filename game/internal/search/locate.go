package search

import (
	"context"

	"lifescope/life"
	"lifescope/life/plane"
)

// Sighting is where a soup's objects of one sort end up.
type Sighting struct {
	Soup life.Snapshot // at generation 0
	// Generation is when the soup has settled or, if it does not, when it was counted.
	Generation int64
	Settled    bool
	Places     []plane.Rect // at that generation, one for each such object; none for the code of a whole soup
}

// Locate runs the soup with this number again, and finds what a search counted there under an apgcode.
// That takes a millisecond or so, but seconds if it does not settle. A maxMemory below 1 means life.DefaultMaxMemory.
func (s Soups) Locate(ctx context.Context, number int64, apgcode string, maxMemory int64) (Sighting, error) {
	s, err := s.checked()
	if err != nil {
		return Sighting{}, err
	}
	if maxMemory < 1 {
		maxMemory = life.DefaultMaxMemory()
	}
	w := newWorker(s, maxMemory)
	w.makeSoup(number)
	f, err := w.fate(ctx)
	if err != nil {
		return Sighting{}, err
	}
	seen := Sighting{Generation: f.generation, Settled: f.settled}
	for _, found := range f.findings {
		if found.apgcode == apgcode {
			seen.Places = append(seen.Places, found.places...)
		}
	}
	seen.Soup, err = w.start()
	return seen, err
}

// fate takes the same way as outcome does, but keeps the places.
func (w *worker) fate(ctx context.Context) (fate, error) {
	_, by, ok := w.count(ctx)
	if !ok {
		return w.follow(ctx)
	}
	c, err := w.census(ctx, by)
	return settledFate(c), err
}

package search

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strconv"

	"lifescope/life/rule"
)

// Soups says which soups a search makes.
type Soups struct {
	Rule     rule.Rule
	Symmetry Symmetry
	Root     string // of every seed
}

// RandomRoot returns a root that nobody has searched.
func RandomRoot() string { return "k_" + rand.Text()[:12] }

// Seed returns the whole seed of the soup with this number.
func (s Soups) Seed(number int64) string { return s.Root + strconv.FormatInt(number, 10) }

// Tally is what the soups numbered from First up to, but not including, Next have left. It
// depends on nothing else, such as threads or pauses. To start a search, fill in Soups and First.
type Tally struct {
	Soups
	First int64
	Count int64 // of soups

	// Objects holds linear growth (yl), other growth (zz_) and what fits nothing (PATHOLOGICAL) too. The commonest are first.
	Objects []Row
	// Notable counts whole soups: methuselah_25k settles after 25,000 to 25,999 generations,
	// messless_5h dies after 500 to 599, and megasized_30h leaves 3,000 to 3,099 cells.
	Notable []Row
	// Longest has the ten soups that took longest to settle, with the longest first.
	Longest []Lifespan
	// Exploded is how many soups kept spreading in all directions.
	Exploded int64
}

// Next returns the number of the first soup that has not been counted.
func (t Tally) Next() int64 { return t.First + t.Count }

// Explosive reports that so many soups explode that the rule cannot be searched.
func (t Tally) Explosive() bool { return t.Exploded >= 4 && t.Exploded >= t.Count/5 }

// Row is one sort of object, or of soup.
type Row struct {
	Apgcode string
	Name    string // or ""
	Count   int64
	Samples []int64 // the numbers of the first ten soups that left one
}

// Lifespan is the first generation from which a soup has settled, as a census gives it.
type Lifespan struct{ Soup, Generations int64 }

const mostSamples, mostLongest = 10, 10

// label is an object's or a soup's row, less its figures.
type label struct{ apgcode, name string }

// outcome is what one soup leaves.
type outcome struct {
	objects  []*label // one for each
	notable  []*label
	lifespan int64 // 0 if it did not settle, or is known not to be among the longest
	exploded bool
}

// ledger is a tally that can be added to.
type ledger struct {
	Tally            // without its rows
	objects, notable rows
}

type rows map[string]*Row

func rowsOf(list []Row) rows {
	r := rows{}
	for _, row := range list {
		row.Samples = slices.Clone(row.Samples)
		r[row.Apgcode] = &row
	}
	return r
}

func (r rows) add(labels []*label, soup int64) {
	for _, l := range labels {
		row := r[l.apgcode]
		if row == nil {
			row = &Row{Apgcode: l.apgcode, Name: l.name}
			r[l.apgcode] = row
		}
		row.Count++
		if n := len(row.Samples); n == 0 || n < mostSamples && row.Samples[n-1] != soup {
			row.Samples = append(row.Samples, soup)
		}
	}
}

func (r rows) list() []Row {
	list := make([]Row, 0, len(r))
	for _, row := range r {
		list = append(list, Row{row.Apgcode, row.Name, row.Count, slices.Clone(row.Samples)})
	}
	slices.SortFunc(list, func(a, b Row) int { return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Apgcode, b.Apgcode)) })
	return list
}

func ledgerOf(t Tally) ledger {
	l := ledger{Tally: t, objects: rowsOf(t.Objects), notable: rowsOf(t.Notable)}
	l.Objects, l.Notable, l.Longest = nil, nil, slices.Clone(t.Longest)
	return l
}

func (l *ledger) tally() Tally {
	t := l.Tally
	t.Objects, t.Notable = l.objects.list(), l.notable.list()
	t.Longest = append([]Lifespan{}, l.Longest...)
	return t
}

// add counts the next soup.
func (l *ledger) add(o outcome) {
	soup := l.Next()
	l.Count++
	l.objects.add(o.objects, soup)
	l.notable.add(o.notable, soup)
	if o.exploded {
		l.Exploded++
	}
	if o.lifespan > l.toBeat() {
		at := slices.IndexFunc(l.Longest, func(other Lifespan) bool { return other.Generations < o.lifespan })
		if at < 0 {
			at = len(l.Longest)
		}
		l.Longest = slices.Insert(l.Longest, at, Lifespan{soup, o.lifespan})
		l.Longest = l.Longest[:min(len(l.Longest), mostLongest)]
	}
}

// toBeat returns the lifespan that a soup must pass to be among the longest.
func (l *ledger) toBeat() int64 {
	if len(l.Longest) < mostLongest {
		return 0
	}
	return l.Longest[len(l.Longest)-1].Generations
}

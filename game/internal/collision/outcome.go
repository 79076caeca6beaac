package collision

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
)

// Outcome is one result, and the ways to get it. It tells only what the paste changes: bystanders are left out.
type Outcome struct {
	Key     string // the same for the same result, from one report to the next
	Settled bool
	// Objects are the new ones. They include neither a target nor a paste that survives.
	Objects  []analysis.Tally
	Headings []plane.Cell // in which the new ships leave, as signs
	// TargetSurvives says that the surroundings are all as they would have been, and PasteSurvives that the paste is.
	TargetSurvives, PasteSurvives bool
	// Eaten is what is missing, if the paste survives and leaves nothing else.
	Eaten []analysis.Tally
	// Repeats says that ever more ships are made or eaten, so that their number means nothing.
	Repeats bool
	// Period is not 0 if the paste survives, and repeats as one with all that is around it, as when it closes a glider loop.
	Period  int64
	Picture life.Shape // of the first way
	Ways    []Way      // the nearest first
}

func (o *Outcome) addHeading(heading plane.Cell) {
	if !slices.Contains(o.Headings, heading) {
		o.Headings = append(o.Headings, heading)
		slices.SortFunc(o.Headings, func(a, b plane.Cell) int { return int(3*(a.Y-b.Y) + a.X - b.X) })
	}
}

func (o Outcome) key() string {
	var key strings.Builder
	fmt.Fprint(&key, o.Settled, o.TargetSurvives, o.PasteSurvives, o.Repeats, o.Period)
	if allShips(o.Objects) { // Where a lone ship goes is the whole point of it.
		fmt.Fprint(&key, o.Headings)
	}
	for _, objects := range [][]analysis.Tally{o.Objects, o.Eaten} {
		var sorts []string
		for _, t := range objects {
			sort := t.Apgcode
			if sort == "" {
				sort = fmt.Sprint(t.Kind, t.Period, t.MinPopulation, t.MaxPopulation, t.Heat)
			}
			if !o.Repeats {
				sort += fmt.Sprint("×", len(t.Places))
			}
			sorts = append(sorts, sort)
		}
		slices.Sort(sorts)
		fmt.Fprint(&key, sorts)
	}
	return key.String()
}

// Result is what Nearby has found so far. Nothing in it is changed afterwards.
type Result struct {
	Placements, Tried int
	Approach          int64 // the generations within which a placement had to make contact
	PasteStays        bool  // it is a still life or an oscillator
	// Outcomes has first those in which something survives, and then the simplest.
	Outcomes []Outcome
}

// reportInterval is the most placements that are tried between two reports.
const reportInterval = 64

// findings gathers the outcomes. It reports each new one at once, and new ways now and then.
type findings struct {
	Result
	rows     map[string]int // of the outcomes, by key
	open     map[Way]int    // the rows of unsettled ways, which a later pass replaces
	report   func(Result)   // may be nil
	reported int            // rows
}

func (f *findings) start(placements int, stays bool, approach int64, report func(Result)) {
	*f = findings{Result{Placements: placements, PasteStays: stays, Approach: approach}, map[string]int{}, map[Way]int{}, report, 0}
}

func untimed(w Way) Way {
	w.Time = 0
	return w
}

func (f *findings) add(o Outcome, w Way) {
	if row, again := f.open[untimed(w)]; again {
		f.Outcomes[row].Ways = slices.DeleteFunc(f.Outcomes[row].Ways, func(old Way) bool { return untimed(old) == untimed(w) })
	}
	o.Key = o.key()
	row, known := f.rows[o.Key]
	if !known {
		row = len(f.Outcomes)
		f.rows[o.Key], f.Outcomes = row, append(f.Outcomes, o)
	}
	f.Outcomes[row].Ways = append(f.Outcomes[row].Ways, w)
	if !o.Settled {
		f.open[untimed(w)] = row
	}
}

// ways returns how many are known for an outcome.
func (f *findings) ways(o Outcome) int {
	if row, known := f.rows[o.key()]; known {
		return len(f.Outcomes[row].Ways)
	}
	return 0
}

func (f *findings) tried() {
	f.Tried++
	if f.Tried%reportInterval == 0 || f.Tried == f.Placements || len(f.rows) > f.reported {
		f.tell()
	}
}

func (f *findings) tell() {
	if f.report != nil {
		f.report(f.result())
		f.reported = len(f.rows)
	}
}

func (f *findings) result() Result {
	r := f.Result
	r.Outcomes = nil
	for _, o := range f.Outcomes {
		if len(o.Ways) > 0 {
			o.Ways = slices.Clone(o.Ways)
			r.Outcomes = append(r.Outcomes, o)
		}
	}
	slices.SortStableFunc(r.Outcomes, func(a, b Outcome) int {
		return cmp.Or(trueFirst(a.Settled, b.Settled), trueFirst(a.TargetSurvives || a.PasteSurvives, b.TargetSurvives || b.PasteSurvives),
			trueFirst(a.Period > 0, b.Period > 0), cmp.Compare(a.Period, b.Period),
			trueFirst(a.Repeats, b.Repeats), compareObjects(a.Objects, b.Objects), cmp.Compare(a.Key, b.Key))
	})
	return r
}

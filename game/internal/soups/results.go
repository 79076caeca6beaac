package soups

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lifescope/game/internal/search"
	"lifescope/game/internal/text"
)

// Results is a tally as the window lists it.
type Results struct {
	search.Tally
	Rate float64 // soups a second

	// Finds has the objects, rarest first, and among equally rare ones the latest to be found.
	Finds []Row
	// Whole has the longest-lived soups, and then the notable ones.
	Whole []Row

	byKey map[string]*Row
}

// Row is a sort of object or of soup, or else one long-lived soup, which has no apgcode.
type Row struct {
	search.Row
	Key      string // tells it from the other rows
	Class    string // what its code says of it
	Lifespan int64  // of a long-lived soup

	words string // in lower case, for the filter
}

func resultsOf(s *search.Search) *Results {
	r := &Results{Tally: s.Tally()}
	_, r.Rate = s.Progress()
	for _, l := range r.Longest {
		name := "Soup " + text.Commas(l.Soup)
		row := rowOf(search.Row{Name: name, Count: 1, Samples: []int64{l.Soup}}, "settles at generation "+text.Commas(l.Generations))
		row.Key, row.Lifespan = name, l.Generations
		r.Whole = append(r.Whole, row)
	}
	r.Whole = append(r.Whole, rarestFirst(r.Notable)...)
	r.Finds = rarestFirst(r.Objects)
	r.byKey = make(map[string]*Row, len(r.Finds)+len(r.Whole))
	for _, rows := range [][]Row{r.Finds, r.Whole} {
		for i := range rows {
			r.byKey[rows[i].Key] = &rows[i]
		}
	}
	return r
}

// Latest returns a row of earlier results with its figures as they are in these.
func (r *Results) Latest(row Row) Row { return *cmp.Or(r.byKey[row.Key], &row) }

func rarestFirst(tallied []search.Row) []Row {
	rows := make([]Row, len(tallied))
	for i, row := range tallied {
		rows[i] = rowOf(row, classOf(row.Apgcode))
	}
	slices.SortStableFunc(rows, func(a, b Row) int {
		return cmp.Or(cmp.Compare(a.Count, b.Count), cmp.Compare(b.Samples[0], a.Samples[0]))
	})
	return rows
}

func rowOf(row search.Row, class string) Row {
	return Row{Row: row, Key: row.Apgcode, Class: class, words: strings.ToLower(row.Apgcode + " " + row.Name + " " + class)}
}

// Title is the row's name, or else its apgcode.
func (r Row) Title() string { return cmp.Or(text.Capital(r.Name), r.Apgcode) }

// Matching returns the rows whose name, apgcode or class has every word of a filter.
func Matching(rows []Row, filter string) (matches []Row) {
	words := strings.Fields(strings.ToLower(filter))
	if len(words) == 0 {
		return rows
	}
	for _, row := range rows {
		if !slices.ContainsFunc(words, func(word string) bool { return !row.has(word) }) {
			matches = append(matches, row)
		}
	}
	return matches
}

// has takes a number as a whole word, so that "period 3" finds neither period 30 nor every code with a 3 in it.
func (r Row) has(word string) bool {
	if _, err := strconv.Atoi(word); err == nil {
		word = " " + word + " "
		return strings.Contains(r.words+" ", word) || strings.Contains(strings.ReplaceAll(r.words, ",", "")+" ", word)
	}
	return strings.Contains(r.words, word)
}

// numberAfter returns the number that follows a prefix of a code.
func numberAfter(code, prefix string) (int64, bool) {
	rest, ok := strings.CutPrefix(code, prefix)
	if !ok {
		return 0, false
	}
	n, err := strconv.ParseInt(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))], 10, 32)
	return n, err == nil
}

// classOf puts into words what an apgcode says besides its cells.
func classOf(code string) string {
	for _, class := range []struct {
		prefix, before string
		unit           int64
		after          string
	}{
		{"xs", "still life of ", 1, " cells"}, {"xp", "period ", 1, " oscillator"}, {"xq", "period ", 1, " spaceship"},
		{"yl", "linear growth, period ", 1, ""},
		{"ov_s", "large still life of ", 1, " cells"}, {"ov_p", "large period ", 1, " oscillator"}, {"ov_q", "large period ", 1, " spaceship"},
		{"methuselah_", "lives ", 1000, " or more"}, {"messless_", "dies out after ", 100, " or more"}, {"megasized_", "leaves ", 100, " cells or more"},
	} {
		if n, ok := numberAfter(code, class.prefix); ok {
			return strings.Replace(class.before+text.Commas(n*class.unit)+class.after, "of 1 cells", "of 1 cell", 1)
		}
	}
	if growth, ok := strings.CutPrefix(code, "zz_"); ok {
		return "unsettled: " + strings.ToLower(growth) + " growth"
	}
	return "unsettled: fits no class"
}

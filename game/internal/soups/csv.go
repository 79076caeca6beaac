package soups

import (
	"encoding/csv"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
)

// Export writes the results of the open search, as they are just now, to a CSV file.
func (s *Searcher) Export(path string) {
	o := s.open
	if o == nil {
		return
	}
	s.exports.add(func() func() {
		r := resultsOf(o.search)
		m := text.Message{Text: "Exported the results of " + text.Count(r.Count, "soup") + " to " + filepath.Base(path) + "."}
		if err := store.WriteFile(path, r.writeCSV); err != nil {
			m = text.Failed(err)
		}
		return func() { s.tell(m) }
	})
}

// writeCSV gives each line all that is needed to make its soups again, so that files can be joined and sorted.
func (r *Results) writeCSV(w io.Writer) error {
	lines := [][]string{{"kind", "apgcode", "name", "class", "count", "settled_at", "rule", "symmetry", "soups_searched", "first_seed", "other_seeds"}}
	for i, row := range slices.Concat(r.Finds, r.Whole) {
		kind, name, lifespan := "object", row.Name, ""
		switch {
		case row.Apgcode == "":
			kind, name, lifespan = "longest-lived", "", strconv.FormatInt(row.Lifespan, 10)
		case i >= len(r.Finds):
			kind = "notable"
		}
		var others []string
		for _, number := range row.Samples[1:] {
			others = append(others, r.Seed(number))
		}
		lines = append(lines, []string{
			kind, asText(row.Apgcode), asText(name), row.Class, strconv.FormatInt(row.Count, 10), lifespan,
			asText(r.Rule.String()), string(r.Symmetry), strconv.FormatInt(r.Count, 10), asText(r.Seed(row.Samples[0])), asText(strings.Join(others, " ")),
		})
	}
	return csv.NewWriter(w).WriteAll(lines)
}

// asText keeps a spreadsheet from taking a cell for a formula, a number or a date.
func asText(cell string) string {
	if cell == "" || strings.IndexFunc(cell, unicode.IsLetter) == 0 {
		return cell
	}
	return "'" + cell
}

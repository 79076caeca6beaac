package wording

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"lifescope/game/internal/text"
	"lifescope/life/analysis"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Box gives a rectangle's size and top left cell: "36 x 9 at (0, 0)".
func Box(box plane.Rect) string {
	return fmt.Sprintf("%s x %s at (%d, %d)", text.Commas(box.Width()), text.Commas(box.Height()), box.Min.X, box.Min.Y)
}

// Census gives a headline and a sentence, which may be empty, for a census.
func Census(c analysis.Census) (headline, detail string) {
	at, cells := text.Commas(c.Final.Generation), c.Population()
	switch {
	case c.TooLarge:
		return "Too large to count", "It has " + text.Commas(cells) + " cells at generation " + at + "."
	case c.Adrift:
		return "Steady, but not counted", "Its population repeats, but a census cannot follow a spaceship for long across twisted or shifted edges."
	case !c.Settled:
		return "Does not settle within " + text.Count(c.Searched, "generation"), growth(c.Growth, c.Final.Rule, "It has "+text.Count(cells.Int64(), "cell")+" by then.")
	case cells.Sign() == 0 && c.SettledAt == 0:
		return "Nothing is alive", ""
	case cells.Sign() == 0:
		return "Dies at generation " + at, ""
	}
	detail = text.Count(cells.Int64(), "cell") + " in " + text.Count(analysis.CountObjects(c.Objects), "object")
	if c.SettledAt == 0 {
		return "Already settled", detail
	}
	return "Settles at generation " + at, detail
}

// Title is what a row of a census is called.
func Title(t analysis.Tally) string {
	switch {
	case t.Name != "":
		return t.Name
	case t.Apgcode != "":
		return t.Apgcode
	}
	return "object of " + population(t.Identity)
}

// ActiveCells returns the cells that are part of no object.
func ActiveCells(in analysis.Inventory) (cells int64) {
	for _, r := range in.Active {
		cells += r.Population
	}
	return cells
}

// Inventory gives a headline and a sentence for the census of one generation.
func Inventory(in analysis.Inventory) (headline, detail string) {
	headline, active := "At generation "+text.Commas(in.Generation), ActiveCells(in)
	counted := text.Count(in.Population-active, "cell") + " in " + text.Count(analysis.CountObjects(in.Objects), "object")
	switch {
	case in.Population == 0:
		return headline, "nothing is alive"
	case active == 0:
		return headline, counted
	case active == in.Population:
		return headline, text.Count(active, "cell") + ", still active"
	}
	return headline, counted + ", and " + text.Commas(active) + " still active"
}

// CensusReport sets a census as plain text.
func CensusReport(c analysis.Census) string {
	return Report(Census(c)) + tallyTable(c.Objects, c.Final.Rule)
}

// InventoryReport sets the census of one generation as plain text.
func InventoryReport(in analysis.Inventory, r rule.Rule) string {
	const mostRegions = 20
	var out strings.Builder
	headline, detail := Inventory(in)
	out.WriteString(Report(headline, text.Capital(detail)) + tallyTable(in.Objects, r))
	if len(in.Active) == 0 {
		return out.String()
	}
	fmt.Fprintf(&out, "Active, or of a period over %d: %s\n", in.MaxPeriod, text.Count(len(in.Active), "region"))
	width := len(text.Count(in.Active[0].Population, "cell"))
	for _, region := range in.Active[:min(len(in.Active), mostRegions)] {
		fmt.Fprintf(&out, "  %*s in %s\n", width, text.Count(region.Population, "cell"), Box(region.Box))
	}
	if more := len(in.Active) - mostRegions; more > 0 {
		fmt.Fprintf(&out, "  and %s more\n", text.Commas(more))
	}
	return out.String()
}

func tallyTable(objects []analysis.Tally, r rule.Rule) string {
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, t := range objects {
		code := t.Apgcode
		if code == "" && (r.States() > 2 || r.Joined() && !r.Wraps()) {
			code = Title(t) // Rows would otherwise look alike.
		}
		width := len(text.Commas(len(objects[0].Places)))
		fmt.Fprintf(table, "  %*s\t%s\t%s\t%s\n", width, text.Commas(len(t.Places)), cmp.Or(t.Name, "-"), Class(t.Identity), code)
	}
	table.Flush()
	return out.String()
}

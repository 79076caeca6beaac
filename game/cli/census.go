package cli

import (
	"fmt"
	"io"
	"math/big"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"lifescope/game/internal/text"
	"lifescope/game/internal/view/wording"
	"lifescope/life"
	"lifescope/life/analysis"
)

func censusCommand() *cobra.Command {
	return study[analysis.Census]{"taking a census", analysis.TakeCensus, writeCensus, censusText, censusLine}.attachTo(&cobra.Command{
		Use:   "census FILE...",
		Short: "Run a pattern until it settles, and count its objects",
		Long: `Run a pattern until only still lifes, oscillators and escaping spaceships are
left, give the exact generation, and count the objects. A pattern that has not
settled within the limit, such as a gun, is reported so, with exit code 0.
Several files are counted in parallel, and get a line each.`,
		Example: `  lifescope census r-pentomino
  lifescope census acorn --json
  lifescope census soup.rle --max-gens 1e6
  lifescope census soups/*.rle --json`,
	})
}

func censusText(_ life.Snapshot, c analysis.Census) string {
	var out strings.Builder
	out.WriteString(wording.Report(wording.Census(c)))
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, t := range c.Objects {
		name := t.Name
		if name == "" {
			name = "-"
		}
		code := t.Apgcode
		if code == "" && (c.Final.Rule.States() > 2 || c.Final.Rule.Joined() && !c.Final.Rule.Wraps()) {
			code = wording.Title(t) // Rows would otherwise look alike.
		}
		width := len(text.Commas(len(c.Objects[0].Places)))
		fmt.Fprintf(table, "  %*s\t%s\t%s\t%s\n", width, text.Commas(len(t.Places)), name, wording.Class(t.Identity), code)
	}
	table.Flush()
	return out.String()
}

func censusLine(_ life.Snapshot, c analysis.Census) string {
	headline, detail := wording.Census(c)
	switch {
	case len(c.Objects) > 0:
		return headline + ", " + detail + ": " + wording.Products(c.Objects)
	case detail != "":
		return headline + ". " + detail
	}
	return headline
}

type censusJSON struct {
	SettledAt  *int64      `json:"settled_at"`
	Population *big.Int    `json:"population"`
	Objects    []tallyJSON `json:"objects"`
	Searched   *int64      `json:"searched,omitzero"`
	Growth     growthJSON  `json:"growth,omitzero"`
	TooLarge   bool        `json:"too_large,omitzero"`
	Adrift     bool        `json:"adrift,omitzero"`
	File       string      `json:"file"`
}

type tallyJSON struct {
	Apgcode *string `json:"apgcode"`
	Name    *string `json:"name"`
	Count   int     `json:"count"`
	Kind    string  `json:"kind"`
	Period  int64   `json:"period"`
}

func writeCensus(w io.Writer, file string, _ life.Snapshot, c analysis.Census) error {
	out := censusJSON{Population: c.Population(), Objects: talliesJSON(c.Objects), Growth: growthJSON(c.Growth), TooLarge: c.TooLarge, Adrift: c.Adrift, File: file}
	if c.Settled {
		out.SettledAt = &c.Final.Generation
	} else {
		out.Searched = &c.Searched
	}
	return writeJSON(w, out)
}

func talliesJSON(objects []analysis.Tally) []tallyJSON {
	tallies := []tallyJSON{}
	for _, t := range objects {
		tallies = append(tallies, tallyJSON{orNull(t.Apgcode), orNull(t.Name), len(t.Places), t.Kind.String(), t.Period})
	}
	return tallies
}

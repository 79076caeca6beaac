package cli

import (
	"io"
	"math/big"

	"github.com/spf13/cobra"

	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/life/analysis"
)

func censusCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "census FILE...",
		Short: "Run a pattern until it settles, and count its objects",
		Long: `Run a pattern until only still lifes, oscillators and escaping spaceships are
left, give the exact generation, and count the objects. A pattern that has not
settled within the limit, such as a gun, is reported so, with exit code 0.
With --now, count the objects that it has at its own generation, and list what
is still active. Several files are counted in parallel, and get a line each.`,
		Example: `  lifescope census r-pentomino
  lifescope census acorn --json
  lifescope census soup.rle --max-gens 1e6
  lifescope census gun.rle --now
  lifescope census soups/*.rle --json`,
	}
	flags := addStudyFlags(cmd)
	now := cmd.Flags().Bool("now", false, "count what is there at this generation, without running it until it settles")
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		switch {
		case !*now:
			return study[analysis.Census]{"taking a census", analysis.TakeCensus, writeCensus, censusText, censusLine}.run(cmd, files, *flags)
		case cmd.Flags().Changed("max-gens"):
			return usagef("--now counts one generation, and takes no --max-gens")
		}
		return study[analysis.Inventory]{"counting", analysis.TakeInventory, writeInventory, inventoryText, inventoryLine}.run(cmd, files, *flags)
	}
	return cmd
}

func censusText(_ life.Snapshot, c analysis.Census) string { return wording.CensusReport(c) }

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

func writeCensus(w io.Writer, file string, _ life.Snapshot, c analysis.Census) error {
	out := censusJSON{Population: c.Population(), Objects: talliesJSON(c.Objects), Growth: growthJSON(c.Growth), TooLarge: c.TooLarge, Adrift: c.Adrift, File: file}
	if c.Settled {
		out.SettledAt = &c.Final.Generation
	} else {
		out.Searched = &c.Searched
	}
	return writeJSON(w, out)
}

func inventoryText(s life.Snapshot, in analysis.Inventory) string {
	return wording.InventoryReport(in, s.Rule)
}

func inventoryLine(_ life.Snapshot, in analysis.Inventory) string {
	headline, detail := wording.Inventory(in)
	if len(in.Objects) == 0 {
		return headline + ", " + detail
	}
	return headline + ", " + detail + ": " + wording.Products(in.Objects)
}

// inventoryJSON has the keys that a census always has. Nothing was run, so settled_at is null.
type inventoryJSON struct {
	SettledAt  *int64       `json:"settled_at"`
	Generation int64        `json:"generation"`
	Population int64        `json:"population"`
	Objects    []tallyJSON  `json:"objects"`
	Active     []regionJSON `json:"active"`
	MaxPeriod  int64        `json:"max_period,omitzero"`
	File       string       `json:"file"`
}

type regionJSON struct {
	boundsJSON
	Population int64 `json:"population"`
}

func writeInventory(w io.Writer, file string, _ life.Snapshot, in analysis.Inventory) error {
	out := inventoryJSON{Generation: in.Generation, Population: in.Population, Objects: talliesJSON(in.Objects), Active: []regionJSON{}, File: file}
	for _, r := range in.Active {
		out.Active = append(out.Active, regionJSON{boundsOf(r.Box), r.Population})
	}
	if len(in.Active) > 0 {
		out.MaxPeriod = in.MaxPeriod
	}
	return writeJSON(w, out)
}

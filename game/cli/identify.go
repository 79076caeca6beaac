package cli

import (
	"fmt"
	"io"
	"math/big"
	"strings"

	"github.com/spf13/cobra"

	"lifescope/game/internal/text"
	"lifescope/game/internal/view/wording"
	"lifescope/life"
	"lifescope/life/analysis"
)

func identifyCommand() *cobra.Command {
	return study[analysis.Identity]{"identifying", analysis.Identify, writeIdentity, identityText, identityLine}.attachTo(&cobra.Command{
		Use:   "identify FILE...",
		Short: "Say whether a pattern is a still life, an oscillator or a spaceship",
		Long: `Run a pattern until it repeats or dies, and give its period, speed, population,
heat, apgcode and common name. A pattern that does neither within the limit is
"unknown", which is an answer and not a failure.
Several files are identified in parallel, and get a line each.`,
		Example: `  lifescope identify pulsar
  lifescope identify xq4_153 --json
  lifescope identify big-oscillator.rle --max-gens 1e6
  lifescope identify collection/*.rle`,
	})
}

func identityText(s life.Snapshot, id analysis.Identity) string {
	text := heading(wording.Identity(id, s.Generation))
	for _, fact := range wording.Facts(id) {
		text += fmt.Sprintf("  %-13s %s\n", fact.Label, fact.Value)
	}
	return text
}

func identityLine(s life.Snapshot, id analysis.Identity) string {
	line, _ := wording.Identity(id, s.Generation)
	if id.Name != "" {
		line += ", " + wording.Class(id)
	}
	if id.Period > 0 && id.Start > 0 {
		line += " from generation " + text.Commas(uint64(s.Generation)+uint64(id.Start))
	}
	return strings.TrimSuffix(line+", "+id.Apgcode, ", ")
}

// identityJSON always has its first six keys; they are null where they do not apply.
type identityJSON struct {
	Kind          string     `json:"kind"`
	Period        *int64     `json:"period"`
	DX            int64      `json:"dx"`
	DY            int64      `json:"dy"`
	Apgcode       *string    `json:"apgcode"`
	Name          *string    `json:"name"`
	Speed         string     `json:"speed,omitzero"`
	Heat          float64    `json:"heat,omitzero"`
	MinPopulation *big.Int   `json:"min_population"`
	MaxPopulation *big.Int   `json:"max_population"`
	RepeatsFrom   *uint64    `json:"repeats_from,omitzero"`
	DiesAt        *uint64    `json:"dies_at,omitzero"`
	Searched      *int64     `json:"searched,omitzero"`
	Growth        growthJSON `json:"growth,omitzero"`
	File          string     `json:"file"`
}

func writeIdentity(w io.Writer, file string, s life.Snapshot, id analysis.Identity) error {
	out := identityJSON{
		Kind: id.Kind.String(), Period: orNull(id.Period), DX: id.Displacement.X, DY: id.Displacement.Y,
		Apgcode: orNull(id.Apgcode), Name: orNull(id.Name), Speed: id.Speed(), Heat: id.Heat,
		Growth: growthJSON(id.Growth), File: file,
	}
	out.MinPopulation, out.MaxPopulation = id.Populations()
	start := uint64(s.Generation) + uint64(id.Start) // which may lie past the last generation
	switch id.Kind {
	case analysis.Unknown:
		out.Searched = &id.Searched
	case analysis.Dies:
		out.DiesAt = &start
	default:
		out.RepeatsFrom = &start
	}
	return writeJSON(w, out)
}

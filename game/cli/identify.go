package cli

import (
	"io"
	"math/big"
	"strings"

	"github.com/spf13/cobra"

	"lifescope/game/internal/text"
	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/life/analysis"
)

func identifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "identify FILE...",
		Short: "Say whether a pattern is a still life, an oscillator, a spaceship, a gun or a puffer",
		Long: `Run a pattern until it repeats or dies, and give its period, speed, population,
heat, apgcode, common name, mod, volatility, symmetry and range of rules. A
pattern that does neither within the limit is "unknown", which is an answer and
not a failure. Of a gun, a puffer or a rake it then gives the period and what it
emits, and of a methuselah the lifespan.
Several files are identified in parallel, and get a line each.`,
		Example: `  lifescope identify pulsar
  lifescope identify xq4_153 --json
  lifescope identify big-oscillator.rle --max-gens 1e6
  lifescope identify collection/*.rle`,
	}
	flags := addStudyFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		return study[analysis.Description]{"identifying", analysis.Describe, writeIdentity, identityText, identityLine}.run(cmd, files, *flags)
	}
	return cmd
}

// identityText begins with what Identify alone says, since scripts may read those lines.
func identityText(s life.Snapshot, d analysis.Description) string {
	headline, detail := wording.Identity(d.Identity, s)
	return wording.Report(headline, detail, wording.Facts(d.Identity), wording.Details(d))
}

func identityLine(s life.Snapshot, d analysis.Description) string {
	id := d.Identity
	line, detail := wording.Description(d, s)
	if d.Source != nil || d.Remains != nil || d.Growth.Cells > 0 {
		return line + ". " + detail
	}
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
	Kind          string           `json:"kind"`
	Period        *int64           `json:"period"`
	DX            int64            `json:"dx"`
	DY            int64            `json:"dy"`
	Apgcode       *string          `json:"apgcode"`
	Name          *string          `json:"name"`
	Speed         string           `json:"speed,omitzero"`
	Heat          float64          `json:"heat,omitzero"`
	MinPopulation *big.Int         `json:"min_population"`
	MaxPopulation *big.Int         `json:"max_population"`
	RepeatsFrom   *uint64          `json:"repeats_from,omitzero"`
	DiesAt        *uint64          `json:"dies_at,omitzero"`
	Searched      *int64           `json:"searched,omitzero"`
	Growth        sourceGrowthJSON `json:"growth,omitzero"`

	Mod         int64    `json:"mod,omitzero"`
	Symmetry    string   `json:"symmetry,omitzero"`
	BoundingBox sizeJSON `json:"bounding_box,omitzero"`
	*rotorJSON
	MinRule         string      `json:"min_rule,omitzero"`
	MaxRule         string      `json:"max_rule,omitzero"`
	Lifespan        int64       `json:"lifespan,omitzero"`
	FinalPopulation *big.Int    `json:"final_population,omitzero"`
	Objects         []tallyJSON `json:"objects,omitzero"`
	File            string      `json:"file"`
}

type sizeJSON struct {
	Width  int64 `json:"width"`
	Height int64 `json:"height"`
}

type rotorJSON struct {
	Rotor            int64            `json:"rotor"`
	Stator           int64            `json:"stator"`
	Volatility       float64          `json:"volatility"`
	StrictVolatility float64          `json:"strict_volatility"`
	CellPeriods      []cellPeriodJSON `json:"cell_periods"`
}

type cellPeriodJSON struct {
	Period int64 `json:"period"`
	Cells  int64 `json:"cells"`
}

type sourceGrowthJSON struct {
	growthJSON
	*sourceJSON
}

type sourceJSON struct {
	Kind       string      `json:"kind"`
	FullPeriod int64       `json:"full_period"`
	DX         int64       `json:"dx"`
	DY         int64       `json:"dy"`
	Speed      string      `json:"speed,omitzero"`
	Emits      []tallyJSON `json:"emits"`
}

func (out *identityJSON) addDetails(d analysis.Description) {
	out.Mod, out.Symmetry, out.BoundingBox = d.Mod, d.Symmetry, sizeJSON{d.Width, d.Height}
	out.MinRule, out.MaxRule, out.Lifespan = d.MinRule, d.MaxRule, d.Lifespan
	if d.Cells != nil {
		out.rotorJSON = &rotorJSON{d.Rotor(), d.Stator(), d.Volatility(), d.StrictVolatility(), nil}
		for _, c := range d.Cells {
			out.CellPeriods = append(out.CellPeriods, cellPeriodJSON{c.Period, c.Shape.Count()})
		}
	}
	if s := d.Source; s != nil {
		out.Growth.sourceJSON = &sourceJSON{s.Kind.String(), s.Period, s.Displacement.X, s.Displacement.Y, s.Speed(), talliesJSON(s.Emits)}
	}
	if d.Remains != nil {
		out.FinalPopulation, out.Objects = d.Remains.Population(), talliesJSON(d.Remains.Objects)
	}
}

func writeIdentity(w io.Writer, file string, s life.Snapshot, d analysis.Description) error {
	id := d.Identity
	out := identityJSON{
		Kind: id.Kind.String(), Period: orNull(id.Period), DX: id.Displacement.X, DY: id.Displacement.Y,
		Apgcode: orNull(id.Apgcode), Name: orNull(id.Name), Speed: id.Speed(), Heat: id.Heat,
		Growth: sourceGrowthJSON{growthJSON: growthJSON(id.Growth)}, File: file,
	}
	out.addDetails(d)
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

package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/life/analysis"

	"lifescope/life/rule"
)

// study is what identify and census share: their flags, and their course from
// FILE to a result of type R.
type study[R any] struct {
	label     string
	examine   func(context.Context, life.Snapshot, analysis.Options) (R, error)
	printJSON func(*cobra.Command, life.Snapshot, R) error
	text      func(life.Snapshot, R) string
}

func (s study[R]) attachTo(cmd *cobra.Command) *cobra.Command {
	var (
		options  analysis.Options
		override *rule.Rule
		asJSON   bool
	)
	cmd.Args, cmd.ValidArgsFunction = oneFile, completeFile
	cmd.Flags().Var(generationsFlag(&options.MaxGenerations), "max-gens", "give up after this many generations (default: as many as take some seconds)")
	cmd.Flags().Var(ruleFlag(&override), "rule", "use this rule instead of the file's")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("max-gens") && options.MaxGenerations == 0 {
			return usagef("--max-gens must be at least 1")
		}
		p, err := load(cmd, args[0], override)
		if err != nil {
			return err
		}
		bar := startProgress(cmd, s.label)
		options.Progress = bar.Update
		result, err := s.examine(cmd.Context(), p.Snapshot, options)
		bar.Stop()
		switch {
		case err != nil:
			return err
		case asJSON:
			return s.printJSON(cmd, p.Snapshot, result)
		}
		_, err = io.WriteString(cmd.OutOrStdout(), s.text(p.Snapshot, result))
		return err
	}
	return cmd
}

func identifyCommand() *cobra.Command {
	return study[analysis.Identity]{"identifying", analysis.Identify, printIdentity, identityText}.attachTo(&cobra.Command{
		Use:   "identify FILE",
		Short: "Say whether a pattern is a still life, an oscillator or a spaceship",
		Long: `Run a pattern until it repeats or dies, and give its period, speed, population,
heat, apgcode and common name. A pattern that does neither within the limit is
"unknown", which is an answer and not a failure.`,
		Example: `  lifescope identify pulsar
  lifescope identify xq4_153 --json
  lifescope identify big-oscillator.rle --max-gens 1e6`,
	})
}

func heading(headline, detail string) string {
	return strings.TrimSuffix(headline+"\n"+detail, "\n") + "\n"
}

func identityText(s life.Snapshot, id analysis.Identity) string {
	text := heading(wording.Identity(id, s.Generation))
	for _, fact := range wording.Facts(id) {
		text += fmt.Sprintf("  %-13s %s\n", fact.Label, fact.Value)
	}
	return text
}

type growthJSON struct {
	Cells  int64 `json:"cells"`
	Period int64 `json:"period"`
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
	MinPopulation int64      `json:"min_population"`
	MaxPopulation int64      `json:"max_population"`
	RepeatsFrom   *int64     `json:"repeats_from,omitzero"`
	DiesAt        *int64     `json:"dies_at,omitzero"`
	Searched      *int64     `json:"searched,omitzero"`
	Growth        growthJSON `json:"growth,omitzero"`
}

func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func printIdentity(cmd *cobra.Command, s life.Snapshot, id analysis.Identity) error {
	out := identityJSON{
		Kind: id.Kind.String(), Period: orNull(id.Period), DX: id.Displacement.X, DY: id.Displacement.Y,
		Apgcode: orNull(id.Apgcode), Name: orNull(id.Name), Speed: id.Speed(), Heat: id.Heat,
		MinPopulation: id.MinPopulation, MaxPopulation: id.MaxPopulation, Growth: growthJSON(id.Growth),
	}
	switch id.Kind {
	case analysis.Unknown:
		out.Searched = &id.Searched
	case analysis.Dies:
		out.DiesAt = new(s.Generation + id.Start)
	default:
		out.RepeatsFrom = new(s.Generation + id.Start)
	}
	return printJSON(cmd, out)
}

package cli

import (
	"context"
	"io"
	"strings"

	"github.com/spf13/cobra"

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
		options.Progress, options.MaxMemory = bar.Update, maxMemory(cmd)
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

func heading(headline, detail string) string {
	return strings.TrimSuffix(headline+"\n"+detail, "\n") + "\n"
}

type growthJSON struct {
	Cells  int64 `json:"cells"`
	Period int64 `json:"period"`
}

func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

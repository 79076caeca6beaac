package cli

import (
	"github.com/spf13/cobra"

	"lifescope/life"
)

// advance runs a pattern, with a progress bar. After an error it returns the last whole generation.
func advance(cmd *cobra.Command, from life.Snapshot, generations int64, options ...life.Option) (life.Snapshot, error) {
	if generations == 0 {
		return from, nil
	}
	bar := startProgress(cmd, "running")
	defer bar.Stop()
	report := func(generation int64) { bar.Update(generation-from.Generation, generations) }
	report(from.Generation)
	organism := life.NewOrganism(append(options, life.WithRule(from.Rule), life.WithProgress(report))...)
	if err := organism.Restore(from); err != nil {
		return from, err
	}
	err := organism.Advance(cmd.Context(), generations)
	return organism.Snapshot(), err
}

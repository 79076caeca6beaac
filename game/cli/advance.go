package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"lifescope/life"
)

// advance runs a pattern in place, so that its first generation need not be kept,
// with a progress bar. At the memory limit it leaves the last whole generation.
func advance(cmd *cobra.Command, s *life.Snapshot, generations int64, options ...life.Option) error {
	if generations == 0 {
		return nil
	}
	bar := startProgress(cmd, "running")
	defer bar.Stop()
	first := s.Generation
	report := func(generation int64) { bar.Update(generation-first, generations) }
	report(first)
	organism := life.NewOrganism(append(options, life.WithRule(s.Rule), life.WithProgress(report), life.WithMaxMemory(maxMemory(cmd)))...)
	if err := organism.Restore(*s); err != nil {
		return err
	}
	s.Shape = life.Shape{}
	err := organism.Advance(cmd.Context(), generations)
	if err == nil || errors.Is(err, life.ErrMemoryLimit) {
		*s = organism.Snapshot()
	}
	return err
}

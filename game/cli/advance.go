package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"lifescope/life"
)

// advance runs a pattern in place, so that its first generation need not be kept,
// with a progress bar. After an error the cells are gone, unless rescue
// asks to keep the last whole generation at the memory limit.
func advance(cmd *cobra.Command, s *life.Snapshot, generations int64, rescue bool, options ...life.Option) error {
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
	if err == nil {
		*s, err = organism.SnapshotContext(cmd.Context())
	}
	if rescue && errors.Is(err, life.ErrMemoryLimit) {
		*s = organism.Snapshot()
	}
	return err
}

package cli

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"lifescope/game/internal/system/store"
	"lifescope/life/pattern"
)

// destination is where the pattern goes; with no path it goes nowhere.
type destination struct {
	path    string
	format  pattern.Format
	gzipped bool
}

// outputFlags are -o and, where a command has it, --format.
type outputFlags struct {
	output string
	format pattern.Format
}

// destination finds the mistakes in -o before any long work.
func (f outputFlags) destination(cmd *cobra.Command) (destination, error) {
	out := destination{path: f.output, format: f.format}
	formatGiven := cmd.Flags().Changed("format")
	switch {
	case out.path == "" && cmd.Flags().Changed("output"):
		return out, usagef("-o needs a file's name, or - for standard output")
	case out.path == "" && formatGiven:
		out.path = standardStream
	}
	if out.path == "" || out.path == standardStream {
		return out, nil
	}
	format, gzipped, err := pattern.FormatOf(out.path)
	out.gzipped = gzipped
	switch {
	case formatGiven:
	case err == nil:
		out.format = format
	case cmd.Flags().Lookup("format") != nil:
		return out, usagef("%w, or give --format", err)
	default:
		return out, usageError{err}
	}
	return out, checkFolder(out.path)
}

func checkFolder(path string) error {
	if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("cannot write %s: the folder does not exist", path)
	}
	return nil
}

func (d destination) write(cmd *cobra.Command, p pattern.Pattern, memory int64) error {
	if d.path == "" {
		return nil
	}
	warnings, err := pattern.Check(p, d.format)
	if err != nil {
		return err
	}
	warn(cmd, warnings)
	bar := startProgress(cmd, "writing")
	defer bar.Stop()
	if d.path == standardStream && isTerminal(cmd.OutOrStdout()) {
		bar.Stop()
	}
	return writeOutput(cmd, d.path, func(w io.Writer) error {
		_, err := pattern.Write(cmd.Context(), w, p, pattern.WriteOptions{Format: d.format, Gzip: d.gzipped, Progress: bar.Update, MaxMemory: memory})
		return err
	})
}

// rescue saves the last whole generation of a run that met the memory limit. The run still fails.
func (d destination) rescue(cmd *cobra.Command, p pattern.Pattern, stopped error) error {
	if d.path == "" {
		return stopped
	}
	// Macrocell needs more for chaos than its cells take. Passing the limit for a moment is better than losing the run.
	if err := d.write(cmd, p, math.MaxInt64); err != nil {
		return fmt.Errorf("%w; nothing was saved: %w", stopped, err)
	}
	return fmt.Errorf("%w; the output holds generation %d", stopped, p.Generation)
}

// writeOutput writes to standard output, or to a file whole or not at all.
func writeOutput(cmd *cobra.Command, path string, write func(io.Writer) error) error {
	if path == standardStream {
		return write(cmd.OutOrStdout())
	}
	return store.WriteFileContext(cmd.Context(), path, write)
}

package cli

import (
	"errors"
	"fmt"
	"io"
	"math/big"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"lifescope/game/internal/amount"
	"lifescope/game/internal/heap"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

type runFlags struct {
	generations int64
	rule        *rule.Rule
	output      string
	format      pattern.Format
	engine      life.Engine
	threads     int
	maxMemory   int64
	json        bool
}

func runCommand() *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   "run FILE",
		Short: "Advance a pattern, report on it, and save or convert it",
		Long: `Advances a pattern by --gens generations and prints its generation, population,
rule and bounds. With -o it also writes the pattern; with no --gens it only converts.

` + fileHelp,
		Example: `  lifescope run r-pentomino --gens 1103
  lifescope run gosper-glider-gun --gens 2^30 --json
  lifescope run acorn --gens 1e6 -o acorn.mc.gz
  lifescope run xq4_153 --rule B3/S23:T8,8 --gens 32 -o -
  echo 'bo$2bo$3o!' | lifescope run - --format cells`,
		Args:              oneFile,
		ValidArgsFunction: completeFile,
		RunE:              func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var(generationsFlag(&f.generations), "gens", "generations to advance: 1000, 1e6 or 2^30 (default 0)")
	flags.Var(ruleFlag(&f.rule), "rule", "replace the file's rule: B36/S23, HighLife, B3/S23:T64,64")
	flags.StringVarP(&f.output, "output", "o", "", "write the pattern to `OUT` (.rle, .cells, .lif or .mc, each also .gz), or - for standard output")
	flags.Var(&parsedFlag[pattern.Format]{value: &f.format, placeholder: "FORMAT", parse: pattern.ParseFormat},
		"format", "rle, cells, life105, life106 or mc, whatever OUT's name; alone it implies -o -")
	flags.Var(&parsedFlag[life.Engine]{value: &f.engine, placeholder: "ENGINE", parse: parseEngine, text: life.Auto.String()},
		"engine", "auto, tiles or hashlife; the result is the same")
	flags.IntVar(&f.threads, "threads", 0, "use at most `N` cores (default all)")
	flags.Var(&parsedFlag[int64]{value: &f.maxMemory, placeholder: "SIZE", parse: parseMemoryLimit},
		"max-memory", "memory limit: 512MiB, 4GB (default half of the machine's)")
	flags.BoolVar(&f.json, "json", false, "report as one line of JSON")
	completeWords(cmd, "format", "rle", "cells", "life105", "life106", "mc")
	completeWords(cmd, "engine", "auto", "tiles", "hashlife")
	for _, flag := range []string{"gens", "threads", "max-memory"} {
		completeWords(cmd, flag)
	}
	_ = cmd.RegisterFlagCompletionFunc("rule", completeRule)
	return cmd
}

func parseEngine(name string) (life.Engine, error) {
	for _, engine := range []life.Engine{life.Auto, life.Tiles, life.HashLife} {
		if strings.EqualFold(name, engine.String()) {
			return engine, nil
		}
	}
	return life.Auto, fmt.Errorf("%q is not an engine: choose auto, tiles or hashlife", name)
}

func parseMemoryLimit(text string) (int64, error) {
	const least = 1 << 20
	size, err := amount.ParseBytes(text)
	if err == nil && size < least {
		err = fmt.Errorf("%s is too little: give at least %s, with a unit as in 512MiB", amount.Bytes(size), amount.Bytes(least))
	}
	return size, err
}

func completeRule(*cobra.Command, []string, string) (rules []string, _ cobra.ShellCompDirective) {
	for _, preset := range rule.Presets() {
		rules = append(rules, cobra.CompletionWithDesc(preset.Rule.String(), preset.Name))
	}
	return rules, cobra.ShellCompDirectiveNoFileComp
}

func (f *runFlags) run(cmd *cobra.Command, file string) error {
	if cmd.Flags().Changed("threads") && f.threads < 1 {
		return usagef("--threads must be 1 or more")
	}
	out, err := f.destination(cmd)
	if err != nil {
		return err
	}
	options, restore := f.limitResources()
	defer restore()
	p, err := load(cmd, file, f.rule)
	if err != nil {
		return err
	}
	p.Snapshot, err = advance(cmd, p.Snapshot, f.generations, options...)
	if errors.Is(err, life.ErrMemoryLimit) {
		return out.rescue(cmd, p, err)
	}
	if err != nil {
		return err
	}
	if err := out.write(cmd, p); err != nil {
		return err
	}
	switch {
	case out.path != standardStream:
		return report(cmd.OutOrStdout(), p.Snapshot, f.json)
	case f.json:
		return report(cmd.ErrOrStderr(), p.Snapshot, f.json)
	}
	return nil
}

// limitResources applies --threads and --max-memory to the engine and to the rest of the process.
func (f *runFlags) limitResources() (options []life.Option, restore func()) {
	options = []life.Option{life.WithEngine(f.engine)}
	cores := runtime.GOMAXPROCS(0)
	if f.threads > 0 {
		options = append(options, life.WithThreads(f.threads))
		runtime.GOMAXPROCS(min(f.threads, cores))
	}
	limit := f.maxMemory
	if limit == 0 {
		limit = life.DefaultMaxMemory()
	}
	const programHeap = 16 << 20
	unlimit := heap.Limit(limit, programHeap)
	// Nearly all that a run allocates stays live, so frequent collections would find little.
	previousPercent := debug.SetGCPercent(400)
	return append(options, life.WithMaxMemory(limit)), func() {
		unlimit()
		debug.SetGCPercent(previousPercent)
		runtime.GOMAXPROCS(cores)
	}
}

// destination is where the pattern goes; with no path it goes nowhere.
type destination struct {
	path    string
	format  pattern.Format
	gzipped bool
}

// destination finds the mistakes in -o before any long work.
func (f *runFlags) destination(cmd *cobra.Command) (destination, error) {
	out, formatGiven := destination{path: f.output, format: f.format}, cmd.Flags().Changed("format")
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
	if out.gzipped = gzipped; !formatGiven {
		if out.format = format; err != nil {
			return out, usagef("%w, or give --format", err)
		}
	}
	if _, err := os.Stat(filepath.Dir(out.path)); errors.Is(err, os.ErrNotExist) {
		return out, fmt.Errorf("cannot write %s: the folder does not exist", out.path)
	}
	return out, nil
}

func (d destination) write(cmd *cobra.Command, p pattern.Pattern) error {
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
		_, err := pattern.Write(cmd.Context(), w, p, pattern.WriteOptions{Format: d.format, Gzip: d.gzipped, Progress: bar.Update})
		return err
	})
}

// rescue saves the last whole generation of a run that met the memory limit. The run still fails.
func (d destination) rescue(cmd *cobra.Command, p pattern.Pattern, cause error) error {
	stopped := fmt.Errorf("%w (--max-memory raises it)", cause)
	if d.path == "" {
		return stopped
	}
	if err := d.write(cmd, p); err != nil {
		return fmt.Errorf("%w; nothing was saved: %w", stopped, err)
	}
	return fmt.Errorf("%w; the output holds generation %d", stopped, p.Generation)
}

type runReport struct {
	Generation int64         `json:"generation"`
	Population *big.Int      `json:"population"`
	Rule       string        `json:"rule"`
	Bounds     *boundsReport `json:"bounds"`
}

type boundsReport struct {
	X      int64  `json:"x"`
	Y      int64  `json:"y"`
	Width  uint64 `json:"width"`
	Height uint64 `json:"height"`
}

func report(w io.Writer, s life.Snapshot, asJSON bool) error {
	r, bounds := runReport{Generation: s.Generation, Population: s.Population(), Rule: s.Rule.String()}, "none"
	if b := s.Bounds(); !b.Empty() {
		r.Bounds = &boundsReport{b.Min.X, b.Min.Y, b.Width(), b.Height()}
		bounds = fmt.Sprintf("%s x %s at (%d, %d)", amount.Commas(b.Width()), amount.Commas(b.Height()), b.Min.X, b.Min.Y)
	}
	if asJSON {
		return writeJSON(w, r)
	}
	if name := s.Rule.Name(); name != "" {
		r.Rule += " (" + name + ")"
	}
	_, err := fmt.Fprintf(w, "generation  %s\npopulation  %s\nrule        %s\nbounds      %s\n",
		amount.Commas(r.Generation), amount.Commas(r.Population), r.Rule, bounds)
	return err
}

package cli

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

type runFlags struct {
	outputFlags
	generations int64
	rule        *rule.Rule
	engine      life.Engine
	threads     int
	json        bool
}

func runCommand() *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   "run FILE",
		Short: "Advance a pattern, report on it, and save or convert it",
		Long: `Advance a pattern by --gens generations and print its generation, population,
rule and bounds. With -o it also writes the pattern; with no --gens it only converts.

` + fileHelp,
		Example: `  lifescope run r-pentomino --gens 1103
  lifescope run gosper-glider-gun --gens 2^30 --json
  lifescope run acorn --gens 1e6 -o acorn.mc.gz
  lifescope run xq4_153 --rule B3/S23:T8,8 --gens 32 -o -
  lifescope run r-pentomino --rule LifeHistory --marks --gens 100 -o trail.rle
  echo 'bo$2bo$3o!' | lifescope run - --format cells`,
		Args:              oneFile,
		ValidArgsFunction: completeFile,
		RunE:              func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var(generationsFlag(&f.generations), "gens", "generations to advance: 1000, 1e6 or 2^30 (default 0)")
	flags.Var(ruleFlag(&f.rule), "rule", "replace the file's rule: B36/S23, HighLife, 345/2/4, B3/S23:T64,64")
	offerMarks(cmd)
	flags.StringVarP(&f.output, "output", "o", "", "write the pattern to `OUT` (.rle, .cells, .lif or .mc, each also .gz), or - for standard output")
	flags.Var(&parsedFlag[pattern.Format]{value: &f.format, placeholder: "FORMAT", parse: pattern.ParseFormat},
		"format", "rle, cells, life105, life106 or mc, whatever OUT's name; alone it implies -o -")
	flags.Var(&parsedFlag[life.Engine]{value: &f.engine, placeholder: "ENGINE", parse: parseEngine, text: life.Auto.String()},
		"engine", "auto, tiles or hashlife; the result is the same")
	offerThreads(cmd, &f.threads)
	flags.BoolVar(&f.json, "json", false, "report as one line of JSON")
	completeWords(cmd, "format", "rle", "cells", "life105", "life106", "mc")
	completeWords(cmd, "engine", "auto", "tiles", "hashlife")
	completeWords(cmd, "gens")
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

func (f *runFlags) run(cmd *cobra.Command, file string) error {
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
	err = advance(cmd, &p.Snapshot, f.generations, out.path != "", options...)
	if errors.Is(err, life.ErrMemoryLimit) {
		return out.rescue(cmd, p, err)
	}
	if err != nil {
		return err
	}
	if err := out.write(cmd, p, maxMemory(cmd)); err != nil {
		return err
	}
	switch {
	case out.path != standardStream:
		return report(cmd, cmd.OutOrStdout(), p.Snapshot, f.json)
	case f.json:
		return report(cmd, cmd.ErrOrStderr(), p.Snapshot, f.json)
	}
	return nil
}

// limitResources applies --threads to the engine and to the rest of the process.
func (f *runFlags) limitResources() (options []life.Option, restore func()) {
	options = []life.Option{life.WithEngine(f.engine)}
	cores := runtime.GOMAXPROCS(0)
	if f.threads > 0 {
		options = append(options, life.WithThreads(f.threads))
		runtime.GOMAXPROCS(min(f.threads, cores))
	}
	// Nearly all that a run allocates stays live, so frequent collections would find little.
	previousPercent := debug.SetGCPercent(400)
	return options, func() {
		debug.SetGCPercent(previousPercent)
		runtime.GOMAXPROCS(cores)
	}
}

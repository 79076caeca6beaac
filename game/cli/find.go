package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"lifescope/game/internal/text"
	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/rule"
)

const (
	maxListed   = 10_000_000
	listedBytes = 40 // of a match, while the list is put in order
)

type findFlags struct {
	rule        *rule.Rule
	count, json bool
}

func findCommand() *cobra.Command {
	var f findFlags
	cmd := &cobra.Command{
		Use:   "find OBJECT FILE",
		Short: "List every copy of an object in a pattern, in any phase and orientation",
		Long: `List every copy of OBJECT in FILE, in any phase and orientation, by row and then
column. A copy has just the object's cells, and no other live cell touches them.
OBJECT is given as a FILE is, and is taken in the rule of FILE.

` + fileHelp,
		Example: `  lifescope find glider gemini.mc.gz
  lifescope find xs4_33 gosper-glider-gun --json
  lifescope find reflector.rle circuit.rle --count`,
		Args: func(_ *cobra.Command, args []string) error {
			switch {
			case len(args) != 2:
				return usagef("expected OBJECT and FILE, but got %s; quote a name that has blanks in it", text.Count(len(args), "argument"))
			case args[0] == standardStream && args[1] == standardStream:
				return usagef("standard input can be read only once")
			}
			return nil
		},
		ValidArgsFunction: completeTwoFiles,
		RunE:              f.find,
	}
	cmd.Flags().Var(ruleFlag(&f.rule), "rule", "use this rule instead of the file's")
	cmd.Flags().BoolVar(&f.count, "count", false, "give only the number of copies")
	cmd.Flags().BoolVar(&f.json, "json", false, "print the result as JSON")
	return cmd
}

func (f *findFlags) find(cmd *cobra.Command, args []string) error {
	object, err := loadPattern(cmd, args[0], 1, nil, maxMemory(cmd))
	if err != nil {
		return err
	}
	p, err := load(cmd, args[1], f.rule)
	if err != nil {
		return err
	}
	bar := startProgress(cmd, "finding")
	defer bar.Stop()
	options := analysis.Options{MaxMemory: maxMemory(cmd), Progress: bar.Update}
	target, err := analysis.NewTarget(cmd.Context(), object.Snapshot, p.Rule, options)
	if err != nil {
		return err
	}
	found, err := target.Find(cmd.Context(), p.Snapshot, options)
	if err != nil {
		return err
	}
	var listed []analysis.Match
	if !f.count {
		listed, err = inReadingOrder(cmd.Context(), found, maxMemory(cmd))
	}
	bar.Stop()
	if err != nil {
		return err
	}
	if how := wording.Sought(target); how != "" {
		say(cmd, "note: %s is looked for %s", oneLine(args[0]), how)
	}
	return f.print(cmd.Context(), cmd.OutOrStdout(), found.Count(), listed)
}

func inReadingOrder(ctx context.Context, found analysis.Matches, memory int64) ([]analysis.Match, error) {
	switch count := found.Count(); {
	case count > maxListed:
		return nil, fmt.Errorf("%s are too many to list: the limit is %s; --count gives only their number", wording.Copies(count), text.Commas(maxListed))
	case count*listedBytes > memory:
		return nil, fmt.Errorf("%w: a list of %s would pass the limit of %s", life.ErrMemoryLimit, wording.Copies(count), text.Bytes(memory))
	}
	list := make([]analysis.Match, found.Count())
	for i := 0; i < len(list) && ctx.Err() == nil; i++ {
		list[i] = found.At(int64(i))
	}
	slices.SortFunc(list, func(a, b analysis.Match) int {
		if ctx.Err() != nil {
			return 0 // which ends the sort in a pass or two
		}
		return cmp.Or(cmp.Compare(a.Box.Min.Y, b.Box.Min.Y), cmp.Compare(a.Box.Min.X, b.Box.Min.X), cmp.Compare(a.Phase, b.Phase))
	})
	return list, ctx.Err()
}

// print writes the JSON itself, since an encoder would hold all of it in memory.
func (f *findFlags) print(ctx context.Context, w io.Writer, count int64, listed []analysis.Match) error {
	out := bufio.NewWriter(w)
	start, between, end := text.Capital(wording.Copies(count))+"\n", "", ""
	switch {
	case f.json && f.count:
		start = fmt.Sprintf(`{"count":%d}`+"\n", count)
	case f.json:
		start, between, end = `{"matches":[`, ",", fmt.Sprintf(`],"count":%d}`+"\n", count)
	}
	fmt.Fprint(out, start)
	for i, m := range listed {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if i > 0 {
			fmt.Fprint(out, between)
		}
		if b := m.Box; f.json {
			fmt.Fprintf(out, `{"x":%d,"y":%d,"width":%d,"height":%d,"phase":%d}`, b.Min.X, b.Min.Y, b.Width(), b.Height(), m.Phase)
		} else {
			fmt.Fprintf(out, "  %s, phase %d\n", wording.Box(b), m.Phase)
		}
	}
	fmt.Fprint(out, end)
	return out.Flush()
}

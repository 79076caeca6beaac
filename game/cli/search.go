package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"lifescope/game/internal/search"
	"lifescope/game/internal/text"
)

type searchFlags struct {
	soupFlags
	root         string
	first, soups int64
	threads      int
	json         bool
}

func searchCommand() *cobra.Command {
	var f searchFlags
	cmd := &cobra.Command{
		Use:   "search",
		Short: "Run random soups until they settle, and tally what they leave",
		Long: `Make soups from seeds as apgsearch does, run each until it settles, and tally the
objects by apgcode, with the first soups that left each. A soup's seed is ROOT and
then its number. Ctrl+C prints the tally so far, and --first goes on from there.`,
		Example: `  lifescope search --soups 1e5
  lifescope search --seed k_mine --first 1e6 --json
  lifescope search --rule HighLife --symmetry D8_1 --soups 10000`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usagef("search takes only flags, such as --seed or --rule, and not %q", args[0])
			}
			return nil
		},
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.offer(cmd)
	flags.StringVar(&f.root, "seed", "", "the `ROOT` of the seeds (default a random one)")
	flags.Var(soupsFlag(&f.first), "first", "the number of the first soup (default 0)")
	flags.Var(soupsFlag(&f.soups), "soups", "how many to search: 1000, 1e6 or 2^30 (default until Ctrl+C)")
	offerThreads(cmd, &f.threads)
	flags.BoolVar(&f.json, "json", false, "print the tally as one line of JSON")
	for _, flag := range []string{"seed", "first", "soups"} {
		completeWords(cmd, flag)
	}
	return cmd
}

func soupsFlag(number *int64) *parsedFlag[int64] {
	return &parsedFlag[int64]{value: number, placeholder: "N", parse: func(typed string) (int64, error) {
		n, err := text.ParseGenerations(typed)
		if err != nil {
			return 0, fmt.Errorf("%q is not a whole number from 0 to 2^63 − 1, such as 1000, 1e6 or 2^30", typed)
		}
		return n, nil
	}}
}

func (f *searchFlags) run(cmd *cobra.Command) error {
	switch {
	case cmd.Flags().Changed("soups") && f.soups < 1:
		return usagef("--soups must be 1 or more; leave it out to search until Ctrl+C")
	case f.soups > math.MaxInt64-f.first:
		return usagef("--first and --soups together pass 2^63 − 1")
	case f.first > 0 && !cmd.Flags().Changed("seed"):
		return usagef("--first needs --seed, since each search would otherwise have a new random one")
	case !cmd.Flags().Changed("seed"):
		f.root = search.RandomRoot()
	}
	s, err := search.New(search.Tally{Soups: search.Soups{Rule: f.chosenRule(), Symmetry: f.symmetry, Root: f.root}, First: f.first})
	if err != nil {
		return usageError{err}
	}
	// The tally is whole at any moment, so after Ctrl+C it is printed with no wait for the threads.
	ended := make(chan error, 1)
	go func() {
		ended <- s.Run(cmd.Context(), search.Options{Soups: f.soups, Threads: f.threads, MaxMemory: maxMemory(cmd)})
	}()
	stopped := f.watch(cmd, s, ended)
	t := s.Tally()
	if f.json {
		err = printJSON(cmd, t)
	} else {
		_, err = io.WriteString(cmd.OutOrStdout(), tallyText(t))
	}
	if errors.Is(stopped, context.Canceled) {
		say(cmd, "to go on, run it again with %s", flagsToGoOn(cmd, t))
	}
	return errors.Join(stopped, err)
}

// flagsToGoOn leaves out a root that the user typed, since shells differ in how it would have to be quoted.
func flagsToGoOn(cmd *cobra.Command, t search.Tally) string {
	if cmd.Flags().Changed("seed") {
		return fmt.Sprint("--first ", t.Next())
	}
	return fmt.Sprintf("--seed %s --first %d", t.Root, t.Next())
}

// watch shows progress until the search ends or is interrupted: in place on a terminal, and otherwise a line now and then.
func (f *searchFlags) watch(cmd *cobra.Command, s *search.Search, ended <-chan error) error {
	stderr, interval, format := cmd.ErrOrStderr(), 5*time.Second, "%s\n"
	shown := 0
	if isTerminal(stderr) {
		interval, format = progressDelay, "\r%s"
		defer func() { fmt.Fprintf(stderr, "\r%*s\r", shown, "") }()
	}
	for ticks := time.Tick(interval); ; {
		select {
		case err := <-ended:
			return err
		case <-cmd.Context().Done():
			return cmd.Context().Err()
		case <-ticks:
		}
		soups, rate := s.Progress()
		line := text.Count(soups, "soup")
		if f.soups > 0 {
			line = text.Commas(soups) + " of " + text.Count(f.soups, "soup")
		}
		line = fmt.Sprintf("%-*s", shown, fmt.Sprintf("searching: %s, %s a second", line, text.Commas(int64(rate+0.5))))
		fmt.Fprintf(stderr, format, line)
		if isTerminal(stderr) {
			shown = len(line)
		}
	}
}

func tallyText(t search.Tally) string {
	var out strings.Builder
	objects := int64(0)
	for _, row := range t.Objects {
		objects += row.Count
	}
	fmt.Fprintf(&out, "%s in %s, %s", text.Count(t.Count, "soup"), t.Rule, t.Symmetry)
	if t.Count > 0 {
		fmt.Fprintf(&out, ", from %s to %s", t.Seed(t.First), t.Seed(t.Next()-1))
	}
	fmt.Fprintf(&out, "\n%s of %s\n", text.Count(objects, "object"), text.Count(len(t.Objects), "kind"))
	writeRows(&out, t, t.Objects)
	if len(t.Notable) > 0 {
		out.WriteString("Notable soups\n")
		writeRows(&out, t, t.Notable)
	}
	if len(t.Longest) > 0 {
		out.WriteString("Longest-lived\n")
	}
	for _, l := range t.Longest {
		width := len(text.Count(t.Longest[0].Generations, "generation"))
		fmt.Fprintf(&out, "  %*s  %s\n", width, text.Count(l.Generations, "generation"), t.Seed(l.Soup))
	}
	return out.String()
}

// writeRows gives each row's count, name, first soup and apgcode. That comes last, since it may be very long.
func writeRows(out io.Writer, t search.Tally, rows []search.Row) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintf(table, "  %*s\t%s\t%s\t%s\n", len(text.Commas(rows[0].Count)), text.Commas(row.Count), cmp.Or(row.Name, "-"), t.Seed(row.Samples[0]), row.Apgcode)
	}
	table.Flush()
}

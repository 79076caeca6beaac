package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"lifescope/game/internal/search"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

// soupFlags are what search and soup share.
type soupFlags struct {
	rule     *rule.Rule
	symmetry search.Symmetry
}

func (f *soupFlags) offer(cmd *cobra.Command) {
	f.symmetry = search.C1
	cmd.Flags().Var(ruleFlag(&f.rule), "rule", "the soups' rule (default B3/S23)")
	cmd.Flags().Var(&parsedFlag[search.Symmetry]{value: &f.symmetry, placeholder: "NAME", parse: search.ParseSymmetry, text: string(search.C1)},
		"symmetry", "one of apgsearch's 20 symmetries and shapes: C1, C2_4, D4_+2, D8_1, 8x32, ...")
	var names []string
	for _, s := range search.Symmetries() {
		names = append(names, string(s))
	}
	completeWords(cmd, "symmetry", names...)
	_ = cmd.RegisterFlagCompletionFunc("rule", completeRule)
}

func (f *soupFlags) chosenRule() rule.Rule { return *cmp.Or(f.rule, new(rule.Rule)) }

func soupCommand() *cobra.Command {
	var f soupFlags
	var output outputFlags
	cmd := &cobra.Command{
		Use:   "soup SEED",
		Short: "Write the soup that a seed makes",
		Long: `Write the soup that search, or apgsearch, makes of SEED: the search's root with the
soup's number after it. With no -o it goes to standard output as RLE.`,
		Example: `  lifescope soup k_lifescope0
  lifescope soup k_mine1234 --symmetry D8_1 -o found.rle
  lifescope soup k_mine1234 | lifescope census -`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usagef("give one SEED: a search's root with the soup's number after it, such as k_lifescope0")
			}
			return nil
		},
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			out, err := output.destination(cmd)
			if err != nil {
				return err
			}
			cells, err := search.Soup(args[0], f.symmetry)
			if err != nil {
				return err
			}
			if !cells.Bounds().In(f.chosenRule().Area()) {
				return usagef("the soup does not fit on the grid of %s", f.chosenRule())
			}
			p := pattern.Pattern{Snapshot: life.Snapshot{Shape: cells, Rule: f.chosenRule()}, Name: args[0] + " (" + string(f.symmetry) + ")"}
			return out.write(cmd, p, maxMemory(cmd))
		},
	}
	cmd.Flags().SortFlags = false
	f.offer(cmd)
	cmd.Flags().StringVarP(&output.output, "output", "o", standardStream, "write the soup to `OUT` (.rle, .cells, .lif or .mc, each also .gz)")
	return cmd
}

package cli

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"lifescope/assets"
	"lifescope/life/rule"
)

// completeFile offers the library's names. Shells offer paths only when nothing
// else is offered, so a word that begins the name of a file is left to them.
func completeFile(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	var names []string
	if paths, _ := filepath.Glob(typed + "*"); len(paths) == 0 {
		for _, entry := range assets.LibraryWithStates() {
			if strings.HasPrefix(entry.ID, typed) {
				names = append(names, cobra.CompletionWithDesc(entry.ID, entry.Summary))
			}
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

func completeTwoFiles(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	return completeFile(cmd, args[min(len(args), 1):], typed)
}

func completeFiles(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return completeFile(cmd, nil, typed)
}

func completeWords(cmd *cobra.Command, flag string, words ...string) {
	// This fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

func completeRule(*cobra.Command, []string, string) (rules []string, _ cobra.ShellCompDirective) {
	for _, preset := range rule.AllPresets() {
		rules = append(rules, cobra.CompletionWithDesc(preset.Rule.String(), preset.Name))
	}
	return rules, cobra.ShellCompDirectiveNoFileComp
}

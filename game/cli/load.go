package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lifescope/game/internal/system/source"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

// standardStream, as a file's name, stands for standard input or output.
const standardStream = "-"

// load reads FILE, in another rule if override is not nil, and prints what the reader has to say about it.
func load(cmd *cobra.Command, file string, override *rule.Rule) (pattern.Pattern, error) {
	return loadWithin(cmd, file, override, maxMemory(cmd))
}

func loadWithin(cmd *cobra.Command, file string, override *rule.Rule, memory int64) (pattern.Pattern, error) {
	return loadPattern(cmd, file, chosenPattern(cmd), override, memory)
}

// loadPattern reads the pattern of a number from 1, or with 0 the first.
func loadPattern(cmd *cobra.Command, file string, number int, override *rule.Rule, memory int64) (p pattern.Pattern, err error) {
	bar := startProgress(cmd, "reading")
	options := pattern.ReadOptions{Rule: override, Progress: bar.Update, MaxMemory: memory, Index: max(0, number-1)}
	options = withRules(cmd, options)
	options.States = pattern.ActiveStates
	if keepsMarks(cmd) {
		options.States = pattern.AllStates
	}
	if file == standardStream {
		// Someone may be typing the pattern, and a bar would draw over it.
		bar.Stop()
		p, err = source.ReadStream(cmd.Context(), cmd.InOrStdin(), options)
	} else {
		p, _, err = source.Open(cmd.Context(), file, options)
	}
	bar.Stop()
	for _, note := range p.Source.Notes {
		say(cmd, "note: %s", note)
	}
	if cmd.Flags().Lookup(marksFlag) != nil && !keepsMarks(cmd) && lostMarks(p, override) {
		say(cmd, "note: --%s keeps the marks and history", marksFlag)
	}
	warn(cmd, p.Source.Warnings)
	if p.Source.Patterns > 1 && number == 0 {
		if p.Source.Member != "" && !strings.Contains(file, "!") {
			say(cmd, "note: choose another with --%s N, or as %s!MEMBER", patternFlag, oneLine(file))
		} else {
			say(cmd, "note: the text holds %d patterns: choose one with --%s N", p.Source.Patterns, patternFlag)
		}
	}
	return p, withRuleHint(options, err)
}

const marksFlag = "marks"

// offerMarks gives a command that reads FILE the flag --marks.
func offerMarks(cmd *cobra.Command) {
	cmd.Flags().Bool(marksFlag, false, "keep the marks and trails of History and Super rules")
}

func keepsMarks(cmd *cobra.Command) bool {
	keeps, _ := cmd.Flags().GetBool(marksFlag) // false for a command without the flag
	return keeps
}

// lostMarks reports whether --marks would have kept anything.
func lostMarks(p pattern.Pattern, override *rule.Rule) bool {
	isMarks := func(lost string) bool { return strings.HasSuffix(lost, "'s marks") }
	return (override == nil || override.HasMarks()) && slices.ContainsFunc(p.Source.Lost, isMarks)
}

func warn(cmd *cobra.Command, warnings []string) {
	for _, warning := range warnings {
		say(cmd, "warning: %s", warning)
	}
}

package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lifescope/game/internal/system/source"
	"lifescope/game/internal/system/store"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

const rulesFlag = "rules"

// typedRule is the flag --rule. It is read after the others, since --rules may say where its file is.
type typedRule struct {
	rule **rule.Rule
	text string
	// inFile leaves the last word to FILE, which may have the rule inside or beside it.
	inFile bool
}

// ruleFlag leaves the rule nil unless one is given. Pass it to load, and then go by the pattern's.
func ruleFlag(r **rule.Rule) pflag.Value { return &typedRule{rule: r} }

func (t *typedRule) String() string { return t.text }
func (*typedRule) Type() string     { return "RULE" }

func (t *typedRule) Set(text string) error {
	t.text = text
	return nil
}

// givenRule returns the command's --rule, or nil.
func givenRule(cmd *cobra.Command) *typedRule {
	if flag := cmd.Flags().Lookup("rule"); flag != nil && flag.Changed {
		return flag.Value.(*typedRule)
	}
	return nil
}

// offerRules gives a command the flag --rules, and finds its --rule.
func offerRules(cmd *cobra.Command) {
	cmd.Flags().StringArray(rulesFlag, nil, "look for .rule files in `FOLDER` too")
	_ = cmd.MarkFlagDirname(rulesFlag) // This fails only for a flag that does not exist.
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		for _, folder := range givenFolders(cmd) {
			if info, err := os.Stat(folder); err != nil || !info.IsDir() {
				return usagef("--%s: %q is not a folder", rulesFlag, folder)
			}
		}
		if typed := givenRule(cmd); typed != nil {
			if err := typed.find(cmd, args); err != nil {
				return usagef("--rule: %w", err)
			}
		}
		return run(cmd, args)
	}
}

func givenFolders(cmd *cobra.Command) (folders []string) {
	if flag := cmd.Flags().Lookup(rulesFlag); flag != nil {
		for _, folder := range flag.Value.(pflag.SliceValue).GetSlice() {
			full, _ := filepath.Abs(folder) // Without a working folder it is refused as no folder.
			folders = append(folders, full)
		}
	}
	return folders
}

func ruleFolders(cmd *cobra.Command) []string {
	dir, _ := store.Dir() // Without one the user has no rules.
	return source.RuleFolders(givenFolders(cmd), dir, source.FindGolly())
}

func (t *typedRule) find(cmd *cobra.Command, args []string) error {
	var beside []string
	if len(args) > 0 && strings.Contains(args[0], ".") {
		beside = []string{filepath.Dir(args[0])}
	}
	r, err := source.FindRule(cmd.Context(), t.text, append(beside, ruleFolders(cmd)...))
	_, missing := errors.AsType[*pattern.MissingRuleError](err)
	t.inFile = len(args) > 0 && readsFile(cmd) && !source.IsRuleFile(t.text) && (missing || r.Family() == rule.Tabled)
	if err == nil {
		*t.rule = &r
	}
	if t.inFile {
		return nil
	}
	return err
}

// withRules adds --rules and --rule to the options for reading FILE.
func withRules(cmd *cobra.Command, o pattern.ReadOptions) pattern.ReadOptions {
	o.RuleFolders = func() []string { return ruleFolders(cmd) }
	if typed := givenRule(cmd); typed != nil && typed.inFile {
		o.Rule, o.RuleName = nil, typed.text
	}
	return o
}

// withRuleHint says what to do about a rule that reading did not find.
func withRuleHint(o pattern.ReadOptions, err error) error {
	missing, is := errors.AsType[*pattern.MissingRuleError](err)
	switch {
	case errors.Is(err, pattern.ErrRuleFile):
		return fmt.Errorf("%w: give it with --rule, or its folder with --%s", err, rulesFlag)
	case !is:
		return err
	case o.RuleName != "":
		return usagef("--rule: %w", missing)
	}
	return fmt.Errorf("%w (--%s adds a folder)", err, rulesFlag)
}

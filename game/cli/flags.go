package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lifescope/assets"
	"lifescope/game/internal/text"
)

// parsedFlag is a flag whose text is checked as the command line is read.
type parsedFlag[T any] struct {
	value       *T
	placeholder string // stands for the value in the help
	parse       func(string) (T, error)
	text        string
}

func (f *parsedFlag[T]) String() string { return f.text }
func (f *parsedFlag[T]) Type() string   { return f.placeholder }

func (f *parsedFlag[T]) Set(text string) (err error) {
	f.text = text
	*f.value, err = f.parse(text)
	return err
}

func generationsFlag(generations *int64) pflag.Value {
	return &parsedFlag[int64]{value: generations, placeholder: "N", parse: text.ParseGenerations}
}

// limitFlag is a number of generations that stays 0, for the default, unless it is given.
func limitFlag(generations *int64) pflag.Value {
	return &parsedFlag[int64]{value: generations, placeholder: "N", parse: func(typed string) (int64, error) {
		limit, err := text.ParseGenerations(typed)
		if err == nil && limit == 0 {
			return 0, errors.New("the limit must be at least 1")
		}
		return limit, err
	}}
}

// flagError words a mistake in a flag as a usage error.
func flagError(err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		cause := invalid.Unwrap()
		if strings.HasPrefix(cause.Error(), "strconv.") {
			cause = fmt.Errorf("%q is not a valid value", invalid.GetValue())
		}
		return usagef("--%s: %w", invalid.GetFlag().Name, cause)
	}
	return usageError{err}
}

func oneFile(_ *cobra.Command, args []string) error {
	switch len(args) {
	case 0:
		return usagef("FILE is missing: give a path, - for standard input, a library pattern's name or an apgcode")
	case 1:
		return nil
	}
	return usagef("expected one FILE but got %d arguments; quote a name that has blanks in it", len(args))
}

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

func completeWords(cmd *cobra.Command, flag string, words ...string) {
	// This fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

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

// offerThreads gives a command the flag --threads, which stays 0, for all cores, unless it is given.
func offerThreads(cmd *cobra.Command, threads *int) {
	cmd.Flags().Var(&parsedFlag[int]{value: threads, placeholder: "N", parse: parseThreads}, "threads", "use at most N cores (default all)")
	completeWords(cmd, "threads")
}

func parseThreads(typed string) (int, error) {
	threads, err := strconv.Atoi(typed)
	if err != nil || threads < 1 {
		return 0, fmt.Errorf("%q is not a number of cores: give 1 or more", typed)
	}
	return threads, nil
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

func someFiles(cmd *cobra.Command, args []string) error {
	if first := slices.Index(args, standardStream); first >= 0 && slices.Contains(args[first+1:], standardStream) {
		return usagef("standard input can be read only once")
	}
	return oneFile(cmd, args[:min(len(args), 1)])
}

// readsFile reports whether a command has an argument FILE.
func readsFile(cmd *cobra.Command) bool { return strings.Contains(cmd.Use, "FILE") }

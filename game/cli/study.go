package cli

import (
	"context"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/rule"
)

// study is what identify and census share: their flags, and their course from
// each FILE to a result of type R.
type study[R any] struct {
	label     string
	examine   func(context.Context, life.Snapshot, analysis.Options) (R, error)
	writeJSON func(w io.Writer, file string, s life.Snapshot, result R) error
	text      func(life.Snapshot, R) string // for a single file
	line      func(life.Snapshot, R) string // for one of many
}

// studyFlags are what the command line asks of a study.
type studyFlags struct {
	maxGenerations int64
	override       *rule.Rule
	asJSON         bool
}

// addStudyFlags readies a command that studies files, and returns where its flags are kept.
func addStudyFlags(cmd *cobra.Command) *studyFlags {
	flags := new(studyFlags)
	cmd.Args, cmd.ValidArgsFunction = someFiles, completeFiles
	cmd.Flags().Var(limitFlag(&flags.maxGenerations), "max-gens", "give up after this many generations (default: as many as take some seconds)")
	cmd.Flags().Var(ruleFlag(&flags.override), "rule", "use this rule instead of the file's")
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print the result as JSON")
	return flags
}

func (s study[R]) run(cmd *cobra.Command, files []string, flags studyFlags) error {
	if len(files) > 1 {
		return batch{s.label, flags.asJSON, func(cmd *cobra.Command, file string, memory int64) (string, error) {
			return s.answer(cmd, file, flags, memory, s.line)
		}}.run(cmd, files)
	}
	answer, err := s.answer(cmd, files[0], flags, maxMemory(cmd), s.text)
	if err == nil {
		_, err = io.WriteString(cmd.OutOrStdout(), answer)
	}
	return err
}

// answer studies one file, and gives the result as JSON or else in these words.
func (s study[R]) answer(cmd *cobra.Command, file string, flags studyFlags, memory int64, words func(life.Snapshot, R) string) (string, error) {
	p, err := loadWithin(cmd, file, flags.override, memory)
	if err != nil {
		return "", err
	}
	bar := startProgress(cmd, s.label)
	result, err := s.examine(cmd.Context(), p.Snapshot, analysis.Options{MaxGenerations: flags.maxGenerations, MaxMemory: memory, Progress: bar.Update})
	bar.Stop()
	if err != nil {
		return "", err
	}
	if !flags.asJSON {
		return words(p.Snapshot, result), nil
	}
	var out strings.Builder
	err = s.writeJSON(&out, file, p.Snapshot, result)
	return out.String(), err
}

// Package cli is lifescope's command line: the window, and the commands that need no display.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/heap"
	"lifescope/game/internal/system/source"
	"lifescope/life"
	"lifescope/life/rule"
)

const (
	exitDone = iota
	exitFailed
	exitUsage
)

// Main runs the program's command line and returns its exit code. With no
// command it calls openWindow with FILE, or "", on the calling goroutine.
func Main(openWindow func(file string) error) int {
	return MainFiles(func(files []string, rule string, ruleFolders []string) error {
		if rule != "" || ruleFolders != nil {
			return usagef("this window takes neither --rule nor --%s", rulesFlag)
		}
		if len(files) > 1 {
			return usagef("there is no command %q, and the window opens only one FILE", files[0])
		}
		return openWindow(strings.Join(files, ""))
	})
}

// MainFiles is Main for a window that opens any number of files. It is given --rule as typed, or "", and the folders of --rules.
func MainFiles(openWindow func(files []string, rule string, ruleFolders []string) error) int {
	desktop.AttachConsole()
	desktop.LeaveBundle()
	defer heap.Limit(life.DefaultMaxMemory(), programHeap)()
	// Otherwise a double-click on Windows would print advice instead of opening the window.
	cobra.MousetrapHelpText = ""

	ctx, restoreSignals := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer restoreSignals()
	// A second Ctrl+C ends the process at once.
	context.AfterFunc(ctx, restoreSignals)
	root := rootCommand(func(files []string, rule string, ruleFolders []string) error {
		restoreSignals()
		if typing := slices.Contains(files, standardStream) && isTerminal(os.Stdin); !typing {
			defer desktop.LeaveConsole()()
		}
		return openWindow(files, rule, ruleFolders)
	})
	for _, cmd := range root.Commands() {
		limitWaiting(cmd)
	}
	return execute(ctx, root)
}

func rootCommand(openWindow func(files []string, rule string, ruleFolders []string) error) *cobra.Command {
	root := &cobra.Command{
		Use:   "lifescope [FILE...]",
		Short: "The Game of Life, on a plane without edges",
		Long: `With no command, lifescope opens its window, with a tab for each FILE or else your last tabs.
The commands need no display.

` + fileHelp,
		Example: `  lifescope                                open the window
  lifescope gosper-glider-gun              open it on a library pattern
  lifescope run acorn --gens 5206          run a pattern and report on it
  lifescope run glider -o glider.cells     convert a pattern`,
		Version:                    programVersion(),
		ValidArgsFunction:          completeFile,
		SuggestionsMinimumDistance: 2,
		SilenceErrors:              true,
		SilenceUsage:               true,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) <= 1 || source.Plausible(args[0]) {
				return nil
			}
			if similar := cmd.SuggestionsFor(args[0]); len(similar) > 0 {
				return usagef("there is no command %q; did you mean %q?", args[0], similar[0])
			}
			return usagef("there is no command %q, nor a file or pattern of that name", args[0])
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			return openWindow(args, cmd.Flags().Lookup("rule").Value.String(), givenFolders(cmd))
		},
	}
	root.Flags().Var(ruleFlag(new(*rule.Rule)), "rule", "open each FILE, or an empty tab, in this rule")
	offerRules(root)
	root.SetVersionTemplate("lifescope {{.Version}}\n")
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return flagError(err) })
	root.AddCommand(
		runCommand(),
		identifyCommand(),
		censusCommand(),
		findCommand(),
		collideCommand(),
		searchCommand(),
		soupCommand(),
		renderCommand(),
	)
	for _, cmd := range root.Commands() {
		limitMemory(cmd)
		offerRules(cmd)
		if readsFile(cmd) {
			offerPatterns(cmd)
		}
	}
	return root
}

const fileHelp = `FILE may be a file, the name of a built-in pattern (acorn), an apgcode (xq4_153),
a member of a zip (a.zip!b.rle), or - to read standard input. RLE, plaintext, Life 1.05,
Life 1.06, macrocell and MCell are recognised by their content, also when gzipped or zipped.`

// releaseVersion is set by the linker, in the release archives only.
var releaseVersion string

func programVersion() string {
	if releaseVersion != "" {
		return releaseVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func execute(ctx context.Context, root *cobra.Command) int {
	cmd, err := root.ExecuteContextC(ctx)
	_, wrongUsage := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return exitDone
	case wrongUsage:
		say(cmd, "%v\nSee \"%s --help\".", err, cmd.CommandPath())
		return exitUsage
	case errors.Is(err, context.Canceled):
		say(cmd, "interrupted")
	default:
		say(cmd, "%v", err)
	}
	return exitFailed
}

const sayPrefix = "lifescope: "

// say prints a message on standard error.
func say(cmd *cobra.Command, format string, args ...any) {
	fmt.Fprintf(cmd.ErrOrStderr(), sayPrefix+format+"\n", args...)
}

// usageError is a mistake in the command line itself.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

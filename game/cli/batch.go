package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/spf13/cobra"

	"lifescope/game/internal/text"
	"lifescope/life"
)

// leastShare is the memory, in bytes, below which files are not worked on side by side.
const leastShare = 256 << 20

// batch works on many files at once, and prints a line for each in the order given.
type batch struct {
	label  string
	asJSON bool
	// line gives a file's line, within so much memory. What it says on cmd's standard error is held back until then.
	line func(cmd *cobra.Command, file string, memory int64) (string, error)
}

// answer is what became of one file.
type answer struct {
	line, notes string
	err         error
}

func (b batch) run(cmd *cobra.Command, files []string) error {
	ctx, cancel := context.WithCancel(cmd.Context())
	defer cancel()
	answers := b.start(ctx, cmd, files)
	var failed []string
	for i, file := range files {
		bar := startProgress(cmd, b.label)
		bar.Update(int64(i), int64(len(files)))
		a := <-answers[i]
		bar.Stop()
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err := b.print(cmd, file, a); err != nil {
			return err
		}
		if a.err != nil {
			failed = append(failed, oneLine(file))
		}
	}
	return failures(failed, len(files))
}

// start divides the memory among workers. A file that does not fit in a share is tried again with all of it.
func (b batch) start(ctx context.Context, cmd *cobra.Command, files []string) []chan answer {
	answers, queue := make([]chan answer, len(files)), make(chan int, len(files))
	for i := range files {
		answers[i] = make(chan answer, 1)
		queue <- i
	}
	close(queue)
	memory := maxMemory(cmd)
	workers := max(1, min(int64(len(files)), int64(runtime.GOMAXPROCS(0)), memory/leastShare))
	var room sync.RWMutex // read-locked for a share of the memory, and locked for the whole
	try := func(file string, lock sync.Locker, memory int64) answer {
		lock.Lock()
		defer lock.Unlock()
		if ctx.Err() != nil {
			return answer{err: ctx.Err()}
		}
		var notes strings.Builder
		own := *cmd
		own.SetContext(ctx)
		own.SetErr(&notes)
		line, err := b.line(&own, file, memory)
		return answer{line, notes.String(), err}
	}
	for range workers {
		go func() {
			for i := range queue {
				a := answer{err: life.ErrMemoryLimit}
				if workers > 1 && !isStream(files[i]) {
					a = try(files[i], room.RLocker(), memory/workers)
				}
				if errors.Is(a.err, life.ErrMemoryLimit) {
					a = try(files[i], &room, memory)
				}
				answers[i] <- a
			}
		}()
	}
	return answers
}

// isStream reports whether a file can be read only once.
func isStream(file string) bool {
	info, err := os.Stat(file)
	return file == standardStream || err == nil && !info.Mode().IsRegular()
}

type failureJSON struct {
	File  string `json:"file"`
	Error string `json:"error"`
}

func (b batch) print(cmd *cobra.Command, file string, a answer) error {
	for note := range strings.Lines(a.notes) {
		say(cmd, "%s: %s", oneLine(file), strings.TrimSpace(strings.TrimPrefix(note, sayPrefix)))
	}
	switch {
	case a.err != nil && b.asJSON:
		return printJSON(cmd, failureJSON{file, withMemoryHint(a.err).Error()})
	case a.err != nil:
		cause := strings.TrimPrefix(withMemoryHint(a.err).Error(), file+": ")
		a.line = oneLine(file) + ": error: " + strings.Join(strings.Fields(cause), " ") + "\n"
	case !b.asJSON:
		a.line = oneLine(file) + ": " + a.line + "\n"
	}
	_, err := io.WriteString(cmd.OutOrStdout(), a.line)
	return err
}

// oneLine quotes a name that would break its line.
func oneLine(file string) string {
	if strings.ContainsFunc(file, unicode.IsControl) {
		return strconv.Quote(file)
	}
	return file
}

func failures(failed []string, total int) error {
	const mostNamed = 5
	if len(failed) == 0 {
		return nil
	}
	named := failed
	if len(failed) > mostNamed {
		named = slices.Concat(failed[:mostNamed], []string{"..."})
	}
	return fmt.Errorf("%s of %s failed: %s", text.Commas(len(failed)), text.Count(total, "file"), strings.Join(named, ", "))
}

package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"lifescope/game/internal/system/heap"
	"lifescope/game/internal/text"
	"lifescope/life"
)

const memoryFlag = "max-memory"

// programHeap is the memory, in bytes, that a headless command needs beside its work.
const programHeap = 8 << 20

// limitMemory gives a command --max-memory, and holds Go's collector to it. The command passes maxMemory to its work.
func limitMemory(cmd *cobra.Command) {
	cmd.Flags().Var(&parsedFlag[int64]{value: new(int64), placeholder: "SIZE", parse: parseMemoryLimit},
		memoryFlag, "memory limit: 512MiB, 4GB (default half of what the machine or its cgroup allows)")
	completeWords(cmd, memoryFlag)
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		defer heap.Limit(maxMemory(cmd), programHeap)()
		return withMemoryHint(run(cmd, args))
	}
}

func withMemoryHint(err error) error {
	if errors.Is(err, life.ErrMemoryLimit) {
		return fmt.Errorf("%w; --%s raises the limit", err, memoryFlag)
	}
	return err
}

// maxMemory returns the bytes that a command's reading, running and writing may take.
func maxMemory(cmd *cobra.Command) int64 {
	if flag := cmd.Flags().Lookup(memoryFlag); flag != nil && flag.Changed {
		return *flag.Value.(*parsedFlag[int64]).value
	}
	return life.DefaultMaxMemory()
}

func parseMemoryLimit(typed string) (int64, error) {
	const least = 1 << 20
	size, err := text.ParseBytes(typed)
	if err == nil && size < least {
		err = fmt.Errorf("%s is too little: give at least %s, with a unit as in 512MiB", text.Bytes(size), text.Bytes(least))
	}
	return size, err
}

// graceOf returns how long an interrupted command has to end by itself.
func graceOf(cmd *cobra.Command) time.Duration {
	if cmd.Name() == "search" {
		return time.Minute // It has still to print a tally, which may be large and is nowhere else.
	}
	return 80 * time.Millisecond
}

// limitWaiting makes a command end soon after Ctrl+C even if its work cannot, as when a
// pipe is full or a disk hangs. The work is left behind, so the process must then exit.
func limitWaiting(cmd *cobra.Command) {
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		ended := make(chan error, 1)
		go func() { ended <- run(cmd, args) }()
		select {
		case err := <-ended:
			return err
		case <-ctx.Done():
		}
		select {
		case err := <-ended:
			return err
		case <-time.After(graceOf(cmd)):
			return ctx.Err()
		}
	}
}

package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/spf13/cobra"
)

func TestEveryCommandTakesAMemoryLimit(t *testing.T) {
	for _, cmd := range rootCommand(nil).Commands() {
		if cmd.Flags().Lookup(memoryFlag) == nil {
			t.Errorf("%s has no --%s", cmd.Name(), memoryFlag)
		}
	}
}

func TestWorkThatDoesNotFitNamesTheLimit(t *testing.T) {
	t.Chdir(t.TempDir())
	const long, explosive = "10000000o!", "x = 3, y = 2, rule = B2/S\n2o$obo!"
	for _, c := range []struct{ input, command string }{
		{long, "run -"}, {long, "identify -"}, {long, "census -"}, {long, "render - -o a.png"},
		{explosive, "census - --max-gens 1e6"},
		{explosive, "identify - --max-gens 1e6"},
		{explosive, "render - --gens 1e6 -o a.png"},
		{explosive, "render - --step 1e5 -o a.gif"},
	} {
		got := lifescope(t, c.input, strings.Fields(c.command+" --max-memory 1MiB")...)
		if got.code != 1 || got.stdout != "" || !strings.Contains(got.stderr, "limit of 1 MiB") || !strings.Contains(got.stderr, "--max-memory") {
			t.Errorf("%s gives %+v", c.command, got)
		}
	}
	if files, _ := os.ReadDir("."); len(files) != 0 {
		t.Errorf("left behind: %v", files)
	}
}

func TestNumbersPast63BitsAreExact(t *testing.T) {
	blocks := "[M2]\n$.**$.**$\n"
	for level := 4; level <= 40; level++ {
		blocks += fmt.Sprintf("%d %[2]d %[2]d %[2]d %[2]d\n", level, level-3)
	}
	const last = "#CXRLE Gen=9223372036854775807\nx = 2, y = 2\n"
	for _, c := range []struct{ input, command, want string }{
		{blocks, "identify -", "75,557,863,725,914,323,419,136 cells"}, // 4 × 4^37
		{blocks, "identify - --json", `"min_population":75557863725914323419136,"max_population":75557863725914323419136,`},
		{last + "2o$2o!", "identify - --json", `"name":"block"`},
		{last + "2o$2o!", "census - --json", `"settled_at":9223372036854775807,`},
		{last + "2o$o!", "identify - --json", `"repeats_from":9223372036854775808`},
		{last + "2o!", "identify -", "Dies at generation 9,223,372,036,854,775,808"},
	} {
		if got := lifescope(t, c.input, strings.Fields(c.command)...); !strings.Contains(got.stdout, c.want) {
			t.Errorf("%s gives %+v, want %s", c.command, got, c.want)
		}
	}
}

func TestInterruptionWaitsOnlyForASearchsTally(t *testing.T) {
	for name, want := range map[string]error{"run": context.Canceled, "search": nil} {
		synctest.Test(t, func(t *testing.T) {
			const slowOutput = 10 * time.Second
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			cmd := &cobra.Command{Use: name, RunE: func(*cobra.Command, []string) error {
				interrupt()
				time.Sleep(slowOutput)
				return nil
			}}
			cmd.SetContext(ctx)
			limitWaiting(cmd)
			if err := cmd.RunE(cmd, nil); !errors.Is(err, want) {
				t.Errorf("%s gives %v", name, err)
			}
			time.Sleep(slowOutput) // for the work that was left behind
		})
	}
}

package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/spf13/cobra"

	"lifescope/life"
)

func TestManyFilesGetALineEach(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("bad.rle", []byte("x = 3, y = 1, rule = nonsense\n3o!"), 0o666); err != nil {
		t.Fatal(err)
	}
	files := []string{"diehard", "bad.rle", "-", "glider"}
	for command, want := range map[string][]string{
		"identify": {"diehard: Dies at generation 130\n", "bad.rle: error: line 1: ", "-: Blinker, period 2 oscillator, xp2_7\n", "glider: Glider, c/4 diagonal spaceship, xq4_153\n"},
		"census":   {"diehard: Dies at generation 130\n", "bad.rle: error: line 1: ", "-: Already settled, 3 cells in 1 object: a blinker\n", "glider: Already"},
	} {
		r := lifescope(t, "3o!", append([]string{command}, files...)...)
		asJSON := lifescope(t, "3o!", append([]string{command, "--json"}, files...)...)
		lines, objects := strings.SplitAfter(r.stdout, "\n"), strings.SplitAfter(asJSON.stdout, "\n")
		if r.code != 1 || asJSON.code != 1 || len(lines) != len(files)+1 || len(objects) != len(lines) || !strings.Contains(r.stderr, "1 of 4 files failed: bad.rle") {
			t.Fatalf("%s: got %+v and %+v", command, r, asJSON)
		}
		for i, file := range files {
			var got failureJSON
			err := json.Unmarshal([]byte(objects[i]), &got)
			if !strings.HasPrefix(lines[i], want[i]) || err != nil || got.File != file || strings.Contains(got.Error, "nonsense") != (file == "bad.rle") {
				t.Errorf("%s %s: got %q and %q", command, file, lines[i], objects[i])
			}
		}
	}
	if r := lifescope(t, "3o!", "census", "-", "block", "-"); r.code != 2 {
		t.Errorf("reading standard input twice gives %+v", r)
	}
}

func TestManyFilesShareTheMemory(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	const limit = 4 * leastShare
	var inUse atomic.Int64
	b := batch{line: func(cmd *cobra.Command, file string, memory int64) (string, error) {
		defer inUse.Add(-memory)
		if inUse.Add(memory) > limit {
			t.Error("the shares pass the limit")
		}
		runtime.Gosched()
		say(cmd, "note: read")
		if file == "large" && memory < limit {
			return "", life.ErrMemoryLimit
		}
		return fmt.Sprint(limit / memory), nil
	}}
	cmd := &cobra.Command{RunE: b.run}
	limitMemory(cmd)
	var stdout, stderr strings.Builder
	cmd.SetOut(&stdout)
	cmd.SetErr(&stderr)
	cmd.SetArgs([]string{"--max-memory", fmt.Sprint(limit), "a", "large", "b", "c"})
	err := cmd.ExecuteContext(t.Context())
	if err != nil || stdout.String() != "a: 4\nlarge: 1\nb: 4\nc: 4\n" || strings.Count(stderr.String(), "lifescope: large: note: read\n") != 1 {
		t.Errorf("got %q, %q and %v", &stdout, &stderr, err)
	}
}

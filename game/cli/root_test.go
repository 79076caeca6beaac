package cli

import (
	"context"
	"errors"
	"strings"
	"testing"
)

type result struct {
	stdout, stderr string
	code           int
	windows        []string // the FILEs of each window that was opened
}

// lifescope runs a command line with this standard input.
func lifescope(t *testing.T, stdin string, args ...string) result {
	t.Helper()
	return lifescopeUntil(t.Context(), stdin, args...)
}

func lifescopeUntil(ctx context.Context, stdin string, args ...string) (r result) {
	root := rootCommand(func(files []string, _ string, _ []string) error {
		r.windows = append(r.windows, strings.Join(files, "|"))
		return nil
	})
	var stdout, stderr strings.Builder
	root.SetArgs(append([]string{}, args...))
	root.SetIn(strings.NewReader(stdin))
	root.SetOut(&stdout)
	root.SetErr(&stderr)
	r.code = execute(ctx, root)
	r.stdout, r.stderr = stdout.String(), stderr.String()
	return r
}

func TestNoCommandOpensTheWindow(t *testing.T) {
	for _, args := range [][]string{{}, {"acorn"}, {"-"}, {"my gun.rle"}, {"acorn", "xq4_153", "none.rle"}, {"none.rle", "acorn"}} {
		r := lifescope(t, "", args...)
		if r.code != 0 || len(r.windows) != 1 || r.windows[0] != strings.Join(args, "|") {
			t.Errorf("%q gives %+v", args, r)
		}
	}
}

func TestAMistypedCommandOpensNoTabs(t *testing.T) {
	for _, first := range []string{"rnu", "frobnicate"} {
		if r := lifescope(t, "", first, "acorn"); r.code != 2 || r.windows != nil || !strings.Contains(r.stderr, "no command") {
			t.Errorf("%q gives %+v", first, r)
		}
	}
}

func TestAWindowThatCannotOpenFails(t *testing.T) {
	root := rootCommand(func([]string, string, []string) error { return errors.New("there is no display") })
	var stderr strings.Builder
	root.SetArgs([]string{})
	root.SetErr(&stderr)
	if code := execute(t.Context(), root); code != 1 || stderr.String() != "lifescope: there is no display\n" {
		t.Errorf("exit code %d, message %q", code, stderr.String())
	}
}

func TestVersion(t *testing.T) {
	if r := lifescope(t, "", "--version"); r.code != 0 || r.stdout != "lifescope "+programVersion()+"\n" || r.windows != nil {
		t.Errorf("got %+v", r)
	}
}

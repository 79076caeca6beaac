package workdir_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestTheFolderIsReadBeforeAnyPackageCanChangeIt(t *testing.T) {
	program := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^$")
	program.Env = append(os.Environ(), "GODEBUG=inittrace=1")
	trace, err := program.CombinedOutput()
	before, _, found := strings.Cut(string(trace), "init os @")
	if err != nil || !found || !strings.Contains(before, "/workdir @") {
		t.Errorf("the packages start in this order (%v):\n%s", err, trace)
	}
}

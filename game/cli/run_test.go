package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const gliderRLE = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"

func TestRunPrints(t *testing.T) {
	const afterFour = `{"generation":4,"population":5,"rule":"B3/S23","bounds":{"x":1,"y":1,"width":3,"height":3}}` + "\n"
	for arguments, want := range map[string]result{
		"--gens 4 --json": {stdout: afterFour},
		"--gens 2^2 --json --engine tiles --threads 1": {stdout: afterFour},
		"--gens 4 --json --engine HashLife":            {stdout: afterFour},
		"--gens 4e0 --json --max-memory 64MiB":         {stdout: afterFour},
		"--gens 1 --rule B/S --json":                   {stdout: `{"generation":1,"population":0,"rule":"B/S","bounds":null}` + "\n"},
		"--gens 1e18":                                  {stdout: "generation  1,000,000,000,000,000,000\npopulation  5\nrule        B3/S23 (Life)\nbounds      3 x 3 at (250000000000000000, 250000000000000000)\n"},
		"-o -":                                         {stdout: gliderRLE},
		"--gens 4 -o - --json":                         {stdout: "#CXRLE Pos=1,1 Gen=4\n" + gliderRLE, stderr: afterFour},
		"--format cells":                               {stdout: ".O.\n..O\nOOO\n"},
		"--rule Life:T8,8 --gens 32 -o -":              {stdout: "#CXRLE Pos=-1,-1 Gen=32\nx = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!\n"},
		"--rule HighLife --format life106":             {stdout: "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n", stderr: "lifescope: warning: Life 1.06 cannot hold the rule B36/S23; RLE and macrocell can\n"},
	} {
		got := lifescope(t, gliderRLE, strings.Fields("run - "+arguments)...)
		if got.code != 0 || got.stdout != want.stdout || got.stderr != want.stderr {
			t.Errorf("%s gives %+v", arguments, got)
		}
	}
}

func TestRunTakesLibraryNamesAndApgcodes(t *testing.T) {
	for arguments, want := range map[string]string{
		"r-pentomino --gens 1103":                        `"population":116,`,
		"xq4_153/b36s23":                                 `"rule":"B36/S23"`,
		"https://catagolue.hatsya.com/object/xs4_33/b2s": `"population":4,"rule":"B2/S"`,
		"xp15_4r4z4r4 --gens 15":                         `"population":12,`,
	} {
		if got := lifescope(t, "", strings.Fields("run --json "+arguments)...); !strings.Contains(got.stdout, want) {
			t.Errorf("%s gives %+v, want %s", arguments, got, want)
		}
	}
}

func TestPopulationIsExactPast64Bits(t *testing.T) {
	field := "[M2]\n**$**$\n"
	for level := 4; level <= 43; level++ {
		field += fmt.Sprintf("%d %[2]d %[2]d %[2]d %[2]d\n", level, level-3)
	}
	if got := lifescope(t, field, "run", "-", "--gens", "100", "--json"); !strings.Contains(got.stdout, `"population":4835703278458516698824704,`) {
		t.Errorf("2^80 blocks give %+v", got)
	}
}

func TestTheOutputsNameChoosesItsFormat(t *testing.T) {
	for name, start := range map[string]string{"g.rle": "x = 3", "g.cells": ".O.", "g.lif": "#Life 1.05", "g.MC": "[M2]", "g.rle.gz": "\x1f\x8b"} {
		path := filepath.Join(t.TempDir(), name)
		written := lifescope(t, gliderRLE, "run", "-", "-o", path)
		content, _ := os.ReadFile(path)
		if again := lifescope(t, "", "run", path, "-o", "-"); written.code != 0 || !strings.HasPrefix(string(content), start) || again.stdout != gliderRLE {
			t.Errorf("%s: %+v wrote %q, which reads as %+v", name, written, content, again)
		}
	}
}

func TestMistakesGetAMessageAndAnExitCode(t *testing.T) {
	t.Chdir(t.TempDir())
	for arguments, want := range map[string]result{
		"run":                           {code: 2, stderr: "FILE is missing"},
		"run a b":                       {code: 2, stderr: "expected one FILE"},
		"rnu glider":                    {code: 2, stderr: `did you mean "run"?`},
		"run glider --fast":             {code: 2, stderr: "unknown flag: --fast"},
		"run glider --gens -1":          {code: 2, stderr: `--gens: "-1" is not a number of generations`},
		"run glider --threads many":     {code: 2, stderr: `--threads: "many"`},
		"run glider --threads 0":        {code: 2, stderr: "1 or more"},
		"run glider --engine quick":     {code: 2, stderr: "choose auto, tiles or hashlife"},
		"run glider --max-memory 512":   {code: 2, stderr: "with a unit"},
		"run glider --rule Unheard":     {code: 2, stderr: "there is no Unheard.rule"},
		"run glider -o out.png":         {code: 2, stderr: "or give --format"},
		"run glider --format png":       {code: 2, stderr: "not a format"},
		"run missing.rle":               {code: 1, stderr: "missing.rle: "},
		"run gilder":                    {code: 1, stderr: "not a file, a library pattern or an apgcode"},
		"run .":                         {code: 1, stderr: "folder"},
		"run -":                         {code: 1, stderr: "standard input: line 1: this is not a pattern"},
		"run glider -o nowhere/out.rle": {code: 1, stderr: "the folder does not exist"},
	} {
		got := lifescope(t, "some words", strings.Fields(arguments)...)
		if got.code != want.code || !strings.Contains(got.stderr, want.stderr) || got.stdout != "" {
			t.Errorf("%s gives %+v, want exit code %d and %q", arguments, got, want.code, want.stderr)
		}
	}
}

func TestAFailedRunLeavesTheOldOutput(t *testing.T) {
	brief, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	for name, c := range map[string]struct {
		ctx              context.Context
		input, arguments string
	}{
		"interrupted":     {brief, "2o$2o!", "--rule Seeds --gens 1e9"},
		"enormous":        {t.Context(), "o1000000$1000000bo!", "--gens 0"},
		"last generation": {t.Context(), "#CXRLE Gen=9223372036854775807\n2o$2o!", "--gens 1"},
	} {
		path := filepath.Join(t.TempDir(), "out.cells")
		if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
		got := lifescopeUntil(c.ctx, c.input, append(strings.Fields("run - "+c.arguments), "-o", path)...)
		content, _ := os.ReadFile(path)
		if files, _ := os.ReadDir(filepath.Dir(path)); got.code != 1 || string(content) != "old" || len(files) != 1 {
			t.Errorf("%s: %+v left %q among %v", name, got, content, files)
		}
	}
}

func TestTheMemoryLimitSavesTheLastWholeGeneration(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out.mc")
	stopped := lifescope(t, "2o$obo!", "run", "-", "--rule", "Seeds", "--gens", "1e6", "--max-memory", "2MiB", "--engine", "tiles", "-o", path)
	if stopped.code != 1 || !strings.Contains(stopped.stderr, "the output holds generation") {
		t.Fatalf("got %+v", stopped)
	}
	saved := lifescope(t, "", "run", path, "--json")
	var report runJSON
	if err := json.Unmarshal([]byte(saved.stdout), &report); err != nil || report.Generation == 0 {
		t.Fatalf("the output reads as %+v", saved)
	}
	if want := lifescope(t, "2o$obo!", "run", "-", "--rule", "Seeds", "--gens", fmt.Sprint(report.Generation), "--json"); saved.stdout != want.stdout {
		t.Errorf("saved %s, want %s", saved.stdout, want.stdout)
	}
}

func TestCompletion(t *testing.T) {
	t.Chdir(t.TempDir())
	for typed, want := range map[string]string{"run acor": "acorn\t", "run x --engine h": "hashlife\n", "run x --rule B": "B36/S23\tHighLife"} {
		if got := lifescope(t, "", strings.Fields("__complete "+typed)...); !strings.Contains(got.stdout, want) {
			t.Errorf("%q completes to %q, want %q", typed, got.stdout, want)
		}
	}
}

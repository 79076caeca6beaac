package cli

import (
	"archive/zip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	fadeRule  = "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n"
	fadingRLE = "x = 1, y = 1, rule = Fade\nA!\n"
)

func TestFindingRuleFiles(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "Fade.rule")
	if err := os.WriteFile(path, []byte(fadeRule), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		stdin, args string
		code        int
		want        string
	}{
		{fadingRLE, "run - --gens 1 -o - --rules FOLDER", 0, "rule = Fade\nB!\n@RULE Fade\n"},
		{"o!", "run - --gens 1 -o - --rule Fade:T5,5 --rules FOLDER", 0, "rule = Fade:T5,5\nB!"},
		{"o!", "run - --gens 1 -o - --rule PATH", 0, "rule = Fade\nB!"},
		{fadingRLE + fadeRule, "run - -o - --rule Fade:P3,3", 0, "rule = Fade:P3,3\nA!"},
		{fadingRLE, "identify - --rules FOLDER --json", 0, `"repeats_from":1`},
		{fadingRLE, "run -", 1, "there is no Fade.rule in the pattern"},
		{"o!", "run - --rule Fade", 2, "--rule: the rule Fade is not built in"},
		{"o!", "run - --rules PATH", 2, "is not a folder"},
		{"", "--rule Fade", 2, "--rule: the rule Fade is not built in"},
		{"", "run PATH", 1, "give it with --rule"},
	} {
		args := strings.Fields(c.args)
		for i := range args {
			args[i] = strings.NewReplacer("FOLDER", folder, "PATH", path).Replace(args[i])
		}
		if r := lifescope(t, c.stdin, args...); r.code != c.code || !strings.Contains(r.stdout+r.stderr, c.want) {
			t.Errorf("%s gives %+v, want %q", c.args, r, c.want)
		}
	}
}

func TestNamingAMemberOfAZipArchive(t *testing.T) {
	path := filepath.Join(t.TempDir(), "wow!.zip")
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	for _, member := range [][2]string{{"a.rle", gliderRLE}, {"in/b!.rle", fadingRLE}, {"Fade.rule", fadeRule}} {
		w, _ := archive.Create(member[0])
		_, _ = io.WriteString(w, member[1])
	}
	if err := errors.Join(archive.Close(), os.WriteFile(path, []byte(packed.String()), 0o600)); err != nil {
		t.Fatal(err)
	}
	if r := lifescope(t, "", "run", path+"!in/b!.rle", "-o", "-"); !strings.HasPrefix(r.stdout, fadingRLE) || r.stderr != "" {
		t.Errorf("the member gives %+v", r)
	}
	if r := lifescope(t, "", "run", path, "-o", "-"); r.stdout != gliderRLE || !strings.Contains(r.stderr, "holds 2 patterns") {
		t.Errorf("the archive gives %+v", r)
	}
}

package pattern_test

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// gollyPatterns is where Debian's golly package keeps its collection.
const gollyPatterns, gollyRules = "/usr/share/golly/Patterns", "/usr/share/golly/Rules/"

func needGolly(t *testing.T, err error) {
	t.Helper()
	switch {
	case err == nil:
	case os.Getenv("CI") == "true":
		t.Fatalf("Golly is missing: %v", err)
	default:
		t.Skipf("install Debian's golly package to compare with it: %v", err)
	}
}

// wantGollyAgrees advances the file at path with bgolly, and start with lifescope, and compares the cells.
func wantGollyAgrees(t *testing.T, path string, start life.Snapshot, generations int64) {
	t.Helper()
	program, err := exec.LookPath("bgolly")
	needGolly(t, err)
	// Only macrocell output keeps the position, and neither QuickLife nor Larger than Life writes it.
	algorithm, result := "HashLife", filepath.Join(t.TempDir(), "result.mc")
	switch {
	case start.Rule.Alternates():
		algorithm, result = "QuickLife", result+".rle"
	case start.Rule.Family() == rule.Generations:
		algorithm = "Generations"
	case start.Rule.Family() == rule.Ranged:
		algorithm, result = "Larger than Life", result+".rle"
	case start.Rule.Family() == rule.Tabled && start.Rule.FileText() == "" && start.Rule.States() > 4:
		algorithm = "JvN"
	case start.Rule.Family() == rule.History, start.Rule.Family() == rule.Tabled:
		algorithm = "RuleLoader"
	}
	arguments := []string{"-q", "-q", "-s", gollyRules, "-a", algorithm, "-o", result, "-m", fmt.Sprint(start.Generation + generations)}
	if generations > 0 && !start.Rule.Bounded() && start.Generation == 0 {
		arguments = append(arguments, "-i", fmt.Sprint(generations))
	}
	output, err := exec.CommandContext(t.Context(), program, append(arguments, path)...).CombinedOutput()
	if err != nil {
		t.Fatalf("bgolly: %v: %s", err, output)
	}
	theirs, err := pattern.ReadFile(t.Context(), result, within(gollyRules))
	if err != nil {
		t.Fatalf("%v; bgolly said %s", err, output)
	}
	ours := after(t, start, generations)
	if strings.HasSuffix(result, ".rle") {
		theirs.Shape = must(theirs.Translate(ours.Bounds().Min.Sub(theirs.Bounds().Min)))
	}
	if theirs.Rule != start.Rule {
		t.Errorf("%s: Golly ran %v, not %v", filepath.Base(path), theirs.Rule, start.Rule)
	}
	wantShape(t, fmt.Sprintf("%s in %v, against Golly", filepath.Base(path), start.Rule), ours, theirs.Shape)
}

func saved(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestGollysPatternsEvolveAsInGolly(t *testing.T) {
	var paths []string
	needGolly(t, filepath.WalkDir(gollyPatterns, func(path string, _ fs.DirEntry, err error) error {
		if _, _, unknown := pattern.FormatOf(path); unknown == nil {
			paths = append(paths, path)
		}
		return err
	}))
	compared, refused := 0, 0
	for _, path := range paths {
		p, err := pattern.ReadFile(t.Context(), path, pattern.ReadOptions{States: pattern.AllStates})
		switch {
		case errors.Is(err, errors.ErrUnsupported), p.Rule.Family() == rule.Tabled:
			refused++ // TestGollysCollectionEvolvesAsRecorded has these.
			continue
		case err != nil:
			t.Error(err)
			continue
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			wantGollyAgrees(t, path, p.Snapshot, max(100/int64(p.Rule.Range()), 1)) // bgolly is slow at long range
		})
		compared++
	}
	t.Logf("%d patterns compared, %d left out for their rule", compared, refused)
	if compared < 100 {
		t.Errorf("too few patterns were compared")
	}
}

// randomRule spells a rule of any family, on any grid.
func randomRule(random *rand.Rand) string {
	family := random.IntN(4)
	neighbours, suffix := [...]int{8, 8, 6, 4}[family], [...]string{"", "", "H", "V"}[family]
	list := func() (text string) {
		for count := 0; count <= neighbours; count++ {
			if random.IntN(5) >= 2 {
				continue
			}
			text += strconv.Itoa(count)
			for _, letter := range []string{"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"}[min(count, 8-count)] {
				if family == 1 && random.IntN(2) == 0 {
					text += string(letter)
				}
			}
		}
		return text
	}
	spelling := "B" + list() + "/S" + list() + suffix
	if random.IntN(2) == 0 {
		return spelling
	}
	side := func() int { return []int{0, 20, 21, 32, 63, 64, 65, 100}[random.IntN(8)] }
	return fmt.Sprintf("%s:%c%d,%d", spelling, "PT"[random.IntN(2)], side(), side())
}

func TestRandomRulesEvolveAsInGolly(t *testing.T) {
	const rules = 300
	random := rand.New(rand.NewPCG(1, 1))
	for range rules {
		soup := must(life.RandomShape(t.Context(), plane.Rect{Max: life.Cell{X: 20, Y: 20}}, 0.4, random.Uint64()))
		text, _ := write(t, inRule("Life", soup), pattern.RLE)
		text = fmt.Sprintf("#CXRLE Gen=%d\n", random.IntN(2)) + strings.Replace(text, "B3/S23", randomRule(random), 1)
		wantGollyAgrees(t, saved(t, "soup.rle", text), read(t, text).Snapshot, 30+random.Int64N(2))
	}
}

func TestGollyReadsWhatWeWrite(t *testing.T) {
	soup := must(life.RandomShape(t.Context(), plane.Span(life.Cell{X: -70, Y: -64}, life.Cell{X: 50, Y: 30}), 0.3, 1))
	for _, p := range []pattern.Pattern{
		inRule("Life", picture(2, 3, glider)),
		inRule("Life", soup),
		inRule("HighLife", picture(-1e9, 1e9-3, glider).Union(picture(1e9-3, -1e9, glider))),
		inRule("tlife", picture(-32, -32, glider)),
		inRule("B2/S34H", picture(0, 0, glider)),
		inRule("B2/S", picture(0, 0, glider)),
		inRule("Life:T200,150", soup),
		inRule("Life:P20,20", picture(0, 0, glider)),
	} {
		p.Name, p.Author, p.Comments = "Sample", "Ann", []string{"x = 1, y = 1", "", strings.Repeat("o", 30_000)}
		for _, format := range writableFormats() {
			if _, err := pattern.Check(p, format); errors.Is(err, pattern.ErrTooLarge) {
				continue
			}
			p.Generation = 7
			text, _ := write(t, p, format)
			// What the format cannot hold, Golly must lose just as we do.
			held := read(t, text).Snapshot
			wantGollyAgrees(t, saved(t, format.String(), text), held, 0)
			wantGollyAgrees(t, saved(t, format.String()+".gz", gzipped(text)), held, 0)
		}
	}
}

func TestAWarningComesJustWhenGollyWouldMisread(t *testing.T) {
	program, err := exec.LookPath("bgolly")
	needGolly(t, err)
	type sample struct {
		pattern.Pattern
		format pattern.Format
	}
	wide := func(columns int64) life.Shape { return picture(0, 0, "O O").Union(picture(columns-1, 0, "O")) }
	samples := []sample{
		{inRule("Life", wide(19_999)), pattern.Plaintext},
		{inRule("Life", wide(20_000)), pattern.Plaintext},
		{inRule("Life", wide(20_000)), pattern.Life105},
		{inRule("Life", wide(1<<40)), pattern.Macrocell},
		{inRule("B03/S23", wide(3)), pattern.Macrocell},
		{inRule("B0123478/S01234678", wide(3)), pattern.Macrocell},
		{must(readStates("x = 1, y = 1, rule = Bosco\no!", pattern.AllStates, "")), pattern.Macrocell},
	}
	for _, corner := range []life.Cell{{X: 1<<31 - 3}, {X: 1<<31 - 2}, {X: -1 << 31}, {X: -1<<31 - 1}, {Y: 1<<31 - 3}, {Y: 1 << 31}, {Y: 1 - 1<<31}, {Y: -1 << 31}} {
		for _, format := range []pattern.Format{pattern.RLE, pattern.Life105, pattern.Life106} {
			samples = append(samples, sample{inRule("Life", picture(corner.X, corner.Y, glider)), format})
		}
	}
	for _, s := range samples {
		text, warnings := write(t, s.Pattern, s.format)
		result := filepath.Join(t.TempDir(), "result.mc")
		failure := exec.CommandContext(t.Context(), program, "-a", "HashLife", "-m", "0", "-o", result, saved(t, "sample", text)).Run()
		theirs, _ := pattern.ReadFile(t.Context(), result, pattern.ReadOptions{})
		if misread := failure != nil || !theirs.Equal(s.Shape); misread != strings.Contains(strings.Join(warnings, ""), "Golly") {
			t.Errorf("%v in %v as %v: misread: %v, with the warnings %q", s.Bounds(), s.Rule, s.format, misread, warnings)
		}
	}
}

package pattern_test

import (
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

var wholeCollection = flag.Bool("collection", false, "run the large patterns of Golly's collection too")

// small tells the files that the tests read by default.
func small(path string) bool {
	info, err := os.Stat(path)
	return *wholeCollection || err == nil && info.Size() < 3000 && !strings.Contains(path, ".mc") || strings.HasSuffix(path, ".mcl")
}

func TestGollysCollectionOpens(t *testing.T) {
	opened, scripts := 0, 0
	needGolly(t, filepath.WalkDir(gollyPatterns, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !small(path) {
			return err
		}
		all, err := pattern.ReadAllInFile(t.Context(), path, within(gollyRules))
		switch {
		case strings.Contains(fmt.Sprint(err), "this is a script"):
			scripts++
		case err != nil:
			t.Error(err)
		default:
			opened++
		}
		for _, found := range all {
			if found.Err != nil || found.Source.Warnings != nil {
				t.Errorf("%s: %v, %q", path, found.Err, found.Source.Warnings)
			}
		}
		return nil
	}))
	t.Logf("%d files opened, and %d are scripts", opened, scripts)
}

func TestGollysCollectionEvolvesAsRecorded(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(string(must(os.ReadFile(referenceFolder(t, "rules/golly33.tsv"))))), "\n")[1:]
	_, err := os.Stat(gollyPatterns)
	needGolly(t, err)
	for _, row := range rows {
		fields := strings.Split(row, "\t")
		file, member, _ := strings.Cut(fields[0], "!")
		path := filepath.Join(gollyPatterns, file)
		if !small(path) || !*wholeCollection && must(strconv.Atoi(fields[5])) > 1000 {
			continue
		}
		t.Run(fields[0], func(t *testing.T) {
			o := within(gollyRules)
			o.Member = member
			p, err := pattern.ReadFile(t.Context(), path, o)
			if err != nil {
				t.Fatal(err)
			}
			end := after(t, p.Snapshot, must(strconv.ParseInt(fields[3], 10, 64)))
			var sum, sumX, sumY int64
			for cell := range end.Cells() {
				state := int64(end.State(cell))
				sum, sumX, sumY = sum+state, sumX+state*cell.X, sumY+state*cell.Y
			}
			if got, want := fmt.Sprint(p.Count(), end.Count(), sum, sumX, sumY), strings.Join(fields[4:9], " "); got != want {
				t.Errorf("in %v: got %s, want %s", p.Rule, got, want)
			}
		})
	}
}

func TestGollysRulesSurviveSaving(t *testing.T) {
	entries, err := os.ReadDir(gollyRules)
	needGolly(t, err)
	for _, entry := range entries {
		name, isRule := strings.CutSuffix(entry.Name(), ".rule")
		if !isRule || !*wholeCollection && !strings.HasPrefix(name, "Worm-10") {
			continue
		}
		p := pattern.Pattern{Snapshot: life.Snapshot{Shape: picture(0, 0, glider), Rule: must(pattern.FindRule(t.Context(), name, []string{gollyRules}))}}
		for _, format := range []pattern.Format{pattern.RLE, pattern.Macrocell} {
			text, _ := write(t, p, format)
			if again, err := readStates(text, pattern.AllStates, ""); err != nil || again.Rule != p.Rule || again.Comments != nil {
				t.Errorf("%s as %v: %q, %v", name, format, again.Comments, err)
			}
		}
	}
}

// TestEveryFamilyPassesBothWaysBetweenUsAndGolly covers those that TestStatesPassBothWaysBetweenUsAndGolly does not.
func TestEveryFamilyPassesBothWaysBetweenUsAndGolly(t *testing.T) {
	_, err := os.Stat(gollyRules)
	needGolly(t, err)
	random := rand.New(rand.NewPCG(17, 1))
	for _, spelling := range []string{
		"WireWorld", "Codd:T30,20", "Langtons-Ant", "Worm-1040512", "Banks-I:K20*,20", "JvN29", "Nobili32:P30,30", "Hutton32", "W110", "W30:T40,40",
		"R2,C0,M1,S6..11,B6..8,NM:T40,40", "R3,C4,M0,S2..9,B4..6,NN:P50,40", "R2,C0,M1,S5..9,B5..6,NC",
	} {
		r := must(pattern.FindRule(t.Context(), spelling, []string{gollyRules}))
		_, grid, _ := strings.Cut(spelling, ":")
		p := stateSoup(random, fmt.Sprintf("//%d:%s", r.States(), grid), 12)
		p.Rule = r
		for _, format := range []pattern.Format{pattern.RLE, pattern.Macrocell} {
			// Golly has no macrocell form of Larger than Life.
			if format == pattern.RLE || r.Family() != rule.Ranged {
				text, _ := write(t, p, format)
				wantGollyAgrees(t, saved(t, format.String(), text), p.Snapshot, 6)
			}
		}
	}
}

package analysis

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lifescope/life/pattern"
)

var (
	statedPeriod = regexp.MustCompile(`(?i)\bperiod[- ](\d+)\b`)
	// These grow or burn away, so the period in their comments is not that of the whole.
	notWhollyPeriodic = regexp.MustCompile(`(?i)gun|puffer|rake|synth|breeder|stretcher|fuse|wick|agar|sawtooth`)
)

// TestLifeWikiPeriods compares Identify with the periods stated in the comments of
// the LifeWiki collection, when that lies beside the repository. Run it with -v for the tally.
func TestLifeWikiPeriods(t *testing.T) {
	file, err := os.Open("../../../shared/patterns/lifewiki.tar.gz")
	if err != nil {
		t.Skip("the LifeWiki collection is not in ../shared")
	}
	defer file.Close()
	var agree, passedOver int
	var disagree []string
	for archive := tar.NewReader(must(gzip.NewReader(file))); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if must(header, err).Typeflag != tar.TypeReg {
			continue
		}
		p := must(pattern.Read(t.Context(), archive, pattern.ReadOptions{Name: header.Name}))
		text := strings.Join(p.Comments, " ")
		var stated []int64
		for _, match := range statedPeriod.FindAllStringSubmatch(text, -1) {
			stated = append(stated, must(strconv.ParseInt(match[1], 10, 64)))
		}
		if stated == nil {
			continue
		}
		if notWhollyPeriodic.MatchString(header.Name + p.Name + text) {
			passedOver++
			continue
		}
		id := must(Identify(t.Context(), p.Snapshot, Options{MaxGenerations: 2*slices.Max(stated) + 300}))
		if slices.Contains(stated, id.Period) {
			agree++
			continue
		}
		disagree = append(disagree, path.Base(header.Name))
		t.Logf("%s states %v; found %v, period %d", header.Name, stated, id.Kind, id.Period)
	}
	t.Logf("%d agree and %d disagree; %d guns, puffers and the like were passed over", agree, len(disagree), passedOver)
	want := []string{
		"stilllifetagalong.rle", // Golly too finds period 8, where the comment says 4
		"timebomb.rle",          // the period is that of the puffer that it turns into
	}
	slices.Sort(disagree)
	if !slices.Equal(disagree, want) || agree < 400 {
		t.Errorf("%d agree and %v disagree; want only %v to", agree, disagree, want)
	}
}

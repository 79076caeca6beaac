// Command bench times `lifescope run` beside Golly's bgolly, as whole processes
// in alternation, checks that their populations agree, and prints a Markdown table.
//
//	go run ./life/bench -large FOLDER
//
// Its flags compare with the fixed engines, another build or a plain map instead.
package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

type settings struct {
	lifescope     string
	golly, large  string
	scratch       string
	runs          int
	only          *regexp.Regexp
	compareEngine bool
	search        string
	against       string
	scattered     bool
	scatter       string
}

func main() {
	s := settings{only: regexp.MustCompile("")}
	flag.StringVar(&s.lifescope, "lifescope", "", "the `program` to time (default: built from this checkout)")
	flag.StringVar(&s.golly, "golly", "/usr/share/golly/Patterns", "the `folder` of Golly's patterns")
	flag.StringVar(&s.large, "large", "", "a `folder` under which are the patterns that Golly lacks")
	flag.IntVar(&s.runs, "runs", 3, "how many times to run each program on each pattern")
	flag.BoolVar(&s.compareEngine, "engines", false, "compare the automatic engine with the two fixed ones, and not with bgolly")
	flag.StringVar(&s.against, "against", "", "compare with this other build of the `program`, and not with bgolly")
	flag.StringVar(&s.search, "search", "", "compare search with TakeCensus in a loop, built in the checkout in this `folder`")
	flag.BoolVar(&s.scattered, "scattered", false, "compare the library with a plain map, on cells scattered over the 32-bit plane")
	flag.StringVar(&s.scatter, "scatter", "", "be one of the processes that -scattered times, as these `words` say")
	flag.Func("only", "run only the rows whose names match this `regexp`", func(text string) (err error) {
		s.only, err = regexp.Compile(text)
		return err
	})
	flag.Parse()
	if err := run(s); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(s settings) (err error) {
	if s.runs < 1 {
		return errors.New("-runs must be at least 1")
	}
	if s.scatter != "" {
		return runScatter(s.scatter)
	}
	if s.scattered {
		return compareWithMap(s)
	}
	s.scratch, err = os.MkdirTemp("", "lifescope-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(s.scratch)
	if s.lifescope == "" {
		s.lifescope = filepath.Join(s.scratch, "lifescope.exe")
		if output, err := exec.Command("go", "build", "-o", s.lifescope, "lifescope").CombinedOutput(); err != nil {
			return fmt.Errorf("building lifescope: %w\n%s", err, output)
		}
	}
	if s.search != "" {
		return compareSearch(s)
	}
	if s.compareEngine {
		return compareEngines(s)
	}
	if s.against != "" {
		return compareBuilds(s)
	}
	return compareWithGolly(s)
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func printHeader(titles ...string) {
	printRow(titles...)
	fmt.Println("|---|" + strings.Repeat("--:|", len(titles)-1))
}

// eachWork calls row with the file of each chosen work, and says which it could not find.
func eachWork(s settings, row func(w work, file string) error) error {
	for _, w := range works() {
		if !s.only.MatchString(w.name) {
			continue
		}
		file, err := w.path(s)
		if errors.Is(err, os.ErrNotExist) {
			fmt.Fprintf(os.Stderr, "skipping %s: %v\n", w.name, err)
			continue
		}
		if err == nil {
			err = row(w, file)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
	}
	return nil
}

func compareWithGolly(s settings) error {
	printHeader("Work", "Generations", "bgolly", "lifescope", "Times faster", "On one thread", "Target", "bgolly's peak", "Our peak")
	logs := map[target][]float64{}
	err := eachWork(s, func(w work, file string) error {
		if w.algorithm == "" {
			return nil
		}
		results, err := alternate(s.runs, bgolly(s, w, file), lifescope(s, w, file), lifescope(s, w, file, "--threads", "1"))
		if err != nil {
			return err
		}
		golly, all, one := results[0], results[1], results[2]
		if w.target.mark != "" {
			logs[w.target] = append(logs[w.target], math.Log(medianRatio(golly, all)))
		}
		printRow(w.name, w.generationsText(), golly.seconds(), all.seconds(),
			fmt.Sprintf("**%.1f**", medianRatio(golly, all)), fmt.Sprintf("%.1f", medianRatio(golly, one)),
			fmt.Sprint(w.target.least, w.target.mark), golly.peak(), all.peak())
		return nil
	})
	for _, t := range slices.SortedFunc(maps.Keys(logs), func(a, b target) int { return strings.Compare(a.mark, b.mark) }) {
		sum := 0.0
		for _, log := range logs[t] {
			sum += log
		}
		fmt.Printf("\n%s Geometric mean %.1f; the target is %g.\n", t.mark, math.Exp(sum/float64(len(logs[t]))), t.mean)
	}
	return err
}

func compareBuilds(s settings) error {
	printHeader("Work", "The other", "This one", "Time ÷ the other's", "Its peak", "Our peak")
	other := s
	other.lifescope = s.against
	return eachWork(s, func(w work, file string) error {
		results, err := alternate(s.runs, lifescope(other, w, file), lifescope(s, w, file))
		if err != nil {
			return err
		}
		theirs, ours := results[0], results[1]
		printRow(w.name, theirs.seconds(), ours.seconds(), fmt.Sprintf("%.2f", medianRatio(ours, theirs)), theirs.peak(), ours.peak())
		return nil
	})
}

func compareEngines(s settings) error {
	printHeader("Work", "Automatic", "Tiles", "HashLife", "Automatic ÷ better")
	return eachWork(s, func(w work, file string) error {
		auto := lifescope(s, w, file)
		first, err := auto.measure()
		if err != nil {
			return err
		}
		// The wrong engine may never finish, so only those that keep up once are timed.
		cells := []string{w.name, "", "over 3×", "over 3×", ""}
		rivals, columns := []program{auto}, []int{1}
		for i, engine := range []string{"tiles", "hashlife"} {
			fixed := lifescope(s, w, file, "--engine", engine)
			fixed.patience = 3 * first.time
			if _, err := fixed.measure(); !errors.Is(err, errTooSlow) {
				fixed.patience = 0
				rivals, columns = append(rivals, fixed), append(columns, 2+i)
			}
		}
		results, err := alternate(s.runs, rivals...)
		if err != nil {
			return err
		}
		var worst float64
		for i, r := range results {
			cells[columns[i]] = r.seconds()
			if i > 0 {
				worst = max(worst, medianRatio(results[0], r))
			}
		}
		cells[4] = fmt.Sprintf("%.2f", worst)
		if worst == 0 {
			cells[4] = "under 0.4"
		}
		printRow(cells...)
		return nil
	})
}

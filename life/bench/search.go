package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

// compareSearch times search beside TakeCensus in a loop, as another checkout has it and as this one does.
func compareSearch(s settings) error {
	const few, many = 1000, 50_000
	folder, err := exec.Command("go", "list", "-f", "{{.Dir}}", "lifescope/life/bench/censusloop").Output()
	if err != nil {
		return fmt.Errorf("finding censusloop: %w", err)
	}
	// Releases differ on which neighbours are one object, but not on gliders.
	gliders := regexp.MustCompile(`([\d,]+) +glider`)
	var loops []program
	for i, checkout := range []string{s.search, "."} {
		loop := filepath.Join(s.scratch, fmt.Sprint("loop", i, ".exe"))
		source := filepath.Join(strings.TrimSpace(string(folder)), "main.go")
		if output, err := exec.Command("go", "build", "-C", checkout, "-o", loop, source).CombinedOutput(); err != nil {
			return fmt.Errorf("building censusloop in %s: %w\n%s", checkout, err, output)
		}
		loops = append(loops, program{command: []string{loop, "-soups", fmt.Sprint(few)}, population: gliders, environment: []string{"GOMAXPROCS=1"}})
	}
	search := func(soups, threads int) program {
		command := []string{s.lifescope, "search", "--seed", "k_lifescope", "--soups", fmt.Sprint(soups), "--threads", fmt.Sprint(threads)}
		return program{command: command, population: gliders, environment: []string{fmt.Sprint("GOMAXPROCS=", threads)}}
	}
	// All take turns, so that a machine that slows down slows all alike.
	short, long := make([]samples, 3), make([]samples, 2)
	for range s.runs {
		if err := addTurn(short, loops[0], loops[1], search(few, 1)); err != nil {
			return err
		}
		if err := addTurn(long, search(many, 1), search(many, min(2, runtime.NumCPU()))); err != nil {
			return err
		}
	}
	rate := func(s samples, soups float64) float64 {
		return s.median(func(run int) float64 { return soups / s[run].time.Seconds() })
	}
	row := func(name string, s samples, soups float64) {
		fmt.Printf("| %s | %.0f | %.0f | %.1f | %s |\n", name, soups, rate(s, soups), rate(s, soups)/rate(short[0], few), s.peak())
	}
	fmt.Println("| Work | Soups | A second | Ratio | Peak memory |\n|---|--:|--:|--:|--:|")
	row("TakeCensus, other checkout", short[0], few)
	row("TakeCensus", short[1], few)
	row("search, one core", short[2], few)
	row("search, one core", long[0], many)
	row("search, two cores", long[1], many)
	fmt.Printf("\nTwo cores are %.2f times as fast as one.\n", medianRatio(long[0], long[1]))
	return nil
}

// addTurn runs each program once more.
func addTurn(results []samples, programs ...program) error {
	turn, err := alternate(1, programs...)
	for i := range turn {
		results[i] = append(results[i], turn[i]...)
	}
	return err
}

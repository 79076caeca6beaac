package main

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// program is a command line, and how to find the final population in its output.
type program struct {
	command     []string
	population  *regexp.Regexp
	environment []string      // added to our own
	patience    time.Duration // after which it is ended with errTooSlow, unless 0
}

var errTooSlow = errors.New("too slow")

func bgolly(s settings, w work, file string) program {
	step, rules := w.generations, filepath.Join(s.golly, "..", "Rules")+string(filepath.Separator)
	if w.history() {
		step = historyStep
	}
	return program{
		command:    []string{"bgolly", "-a", w.algorithm, "-M", "4096", "-s", rules, "-m", fmt.Sprint(w.generations), "-i", fmt.Sprint(step), file},
		population: regexp.MustCompile(`: ([\d,]+)\s*$`),
	}
}

func lifescope(s settings, w work, file string, flags ...string) program {
	if w.history() {
		flags = append(flags, "--marks")
	}
	return program{
		command:    append([]string{s.lifescope, "run", file, "--gens", fmt.Sprint(w.generations), "--json"}, flags...),
		population: regexp.MustCompile(`"population":(\d+)`),
	}
}

type sample struct {
	time       time.Duration
	peakBytes  int64
	population string
}

func (p program) measure() (sample, error) {
	ctx := context.Background()
	if p.patience > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, p.patience)
		defer cancel()
	}
	cmd := exec.CommandContext(ctx, p.command[0], p.command[1:]...)
	cmd.Env = append(cmd.Environ(), p.environment...)
	began := time.Now()
	output, err := cmd.CombinedOutput()
	elapsed := time.Since(began)
	switch match := p.population.FindSubmatch(output); {
	case ctx.Err() != nil:
		return sample{}, errTooSlow
	case err != nil:
		return sample{}, fmt.Errorf("%s: %w\n%s", p.command[0], err, output)
	case match == nil:
		return sample{}, fmt.Errorf("%s printed no population:\n%s", p.command[0], output)
	default:
		return sample{elapsed, peakBytes(cmd.ProcessState), strings.ReplaceAll(string(match[1]), ",", "")}, nil
	}
}

// samples are one program's runs.
type samples []sample

// alternate runs the programs in turn, so that a machine that slows down slows all alike.
func alternate(runs int, programs ...program) ([]samples, error) {
	results := make([]samples, len(programs))
	for range runs {
		for i, p := range programs {
			s, err := p.measure()
			if err != nil {
				return nil, err
			}
			results[i] = append(results[i], s)
			if s.population != results[0][0].population {
				return nil, fmt.Errorf("%v ends with %s cells, but %v with %s", p.command, s.population, programs[0].command, results[0][0].population)
			}
		}
	}
	return results, nil
}

func (s samples) median(value func(run int) float64) float64 {
	values := make([]float64, len(s))
	for run := range s {
		values[run] = value(run)
	}
	slices.Sort(values)
	return (values[(len(s)-1)/2] + values[len(s)/2]) / 2
}

func medianRatio(a, b samples) float64 {
	return a.median(func(run int) float64 { return a[run].time.Seconds() / b[run].time.Seconds() })
}

func (s samples) seconds() string {
	return fmt.Sprintf("%.2f s", s.median(func(run int) float64 { return s[run].time.Seconds() }))
}

func (s samples) peakBytes() float64 {
	return s.median(func(run int) float64 { return float64(s[run].peakBytes) })
}

func (s samples) peak() string { return fmt.Sprintf("%.0f MB", s.peakBytes()/1e6) }

package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/bits"
	"os"
	"path/filepath"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// work is one row of the table.
type work struct {
	name        string
	generations int64
	algorithm   string // the best of bgolly's
	target      int    // times faster than bgolly
	file        func(settings) (string, error)
}

// historyAlgorithm runs LifeHistory from its table, best in steps of historyStep.
const historyAlgorithm, historyStep = "RuleLoader", 32

// inGroup, as a target, marks the rows that are judged by their geometric mean.
const inGroup = 0

func works() []work {
	stored := func(name string, generations int64, target int) work {
		return work{name, generations, "HashLife", target, func(s settings) (string, error) { return find(name, s.large, s.golly) }}
	}
	return []work{
		{"Lidka", 30000, "QuickLife", 2, made(lidka)},
		{"1024×1024 soup", 10000, "QuickLife", 3, made(soup(1024, "B3/S23"))},
		{"4096×4096 soup", 1024, "QuickLife", 5, made(soup(4096, "B3/S23"))},
		{"2048×2048 soup, B36/S23", 1024, "QuickLife", 2, made(soup(2048, "B36/S23"))},
		{"2048×2048 soup, B3/S2-i34q", 1024, "QuickLife", 1, made(soup(2048, "B3/S2-i34q"))},
		{"a million blinkers", 2, "HashLife", 3, made(blinkers)},
		{"256×256 soup, Brian's Brain", 1024, "Generations", 15, made(thinSoup(256, 0.3, "/2/3"))},
		{"256×256 soup, Star Wars on a torus", 2048, "Generations", 15, made(thinSoup(256, 0.4, "345/2/4:T256,256"))},
		{"320×320 soup, LifeHistory", 1024, historyAlgorithm, 15, made(thinSoup(320, 0.35, "LifeHistory"))},
		stored("caterpillar.mc.gz", 256, 4),
		stored("unlimited-novelty.mc", 1<<16, 2),
		stored("metapixel-galaxy.mc.gz", 1<<20, inGroup),
		stored("metacatacryst.mc", 1<<30, inGroup),
		stored("Turing-Machine-3-state.rle", 1<<24, inGroup),
		stored("twinprimes.rle", 1<<20, inGroup),
		stored("gemini.mc.gz", 1<<15, inGroup),
		stored("pi.mc.gz", 1<<31, inGroup),
		stored("caterloopillar-c17.mc.gz", 1<<36, inGroup),
	}
}

func (w work) generationsText() string {
	if n := uint64(w.generations); n > 1024 && n&(n-1) == 0 {
		return fmt.Sprintf("2^%d", bits.TrailingZeros64(n))
	}
	return fmt.Sprint(w.generations)
}

// find looks for a file of this name anywhere under the folders.
func find(name string, folders ...string) (found string, err error) {
	for _, folder := range folders {
		// A folder that cannot be read is one in which the file is not found.
		_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Name() == name {
				found = path
			}
			return err
		})
		if found != "" {
			return found, nil
		}
	}
	return "", fmt.Errorf("%w under -large or -golly", os.ErrNotExist)
}

// made returns a work's file by writing it to the scratch folder.
func made(write func(io.Writer) error) func(settings) (string, error) {
	return func(s settings) (string, error) {
		file, err := os.Create(filepath.Join(s.scratch, "pattern"))
		if err != nil {
			return "", err
		}
		buffered := bufio.NewWriter(file)
		return file.Name(), errors.Join(write(buffered), buffered.Flush(), file.Close())
	}
}

func lidka(w io.Writer) error {
	_, err := io.WriteString(w, "x = 9, y = 15, rule = B3/S23\nbo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!\n")
	return err
}

func soup(side int64, ruleText string) func(io.Writer) error { return thinSoup(side, 0.5, ruleText) }

// thinSoup is centred if the rule has a grid.
func thinSoup(side int64, density float64, ruleText string) func(io.Writer) error {
	return func(w io.Writer) error {
		r, err := rule.ParseAny(ruleText)
		if err != nil {
			return err
		}
		area := plane.Rect{Max: plane.Cell{X: side, Y: side}}
		if r.Bounded() {
			area = area.Add(plane.Cell{X: -side / 2, Y: -side / 2})
		}
		cells, err := life.RandomShape(context.Background(), area, density, 1)
		if err != nil {
			return err
		}
		_, err = pattern.Write(context.Background(), w, pattern.Pattern{Snapshot: life.Snapshot{Shape: cells, Rule: r}}, pattern.WriteOptions{})
		return err
	}
}

// blinkers writes a square of a million of them, five cells apart, as Life 1.06.
func blinkers(w io.Writer) error {
	_, err := io.WriteString(w, "#Life 1.06\n")
	for i := 0; i < 3_000_000 && err == nil; i++ {
		_, err = fmt.Fprintf(w, "%d %d\n", i/3%1000*5+i%3, i/3000*5)
	}
	return err
}

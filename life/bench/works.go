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
	"strings"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// work is one row of the table.
type work struct {
	name        string
	generations int64
	algorithm   string // the best of bgolly's; none if it would take too long
	target      target
	file        func(settings) (string, error) // or nil, if the name is that of a file
}

// target is how many times faster than bgolly a row should be. Rows that share a mark have one for their geometric mean too.
type target struct {
	least float64
	mark  string
	mean  float64
}

// History is run from its table, which is best done in short steps.
const historyStep = 32

func (w work) history() bool { return strings.HasSuffix(w.name, "LifeHistory") }

func works() []work {
	const quickLife, hashLife, table, ranged = "QuickLife", "HashLife", "RuleLoader", "Larger than Life"
	times := func(least float64) target { return target{least: least} }
	classic, large := target{3, "†", 5}, target{2, "‡", 4}
	return []work{
		{"Lidka", 30000, quickLife, times(2.5), made(lidka)},
		{"1024×1024 soup", 10000, quickLife, times(5), made(soup(1024, "B3/S23"))},
		{"4096×4096 soup", 1024, quickLife, times(5), made(soup(4096, "B3/S23"))},
		{"2048×2048 soup, B36/S23", 1024, quickLife, times(2), made(soup(2048, "B36/S23"))},
		{"2048×2048 soup, B3/S2-i34q", 1024, quickLife, times(2.5), made(soup(2048, "B3/S2-i34q"))},
		{"2048×2048 soup, B2n3/S23-q", 1024, quickLife, times(2.5), made(soup(2048, "B2n3/S23-q"))},
		{"2048×2048 soup, B2-a/S12", 1024, quickLife, times(2.5), made(soup(2048, "B2-a/S12"))},
		{"2048×2048 soup, B34kz5e7c8/S23-a4ityz5k", 1024, quickLife, times(2.5), made(soup(2048, "B34kz5e7c8/S23-a4ityz5k"))},
		{"a million blinkers", 2, hashLife, times(3), made(blinkers)},
		{"caterpillar.mc.gz", 256, hashLife, times(4), nil},
		{"unlimited-novelty.mc", 1 << 16, hashLife, times(2), nil},
		{"metapixel-galaxy.mc.gz", 1 << 20, hashLife, classic, nil},
		{"metacatacryst.mc", 1 << 30, hashLife, classic, nil},
		{"Turing-Machine-3-state.rle", 1 << 24, hashLife, classic, nil},
		{"twinprimes.rle", 1 << 20, hashLife, classic, nil},
		{"gemini.mc.gz", 1 << 15, hashLife, classic, nil},
		{"pi.mc.gz", 1 << 31, hashLife, classic, nil},
		{"caterloopillar-c17.mc.gz", 1 << 36, hashLife, classic, nil},
		{"waterbear.mc.gz", 1 << 13, hashLife, large, nil},
		{"camelship-p3948264.mc.gz", 1 << 23, hashLife, large, nil},
		{"demonoid-c512-hashlife-friendly.mc.gz", 1 << 20, hashLife, large, nil},
		{"linear-propagator-p237228340.mc.gz", 1 << 25, hashLife, large, nil},
		{"0hd-demonoid-p438852.mc.gz", 438852, "", target{}, nil},
		{"256×256 soup, Brian's Brain", 1024, "Generations", times(15), made(thinSoup(256, 0.3, "/2/3"))},
		{"256×256 soup, Star Wars on a torus", 2048, "Generations", times(15), made(thinSoup(256, 0.4, "345/2/4:T256,256"))},
		{"320×320 soup, LifeHistory", 1024, table, times(15), made(thinSoup(320, 0.35, "LifeHistory"))},
		{"bosco-torus.rle", 512, ranged, times(5), nil},
		{"circle.rle", 256, ranged, times(5), nil},
		{"Langtons-Loops.rle", 1 << 50, table, times(2), nil},
		{"Evoloop.rle", 1 << 14, table, times(2), nil},
		{"primes.mc", 1 << 23, table, times(2), nil},
		{"Hutton-replicator.rle", 1 << 16, "JvN", times(2), nil},
		{"NP-replicator.rle.gz", 1 << 25, "JvN", times(2), nil},
	}
}

func (w work) path(s settings) (string, error) {
	if w.file == nil {
		return find(w.name, s.large, s.golly)
	}
	return w.file(s)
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

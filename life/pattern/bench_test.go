package pattern_test

import (
	"errors"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func soup(b *testing.B, side int64, density float64) pattern.Pattern {
	area := plane.Rect{Max: life.Cell{X: side, Y: side}}
	return inRule("Life", must(life.RandomShape(b.Context(), area, density, 1)))
}

func benchmarkRead(b *testing.B, text string) {
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		read(b, text)
	}
}

func BenchmarkRead(b *testing.B) {
	dense := soup(b, 2048, 0.5)
	for _, format := range writableFormats() {
		b.Run("soup/"+format.String(), func(b *testing.B) {
			text, _ := write(b, dense, format)
			benchmarkRead(b, text)
		})
	}
	b.Run("glider/rle", func(b *testing.B) {
		benchmarkRead(b, "#N Glider\n#O Richard K. Guy\n#C The smallest spaceship.\n"+headedGlider)
	})
	b.Run("large soup/rle", func(b *testing.B) {
		text, _ := write(b, soup(b, 6400, 0.5), pattern.RLE)
		benchmarkRead(b, text)
	})
	b.Run("sparse soup/rle", func(b *testing.B) {
		text, _ := write(b, soup(b, 6400, 0.03), pattern.RLE)
		benchmarkRead(b, text)
	})
	b.Run("shuffled soup/life106", func(b *testing.B) {
		text, _ := write(b, dense, pattern.Life106)
		lines := strings.SplitAfter(text, "\n")
		rand.New(rand.NewPCG(1, 1)).Shuffle(len(lines)-1, func(i, j int) { lines[i+1], lines[j+1] = lines[j+1], lines[i+1] })
		benchmarkRead(b, strings.Join(lines, ""))
	})
}

// BenchmarkStates reads and writes a soup with the trail of its first generations.
func BenchmarkStates(b *testing.B) {
	p := soup(b, 2048, 0.3)
	p.Rule = must(p.Rule.WithFamily(rule.History))
	organism := life.NewOrganism()
	if err := errors.Join(organism.Restore(p.Snapshot), organism.Advance(b.Context(), 2)); err != nil {
		b.Fatal(err)
	}
	p.Snapshot = organism.Snapshot()
	for _, format := range []pattern.Format{pattern.RLE, pattern.Macrocell} {
		text, _ := write(b, p, format)
		for name, work := range map[string]func(){
			"write":      func() { write(b, p, format) },
			"read":       func() { must(readStates(text, pattern.AllStates, "")) },
			"live cells": func() { read(b, text) },
		} {
			b.Run(format.String()+"/"+name, func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					work()
				}
			})
		}
	}
}

func BenchmarkReadLargePatterns(b *testing.B) {
	for _, path := range must(filepath.Glob(filepath.Join(referenceFolder(b, "large"), "*.mc.gz"))) {
		load := func() pattern.Pattern { return must(pattern.ReadFile(b.Context(), path, pattern.ReadOptions{})) }
		b.Run(filepath.Base(path), func(b *testing.B) {
			for b.Loop() {
				load()
			}
		})
		b.Run(filepath.Base(path)+" as RLE", func(b *testing.B) {
			p := load()
			if p.Count() < 1e7 || p.Count() > 1e8 {
				b.Skip("not of a size to time")
			}
			text, _ := write(b, p, pattern.RLE)
			benchmarkRead(b, text)
		})
	}
}

func BenchmarkWrite(b *testing.B) {
	dense := soup(b, 2048, 0.5)
	for _, format := range writableFormats() {
		b.Run(format.String(), func(b *testing.B) {
			text, _ := write(b, dense, format)
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				must(pattern.Write(b.Context(), io.Discard, dense, pattern.WriteOptions{Format: format}))
			}
		})
	}
}

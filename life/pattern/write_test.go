package pattern_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

func TestWhatEachFormatLooksLike(t *testing.T) {
	p := inRule("HighLife", picture(2, 3, glider))
	p.Name, p.Author, p.Comments, p.Generation = "Glider", "Ann", []string{"It moves."}, 4
	for format, want := range map[pattern.Format]struct{ text, warning string }{
		pattern.RLE: {text: "#CXRLE Pos=2,3 Gen=4\n#N Glider\n#O Ann\n#C It moves.\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n"},
		pattern.Plaintext: {
			"!Name: Glider\n!Author: Ann\n!It moves.\n.....\n.....\n.....\n...O.\n....O\n..OOO\n",
			"plaintext cannot hold the rule B36/S23 or the generation; RLE and macrocell can",
		},
		pattern.Life105: {
			"#Life 1.05\n#D Name: Glider\n#D Author: Ann\n#D It moves.\n#R 23/36\n#P 2 3\n.*\n..*\n***\n",
			"Life 1.05 cannot hold the generation; RLE and macrocell can",
		},
		pattern.Life106: {
			"#Life 1.06\n3 3\n4 4\n2 5\n3 5\n4 5\n",
			"Life 1.06 cannot hold the rule B36/S23, the generation, the name, the author or the comments; RLE and macrocell can",
		},
		pattern.Macrocell: {
			text: "[M2] (lifescope)\n#R B36/S23\n#G 4\n#N Glider\n#O Ann\n#C It moves.\n$$...*$....*$..***$\n4 1 0 0 0\n5 2 0 0 0\n6 0 0 0 3\n",
		},
	} {
		if text, warnings := write(t, p, format); text != want.text || strings.Join(warnings, "") != want.warning {
			t.Errorf("%v: got %q and\n%s", format, warnings, text)
		}
	}
}

func TestEmptyPatternRoundTrips(t *testing.T) {
	for _, format := range writableFormats() {
		text, warnings := write(t, pattern.Pattern{}, format)
		if p := read(t, text); !p.Empty() || p.Source.Format != format || warnings != nil {
			t.Errorf("%v: %q reads as %+v", format, text, p)
		}
	}
}

// anyPattern draws clusters of cells near the origin, near powers of two, and at the limits of the plane.
func anyPattern(t *rapid.T) pattern.Pattern {
	const reach = 90
	centre := rapid.OneOf(rapid.Int64Range(-reach, reach), rapid.SampledFrom([]int64{
		1 << 10, -1 << 31, 1 << 31, 1 << 55, reach - plane.Limit, plane.Limit - reach,
	}))
	offset := rapid.Int64Range(-reach, reach)
	var cells []life.Cell
	for range rapid.IntRange(0, 3).Draw(t, "clusters") {
		at := life.Cell{X: centre.Draw(t, "x"), Y: centre.Draw(t, "y")}
		for range rapid.IntRange(1, 20).Draw(t, "runs") {
			y, first, last := offset.Draw(t, "row"), offset.Draw(t, "first"), offset.Draw(t, "last")
			for x := first; x <= max(first, last); x++ {
				cells = append(cells, at.Add(life.Cell{X: x, Y: y}))
			}
		}
	}
	rules := rapid.SampledFrom([]string{"Life", "B2/S", "B/S", "B0/S8", "B2/S34H", "tlife", "B3/S23:T101,64", "B1/S1V:P0,33"})
	p := inRule(rules.Draw(t, "rule"), must(life.ShapeOf(cells...)))
	p.Shape = p.Crop(p.Rule.Area())
	p.Generation = rapid.OneOf(rapid.Just[int64](0), rapid.Int64Min(0)).Draw(t, "generation")
	text := rapid.SampledFrom([]string{
		"", "Glider", "née 中", "x = 1, y = 1, rule = B2/S o!", "XRLE Pos=1,1", "#P 1 2", "[/code]", "o$o!", "x = 1, y = 1 o$", "...O", "Life 1.06", "Rule of thumb", "Name: no",
	})
	p.Name, p.Author = "A "+text.Draw(t, "name"), text.Draw(t, "author")
	p.Name = strings.TrimSpace(p.Name)
	p.Comments = rapid.SliceOfN(text, 0, 3).Draw(t, "comments")
	return p
}

func TestWhatIsNotWarnedOfSurvivesARoundTrip(t *testing.T) {
	lifetest.Check(t, func(rt *rapid.T) {
		p := anyPattern(rt)
		for _, format := range writableFormats() {
			var file bytes.Buffer
			options := pattern.WriteOptions{Format: format, Gzip: rapid.IntRange(0, 9).Draw(rt, "gzip") == 0}
			warnings, err := pattern.Write(t.Context(), &file, p, options)
			if format == pattern.Plaintext && errors.Is(err, pattern.ErrTooLarge) && file.Len() == 0 {
				continue
			}
			got, readErr := pattern.Read(t.Context(), &file, pattern.ReadOptions{})
			// Plaintext states no rule, so one that its comments mention is in doubt.
			if format == pattern.Plaintext && len(got.Source.Warnings) > 0 && strings.Contains(got.Source.Warnings[0], `mentions "B2/S"`) {
				got.Source.Warnings = nil
			}
			if err != nil || readErr != nil || got.Source.Warnings != nil || got.Source.Lost != nil {
				rt.Fatalf("%v: %v, %v, %+v", format, err, readErr, got.Source)
			}
			warned, _, _ := strings.Cut(strings.Join(warnings, ""), "Golly")
			if strings.Contains(warned, "position") {
				got.Shape = must(got.Translate(p.Bounds().Min))
			}
			for part, kept := range map[string]bool{
				"cells": got.Equal(p.Shape), "format": got.Source.Format == format && got.Source.Gzipped == options.Gzip,
				"the rule": got.Rule == p.Rule, "the generation": got.Generation == p.Generation,
				"the name": got.Name == p.Name, "the author": got.Author == p.Author, "the comments": slices.Equal(got.Comments, p.Comments),
			} {
				if kept == strings.Contains(warned, part) {
					rt.Fatalf("%v: %s kept: %v, with the warning %q; got %+v", format, part, kept, warned, got)
				}
			}
		}
	})
}

func TestDataLinesAreShort(t *testing.T) {
	p := inRule("Life", must(life.RandomShape(t.Context(), plane.Span(life.Cell{X: -150}, life.Cell{X: 150, Y: 40}), 0.3, 1)))
	for format, longest := range map[pattern.Format]int{pattern.RLE: 70, pattern.Life105: 80} {
		text, _ := write(t, p, format)
		for line := range strings.SplitSeq(text, "\n") {
			if len(line) > longest {
				t.Fatalf("%v has a line of %d characters", format, len(line))
			}
		}
		wantShape(t, format.String(), read(t, text).Shape, p.Shape)
	}
}

func TestCommentsCannotLeaveTheirLines(t *testing.T) {
	p := inRule("Life", picture(0, 0, glider))
	p.Name, p.Author = "a\nx = 1, y = 1\no!", "b\r#R 2/2\x1b[2J"
	p.Comments = []string{"one\r\nOOO\r#P 5 5\u2028***\x00\xff", strings.Repeat("é", 20_000)}
	for _, format := range writableFormats() {
		text, _ := write(t, p, format)
		got := read(t, text)
		wantShape(t, format.String(), got.Shape, p.Shape)
		if got.Rule != p.Rule || strings.ContainsAny(text, "\r\x1b\x00\u2028") || strings.ToValidUTF8(text, "") != text {
			t.Errorf("%v: rule %v from %.200q", format, got.Rule, text)
		}
	}
}

func TestACommentDoesNotBecomeTheRule(t *testing.T) {
	p := inRule("Life", picture(0, 0, glider))
	p.Comments = []string{"Rule: B2/S"}
	for _, format := range writableFormats() {
		if text, _ := write(t, p, format); read(t, text).Rule != p.Rule || p.Comments[0] != "Rule: B2/S" {
			t.Errorf("%v: the rule changes in\n%s", format, text)
		}
	}
}

func TestWritingStopsWhenCancelled(t *testing.T) {
	p := inRule("Life", must(life.RandomShape(t.Context(), plane.Span(life.Cell{}, life.Cell{X: 1000, Y: 1000}), 0.5, 1)))
	for _, format := range writableFormats() {
		ctx, cancel := context.WithCancel(t.Context())
		reports := 0
		_, err := pattern.Write(ctx, io.Discard, p, pattern.WriteOptions{Format: format, Progress: func(_, _ int64) {
			reports++
			cancel()
		}})
		if !errors.Is(err, context.Canceled) || reports != 1 {
			t.Errorf("%v: got %v after %d reports", format, err, reports)
		}
	}
}

func TestFormatOf(t *testing.T) {
	for path, want := range map[string]string{
		"a.rle": "rle false", "dir.mc/A.RLE.GZ": "rle true", "a.cells": "cells false", "a.lif": "life105 false", "a.mc.gz": "mc true",
	} {
		if format, gzipped, err := pattern.FormatOf(path); fmt.Sprint(format, " ", gzipped) != want || err != nil {
			t.Errorf("%s is %v, %v, %v; want %s", path, format, gzipped, err, want)
		}
	}
	if _, _, err := pattern.FormatOf("a.png"); err == nil {
		t.Error("a.png has a format")
	}
}

func Example() {
	ctx := context.Background()
	p, _ := pattern.Read(ctx, strings.NewReader("[code]bo$2bo$3o![/code]"), pattern.ReadOptions{})
	p.Name = "Glider"
	_, _ = pattern.Write(ctx, os.Stdout, p, pattern.WriteOptions{Format: pattern.Plaintext})
	// Output:
	// !Name: Glider
	// .O.
	// ..O
	// OOO
}

package pattern

import (
	"context"
	"fmt"
	"io"
	"math"

	"lifescope/life"
	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/encode"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// maxOutput bounds a file in any format but macrocell.
const maxOutput = 512 << 20

// WriteOptions adjust Write. The zero value writes RLE.
type WriteOptions struct {
	Format Format
	Gzip   bool
	// NoPosition leaves out where the pattern lies, in RLE and plaintext.
	NoPosition bool
	// Area, if not empty, widens the box that RLE states, so that it holds a dead margin round the cells.
	Area plane.Rect
	// NoRuleFile leaves out the file that the rule came from, which RLE, macrocell and Life 1.05 otherwise hold.
	NoRuleFile bool
	// MaxMemory limits the bytes that writing takes beside the pattern; below 1 means
	// life.DefaultMaxMemory. Only macrocell needs much. Past it the error matches life.ErrMemoryLimit.
	MaxMemory int64
	// Progress, if not nil, is told now and then how far the work is. The total is 0 when unknown.
	Progress func(done, total int64)
}

// Check returns what Write would, short of errors in writing, in constant time:
// warnings about what the format cannot hold and what Golly would misread, or an ErrTooLarge if the file
// would be enormous. Macrocell holds everything and is never refused.
func Check(p Pattern, f Format) (warnings []string, err error) {
	if f < RLE || f > Macrocell {
		return nil, fmt.Errorf("a pattern cannot be written as %v", f)
	}
	if state := p.HighestState(); int(state) >= p.Rule.States() {
		return nil, fmt.Errorf("%w: a cell has state %d, which %v lacks", life.ErrState, state, p.Rule)
	}
	if encode.Size(p.Shape, formats.Format(f)) > maxOutput {
		fitting := "macrocell (.mc)"
		if encode.Size(p.Shape, formats.RLE) <= maxOutput {
			fitting = "RLE (.rle) or " + fitting
		}
		return nil, limit.Errorf("as %s this pattern could take over %d MiB, the limit: write it as %s", f.title(), maxOutput>>20, fitting)
	}
	for _, warning := range []string{leftOut(p, f), troubleInGolly(p, f)} {
		if warning != "" {
			warnings = append(warnings, warning)
		}
	}
	return warnings, nil
}

// troubleInGolly returns why Golly would not open the file as it is meant, or "".
func troubleInGolly(p Pattern, f Format) string {
	// Golly breaks longer lines, and keeps coordinates in 32 bits with y negated.
	const longestRow, farthest = 19_999, math.MaxInt32
	reach := plane.Span(life.Cell{X: -farthest - 1, Y: -farthest}, life.Cell{X: farthest, Y: farthest})
	switch {
	case f == Macrocell && p.Rule.Alternates():
		return "Golly cannot open macrocell in a rule whose background flashes; give it RLE"
	case f == Macrocell && p.Rule.Family() == rule.Ranged:
		return "Golly cannot open macrocell in a Larger than Life rule; give it RLE"
	case f == Plaintext && encode.PlaintextArea(p.Bounds()).Width() > longestRow:
		return "Golly misreads plaintext with rows of 20,000 columns or more; give it RLE"
	case f != Plaintext && f != Macrocell && !p.Bounds().In(reach):
		return fmt.Sprintf("Golly misreads %s with coordinates past 2^31; give it macrocell (.mc)", f.title())
	}
	return ""
}

// leftOut returns what the format cannot hold, or "".
func leftOut(p Pattern, f Format) string {
	picture, coordinates := f == Plaintext, f == Life106
	var dropped []string
	for _, part := range []struct {
		name    string
		dropped bool
	}{
		{"the rule " + p.Rule.String(), p.Rule != rule.Rule{} && (picture || coordinates)},
		{"the states of cells", DropsStates(p, f)},
		{"the position", picture && encode.PlaintextArea(p.Bounds()).Min != life.Cell{}},
		{"the generation", p.Generation != 0 && (picture || coordinates || f == Life105)},
		{"the name", p.Name != "" && coordinates},
		{"the author", p.Author != "" && coordinates},
		{"the comments", len(p.Comments) > 0 && coordinates},
		{"the labels", p.Script != nil && len(p.Script.Labels) > 0 && coordinates},
	} {
		if part.dropped {
			dropped = append(dropped, part.name)
		}
	}
	if len(dropped) == 0 {
		return ""
	}
	warning := fmt.Sprintf("%s cannot hold %s; RLE and macrocell can", f.title(), chars.Either(dropped))
	if DropsStates(p, f) {
		warning += ". It holds only the live cells"
	}
	return warning
}

// DropsStates reports whether the pattern has states that the format cannot hold. Write then writes its live cells.
func DropsStates(p Pattern, f Format) bool {
	return f != RLE && f != Macrocell && p.HighestState() > rule.Alive
}

// Write writes the pattern, and returns the warnings of Check.
// What Check refuses, it refuses before the first byte. If ctx ends
// first, Write returns its error.
func Write(ctx context.Context, destination io.Writer, p Pattern, o WriteOptions) (warnings []string, err error) {
	warnings, err = Check(p, o.Format)
	if err != nil {
		return nil, err
	}
	box := p.Bounds()
	if o.Format == Plaintext && !o.NoPosition {
		box = encode.PlaintextArea(box)
	}
	if o.Format == RLE {
		box = box.Union(o.Area.Intersect(p.Rule.Area()))
	}
	if DropsStates(p, o.Format) {
		p.Shape, err = life.Conversion(p.Rule, p.Rule.Base()).Apply(ctx, p.Shape, o.MaxMemory)
		if err != nil {
			return nil, err
		}
		if o.Format != Plaintext {
			box = p.Bounds()
		}
	}
	budget := limit.NewBudget(ctx, o.MaxMemory, nil)
	comments, err := commentsWithScript(budget, p, box)
	if err != nil {
		return nil, err
	}
	file := encode.File{
		Snapshot: p.Snapshot, Name: p.Name, Author: p.Author, Comments: comments,
		Format: formats.Format(o.Format), Gzip: o.Gzip, Area: box, Placed: !o.NoPosition,
	}
	if !o.NoRuleFile {
		file.RuleText = p.Rule.FileText()
	}
	if err := file.Write(destination, budget, o.Progress); err != nil {
		return nil, err
	}
	return warnings, nil
}

package pattern

import (
	"context"
	"fmt"
	"io"
	"iter"
	"math/bits"
	"strings"
	"unicode/utf8"

	"github.com/klauspost/compress/gzip"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/limit"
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
	// NoRuleFile leaves out the file that the rule came from, which RLE, macrocell and Life 1.05 otherwise hold.
	NoRuleFile bool
	// MaxMemory limits the bytes that writing takes beside the pattern; below 1 means
	// life.DefaultMaxMemory. Only macrocell needs much. Past it the error matches life.ErrMemoryLimit.
	MaxMemory int64
	// Progress, if not nil, is told now and then how far the work is. The total is 0 when unknown.
	Progress func(done, total int64)
}

// Check returns what Write would, short of errors in writing, in constant time:
// a warning about what the format cannot hold, or an ErrTooLarge if the file
// would be enormous. Macrocell holds everything and is never refused.
func Check(p Pattern, f Format) (warnings []string, err error) {
	if f < RLE || f > Macrocell {
		return nil, fmt.Errorf("a pattern cannot be written as %v", f)
	}
	if state := p.HighestState(); int(state) >= p.Rule.States() {
		return nil, fmt.Errorf("%w: a cell has state %d, which %v lacks", life.ErrState, state, p.Rule)
	}
	if size := estimatedSize(p, f); size > maxOutput {
		fitting := "macrocell (.mc)"
		if estimatedSize(p, RLE) <= maxOutput {
			fitting = "RLE (.rle) or " + fitting
		}
		return nil, limit.Errorf("as %s this pattern could take over %d MiB, the limit: write it as %s", f.title(), maxOutput>>20, fitting)
	}
	picture, coordinates := f == Plaintext, f == Life106
	var dropped []string
	for _, part := range []struct {
		name    string
		dropped bool
	}{
		{"the rule " + p.Rule.String(), p.Rule != rule.Rule{} && (picture || coordinates)},
		{"the states of cells", DropsStates(p, f)},
		{"the position", picture && plaintextArea(p.Bounds()).Min != life.Cell{}},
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
		return nil, nil
	}
	list := dropped[len(dropped)-1]
	if len(dropped) > 1 {
		list = strings.Join(dropped[:len(dropped)-1], ", ") + " or " + list
	}
	warning := fmt.Sprintf("%s cannot hold %s; RLE and macrocell can", f.title(), list)
	if DropsStates(p, f) {
		warning += ". It holds only the live cells"
	}
	return []string{warning}, nil
}

// DropsStates reports whether the pattern has states that the format cannot hold. Write then writes its live cells.
func DropsStates(p Pattern, f Format) bool {
	return f != RLE && f != Macrocell && p.HighestState() > rule.Alive
}

func estimatedSize(p Pattern, f Format) float64 {
	return [Macrocell + 1]float64{RLE: rleSize(p), Plaintext: plaintextSize(p), Life105: life105Size(p), Life106: life106Size(p)}[f]
}

func leafCount(p Pattern) float64 { return float64(quad.Tree(p.Shape).LeafCount()) }

// Write writes the pattern, and returns warnings about what the format cannot
// hold. What Check refuses, it refuses before the first byte. If ctx ends
// first, Write returns its error.
func Write(ctx context.Context, destination io.Writer, p Pattern, o WriteOptions) (warnings []string, err error) {
	if warnings, err = Check(p, o.Format); err != nil {
		return nil, err
	}
	var packer *gzip.Writer
	if o.Gzip {
		packer = gzip.NewWriter(destination)
		destination = packer
	}
	w := &writer{destination: destination, budget: limit.NewBudget(ctx, o.MaxMemory, nil), total: p.Count()}
	w.onFlush = func() error {
		if o.Progress != nil {
			o.Progress(w.done, w.total)
		}
		return ctx.Err()
	}
	box := p.Bounds()
	if o.Format == Plaintext && !o.NoPosition {
		box = plaintextArea(box)
	}
	if DropsStates(p, o.Format) {
		if p.Shape, err = life.Conversion(p.Rule, p.Rule.Base()).Apply(ctx, p.Shape, o.MaxMemory); err != nil {
			return nil, err
		}
		w.total = p.Count()
		if o.Format != Plaintext {
			box = p.Bounds()
		}
	}
	if p.Comments, err = commentsWithScript(w.budget, p, box); err != nil {
		return nil, err
	}
	switch o.Format {
	case Plaintext:
		w.writePlaintext(p, box)
	case Life105:
		w.writeLife105(p)
	case Life106:
		w.writeLife106(p)
	case Macrocell:
		w.writeMacrocell(p)
	default:
		w.writeRLE(p, !o.NoPosition)
	}
	if !o.NoRuleFile {
		w.writeRuleFile(p.Rule.FileText(), o.Format)
	}
	if w.flush(); w.err == nil && packer != nil {
		w.err = packer.Close()
	}
	if w.err != nil {
		return nil, w.err
	}
	return warnings, nil
}

// writer gathers lines and passes them on in chunks. After an error it writes nothing more.
type writer struct {
	destination io.Writer
	budget      *limit.Budget
	onFlush     func() error // reports progress, and ends the writing by returning an error
	text        []byte
	err         error
	done, total int64
}

func (w *writer) flush() {
	if w.err == nil {
		w.err = w.onFlush()
	}
	if w.err == nil {
		_, w.err = w.destination.Write(w.text)
	}
	w.text = w.text[:0]
}

func (w *writer) endLine() {
	if w.text = append(w.text, '\n'); len(w.text) >= chunkSize {
		w.flush()
	}
}

func (w *writer) line(text string) {
	w.text = append(w.text, text...)
	w.endLine()
}

func (w *writer) linef(format string, args ...any) {
	w.text = fmt.Appendf(w.text, format, args...)
	w.endLine()
}

// count adds cells to the progress.
func (w *writer) count(cells uint32) { w.done += int64(bits.OnesCount32(cells)) }

// words yields the tree's cells row by row, until an error.
func (w *writer) words(tree quad.Tree) iter.Seq[quad.Word] {
	return func(yield func(quad.Word) bool) {
		for word := range tree.Words() {
			w.count(word.Bits)
			// Finding the next word may take longer than writing it.
			if w.err == nil {
				w.err = w.budget.Context().Err()
			}
			if w.err != nil || !yield(word) {
				return
			}
		}
	}
}

// writeNotes writes the name, author and comments, each line after its prefix.
func (w *writer) writeNotes(p Pattern, namePrefix, authorPrefix, commentPrefix string) {
	write := func(prefix, text string) { w.writeComment(prefix, commentPrefix, text) }
	if p.Name != "" {
		write(namePrefix, p.Name)
	}
	if p.Author != "" {
		write(authorPrefix, p.Author)
	}
	for _, comment := range p.Comments {
		write(commentPrefix, comment)
	}
}

func (w *writer) writeComment(prefix, laterPrefix, text string) {
	// Golly would take the rest of a longer line for cells.
	const longest = 9000
	for text = chars.Plain(text); ; prefix = laterPrefix {
		end := min(len(text), longest)
		for end < len(text) && (!utf8.RuneStart(text[end]) || end > longest/2 && text[end-1] == ' ') {
			end--
		}
		w.line(strings.TrimRight(prefix+text[:end], " "))
		if text = text[end:]; text == "" {
			return
		}
	}
}

// writeRuleFile puts it after RLE, as Golly 5 does. Golly has no way for the other formats, and passes over these comments.
func (w *writer) writeRuleFile(text string, f Format) {
	for line := range strings.Lines(text) {
		switch f {
		case RLE:
			w.line(chars.Plain(line))
		case Macrocell, Life105:
			w.writeComment(tableComment+" ", tableComment+"+ ", line)
		}
	}
}

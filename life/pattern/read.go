package pattern

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// ReadOptions adjust Read. The zero value is ready to use.
type ReadOptions struct {
	// Name is what errors call the input.
	Name string
	// Rule, if not nil, replaces the rule in the file, even one that lifescope does not run.
	Rule *rule.Rule
	// Index chooses among the patterns of a text that holds several; the first is 0.
	Index int
	// MaxMemory limits the bytes that the pattern and the reading take; below 1 means
	// life.DefaultMaxMemory. Past it the error matches life.ErrMemoryLimit and ErrTooLarge.
	MaxMemory int64
	// Progress, if not nil, is told now and then how many bytes have been read. The total is 0 when unknown.
	Progress func(done, total int64)
}

// ReadFile is like Read, for the file at path.
func ReadFile(ctx context.Context, path string, o ReadOptions) (Pattern, error) {
	if o.Name == "" {
		o.Name = path
	}
	file, err := os.Open(path)
	if err != nil {
		return Pattern{}, named(o.Name, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return Pattern{}, named(o.Name, errors.New("this is a folder, not a pattern file"))
	}
	return Read(ctx, file, o)
}

// Read reads a pattern in any format. An error names the input, the line and
// the cause. If ctx ends first, Read returns its error.
func Read(ctx context.Context, source io.Reader, o ReadOptions) (Pattern, error) {
	total := sizeOf(source)
	in, err := openInput(source)
	if err != nil {
		return Pattern{}, cmp.Or(ctx.Err(), named(o.Name, err))
	}
	defer in.stop()
	r := &reader{override: o.Rule, budget: *newBudget(ctx, o.MaxMemory, in.file.bytes.Load)}
	r.canvas.budget = &r.budget
	r.pattern.Source.Gzipped = in.gzipped
	r.lines = lineReader{source: in.text, onFill: func() error {
		if o.Progress != nil {
			o.Progress(in.file.bytes.Load(), total)
		}
		if limit := baseLines + linesPerByte*in.file.bytes.Load(); int64(r.lines.number) > limit {
			return tooLargef("the gzip data unpacks to over %d lines, the limit for a file of this size", limit)
		}
		return ctx.Err()
	}}
	err = r.read(ctx)
	switch {
	case ctx.Err() != nil:
		return Pattern{}, ctx.Err()
	case r.lines.failure() != nil:
		// Text that broke off is the cause of whatever the parser made of it.
		return Pattern{}, named(o.Name, atLine(max(1, r.lines.number), r.lines.failure()))
	case err != nil:
		return Pattern{}, named(o.Name, atLine(max(1, r.lines.number), err))
	}
	return r.pattern, nil
}

// Found is one of the patterns in a text, or the reason why it cannot be read.
type Found struct {
	Pattern
	Err error
}

// ReadAll reads every pattern in a text, within one limit on memory. It ignores o.Index.
// The error is for the text as a whole: it holds no pattern, or could not be read to its end.
func ReadAll(ctx context.Context, source io.Reader, o ReadOptions) ([]Found, error) {
	p, err := Read(ctx, source, o)
	if err != nil {
		return nil, err
	}
	return []Found{{Pattern: p}}, nil
}

func sizeOf(source io.Reader) int64 {
	switch source := source.(type) {
	case interface{ Len() int }:
		return int64(source.Len())
	case fs.File:
		if info, err := source.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

func named(name string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	if name == "" {
		return err
	}
	return fmt.Errorf("%s: %w", plainText(name), err)
}

type lineError struct {
	line int
	err  error
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.err) }
func (e lineError) Unwrap() error { return e.err }

// atLine gives an error a line, unless it has one.
func atLine(line int, err error) error {
	if _, placed := errors.AsType[lineError](err); placed || err == nil {
		return err
	}
	return lineError{line, err}
}

// reader is what the readers of all formats share: text in, a pattern out.
type reader struct {
	lines    lineReader
	override *rule.Rule
	budget   memoryBudget
	canvas   canvas
	stated   statements
	box      plane.Rect
	pattern  Pattern
}

func (r *reader) read(ctx context.Context) error {
	start, err := detect(&r.lines)
	if err != nil {
		return err
	}
	r.pattern.Source.Format = start.format
	if err := r.readPreamble(start.offset); err != nil {
		return err
	}
	switch start.format {
	case RLE:
		r.pattern.Shape, err = r.readRLE(start.header)
	case Plaintext:
		r.pattern.Shape, err = r.readPlaintext(start.style)
	case Life105:
		r.pattern.Shape, err = r.readLife105(start.style)
	case Life106:
		r.pattern.Shape, err = r.readLife106()
	case Macrocell:
		r.pattern.Shape, err = r.readMacrocell(ctx)
	case Apgcode:
		r.pattern.Shape, err = r.readApgcode()
	}
	if err != nil {
		return err
	}
	if err := r.settleRule(); err != nil {
		return err
	}
	r.pattern.Source.Patterns = 1
	if start.format != RLE {
		r.box = r.pattern.Bounds()
	}
	if start.format == Plaintext {
		r.box = plaintextArea(r.box)
	}
	if err := r.runScript(ctx, r.box); err != nil {
		return err
	}
	return r.fitToGrid()
}

// readPreamble takes the comments from the text before the cells.
func (r *reader) readPreamble(size int) error {
	preamble, _ := r.lines.peek(size)
	number := 0
	for line := range bytes.Lines(preamble[:size]) {
		number++
		text, _ := unlitter(line)
		for _, text := range splitJoinedComments(afterOpeningTag(text), line[len(line)-1] != '\n') {
			var err error
			if isComment(text) {
				err = r.comment(text, number)
			} else if len(text) > 0 && !r.ruleInWords(text, number) {
				r.lose(textAround)
			}
			if err != nil {
				return atLine(number, err)
			}
		}
	}
	r.lines.skip(size)
	return nil
}

// fitToGrid drops the cells outside a finite grid. A format with no position is first centred on it.
func (r *reader) fitToGrid() error {
	p := &r.pattern
	if !p.Rule.Bounded() {
		return nil
	}
	if p.Source.Format == Plaintext || p.Source.Format == Apgcode {
		size := p.Bounds().Max
		centred, err := p.Translate(cornerOnGrid(p.Rule, uint64(size.X), uint64(size.Y)))
		if err != nil {
			return err
		}
		p.Shape = centred
	}
	if area := p.Rule.Area(); !p.Bounds().In(area) {
		r.warn(fmt.Sprintf("the grid of %v does not hold the whole pattern: %v of its cells were dropped", p.Rule, p.Erase(area).Population()))
		r.lose("the cells outside the grid")
		p.Shape = p.Crop(area)
	}
	return nil
}

// cornerOnGrid places a pattern with no position as Golly does: centred on a
// finite grid if it fits, and otherwise in the grid's top-left corner.
func cornerOnGrid(r rule.Rule, width, height uint64) life.Cell {
	area := r.Area()
	switch {
	case !r.Bounded():
		return life.Cell{}
	case 0 < width && width <= area.Width() && 0 < height && height <= area.Height():
		return life.Cell{X: -int64(width / 2), Y: -int64(height / 2)}
	}
	// An unbounded axis starts at 0.
	return life.Cell{X: area.Min.X % plane.Limit, Y: area.Min.Y % plane.Limit}
}

const textAround = "the text around the pattern"

func (r *reader) note(text string) { addOnce(&r.pattern.Source.Notes, text) }
func (r *reader) warn(text string) { addOnce(&r.pattern.Source.Warnings, text) }
func (r *reader) lose(text string) { addOnce(&r.pattern.Source.Lost, text) }

func addOnce(list *[]string, text string) {
	if !slices.Contains(*list, text) {
		*list = append(*list, text)
	}
}

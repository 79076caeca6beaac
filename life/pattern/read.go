package pattern

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/rule"
)

// ReadOptions adjust Read. The zero value is ready to use.
type ReadOptions struct {
	// Name is what errors call the input.
	Name string
	// Rule, if not nil, replaces the rule in the file, even one that lifescope does not run.
	// The states of cells change as rule.Rule.Convert says.
	Rule *rule.Rule
	// RuleName, if not empty, is instead of Rule. It is looked for as the file's own rule would be.
	RuleName string
	// RuleFolders, if not nil, is asked where else a rule's file may be, after the text, its zip archive and ReadFile's folder.
	RuleFolders func() []string
	// Known, if it is a table, is the rule of its name unless the text or its archive has another.
	Known rule.Rule
	// Member chooses one file of a zip archive. Otherwise its patterns count as those of one text.
	Member string
	// States says whether rules of more than two states, rule files, MAP rules and grids other than planes and tori are read.
	States States
	// Index chooses among the patterns of a text that holds several. 0 is the first, except that a pattern with
	// a header or tidy RLE comes before any picture, apgcode or RLE inside a sentence.
	Index int
	// MaxMemory limits the bytes that the pattern and the reading take; below 1 means
	// life.DefaultMaxMemory. Past it the error matches life.ErrMemoryLimit and ErrTooLarge.
	MaxMemory int64
	// Progress, if not nil, is told now and then how many bytes have been read. The total is 0 when unknown.
	Progress func(done, total int64)
}

// ReadFile is like Read, for the file at path.
func ReadFile(ctx context.Context, path string, o ReadOptions) (Pattern, error) {
	return readFile(ctx, path, o, Read)
}

// ReadAllInFile is like ReadAll, for the file at path.
func ReadAllInFile(ctx context.Context, path string, o ReadOptions) ([]Found, error) {
	return readFile(ctx, path, o, ReadAll)
}

func readFile[T Pattern | []Found](ctx context.Context, path string, o ReadOptions, read func(context.Context, io.Reader, ReadOptions) (T, error)) (none T, err error) {
	if o.Name == "" {
		o.Name = path
	}
	file, err := os.Open(path)
	if err != nil {
		return none, named(o.Name, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return none, named(o.Name, errors.New("this is a folder, not a pattern file"))
	}
	others := o.RuleFolders
	o.RuleFolders = func() []string {
		beside, _ := filepath.Abs(filepath.Dir(path)) // An empty name is passed over.
		if others == nil {
			return []string{beside}
		}
		return append([]string{beside}, others()...)
	}
	return read(ctx, file, o)
}

// Read reads a pattern in any format, with a warning if the text holds others. An error
// names the input, the line and the cause. If ctx ends first, Read returns its error.
func Read(ctx context.Context, source io.Reader, o ReadOptions) (Pattern, error) {
	found, err := readSome(ctx, source, o, false)
	if err != nil {
		return Pattern{}, err
	}
	return found[0].Pattern, found[0].Err
}

// Found is one of the patterns in a text, or the reason why it cannot be read.
type Found struct {
	Pattern
	Err error
}

// ReadAll reads every pattern in a text, within one limit on memory, in the order that ReadOptions.Index counts
// them in. The error is for the text as a whole: it holds no pattern, or could not be read to its end.
func ReadAll(ctx context.Context, source io.Reader, o ReadOptions) ([]Found, error) {
	return readSome(ctx, source, o, true)
}

// reading is one call of Read: of a text, or of the texts in a zip archive.
type reading struct {
	ReadOptions
	ctx         context.Context
	allowance   allowance
	budget      *limit.Budget
	rules       *ruleFiles
	done, total int64 // bytes of an archive that are behind; of the file
}

func readSome(ctx context.Context, source io.Reader, o ReadOptions, all bool) ([]Found, error) {
	r := &reading{ReadOptions: o, ctx: ctx, rules: newRuleFiles(ctx, o.RuleFolders), total: sizeOf(source)}
	r.budget = limit.NewBudget(ctx, o.MaxMemory, r.allowance.file.Load)
	in := newInput(ctx, source, &r.allowance, false)
	if in.beginsWith(zipMark) || in.beginsWith(emptyZipMark) {
		a, err := r.openArchive(source, in.packed)
		if err != nil {
			return nil, cmp.Or(ctx.Err(), named(o.Name, err))
		}
		return r.readArchive(a, all)
	}
	if o.Member != "" {
		return nil, named(o.Name, errors.New("this is not a zip archive, so it has no members"))
	}
	return r.readText(in, o.Name, all)
}

func (r *reading) readText(in *input, name string, all bool) ([]Found, error) {
	ctx := r.ctx
	text, err := in.text()
	if err != nil {
		return nil, cmp.Or(ctx.Err(), named(name, err))
	}
	defer in.close()
	f, linesBefore := &finder{reading: r}, r.allowance.lines
	f.lines = lineReader{source: text, number: 1, onFill: func() error {
		if r.rules.archive == nil {
			r.done = r.allowance.file.Load()
		}
		if r.Progress != nil {
			r.Progress(r.done, r.total)
		}
		r.allowance.lines = linesBefore + int64(f.lines.number)
		return cmp.Or(r.allowance.exceeded(), ctx.Err())
	}}
	chosen, err := f.choose(r.Index, all)
	r.allowance.lines = linesBefore + int64(f.lines.number)
	// Text that broke off is the cause of whatever was made of it.
	err = cmp.Or(atLine(f.lines.number, f.lines.failure()), err)
	var found []Found
	for i := 0; i < len(chosen) && err == nil && ctx.Err() == nil; i++ {
		p := chosen[i]
		p.Source.Gzipped = in.unpacker != nil
		one := Found{Pattern: Pattern{Source: Source{Line: p.Source.Line, Patterns: f.count}}, Err: named(name, f.complete(p))}
		if one.Err == nil {
			one.Pattern = p.Pattern
		}
		found = append(found, one)
	}
	if err := cmp.Or(ctx.Err(), named(name, err)); err != nil {
		return nil, err
	}
	return found, nil
}

// choose returns every pattern, or the one with this index. The first of the best
// rank has index 0, and the others follow in the order of the text.
func (f *finder) choose(index int, all bool) ([]*finding, error) {
	const bytesPerPattern = 1 << 10
	var best *finding
	var others []*finding // in Read, nil for those that were passed over
	bestAt, otherLine := 0, 0
	for {
		p, err := f.next()
		if err != nil {
			return nil, atLine(f.lines.number, err)
		}
		if p == nil {
			break
		}
		// Whether the best comes earlier or later, and so which of two has the index, shows only at the end.
		at, better := len(others), best == nil || p.rank < best.rank
		p.wanted = all || index == 0 && better || index > 0 && (at == index || at == index-1)
		if better && best != nil {
			otherLine = cmp.Or(otherLine, best.Source.Line)
		}
		if better {
			best, bestAt = p, at
		} else {
			otherLine = cmp.Or(otherLine, p.Source.Line)
		}
		spent := f.budget.Spent()
		f.readCells(p)
		// A fault in the rule alone leaves it worth telling how many patterns there are.
		if !all && index == 0 && p == best && p.rank == sure && p.err != nil && p.interruption == nil && !errors.Is(p.err, errors.ErrUnsupported) {
			return nil, p.err
		}
		f.readCells(p)
		if !p.wanted || p.err != nil {
			// Giving back cannot pass the limit, and the next payment reports a cancellation.
			_ = f.budget.Spend(spent - f.budget.Spent())
		}
		others = append(others, nil)
		if p.wanted {
			others[at] = p
			if err := f.budget.Spend(bytesPerPattern); err != nil {
				return nil, err
			}
		}
	}
	ordered := append([]*finding{best}, slices.Delete(others, bestAt, bestAt+1)...)
	switch {
	case all:
		return ordered, nil
	case index < 0 || index >= len(ordered):
		return nil, fmt.Errorf("there is no pattern %d: the text holds %d", index+1, len(ordered))
	case index == 0 && bestAt > 0:
		best.Source.warn(fmt.Sprintf("line %d: another pattern begins here; only the one on line %d was read", otherLine, best.Source.Line))
	case index == 0 && len(ordered) > 1:
		best.Source.warn(fmt.Sprintf("line %d: another pattern begins here; only the first was read", otherLine))
	}
	return ordered[index : index+1], nil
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
	if name == "" || err == nil {
		return err
	}
	return fmt.Errorf("%s: %w", chars.Plain(name), err)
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

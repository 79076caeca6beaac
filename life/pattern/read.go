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

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/decode"
	"lifescope/life/pattern/internal/find"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/pattern/internal/unpack"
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
	return first(readFile(ctx, path, o, false))
}

// ReadAllInFile is like ReadAll, for the file at path.
func ReadAllInFile(ctx context.Context, path string, o ReadOptions) ([]Found, error) {
	return readFile(ctx, path, o, true)
}

func readFile(ctx context.Context, path string, o ReadOptions, all bool) ([]Found, error) {
	o.Name = cmp.Or(o.Name, path)
	file, err := os.Open(path)
	if err != nil {
		return nil, named(o.Name, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, named(o.Name, errors.New("this is a folder, not a pattern file"))
	}
	others := o.RuleFolders
	o.RuleFolders = func() []string {
		beside, _ := filepath.Abs(filepath.Dir(path)) // An empty name is passed over.
		if others == nil {
			return []string{beside}
		}
		return append([]string{beside}, others()...)
	}
	return readSome(ctx, file, o, all)
}

// Read reads a pattern in any format, with a warning if the text holds others. An error
// names the input, the line and the cause. If ctx ends first, Read returns its error.
func Read(ctx context.Context, source io.Reader, o ReadOptions) (Pattern, error) {
	return first(readSome(ctx, source, o, false))
}

func first(found []Found, err error) (Pattern, error) {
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
	allowance   unpack.Allowance
	budget      *limit.Budget
	rules       *ruleFiles
	done, total int64 // bytes of an archive that are behind; of the file
}

func readSome(ctx context.Context, source io.Reader, o ReadOptions, all bool) ([]Found, error) {
	r := &reading{ReadOptions: o, ctx: ctx, rules: newRuleFiles(ctx, o.RuleFolders), total: sizeOf(source)}
	r.budget = limit.NewBudget(ctx, o.MaxMemory, r.allowance.File.Load)
	in := unpack.New(ctx, source, &r.allowance, &r.allowance.File)
	if in.BeginsWith(formats.ZipMark) || in.BeginsWith(formats.EmptyZipMark) {
		a, err := r.openArchive(source, in.Packed)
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

func (r *reading) readText(in *unpack.Input, name string, all bool) ([]Found, error) {
	text, err := in.Text()
	if err != nil {
		return nil, cmp.Or(r.ctx.Err(), named(name, err))
	}
	defer in.Close()
	linesBefore := r.allowance.Lines
	chosen, lines, err := find.Patterns(text, r.Index, all, find.Options{
		Budget:     r.budget,
		OnFill:     func(lines int) error { return r.progress(linesBefore + int64(lines)) },
		Decoder:    func(p *find.Pattern, first []byte) (decode.Decoder, error) { return r.finding(p).newDecoder(first) },
		TwoStates:  r.States == TwoStates,
		Overridden: r.RuleName != "" || r.Rule != nil,
		HasStates:  r.RuleName != "" || r.Rule != nil && r.Rule.States() > 2,
	})
	r.allowance.Lines = linesBefore + int64(lines)
	var found []Found
	for i := 0; i < len(chosen) && err == nil && r.ctx.Err() == nil; i++ {
		p, fault := r.finding(chosen[i]).complete()
		p.Source.Gzipped, p.Source.Line, p.Source.Patterns = in.Gzipped(), chosen[i].Line, chosen[i].InText()
		found = append(found, Found{p, named(name, fault)})
	}
	if err := cmp.Or(r.ctx.Err(), named(name, err)); err != nil {
		return nil, err
	}
	return found, nil
}

// progress tells how far the reading is, and returns what ends it.
func (r *reading) progress(lines int64) error {
	if r.rules.zipped == nil {
		r.done = r.allowance.File.Load()
	}
	if r.Progress != nil {
		r.Progress(r.done, r.total)
	}
	r.allowance.Lines = lines
	return cmp.Or(r.allowance.Exceeded(), r.ctx.Err())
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

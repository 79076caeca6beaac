package pattern

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/find"
	"lifescope/life/pattern/internal/spelling"
	"lifescope/life/rule"
)

const ruleExtension = ".rule"

// MissingRuleError is for a rule that is neither built in nor in any file. It matches errors.ErrUnsupported.
type MissingRuleError struct {
	Name   string   // of its file, less ".rule"
	Looked []string // the places, in order
}

func (e *MissingRuleError) Error() string {
	name := fmt.Sprintf("%.60s", chars.Plain(e.Name))
	text := fmt.Sprintf("the rule %s is not built in", name)
	if last := len(e.Looked) - 1; last >= 0 {
		places := strings.TrimPrefix(strings.Join(e.Looked[:last], ", ")+" or "+e.Looked[last], " or ")
		text += fmt.Sprintf(", and there is no %s%s in %s", name, ruleExtension, chars.Plain(places))
	}
	if similar := rule.Misspelt(e.Name); similar != "" {
		text += "; did you mean " + similar + "?"
	}
	return text
}

// Unwrap returns errors.ErrUnsupported.
func (*MissingRuleError) Unwrap() error { return errors.ErrUnsupported }

// FindRule reads a rule as it was typed. A name is looked for as name.rule in the folders, in order and in any
// letter case, and then among the built-in rules. A rule that is in neither gives a *MissingRuleError.
func FindRule(ctx context.Context, written string, folders []string) (rule.Rule, error) {
	return newRuleFiles(ctx, func() []string { return folders }).find(written, nil)
}

// ReadRuleFile reads a .rule file. An error names the file and the line.
func ReadRuleFile(path string) (file rule.File, text []byte, err error) {
	// Opening a pipe could wait for ever.
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return file, nil, named(path, cmp.Or(err, errors.New("this is not a rule file")))
	}
	source, err := os.Open(path)
	if err != nil {
		return file, nil, named(path, err)
	}
	defer source.Close()
	file, text, err = readRule(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), source)
	return file, text, named(path, err)
}

func readRule(name string, source io.Reader) (file rule.File, text []byte, err error) {
	text, err = io.ReadAll(io.LimitReader(source, rule.MaxFileBytes+1))
	if err == nil {
		file, err = rule.ReadFile(name, string(text))
	}
	return file, text, err
}

// ruleFiles finds rule files for one reading, which compiles each once.
type ruleFiles struct {
	ctx      context.Context
	archive  *archive // may be nil
	folders  func() []string
	listings map[string][]string // of the rule files in each folder
	compiled map[ruleOrigin]compiledRule
}

// ruleOrigin is one of the three places that a rule file can have.
type ruleOrigin struct {
	table  *find.Table
	member *zip.File
	path   string
}

type compiledRule struct {
	file rule.File
	err  error
}

func newRuleFiles(ctx context.Context, folders func() []string) *ruleFiles {
	distinct := sync.OnceValue(func() (kept []string) {
		if folders == nil {
			return nil
		}
		for _, folder := range folders() {
			if folder != "" && !slices.Contains(kept, folder) {
				kept = append(kept, folder)
			}
		}
		return kept
	})
	return &ruleFiles{ctx: ctx, folders: distinct, listings: map[string][]string{}, compiled: map[ruleOrigin]compiledRule{}}
}

// find reads a rule that may be a file's name. p, if not nil, is the pattern that asks.
func (r *ruleFiles) find(written string, p *finding) (rule.Rule, error) {
	if p != nil && p.knows(spelling.FileName(written)) {
		return p.reading.Known.OnGridOf(gridOf(written)), nil
	}
	lookup := func(name string) iter.Seq2[rule.File, error] { return r.named(name, p) }
	found, err := rule.ParseWith(written, lookup)
	if missing, ok := errors.AsType[*rule.NotFoundError](err); ok {
		var inside []string
		if p != nil {
			inside = []string{"the pattern"}
		}
		if r.archive != nil {
			inside = append(inside, "its zip")
		}
		return found, &MissingRuleError{missing.Name, append(inside, r.folders()...)}
	}
	// No file is Life, but a table that comes with the pattern must be meant.
	if err == nil && p != nil && strings.EqualFold(spelling.FileName(written), "Life") && p.TableNamed("Life") != nil {
		file, err := r.compile(ruleOrigin{table: p.TableNamed("Life")})
		if tabled, ok := file.Rule(); ok || err != nil {
			return tabled.OnGridOf(found), err
		}
	}
	return found, err
}

// named yields the files of a name, the nearest first.
func (r *ruleFiles) named(name string, p *finding) iter.Seq2[rule.File, error] {
	return func(yield func(rule.File, error) bool) {
		if p != nil {
			if t := p.TableNamed(name); t != nil && !yield(r.compile(ruleOrigin{table: t})) {
				return
			}
		}
		if member := r.archive.ruleNamed(name); member != nil && !yield(r.compile(ruleOrigin{member: member})) {
			return
		}
		for _, folder := range r.folders() {
			if file := r.fileIn(folder, name+ruleExtension); file != "" && !yield(r.compile(ruleOrigin{path: filepath.Join(folder, file)})) {
				return
			}
		}
	}
}

// fileIn matches a name against a folder's listing, so that no name can lead out of the folder.
func (r *ruleFiles) fileIn(folder, name string) string {
	names, listed := r.listings[folder]
	if !listed {
		entries, _ := os.ReadDir(folder) // A folder that is not there has no rules.
		for _, entry := range entries {
			if strings.EqualFold(filepath.Ext(entry.Name()), ruleExtension) {
				names = append(names, entry.Name())
			}
		}
		r.listings[folder] = names
	}
	if slices.Contains(names, name) {
		return name
	}
	if at := slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(name, other) }); at >= 0 {
		return names[at]
	}
	return ""
}

func (r *ruleFiles) compile(origin ruleOrigin) (rule.File, error) {
	c, done := r.compiled[origin]
	switch {
	case done:
	case r.ctx.Err() != nil:
		c.err = r.ctx.Err()
	case origin.table != nil:
		c.file, c.err = origin.table.Compile()
	case origin.member != nil:
		c.file, c.err = r.archive.readRule(origin.member)
	default:
		c.file, _, c.err = ReadRuleFile(origin.path)
	}
	r.compiled[origin] = c
	return c.file, c.err
}

func (p *finding) knows(name string) bool {
	known := p.reading.Known
	return known.Family() == rule.Tabled && strings.EqualFold(name, spelling.FileName(known.String())) && p.TableNamed(name) == nil && p.reading.rules.archive.ruleNamed(name) == nil
}

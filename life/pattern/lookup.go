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
	if len(e.Looked) > 0 {
		text += fmt.Sprintf(", and there is no %s%s in %s", name, ruleExtension, chars.Plain(chars.Either(e.Looked)))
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
	return readRule(path, source)
}

func readRule(path string, source io.Reader) (file rule.File, text []byte, err error) {
	text, err = io.ReadAll(io.LimitReader(source, rule.MaxFileBytes+1))
	if err == nil {
		file, err = rule.ReadFile(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), string(text))
	}
	return file, text, named(path, err)
}

// ruleOrigin is where a rule file lies: a *find.Table in the text, a ruleMember or a rulePath.
type ruleOrigin interface{ Compile() (rule.File, error) }

type rulePath string

func (path rulePath) Compile() (rule.File, error) {
	file, _, err := ReadRuleFile(string(path))
	return file, err
}

type ruleMember struct{ *zip.File }

func (member ruleMember) Compile() (rule.File, error) {
	content, err := openMember(member.File)
	if err != nil {
		return rule.File{}, named(member.Name, err)
	}
	defer content.Close()
	file, _, err := readRule(member.Name, content)
	return file, err
}

// ruleFiles finds rule files for one reading, which lists each folder and compiles each file once.
type ruleFiles struct {
	ctx      context.Context
	zipped   map[string]*zip.File // by name in lower case; nil outside an archive
	folders  func() []ruleFolder
	compiled map[ruleOrigin]func() (rule.File, error)
}

type ruleFolder struct {
	path  string
	files []string // those of rules
}

func newRuleFiles(ctx context.Context, paths func() []string) *ruleFiles {
	return &ruleFiles{ctx: ctx, compiled: map[ruleOrigin]func() (rule.File, error){}, folders: sync.OnceValue(func() (folders []ruleFolder) {
		if paths == nil {
			return nil
		}
		for _, path := range paths() {
			if path != "" && !slices.ContainsFunc(folders, func(f ruleFolder) bool { return f.path == path }) {
				folders = append(folders, listRules(path))
			}
		}
		return folders
	})}
}

func listRules(path string) ruleFolder {
	folder := ruleFolder{path: path}
	entries, _ := os.ReadDir(path) // A folder that is not there has no rules.
	for _, entry := range entries {
		if strings.EqualFold(filepath.Ext(entry.Name()), ruleExtension) {
			folder.files = append(folder.files, entry.Name())
		}
	}
	return folder
}

// find reads a rule that may be a file's name. p, if not nil, is the pattern that asks.
func (r *ruleFiles) find(written string, p *find.Pattern) (rule.Rule, error) {
	found, err := rule.ParseWith(written, func(name string) iter.Seq2[rule.File, error] {
		return func(yield func(rule.File, error) bool) {
			for _, origin := range append(r.enclosed(name, p), r.onDisk(name)...) {
				if !yield(r.compile(origin)) {
					return
				}
			}
		}
	})
	missing, isMissing := errors.AsType[*rule.NotFoundError](err)
	if !isMissing {
		return found, err
	}
	var looked []string
	if p != nil {
		looked = append(looked, "the pattern")
	}
	if r.zipped != nil {
		looked = append(looked, "its zip")
	}
	for _, folder := range r.folders() {
		looked = append(looked, folder.path)
	}
	return found, &MissingRuleError{missing.Name, looked}
}

// enclosed returns the files of a name that came with the pattern.
func (r *ruleFiles) enclosed(name string, p *find.Pattern) (origins []ruleOrigin) {
	if p != nil && p.TableNamed(name) != nil {
		origins = append(origins, p.TableNamed(name))
	}
	if member := r.zipped[strings.ToLower(name)]; member != nil {
		origins = append(origins, ruleMember{member})
	}
	return origins
}

// onDisk matches a name against the folders' listings, so that no name can lead out of a folder.
func (r *ruleFiles) onDisk(name string) (origins []ruleOrigin) {
	name += ruleExtension
	for _, folder := range r.folders() {
		at := slices.Index(folder.files, name)
		if at < 0 {
			at = slices.IndexFunc(folder.files, func(file string) bool { return strings.EqualFold(file, name) })
		}
		if at >= 0 {
			origins = append(origins, rulePath(filepath.Join(folder.path, folder.files[at])))
		}
	}
	return origins
}

func (r *ruleFiles) compile(origin ruleOrigin) (rule.File, error) {
	if err := r.ctx.Err(); err != nil {
		return rule.File{}, err
	}
	if r.compiled[origin] == nil {
		r.compiled[origin] = sync.OnceValues(origin.Compile)
	}
	return r.compiled[origin]()
}

// findRule reads a rule that may be a file's name, once the whole text has been seen.
func (p *finding) findRule(written string) (rule.Rule, error) {
	rules, known, name := p.reading.rules, p.reading.Known, spelling.FileName(written)
	if spelling.NamesTable(written, known) && rules.enclosed(name, p.Pattern) == nil {
		return known.OnGridOf(gridOf(written)), nil
	}
	found, err := rules.find(written, p.Pattern)
	// No file is Life, but a table that comes with the pattern must be meant.
	if err == nil && strings.EqualFold(name, "Life") && p.TableNamed(name) != nil {
		file, err := rules.compile(p.TableNamed(name))
		if tabled, ok := file.Rule(); ok || err != nil {
			return tabled.OnGridOf(found), err
		}
	}
	return found, err
}

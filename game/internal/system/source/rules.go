package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lifescope/game/internal/system/store"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

// RuleExtension ends the name of a rule file.
const RuleExtension = ".rule"

// IsRuleFile goes by the name.
func IsRuleFile(path string) bool { return strings.EqualFold(filepath.Ext(path), RuleExtension) }

// RuleFolders returns where rule files are looked for after a pattern's own folder. dir is as store.Dir names it.
func RuleFolders(given []string, dir string, golly Golly) []string {
	if dir == "" {
		return slices.Concat(given, golly.Rules)
	}
	return slices.Concat(given, []string{store.RulesDir(dir)}, golly.Rules)
}

// RuleNames lists, sorted and without reading them, the rule files in the folders. Those that only share looks are left out.
func RuleNames(folders []string) (names []string) {
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder) // A folder that is not there has no rules.
		for _, entry := range entries {
			if name := stem(entry.Name()); IsRuleFile(entry.Name()) && !entry.IsDir() && !strings.HasSuffix(name, "-shared") && !strings.HasPrefix(name, ".") {
				names = append(names, name)
			}
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return slices.CompactFunc(names, strings.EqualFold)
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// RuleFile is a rule file that has been read and found sound.
type RuleFile struct {
	rule.File
	text []byte
	// As is the name under which to install it.
	As string
}

// ReadRule reads the rule file at path.
func ReadRule(path string) (RuleFile, error) {
	file, text, err := pattern.ReadRuleFile(path)
	return RuleFile{file, text, file.Name()}, err
}

// FindRule is pattern.FindRule for the command line, which may also give the path of a rule file.
func FindRule(ctx context.Context, typed string, folders []string) (rule.Rule, error) {
	if !IsRuleFile(typed) {
		return pattern.FindRule(ctx, typed, folders)
	}
	file, err := ReadRule(typed)
	r, runs := file.Rule()
	if err == nil && !runs {
		err = fmt.Errorf("%s has no @TABLE or @TREE", typed)
	}
	return r, err
}

// RuleIn reads the rule file in a text that pattern.Read has refused with this ErrRuleFile.
func RuleIn(refusal error) (RuleFile, error) {
	text, _ := pattern.RuleFileIn(refusal)
	file, err := rule.ReadFile("", string(text))
	return RuleFile{file, text, file.Name()}, err
}

// ErrOtherRule means that a different rule is installed under the same name.
var ErrOtherRule = errors.New("another rule of that name is installed")

// Install copies the file into the user's folder, within dir, and returns where it is.
func (f RuleFile) Install(dir string, replace bool) (path string, err error) {
	name := strings.NewReplacer("/", "_", `\`, "_").Replace(f.As) + RuleExtension
	switch {
	case dir == "":
		return "", errors.New("cannot install the rule: this account has no configuration folder")
	case !filepath.IsLocal(name) || strings.ContainsAny(name, `:*?"<>|`):
		return "", fmt.Errorf("cannot install the rule: %.60q cannot be a file's name", name)
	}
	folder := store.RulesDir(dir)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", fmt.Errorf("cannot install the rule: %w", err)
	}
	entries, _ := os.ReadDir(folder) // Writing will say what is wrong.
	at := slices.IndexFunc(entries, func(entry os.DirEntry) bool { return strings.EqualFold(entry.Name(), name) })
	path = filepath.Join(folder, name)
	if at >= 0 {
		path = filepath.Join(folder, entries[at].Name())
		if old, err := ReadRule(path); err == nil && old.File == f.File {
			return path, nil
		}
		if !replace {
			return path, ErrOtherRule
		}
	}
	return path, store.WriteFile(path, func(w io.Writer) error {
		_, err := w.Write(f.text)
		return err
	})
}

// LackOneRule reports whether none of a text's patterns could be read, and the first for want of its rule's file.
func LackOneRule(found []pattern.Found) bool {
	_, missing := errors.AsType[*pattern.MissingRuleError](found[0].Err)
	return missing && !slices.ContainsFunc(found, func(f pattern.Found) bool { return f.Err == nil })
}

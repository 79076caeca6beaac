package session

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"lifescope/game/internal/document"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/source"
	"lifescope/game/internal/text"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

// Rules says where a window finds rule files, and in which rule it opens the files that it starts with.
type Rules struct {
	Given []string // folders, from the command line
	Golly source.Golly
	Start string // as typed; empty for their own
}

// CommonRuleFolders returns where rule files are looked for after a pattern's own folder.
func (s *Session) CommonRuleFolders() []string {
	return source.RuleFolders(s.Rules.Given, s.dir, s.Rules.Golly)
}

// RuleFolders returns where the current tab finds rule files, the nearest first.
func (s *Session) RuleFolders() []string {
	if path := s.current.File().Path; path != "" {
		return append([]string{filepath.Dir(path)}, s.CommonRuleFolders()...)
	}
	return s.CommonRuleFolders()
}

// AskForRule reports whether err is about a rule that somebody named and that was not found. If so it offers to choose the file, and then calls again.
func (s *Session) AskForRule(who string, err error, again func()) bool {
	missing, is := errors.AsType[*pattern.MissingRuleError](err)
	if !is {
		return false
	}
	title := fmt.Sprintf("The rule %.40s was not found", missing.Name)
	if !s.Asking(title) {
		delete(s.awaitingRule, missing.Name)
	}
	// Files that were dropped together wait for one answer.
	s.awaitingRule[missing.Name] = append(s.awaitingRule[missing.Name], again)
	waiting := s.awaitingRule[missing.Name]
	question := fmt.Sprintf("%s needs it. It is not built in, and there is no %.40s%s in:\n\n• %s", who, missing.Name, source.RuleExtension, strings.Join(missing.Looked, "\n• "))
	if similar := rule.Misspelt(missing.Name); similar != "" {
		question += "\n\nIt may be a slip for " + similar + "."
	}
	folder := s.current.Folder()
	if beside := slices.IndexFunc(missing.Looked, filepath.IsAbs); beside >= 0 && !slices.Contains(s.CommonRuleFolders(), missing.Looked[beside]) {
		folder = missing.Looked[beside]
	}
	s.Propose(title, question, document.Answer{Label: "Choose its file…", Do: func() {
		s.chooseRuleFile(missing.Name, folder, func() {
			for _, again := range waiting {
				again()
			}
		})
	}})
	return true
}

// ChooseRuleFile asks for the file of a rule, installs it, and calls then.
func (s *Session) ChooseRuleFile(name string, then func()) {
	s.chooseRuleFile(name, s.current.Folder(), then)
}

func (s *Session) chooseRuleFile(name, folder string, then func()) {
	request := desktop.Request{
		Kind: desktop.OpenFile, Title: fmt.Sprintf("Choose the file of the rule %.40s", name), Path: folder,
		Extensions: []string{source.RuleExtension, ".table", ".tree", ".txt"},
	}
	s.Choose(request, func(path string) {
		s.install(func() (source.RuleFile, error) {
			file, err := source.ReadRule(path)
			_, runs := file.Rule()
			named := strings.EqualFold(filepath.Base(path), name+source.RuleExtension) || strings.EqualFold(file.As, name)
			switch {
			case err != nil:
			case !named:
				err = fmt.Errorf("%s holds the rule %.40q, and not %.40q", filepath.Base(path), file.As, name)
			case !runs:
				err = fmt.Errorf("%s has no @TABLE or @TREE", filepath.Base(path))
			}
			file.As = name
			return file, err
		}, false, then)
	})
}

func (s *Session) installFile(path string) {
	s.install(func() (source.RuleFile, error) { return source.ReadRule(path) }, false, nil)
}

// OfferRule shows a message, and offers to install the rule file behind a pattern.ErrRuleFile.
func (s *Session) OfferRule(message text.Message, refusal error) {
	message.Button = "Install it"
	message.Do = func() {
		s.install(func() (source.RuleFile, error) { return source.RuleIn(refusal) }, false, nil)
	}
	s.Tell(message)
}

// install copies a rule file into the user's folder. With nothing to do then, it offers to use the rule.
func (s *Session) install(read func() (source.RuleFile, error), replace bool, then func()) {
	s.loader.add("Installing a rule", func(context.Context, func(done, total int64)) func() {
		file, err := read()
		var path string
		if err == nil {
			path, err = file.Install(s.dir, replace)
		}
		return func() {
			installed := text.Message{Text: fmt.Sprintf("Installed the rule %.40s in %s.", file.As, filepath.Dir(path))}
			r, runs := file.Rule()
			switch {
			case errors.Is(err, source.ErrOtherRule):
				s.Ask("Replace the rule "+file.As+"?", "A different rule of that name is installed, in "+path+". Patterns that name it would run in the new one.",
					document.Answer{Label: "Replace", Do: func() { s.install(func() (source.RuleFile, error) { return file, nil }, true, then) }})
			case err != nil:
				s.Tell(text.Failed(err))
			case then != nil:
				s.Tell(installed)
				then()
			case runs:
				installed.Button, installed.Do = "Use it", func() { s.current.SetRule(r) }
				s.Tell(installed)
			default:
				s.Tell(installed)
			}
		}
	})
}

// startEmpty opens an empty tab in the rule of the command line.
func (s *Session) startEmpty() {
	folders := s.CommonRuleFolders()
	s.loader.add("Reading the rule", func(ctx context.Context, _ func(done, total int64)) func() {
		var blank pattern.Pattern
		r, err := source.FindRule(ctx, s.Rules.Start, folders)
		blank.Rule = r
		return func() {
			if err != nil {
				s.Tell(text.Failed(err))
				return
			}
			s.OpenPattern(blank)
		}
	})
}

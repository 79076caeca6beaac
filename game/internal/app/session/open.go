package session

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"lifescope/game/internal/document"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/source"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

const (
	welcomePattern = "gosper-glider-gun"
	standardInput  = "-" // which cannot be read again
)

// reader reads a text's patterns in the background. The path that it returns is empty unless it read a file.
type reader func(ctx context.Context, name string, o pattern.ReadOptions) (found []pattern.Found, path string, err error)

// Start opens a tab for each file, as they were named on the command line. With
// none it brings back the last session, or on a first launch shows a glider gun.
func (s *Session) Start(files ...string) {
	switch typed := s.Rules.Start; {
	case len(files) == 0 && typed == "":
		s.resume()
		return
	case len(files) == 0:
		s.startEmpty()
	case typed == "":
		s.load(files, source.OpenAll)
	default:
		s.load(files, inRule(typed))
	}
	s.Recovery.announce()
}

// inRule reads patterns in another rule than their own. They have no file then, so saving asks where.
func inRule(typed string) reader {
	return func(ctx context.Context, name string, o pattern.ReadOptions) ([]pattern.Found, string, error) {
		r, err := source.FindRule(ctx, typed, o.RuleFolders())
		o.Rule = &r
		if !source.IsRuleFile(typed) && (err != nil || r.Family() == rule.Tabled) {
			o.Rule, o.RuleName = nil, typed
		}
		found, _, err := source.OpenAll(ctx, name, o)
		for i := range found {
			found[i].Name = cmp.Or(found[i].Name, filepath.Base(name))
		}
		return found, "", err
	}
}

func (s *Session) showWelcome() {
	p, _ := source.FromLibrary(welcomePattern)
	s.welcome = s.OpenPattern(p)
	area := p.Bounds()
	area.Max = area.Max.Add(plane.Cell{X: 18, Y: 28}) // room to watch the gliders leave
	s.welcome.View.Show(area)
}

// Open asks for a file and opens it.
func (s *Session) Open() {
	request := desktop.Request{
		Kind: desktop.OpenFile, Title: "Open a pattern", Path: s.current.Folder(),
		Extensions: append(document.Extensions(), ".mcl", ".zip", source.RuleExtension),
	}
	s.Choose(request, func(path string) { s.OpenPaths(path) })
}

// OpenPaths opens a tab for each file, and shows the first. One that fails changes nothing. Rule files are installed.
func (s *Session) OpenPaths(paths ...string) {
	s.load(paths, func(ctx context.Context, path string, o pattern.ReadOptions) ([]pattern.Found, string, error) {
		found, err := pattern.ReadAllInFile(ctx, path, o)
		return found, path, err
	})
}

func (s *Session) load(names []string, read reader) {
	first, folders := true, s.CommonRuleFolders()
	// The patterns may need the rules.
	for _, name := range names {
		if source.IsRuleFile(name) {
			s.installFile(name)
		}
	}
	for _, name := range slices.DeleteFunc(slices.Clone(names), source.IsRuleFile) {
		s.loader.add("Opening "+filepath.Base(name), func(ctx context.Context, report func(done, total int64)) func() {
			share, release := s.Budget.Claim(task.Asked)
			defer release()
			stamp := store.StampOf(name)
			o := pattern.ReadOptions{States: pattern.AllStates, Progress: report, MaxMemory: share.Memory, RuleFolders: func() []string { return folders }}
			found, path, err := read(ctx, name, o)
			again := func() { s.load([]string{name}, read) }
			if len(found) > 1 && !source.LackOneRule(found) {
				return func() { s.offerFile(name, path, found, again) }
			}
			if err == nil {
				err = found[0].Err
			}
			if err != nil {
				return func() { s.failedToOpen(name, err, again) }
			}
			p := found[0].Pattern
			file := fileFor(p.Source, path, stamp)
			return func() {
				s.addRecent(path)
				s.openFile(file, p, first)
				first = false
			}
		})
	}
}

// fileFor returns where a pattern that was read would be saved.
func fileFor(from pattern.Source, path string, stamp store.Stamp) store.File {
	switch {
	case from.Member != "":
		return store.File{Origin: filepath.Base(from.Member)} // Saving must not write over the archive.
	case path == "":
		return store.File{}
	}
	return store.File{Path: document.Absolute(path), Format: from.Format.String(), Gzipped: from.Gzipped, Lost: from.Lost, Stamp: stamp}
}

func (s *Session) failedToOpen(name string, err error, again func()) {
	if name != standardInput && s.AskForRule(filepath.Base(name), err, again) {
		return
	}
	if errors.Is(err, pattern.ErrRuleFile) {
		s.OfferRule(text.Failed(err), err)
		return
	}
	s.Tell(text.Failed(err))
	if errors.Is(err, fs.ErrNotExist) {
		s.Preferences.Change(func(settings *store.Settings) { settings.ForgetRecent(name) })
	}
}

func (s *Session) addRecent(path string) {
	if path != "" {
		s.Preferences.Change(func(settings *store.Settings) { settings.AddRecent(document.Absolute(path)) })
	}
}

// openFile adds no tab if one already shows just what the file holds.
func (s *Session) openFile(file store.File, p pattern.Pattern, show bool) {
	i := slices.IndexFunc(s.tabs, func(d *document.Document) bool {
		same := file.Path != "" && d.File().Path == file.Path && d.File().Stamp == file.Stamp
		return same && !d.Unsaved() && d.Sim.Snapshot().Generation == p.Generation
	})
	switch {
	case i < 0:
		s.open(p, file, true, show)
	case show:
		s.Show(s.tabs[i])
	}
}

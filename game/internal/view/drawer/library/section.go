package library

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"lifescope/assets"
	"lifescope/life/pattern"
)

// item is a pattern in the library: built in, or a file.
type item struct {
	entry    assets.Entry // of a file, only the Name is set
	path     string
	size     int64
	modified time.Time
	keywords string // what a search looks through, squeezed
}

func (it *item) read(ctx context.Context, memory int64, ruleFolders []string) (pattern.Pattern, error) {
	if it.path != "" {
		return pattern.ReadFile(ctx, it.path, pattern.ReadOptions{States: pattern.AllStates, MaxMemory: memory, RuleFolders: func() []string { return ruleFolders }})
	}
	return pattern.Read(ctx, bytes.NewReader(it.entry.RLE()), pattern.ReadOptions{States: pattern.AllStates, Name: it.entry.ID, MaxMemory: memory})
}

// section is a heading of the library and the patterns under it.
type section struct {
	title  string
	folder string // "" for a category that is built in, or Golly's
	items  []item
	remark string // why there are no patterns, or not all
}

// squeeze drops case, spaces and punctuation, so that "gosper glider" finds "gosperglidergun.rle".
func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '\n' || r == '/' {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

func builtInSections() []section {
	var sections []section
	for _, entry := range assets.LibraryWithStates() {
		if len(sections) == 0 || sections[len(sections)-1].title != entry.Category {
			sections = append(sections, section{title: entry.Category})
		}
		last := &sections[len(sections)-1]
		keywords := squeeze(strings.Join([]string{entry.Name, entry.Category, entry.Summary, entry.Author}, "\n"))
		last.items = append(last.items, item{entry: entry, keywords: keywords})
	}
	return sections
}

// maxFolderEntries bounds the search of a folder, in case someone picks their whole disk.
const maxFolderEntries = 50_000

// scanFolder lists the pattern files in and under a folder, without reading them.
func scanFolder(ctx context.Context, title, folder string) section {
	s := section{title: title, folder: folder}
	seen := 0
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		seen++
		switch {
		case name == ".":
			return err
		case seen > maxFolderEntries || ctx.Err() != nil:
			s.remark = "Too many files: only some are listed."
			return fs.SkipAll
		case !strings.HasPrefix(entry.Name(), "."):
			s.add(name)
		case entry.IsDir():
			return fs.SkipDir
		}
		return nil
	})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		s.remark = "This folder is gone."
	case err != nil:
		s.remark = "This folder cannot be read."
	case len(s.items) == 0 && s.remark == "":
		s.remark = "No pattern files here."
	}
	return s
}

// gollySections lists Golly's collection, with a section for each of its folders.
func gollySections(ctx context.Context, collection string) (sections []section) {
	entries, _ := os.ReadDir(collection) // Nobody asked for it, so a failure is not worth a word.
	for _, entry := range entries {
		s := scanFolder(ctx, "Golly: "+strings.ReplaceAll(entry.Name(), "-", " "), filepath.Join(collection, entry.Name()))
		s.folder = ""
		if len(s.items) > 0 {
			sections = append(sections, s)
		}
	}
	return sections
}

// add lists a file, given by its slash-separated name within the folder, if it may be a pattern.
func (s *section) add(name string) {
	path := filepath.Join(s.folder, filepath.FromSlash(name))
	if !pattern.IsPatternName(path) {
		return
	}
	// Reading a pipe or a device could wait for ever.
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return
	}
	stem := strings.TrimSuffix(filepath.Base(path), ".gz")
	stem = strings.TrimSuffix(stem, filepath.Ext(stem))
	s.items = append(s.items, item{assets.Entry{Name: stem}, path, info.Size(), info.ModTime(), squeeze(s.title + "\n" + name)})
}

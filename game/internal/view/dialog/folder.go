package dialog

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lifescope/game/internal/system/source"
)

// place is what lies at a path.
type place struct {
	path     string
	exists   bool
	isFolder bool
	inFolder bool    // its parent is a folder, so a file can be made here
	entries  []entry // of a folder: its folders, then its files
	err      error
}

type entry struct {
	name     string
	isFolder bool
}

// lookAt reads the disk, which can be slow, so it runs in the background.
func lookAt(path string) place {
	p := place{path: path, inFolder: source.IsFolder(filepath.Dir(path))}
	info, err := os.Stat(path)
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			p.err = err
		}
		return p
	}
	p.exists, p.isFolder = true, info.IsDir()
	if !p.isFolder {
		return p
	}
	files, err := os.ReadDir(path)
	p.err = err
	for _, file := range files {
		linked := file.Type()&fs.ModeSymlink != 0 && source.IsFolder(filepath.Join(path, file.Name()))
		p.entries = append(p.entries, entry{file.Name(), file.IsDir() || linked})
	}
	rank := func(e entry) int {
		if e.isFolder {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(p.entries, func(a, b entry) int {
		return cmp.Or(rank(a)-rank(b), strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)))
	})
	return p
}

// resolve turns what was typed into a path: it may be absolute, start with ~, or lie within folder.
func resolve(folder, typed string) string {
	if typed == "~" || strings.HasPrefix(filepath.ToSlash(typed), "~/") {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, typed[1:])
		}
	}
	if filepath.IsAbs(typed) {
		return filepath.Clean(typed)
	}
	return filepath.Join(folder, typed)
}

// wanted reports whether the entry is worth showing when only some extensions are asked for.
func (e entry) wanted(extensions []string) bool {
	if strings.HasPrefix(e.name, ".") {
		return false
	}
	return e.isFolder || len(extensions) == 0 || slices.Contains(extensions, strings.ToLower(filepath.Ext(e.name)))
}

// Package desktop reaches the parts of the desktop that Ebitengine does not:
// the system's file dialogs, the clipboard, the Windows console and the macOS bundle.
package desktop

import (
	"context"
	"os"
	"path/filepath"
	"strings"
)

// Kind says what a file dialog asks for.
type Kind int

// The kinds of dialog.
const (
	OpenFile Kind = iota
	SaveFile
	OpenFolder
)

// Request describes a file dialog.
type Request struct {
	Kind  Kind
	Title string
	// Path is the folder to start in or, for SaveFile, the suggested file.
	Path string
	// Extensions, such as ".rle", pick the files that are shown first, in capitals too.
	Extensions []string
}

// Dialogs shows a file dialog and waits for it. The path is empty if the person
// cancelled. A SaveFile dialog adds no ending, and has already asked before replacing that file.
type Dialogs func(ctx context.Context, r Request) (path string, err error)

// Start returns the absolute folder in which the dialog opens, and the name it
// suggests. Being absolute, the folder cannot be mistaken for a program's option.
func (r Request) Start() (folder, name string) {
	folder = r.Path
	if r.Kind == SaveFile {
		folder, name = filepath.Split(r.Path)
	}
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	for folder != filepath.Dir(folder) {
		if info, err := os.Stat(folder); err == nil && info.IsDir() {
			break
		}
		folder = filepath.Dir(folder)
	}
	return folder, name
}

// globs lists the request's extensions as "*.rle", with separator between them.
func (r Request) globs(separator string) string {
	return "*" + strings.Join(r.Extensions, separator+"*")
}

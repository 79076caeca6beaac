package game

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lifescope/game/internal/task"
	"lifescope/game/internal/ui"
)

// drops finds out what was dropped on the window. That touches the disk, which
// may be slow or far away, so it is done in the background.
type drops struct{ reading []*task.Task[drop] }

// drop is the real paths of what was dropped at once.
type drop struct{ files, folders []string }

func (d *drops) read(in *ui.Input) {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		d.reading = append(d.reading, task.Start(func(context.Context) (found drop) {
			found.gather(dropped, ".")
			return found
		}))
	}
	d.reading = slices.DeleteFunc(d.reading, func(t *task.Task[drop]) bool {
		found, done := t.Poll()
		in.Dropped = append(in.Dropped, found.files...)
		in.DroppedFolders = append(in.DroppedFolders, found.folders...)
		return done
	})
}

// gather reads a folder of Ebitengine's making. Such folders lead from the common
// parent to the things dropped, and are the only ones entered.
func (d *drop) gather(dropped fs.FS, folder string) {
	entries, err := fs.ReadDir(dropped, folder)
	for _, entry := range entries {
		if entry != nil { // From a missing file on, they are nil.
			d.add(dropped, path.Join(folder, entry.Name()), entry)
		}
	}
	if missing, ok := errors.AsType[*fs.PathError](err); ok {
		d.files = append(d.files, missing.Path) // Opening it will say what is wrong.
		d.gatherAfter(dropped, folder, missing.Path)
	}
}

func (d *drop) add(dropped fs.FS, name string, entry fs.DirEntry) {
	info, _ := entry.Info() // It has been read already.
	file, known := entry.(ebiten.AbsPather)
	switch {
	case !known:
	case info.Sys() == nil:
		d.gather(dropped, name)
	case entry.IsDir():
		d.folders = append(d.folders, file.AbsPath())
	default:
		d.files = append(d.files, file.AbsPath())
	}
}

// gatherAfter finds what a missing file kept from being listed, by asking for each later name of its real folder.
func (d *drop) gatherAfter(dropped fs.FS, folder, missing string) {
	parent, last := filepath.Split(missing)
	neighbours, _ := os.ReadDir(parent) // If the folder is gone too, so are they.
	for _, neighbour := range neighbours {
		if neighbour.Name() <= last {
			continue
		}
		name, onDisk := path.Join(folder, neighbour.Name()), filepath.Join(parent, neighbour.Name())
		info, err := fs.Stat(dropped, name)
		failure, failed := errors.AsType[*fs.PathError](err)
		switch {
		case failed && failure.Path == name: // It was not dropped.
		case err != nil || !info.IsDir():
			d.files = append(d.files, onDisk)
		case info.Sys() == nil:
			d.gather(dropped, name)
		default:
			d.folders = append(d.folders, onDisk)
		}
	}
}

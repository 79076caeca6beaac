package document

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/life/pattern"
)

// Extensions returns the endings of the names of pattern files.
func Extensions() []string {
	return []string{".rle", ".cells", ".lif", ".life", ".mc", ".txt", ".gz"}
}

// saving is a generation of a document as it stood when Save was chosen, and where it goes.
type saving struct {
	pattern  pattern.Pattern
	notes    store.Notes
	revision int
	path     string
	options  pattern.WriteOptions
	// ifChanged, if set, is what to ask when path holds a file whose stamp is not the expected one.
	ifChanged string
	expected  store.Stamp
	// liveCells says that the user has agreed to a format without states.
	liveCells bool
}

// Save writes the pattern to its file, in the format that the file has. It asks
// first which generation, if there is a choice, and if the file would lose anything.
func (d *Document) Save() {
	if d.saving.Running() {
		d.nextSave = d.Save
		return
	}
	format, err := pattern.ParseFormat(d.file.Format)
	if d.file.Path == "" || err != nil {
		d.SaveAs()
		return
	}
	d.chooseGeneration(true, func(s saving) {
		s.path, s.options = d.file.Path, pattern.WriteOptions{Format: format, Gzip: d.file.Gzipped}
		s.expected = d.file.Stamp
		s.ifChanged = d.Name() + " has changed on disk since it was opened. Saving over it loses those changes."
		if len(d.file.Lost) > 0 {
			d.confirm(s, "Saving over "+d.Name()+" loses what lifescope does not keep: "+strings.Join(d.file.Lost, "; ")+".")
			return
		}
		d.writeOrAsk(s)
	})
}

// SaveAs asks for a file and writes the pattern in the format of its extension.
func (d *Document) SaveAs() { d.chooseGeneration(false, d.saveAs) }

func (d *Document) saveAs(chosen saving) {
	extension := ".rle"
	if !fits(chosen.pattern, pattern.RLE) {
		extension = ".mc"
	}
	suggestion := d.file.Path
	if format, _, err := pattern.FormatOf(suggestion); err != nil || !fits(chosen.pattern, format) {
		suggestion = d.Suggest(extension)
	}
	request := desktop.Request{Kind: desktop.SaveFile, Title: "Save the pattern as", Path: suggestion, Extensions: Extensions()}
	d.shared.Choose(request, func(path string) {
		s := saving{pattern: chosen.pattern, notes: chosen.notes, revision: chosen.revision, path: Absolute(path)}
		if _, _, err := pattern.FormatOf(path); err != nil {
			// The dialog agreed to the name as typed, and knows nothing of this one.
			s.path += extension
			s.ifChanged = filepath.Base(s.path) + " already exists."
		}
		s.options.Format, s.options.Gzip, _ = pattern.FormatOf(s.path)
		d.writeOrAsk(s)
	})
}

func fits(p pattern.Pattern, format pattern.Format) bool {
	_, err := pattern.Check(p, format)
	return err == nil && !pattern.DropsStates(p, format)
}

// Absolute gives a path that still names the file after a start from another folder.
func Absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

// Folder returns where a file dialog should start: beside the document's file, or else the last one used.
func (d *Document) Folder() string {
	if d.file.Path != "" {
		return filepath.Dir(d.file.Path)
	}
	if recent := d.shared.Preferences.Get().Recent; len(recent) > 0 {
		return filepath.Dir(recent[0])
	}
	home, _ := os.UserHomeDir()
	return home
}

// Suggest returns a path for a file made from the document, such as "gun.png".
func (d *Document) Suggest(extension string) string {
	name := d.Name()
	if d.file.Path != "" {
		name = strings.TrimSuffix(name, ".gz")
		name = strings.TrimSuffix(name, filepath.Ext(name))
	} else {
		words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		name = strings.Join(words, "-")
	}
	if name == "" {
		name = "untitled"
	}
	return filepath.Join(d.Folder(), name+extension)
}

// Saving returns the job that writes the document's file.
func (d *Document) Saving() *Job { return &d.saving }

// CancelSave stops a save and any that waits for it, and reports whether there was one.
func (d *Document) CancelSave() bool {
	d.nextSave = nil
	return d.saving.Interrupt()
}

func (d *Document) confirm(s saving, loss string) {
	d.shared.Ask("Replace "+filepath.Base(s.path)+"?", loss,
		Answer{"Save as…", func() { d.saveAs(s) }}, Answer{"Replace", func() { d.writeOrAsk(s) }})
}

// writeOrAsk asks first if the format cannot hold the pattern's states.
func (d *Document) writeOrAsk(s saving) {
	if s.liveCells || !pattern.DropsStates(s.pattern, s.options.Format) {
		d.write(s)
		return
	}
	s.liveCells = true
	d.shared.Ask("Save only the live cells?", "The format of "+filepath.Base(s.path)+" cannot hold the states of cells. RLE (.rle) and macrocell (.mc) can.",
		Answer{"Save as…", func() { d.saveAs(s) }}, Answer{"Save live cells", func() { d.write(s) }})
}

func (d *Document) write(s saving) {
	if d.saving.Running() {
		d.nextSave = func() { d.write(s) }
		return
	}
	d.shared.Wake(d) // The system's dialog may have been answered from another tab.
	d.saving.Start("Saving "+filepath.Base(s.path), func(ctx context.Context, report func(done, total int64)) func() {
		s.options.Progress = report
		finish := d.writeFile(ctx, s)
		return func() {
			finish()
			if next := d.nextSave; next != nil {
				d.nextSave = nil
				next()
			}
		}
	})
}

// writeFile runs in the background; only the function that it returns may change d.
func (d *Document) writeFile(ctx context.Context, s saving) (finish func()) {
	if found := store.StampOf(s.path); s.ifChanged != "" && found != s.expected && found != (store.Stamp{}) {
		question := s.ifChanged
		s.ifChanged = ""
		return func() { d.confirm(s, question) }
	}
	share, release := d.shared.Budget.Claim(task.Asked)
	defer release()
	s.options.MaxMemory = share.Memory
	var warnings []string
	err := store.WriteFile(s.path, func(out io.Writer) (err error) {
		warnings, err = pattern.Write(ctx, out, s.pattern, s.options)
		return err
	})
	stamp := store.StampOf(s.path)
	return func() {
		switch {
		case errors.Is(err, context.Canceled):
			d.shared.Say(text.Note, "Saving was cancelled; "+filepath.Base(s.path)+" is as it was.")
		case err != nil:
			d.shared.Tell(text.Failed(err))
		default:
			d.file = store.File{Path: s.path, Format: s.options.Format.String(), Gzipped: s.options.Gzip, Stamp: stamp}
			d.saved.wrote(store.Copy{Path: s.path, Revision: s.revision, Generation: s.pattern.Generation}, s.notes)
			d.shared.Preferences.Change(func(settings *store.Settings) { settings.AddRecent(s.path) })
			d.shared.Tell(d.savedMessage(s))
			d.shared.Say(text.Warning, warnings...)
			if s.options.Format == pattern.Life106 && len(s.notes.Bookmarks) > 0 {
				d.shared.Say(text.Warning, "Bookmarks are comments, so they stay in this tab but are not in the file.")
			}
			d.Autosave()
		}
	}
}

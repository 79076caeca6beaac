package document

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"unicode"

	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/store"
	"lifescope/life/pattern"
)

// Save writes the pattern to its file, in the format that the file has. It asks
// first only if that would lose something the file holds.
func (w *Workflow) Save() {
	w.track()
	d := w.current
	if w.saving.running() {
		w.nextSave = w.Save
		return
	}
	format, err := pattern.ParseFormat(d.file.Format)
	if d.file.Path == "" || err != nil {
		w.SaveAs()
		return
	}
	s := newSaving(d, d.file.Path, pattern.WriteOptions{Format: format, Gzip: d.file.Gzipped})
	s.expected = d.file.Stamp
	s.surprise = d.name() + " has changed on disk since it was opened. Saving over it loses those changes."
	if len(d.file.Lost) > 0 {
		w.confirm(s, "Saving over "+d.name()+" loses what lifescope does not keep: "+strings.Join(d.file.Lost, "; ")+".")
		return
	}
	w.write(s)
}

// SaveAs asks for a file and writes the pattern in the format of its extension.
func (w *Workflow) SaveAs() {
	w.track()
	d := w.current
	extension := ".rle"
	if !fits(d.pattern(), pattern.RLE) {
		extension = ".mc"
	}
	suggestion := d.file.Path
	if format, _, err := pattern.FormatOf(suggestion); err != nil || !fits(d.pattern(), format) {
		suggestion = w.Suggest(extension)
	}
	request := desktop.Request{Kind: desktop.SaveFile, Title: "Save the pattern as", Path: suggestion, Extensions: patternExtensions()}
	w.Choose(request, func(path string) {
		w.track()
		s := newSaving(w.current, absolute(path), pattern.WriteOptions{})
		if _, _, err := pattern.FormatOf(path); err != nil {
			// The dialog agreed to the name as typed, and knows nothing of this one.
			s.path += extension
			s.surprise = filepath.Base(s.path) + " already exists."
		}
		s.options.Format, s.options.Gzip, _ = pattern.FormatOf(s.path)
		w.write(s)
	})
}

func fits(p pattern.Pattern, format pattern.Format) bool {
	_, err := pattern.Check(p, format)
	return err == nil
}

// Suggest returns a path for a file made from the document, such as "gun.png".
func (w *Workflow) Suggest(extension string) string {
	name := w.current.name()
	if w.current.file.Path != "" {
		name = strings.TrimSuffix(name, ".gz")
		name = strings.TrimSuffix(name, filepath.Ext(name))
	} else {
		words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		name = strings.Join(words, "-")
	}
	if name == "" {
		name = "untitled"
	}
	return filepath.Join(w.Folder(), name+extension)
}

// saving is a document as it stood when Save was chosen, and where it goes.
type saving struct {
	document *document
	pattern  pattern.Pattern
	revision int
	path     string
	options  pattern.WriteOptions
	// surprise, if set, is what to ask when path holds a file whose stamp is not the expected one.
	surprise string
	expected store.Stamp
}

func newSaving(d *document, path string, options pattern.WriteOptions) saving {
	return saving{document: d, pattern: d.pattern(), revision: d.revision, path: path, options: options}
}

func (w *Workflow) confirm(s saving, text string) {
	w.quitting = false
	w.ask("Replace "+filepath.Base(s.path)+"?", text, Answer{"Save as…", w.SaveAs}, Answer{"Replace", func() { w.write(s) }})
}

func (w *Workflow) write(s saving) {
	if w.saving.running() {
		w.nextSave = func() { w.write(s) }
		return
	}
	w.saving.start("Saving "+filepath.Base(s.path), func(ctx context.Context, report func(done, total int64)) func() {
		finish := w.writeFile(ctx, s, report)
		return func() {
			finish()
			if next := w.nextSave; next != nil {
				w.nextSave = nil
				next()
			}
		}
	})
}

// writeFile runs in the background; only the function that it returns may touch w.
func (w *Workflow) writeFile(ctx context.Context, s saving, report func(done, total int64)) (finish func()) {
	if found := store.StampOf(s.path); s.surprise != "" && found != s.expected && found != (store.Stamp{}) {
		question := s.surprise
		s.surprise = ""
		return func() { w.confirm(s, question) }
	}
	var warnings []string
	s.options.Progress = report
	err := store.WriteFile(s.path, func(out io.Writer) (err error) {
		warnings, err = pattern.Write(ctx, out, s.pattern, s.options)
		return err
	})
	stamp := store.StampOf(s.path)
	return func() {
		if errors.Is(err, context.Canceled) {
			w.tell(Info, "Saving was cancelled; "+filepath.Base(s.path)+" is as it was.")
			return
		}
		if err != nil {
			w.quitting = false
			w.tell(Failure, err.Error())
			return
		}
		d := s.document
		d.file = store.File{Path: s.path, Format: s.options.Format.String(), Gzipped: s.options.Gzip, Stamp: stamp}
		d.savedRevision, d.savedNotes, d.recovered, d.placeholder = s.revision, notesOf(s.pattern), false, false
		if d.id != w.current.id && !d.unsaved() {
			w.autosave.files.Drop(d.id) // It was shelved while it was being written.
		}
		w.remember(s.path)
		w.tell(Info, "Saved "+d.name()+".")
		w.tellAll(Warning, warnings)
	}
}

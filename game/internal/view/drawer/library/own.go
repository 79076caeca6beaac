package library

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"lifescope/game/internal/system/store"
	"lifescope/game/internal/task"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/drawer"
	"lifescope/life"
	"lifescope/life/pattern"
)

// ownPatterns adds selections to a person's own patterns and deletes them again,
// each after a question.
type ownPatterns struct {
	host     Host
	offered  life.Snapshot // not empty while its name is asked for
	name     ui.Field
	toDelete item // has a path while its deletion is asked about
	work     []*task.Task[change]
}

// change is the outcome of a change on disk.
type change struct {
	message string
	kept    bool
	err     error
}

func (o *ownPatterns) askToKeep() {
	s, ok := o.host.Selected()
	if !ok || s.Empty() {
		o.host.Notify("Select some live cells first: Shift+drag on the canvas.")
		return
	}
	o.offered, o.name = s, ui.Field{Hint: "A name for it"}
}

func (o *ownPatterns) askToDelete(it item) { o.toDelete = it }

// poll reports whether a pattern has just been kept, and whether the folder has changed at all.
func (o *ownPatterns) poll() (kept, changed bool) {
	if len(o.work) == 0 {
		return false, false
	}
	result, done := o.work[0].Poll()
	if !done {
		return false, false
	}
	o.work = o.work[1:]
	if result.err != nil {
		o.host.Fail(result.err)
		return false, false
	}
	o.host.Notify(result.message)
	return result.kept, true
}

func (o *ownPatterns) layout(c *ui.Context) {
	switch {
	case !o.offered.Empty():
		o.layoutKeep(c)
	case o.toDelete.path != "":
		o.layoutDelete(c)
	}
}

func (o *ownPatterns) layoutKeep(c *ui.Context) {
	const nameID = "library.name"
	name := func() string { return strings.TrimSpace(o.name.Text()) }
	dialog := ui.Dialog{Title: "Add to the library", Width: 320, Height: drawer.ControlHeight, Buttons: []ui.Button{
		{Label: "Cancel", Kind: ui.Outlined}, {Label: "Add", Kind: ui.Primary, Disabled: name() == ""},
	}}
	entered := false
	answer := c.Dialog(dialog, func(body ui.Rect) {
		if _, shown := c.Find(nameID); !shown {
			c.Focus(nameID)
		}
		entered = c.Field(nameID, body, &o.name).Entered
	})
	switch {
	case name() != "" && (entered || answer == 1):
		o.add(pattern.Pattern{Snapshot: o.offered, Name: name()})
	case answer == ui.StillOpen:
		return
	}
	o.offered = life.Snapshot{}
	c.Focus("")
}

func (o *ownPatterns) add(p pattern.Pattern) {
	folder := o.host.UserLibrary()
	o.work = append(o.work, task.Spend(o.host.Budget(), task.Asked, func(ctx context.Context, share task.Share) change {
		return change{"Added “" + p.Name + "” to the library.", true, keep(ctx, folder, p, share.Memory)}
	}))
}

func (o *ownPatterns) layoutDelete(c *ui.Context) {
	const width = 340
	it := o.toDelete
	question := "Delete “" + it.entry.Name + "” from your patterns? This cannot be undone."
	dialog := ui.Dialog{Title: "Delete pattern", Width: width, Height: c.ParagraphHeight(question, ui.Body, width), Buttons: []ui.Button{
		{Label: "Delete", Kind: ui.Outlined}, {Label: "Keep", Kind: ui.Primary},
	}}
	answer := c.Dialog(dialog, func(body ui.Rect) { c.Paragraph(body, question, ui.Body, c.Palette.Text) })
	if answer == 0 {
		o.work = append(o.work, task.Start(func(context.Context) change {
			return change{message: "Deleted “" + it.entry.Name + "”.", err: os.Remove(it.path)}
		}))
	}
	if answer != ui.StillOpen {
		o.toDelete = item{}
	}
}

// keep writes p to a new file in the folder, named after it.
func keep(ctx context.Context, folder string, p pattern.Pattern, memory int64) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return fmt.Errorf("cannot add to the library: %w", err)
	}
	p.Generation %= 2 // only the parity matters to a stamp, in B0 rules
	format, extension := pattern.RLE, ".rle"
	if _, err := pattern.Check(p, format); err != nil {
		format, extension = pattern.Macrocell, ".mc"
	}
	stem := filepath.Join(folder, fileStem(p.Name))
	path := stem + extension
	for n := 2; exists(path); n++ {
		path = fmt.Sprintf("%s %d%s", stem, n, extension)
	}
	return store.WriteFile(path, func(w io.Writer) error {
		_, err := pattern.Write(ctx, w, p, pattern.WriteOptions{Format: format, MaxMemory: memory})
		return err
	})
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// fileStem turns a name into one that every file system takes, and that stays in its folder.
func fileStem(name string) string {
	const longest = 60
	runes := []rune(name)
	runes = runes[:min(len(runes), longest)]
	for i, r := range runes {
		if unicode.IsControl(r) || strings.ContainsRune(`/\:*?"<>|`, r) {
			runes[i] = '-'
		}
	}
	stem := strings.Trim(string(runes), ". ")
	if stem == "" || !filepath.IsLocal(stem) { // on Windows, a device such as "con"
		return "pattern"
	}
	return stem
}

package dialog

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/document"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/task"
	"lifescope/game/internal/ui"
)

const nameField ui.ID = "chooser.name"

// chooser is the file dialog inside the window.
type chooser struct {
	choice  *document.Choice
	looking *task.Task[place]
	// taking says that the place being looked at is the answer, even if it is a folder.
	taking bool

	folder    place
	showAll   bool
	shown     []entry
	list      ui.List
	selected  entry
	name      ui.Field
	focused   bool
	completer completer

	problem   string
	replacing string // the existing file about which it is asking
	answer    string
}

func newChooser(choice *document.Choice) *chooser {
	f := &chooser{choice: choice, name: ui.Field{Hint: "Type a name or a path; Tab completes it"}}
	if choice.Kind == desktop.SaveFile {
		_, name := filepath.Split(choice.Path)
		f.name.SetText(name)
		f.completer.last = completion{typed: name, completed: name}
	}
	f.looking = task.Start(func(context.Context) place {
		folder, _ := choice.Start()
		return lookAt(folder)
	})
	return f
}

// layout reports when the chooser closes; the path is empty if it was cancelled.
func (f *chooser) layout(c *ui.Context) (path string, closed bool) {
	if found, done := f.looking.Poll(); done {
		f.looking = nil
		f.arrive(found)
	}
	if found, done := f.completer.search.Poll(); done {
		f.completer = completer{last: found}
		if f.name.Text() == found.typed {
			f.name.Replace(found.completed)
		}
	}
	c.Waiting = c.Waiting || f.looking != nil || f.completer.search != nil
	if f.answer != "" {
		return f.answer, true
	}
	if f.replacing != "" {
		f.askToReplace(c)
		return "", false
	}
	if !f.focused {
		f.focused = true
		c.Focus(nameField)
	}
	verb := [...]string{desktop.OpenFile: "Open", desktop.SaveFile: "Save", desktop.OpenFolder: "Choose"}[f.choice.Kind]
	if f.selected.isFolder && f.choice.Kind == desktop.SaveFile {
		verb = "Open"
	}
	ready := f.name.Text() != "" || f.selected.isFolder || f.choice.Kind == desktop.OpenFolder
	box := ui.Dialog{Title: f.choice.Title, Width: 560, Height: 420, MinHeight: 200, Buttons: []ui.Button{
		{Label: cancelLabel, Kind: ui.Outlined},
		{Label: verb, Kind: ui.Primary, Disabled: !ready},
	}}
	switch c.Dialog(box, func(body ui.Rect) { f.layoutBody(c, body) }) {
	case ui.StillOpen:
	case 1:
		f.confirm()
	default:
		return "", true
	}
	return "", false
}

func (f *chooser) askToReplace(c *ui.Context) {
	const replace = "Replace"
	answer, answered := ask(c, &document.Question{
		Title:   "Replace " + filepath.Base(f.replacing) + "?",
		Text:    "A file of that name already exists in " + filepath.Dir(f.replacing) + ".",
		Answers: []document.Answer{{Label: replace}},
	})
	if answer == replace {
		f.answer = f.replacing
	}
	if answered {
		f.replacing, f.focused = "", false
	}
}

func (f *chooser) layoutBody(c *ui.Context, body ui.Rect) {
	f.layoutPath(c, body.CutTop(32))
	body.CutTop(8)
	footer := body.CutBottom(24)
	body.CutBottom(8)
	nameRow := body.CutBottom(32)
	body.CutBottom(10)
	f.layoutList(c, body)

	c.Text(nameRow.CutLeft(52), "Name", ui.Body, c.Palette.Muted, ui.Left)
	f.name.Invalid = f.problem != ""
	f.name.Completes = !f.completer.spent(f.name.Text())
	result := c.Field(nameField, nameRow, &f.name)
	if result.Tabbed {
		f.completer.start(f.folder.path, f.name.Text(), f.offered())
	}
	if result.Changed {
		f.problem, f.selected = "", entry{}
	}
	if result.Entered {
		f.confirm()
	}

	if c.Checkbox("chooser.all", footer.CutRight(c.TextWidth("Show all", ui.Body)+28), "Show all", &f.showAll) {
		f.filter()
	}
	footer.CutLeft(52)
	footer.CutRight(12)
	switch choices := f.completer.hint(f.name.Text()); {
	case f.problem != "":
		c.Text(footer, f.problem, ui.Small, c.Palette.Danger, ui.Left)
	case choices != "":
		c.Text(footer, choices, ui.Small, c.Palette.Text, ui.Left)
	case f.choice.Kind == desktop.SaveFile && len(f.choice.Extensions) > 1:
		c.Text(footer, "The name's ending decides the format.", ui.Small, c.Palette.Muted, ui.Left)
	}
}

func (f *chooser) layoutPath(c *ui.Context, row ui.Rect) {
	parent := filepath.Dir(f.folder.path)
	up := ui.Button{ID: "chooser.up", Icon: icons.NavigationArrowUpward, Tip: "Enclosing folder", Keys: "Alt+Up", Disabled: parent == f.folder.path || f.folder.path == ""}
	if c.Button(row.CutLeft(32), up) || !up.Disabled && c.Take("Alt+Up") {
		f.visit(parent, false)
	}
	if c.Button(row.CutLeft(32), ui.Button{ID: "chooser.home", Icon: icons.ActionHome, Tip: "Home folder"}) {
		f.visit(resolve(f.folder.path, "~"), false)
	}
	row.CutLeft(8)
	// The end of a long path says the most.
	path := []rune(f.folder.path)
	for len(path) > 2 && c.TextWidth(string(path), ui.Body) > row.W {
		path = path[1:]
		path[0] = '…'
	}
	c.Text(row, string(path), ui.Body, c.Palette.Text, ui.Left)
}

func (f *chooser) layoutList(c *ui.Context, area ui.Rect) {
	c.Outline(area, ui.Radius, c.Palette.Line)
	if len(f.shown) == 0 {
		note := "Nothing to show in this folder"
		if f.looking != nil {
			note = "Reading the folder…"
		}
		c.Text(area, note, ui.Body, c.Palette.Muted, ui.Centre)
		return
	}
	byKey := len(c.Input.Keys) > 0
	chosen := c.List("chooser.list", area.Inset(4, 4), &f.list, ui.Rows{
		Count:  len(f.shown),
		Height: func(int) float32 { return 28 },
		Draw: func(i int, row ui.Rect, _ bool) {
			if f.shown[i] == f.selected {
				c.FillRound(row, ui.Radius, ui.Fade(c.Palette.Selection, 0.25))
			}
			icon, ink := icons.EditorInsertDriveFile, c.Palette.Muted
			if f.shown[i].isFolder {
				icon, ink = icons.FileFolder, c.Palette.Selection
			}
			c.Icon(row.CutLeft(32), icon, 16, ink)
			row.CutRight(12) // for the scroll bar
			c.Text(row, f.shown[i].name, ui.Body, c.Palette.Text, ui.Left)
		},
	})
	if chosen < 0 {
		return
	}
	// One click selects; a second, or Enter, opens.
	picked := f.shown[chosen]
	if byKey || picked == f.selected {
		f.visit(filepath.Join(f.folder.path, picked.name), false)
	}
	f.selected, f.problem = picked, ""
	if !picked.isFolder {
		f.name.SetText(picked.name)
	}
}

// confirm acts on the selected folder, or else on the name.
func (f *chooser) confirm() {
	path := resolve(f.folder.path, f.name.Text())
	if f.selected.isFolder {
		path = filepath.Join(f.folder.path, f.selected.name)
	}
	f.visit(path, f.choice.Kind == desktop.OpenFolder)
}

func (f *chooser) visit(path string, taking bool) {
	f.taking = taking
	f.looking = task.Start(func(context.Context) place { return lookAt(path) })
}

func (f *chooser) arrive(p place) {
	f.problem = ""
	switch name, kind := filepath.Base(p.path), f.choice.Kind; {
	case p.err != nil:
		cause := p.err
		if pathError, ok := errors.AsType[*fs.PathError](cause); ok {
			cause = pathError.Err
		}
		f.problem = "Cannot open " + name + ": " + cause.Error() + "."
	case p.isFolder && f.taking:
		f.answer = p.path
	case p.isFolder:
		f.enter(p)
	case !p.inFolder:
		f.problem = "There is no folder " + filepath.Dir(p.path) + "."
	case kind == desktop.OpenFolder:
		f.problem = "There is no folder named " + name + "."
	case kind == desktop.OpenFile && !p.exists:
		f.problem = "There is no file named " + name + "."
	case kind == desktop.SaveFile && p.exists:
		f.replacing = p.path
	default:
		f.answer = p.path
	}
}

func (f *chooser) enter(folder place) {
	// A name to save under goes along; a name that only led here, or was picked from the old list, does not.
	typed := f.name.Text()
	switch saving := f.choice.Kind == desktop.SaveFile; {
	case f.folder.path == "":
	case saving && resolve(f.folder.path, typed) == folder.path:
		f.name.SetText(filepath.Base(f.choice.Path))
	case !saving:
		f.name.SetText("")
	}
	f.folder, f.selected, f.list = folder, entry{}, ui.List{}
	f.filter()
}

// offered returns the test of which entries to show, which any goroutine may use.
func (f *chooser) offered() func(entry) bool {
	request, showAll := f.choice.Request, f.showAll
	return func(e entry) bool {
		return (e.isFolder || request.Kind != desktop.OpenFolder) && (showAll || e.wanted(request.Extensions))
	}
}

func (f *chooser) filter() {
	offered := f.offered()
	f.shown = slices.DeleteFunc(slices.Clone(f.folder.entries), func(e entry) bool { return !offered(e) })
}

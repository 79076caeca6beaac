package app

import (
	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/dialog"
)

func (a *App) toolMenu() menu {
	ed, canvas := a.work.editor, &a.screen.canvas
	pen := a.tool(command.DrawTool, "Draw tool", keys{"D"}, editor.Draw)
	takePen := pen.Do
	pen.Do = func() {
		if pen.IsOn() {
			canvas.ShowDrawingTools(true) // Asked for again, it offers its kin.
		}
		takePen()
	}
	return menu{
		pen,
		a.tool(command.SelectTool, "Select tool", keys{"S"}, editor.Select),
		a.tool(command.PanTool, "Pan tool", keys{"H"}, editor.Pan),
		{},
		a.tool(command.LineTool, "Line tool", nil, editor.Line),
		a.tool(command.RectangleTool, "Rectangle tool", nil, editor.Rectangle),
		a.tool(command.BoxTool, "Box tool (filled)", nil, editor.Box),
		a.tool(command.FloodTool, "Flood-fill tool", nil, editor.Flood),
		{Label: "Next drawing tool", Keys: keys{"Shift+D"}, Do: func() { a.takeTool(ed().Tool().NextDrawing()) }},
		{
			ID: command.Erase, Label: "Lines and rectangles erase", Keys: keys{"Shift+X"}, Enabled: func() bool { return ed().Tool().Spans() },
			Checked: func() bool { return ed().Erasing() }, Do: func() { ed().SetErasing(!ed().Erasing()) },
		},
		{},
		{ID: command.Symmetry, Label: "Draw with a symmetry…", Keys: keys{"Shift+Y"}, Checked: a.symmetric, Do: canvas.ListSymmetries},
		{Label: "Centre the symmetry here", Keys: keys{"Shift+H"}, Enabled: a.symmetric, Do: canvas.CentreSymmetry},
		{ID: command.DrawingTools, Label: "Put the drawing tools away", Enabled: canvas.ShowingDrawingTools, Do: func() {
			a.takeTool(editor.Draw)
			ed().SetSymmetry(editor.NoSymmetry, ed().PastePlace())
			canvas.ShowDrawingTools(false)
		}},
	}
}

func (a *App) symmetric() bool { return a.work.editor().Symmetry().Symmetry != editor.NoSymmetry }

func (a *App) takeTool(tool editor.Tool) {
	a.screen.stopMeasuring()
	a.work.editor().SetTool(tool)
}

func (a *App) tool(id command.ID, label string, chords []ui.Chord, tool editor.Tool) command.Command {
	return command.Command{
		ID: id, Label: label, Keys: chords, Do: func() { a.takeTool(tool) },
		Checked: func() bool { return a.work.editor().Tool() == tool && !a.screen.canvas.Measuring() },
	}
}

func (a *App) selectModeMenu() menu {
	ed := a.work.editor
	set := func(mode editor.SelectMode) {
		a.screen.stopMeasuring()
		ed().SetSelectMode(mode)
	}
	mode := func(id command.ID, label string, mode editor.SelectMode) command.Command {
		return command.Command{ID: id, Label: label, Checked: func() bool { return ed().SelectMode() == mode }, Do: func() { set(mode) }}
	}
	return menu{
		mode(command.SelectAfresh, "Select afresh", editor.Replace),
		mode(command.SelectMore, "Add to the selection", editor.Add),
		mode(command.SelectLess, "Subtract from the selection", editor.Subtract),
		{ID: command.SelectMode, Label: "Next way of selecting", Keys: keys{"Shift+S"}, Do: func() { set(ed().SelectMode().Next()) }},
		{Label: "Select the object at the pointer or cursor", Keys: keys{"Shift+A"}, KeysOnly: true, Do: a.screen.canvas.SelectAim},
	}
}

func (a *App) arrangeMenu() menu {
	ed := a.work.editor
	lifted := func() bool { return a.selected() && !a.floating() }
	return menu{
		{ID: command.Duplicate, Label: "Duplicate the selection", Keys: keys{"Ctrl+Shift+D"}, Enabled: lifted, Do: func() { ed().Duplicate() }},
		{ID: command.Repeat, Label: "Repeat in a row or grid…", Keys: keys{"*"}, Enabled: a.holding, Do: func() {
			piece := ed().Selection()
			if ghost, floating := ed().Ghost(); floating {
				piece = ghost.Bounds()
			}
			a.screen.repeat.Open(piece, ed().Repeat)
		}},
		{ID: command.MoveBy, Label: "Move by x, y…", Keys: keys{"Ctrl+Shift+G"}, Enabled: a.movable, Do: func() { a.screen.prompt.Ask(dialog.Offset(ed().MoveBy)) }},
		{ID: command.Invert, Label: "Invert the selection", Keys: keys{"Ctrl+I"}, Enabled: lifted, Destroys: true, Do: func() { ed().Invert() }},
	}
}

func (a *App) pasteModeCommands() menu {
	ed := a.work.editor
	mode := func(id command.ID, does string, mode editor.PasteMode) command.Command {
		return command.Command{
			ID: id, Label: "Paste mode " + mode.String() + ": " + does,
			Checked: func() bool { return ed().PasteMode() == mode }, Do: func() { ed().SetPasteMode(mode) },
		}
	}
	return menu{
		mode(command.PasteOr, "add its cells", editor.Or),
		mode(command.PasteCopy, "clear its box first", editor.Copy),
		mode(command.PasteXor, "shared cells cancel", editor.Xor),
		mode(command.PasteAnd, "keep only shared cells", editor.And),
		{ID: command.PasteMode, Label: "Next paste mode", Keys: keys{"Z"}, Enabled: a.floating, Do: func() { ed().SetPasteMode(ed().PasteMode().Next()) }},
	}
}

package editor

import "lifescope/life/plane"

// Tool is what the main button does.
type Tool int

// The tools. The camera is not the editor's, so under Pan it leaves presses alone.
const (
	Draw Tool = iota
	Line
	Rectangle
	Box // a filled rectangle
	Flood
	Select
	Pan
)

// Draws reports whether the tool paints cells.
func (t Tool) Draws() bool { return t <= Flood }

// Spans reports whether the tool draws a figure between two cells.
func (t Tool) Spans() bool { return t == Line || t == Rectangle || t == Box }

// NextDrawing returns the drawing tool that follows t in a cycle.
func (t Tool) NextDrawing() Tool {
	if !t.Draws() {
		return Line
	}
	return (t + 1) % Select
}

// Tool returns the tool in hand.
func (e *Editor) Tool() Tool { return e.hand.Tool }

// SetTool chooses what the next press does.
func (e *Editor) SetTool(tool Tool) {
	if e.Spanning() {
		e.Release()
	}
	e.hand.Tool, e.hand.picking, e.hand.selectMode = tool, false, Replace
}

// Erasing reports whether lines and rectangles erase. Unlike a free stroke they cannot
// go by the cell that they start on, as one often starts where another ends.
func (e *Editor) Erasing() bool { return e.hand.erasing }

// SetErasing says whether they do.
func (e *Editor) SetErasing(erasing bool) { e.hand.erasing = erasing }

// Tap is the keyboard's click of a drawing tool, which is Draw if another is in hand. A line or a
// rectangle stays open for Drag until the next Tap. It returns false if the cells are too coarse.
func (e *Editor) Tap(cell plane.Cell, coarse bool) bool {
	if e.Spanning() {
		e.Release()
		return true
	}
	tool := e.hand.Tool
	if !tool.Draws() {
		tool = Draw
	}
	pressed := e.press(cell, Click{Coarse: coarse}, tool)
	if s, drawing := e.gesture.(*stroke); drawing && tool.Spans() {
		s.open = true
		e.sim.Pause()
	} else {
		e.Release()
	}
	return pressed
}

// Spanning reports whether a Tap has left a figure open.
func (e *Editor) Spanning() bool {
	s, drawing := e.gesture.(*stroke)
	return drawing && s.open
}

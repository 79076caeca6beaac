package ui

import (
	"math"
	"sort"
)

// Field is the state of a text field.
type Field struct {
	Hint      string // shown while it is empty
	Multiline bool
	Invalid   bool // outlines it in red
	// Completes says that Tab would complete the text, and so must not move the keyboard on.
	Completes bool

	buffer
	undo, redo []buffer
	edited     bool // since Field last reported
	reveal     bool // the caret has moved and must come into view
	focused    bool
	dragging   bool

	lines     []span // nil when the text must be wrapped again
	wrapWidth float32
	wrapFace  *face
	scroll    Scroll
	shift     float32 // how far a single line is scrolled sideways
}

// FieldResult says what happened to a field in this tick.
type FieldResult struct {
	Changed bool
	Entered bool // Enter was pressed in a single-line field
	Tabbed  bool // Tab was pressed in a field that Completes
	Left    bool // it lost the keyboard
}

// Text returns what the field holds.
func (f *Field) Text() string { return string(f.text) }

// SetText replaces what the field holds. A single line is left selected, so
// that typing replaces it.
func (f *Field) SetText(s string) {
	f.buffer = buffer{text: []rune(s)}
	f.undo, f.redo, f.lines, f.shift = nil, nil, nil, 0
	if !f.Multiline {
		f.selectAll()
	}
}

// SelectAll selects what the field holds, so that typing replaces it.
func (f *Field) SelectAll() { f.selectAll() }

// Replace puts other text in the field as typing would, with the caret at its end.
func (f *Field) Replace(s string) {
	f.selectAll()
	f.insert(s)
}

// fieldView places a field's text on the screen.
type fieldView struct {
	*Field
	face   *face
	scale  float32
	origin Point // of the first line
}

// Field draws a text field and lets the user edit it.
func (c *Context) Field(id ID, r Rect, f *Field) (result FieldResult) {
	c.FillRound(r, Radius, c.Palette.Canvas)
	inner := r.Inset(10, (r.H-Body.LineHeight())/2)
	if f.Multiline {
		inner = r.Inset(10, 7)
	}
	view := fieldView{f, c.masks.face(Body), c.Scale(), Point{inner.X - f.shift, inner.Y - f.scroll.Offset}}
	view.wrap(inner.W)
	c.pointAtField(id, r, view)

	focused := c.focusStop(id, r)
	if focused {
		c.focus.keepsTab, c.focus.typing = f.Completes, true
		result.Tabbed = f.Completes && c.Take("Tab")
		result.Entered = c.typeInField(view)
		view.wrap(inner.W)
	}
	result.Changed, result.Left = f.edited, f.focused && !focused
	f.edited, f.focused = false, focused
	if f.reveal {
		view.revealCaret(inner)
	}

	if f.Multiline {
		height := float32(len(f.lines))*Body.LineHeight() + 12
		c.Scroll(id, r.Inset(1, 1), &f.scroll, height, func(Rect) { c.drawField(inner, view) })
	} else {
		c.Clip(r.Inset(6, 1), func() { c.drawField(inner, view) })
	}
	border := c.Palette.Line
	switch {
	case f.Invalid:
		border = c.Palette.Danger
	case focused:
		border = c.Palette.Selection
	}
	c.Outline(r, Radius, border)
	return result
}

func (c *Context) pointAtField(id ID, r Rect, v fieldView) {
	response := c.Interact(id, r)
	if response.Hovered {
		c.Cursor = Beam
	}
	at := c.Input.Pointer.Sub(v.origin)
	switch {
	case response.DoubleClicked:
		c.Focus(id)
		v.selectWord()
	case response.Pressed:
		c.Focus(id)
		v.moveTo(v.positionAt(at), c.Input.Mods&Shift != 0)
		v.dragging = true
	case v.dragging:
		v.moveTo(v.positionAt(at), true)
		v.reveal = true
	}
	v.dragging = v.dragging && response.Held
}

func (c *Context) drawField(inner Rect, v fieldView) {
	height := Body.LineHeight()
	if len(v.text) == 0 {
		c.Paragraph(inner, v.Hint, Body, c.Palette.Muted)
	}
	start, end := v.selection()
	for i := int(v.scroll.Offset / height); i < len(v.lines); i++ {
		line := v.lines[i]
		set, indent := v.set(line)
		row := Rect{inner.X - v.shift + indent, inner.Y - v.scroll.Offset + float32(i)*height, set.width / v.scale, height}
		if row.Y > inner.Bottom()+height {
			break
		}
		if from, to := max(start, line.start), min(end, line.end); v.focused && from < to {
			for _, e := range set.cover(from-line.start, to-line.start) {
				c.Fill(Rect{row.X + e.start/v.scale, row.Y, e.width() / v.scale, height}, Fade(c.Palette.Selection, 0.35))
			}
		}
		c.wrappedText(row, string(v.text[line.start:line.end]), line.rightToLeft, Body, c.Palette.Text)
	}
	if v.focused {
		at := v.caretPoint()
		caret := c.Pixels(Rect{inner.X - v.shift + at.X, inner.Y - v.scroll.Offset + at.Y, 0, height})
		caret.Max.X += c.Hairline()
		c.FillPixels(caret, c.Palette.Text)
	}
}

func (v fieldView) wrap(width float32) {
	switch {
	case !v.Multiline:
		v.lines = append(v.lines[:0], span{0, len(v.text), readsRightToLeft(v.text)})
	case v.lines == nil || width*v.scale != v.wrapWidth || v.face != v.wrapFace:
		v.lines = v.face.wrap(v.text, width*v.scale)
	}
	v.wrapWidth, v.wrapFace = width*v.scale, v.face
}

// set returns where a line's characters stand, and how far it is moved to end at the right.
func (v fieldView) set(s span) (l *line, indent float32) {
	l = v.face.measure(v.text[s.start:s.end], s.rightToLeft)
	switch {
	case !s.rightToLeft:
		return l, 0
	case v.Multiline: // A space at its end hangs out on the left.
		return l, (v.wrapWidth - l.width) / v.scale
	}
	return l, max(v.wrapWidth-l.width, 0) / v.scale
}

func (v fieldView) caretLine() int {
	return sort.Search(len(v.lines), func(i int) bool { return v.lines[i].start > v.caret }) - 1
}

func (v fieldView) caretPoint() Point {
	line := v.caretLine()
	set, indent := v.set(v.lines[line])
	return Point{indent + set.caret(v.caret-v.lines[line].start)/v.scale, float32(line) * Body.LineHeight()}
}

// positionAt returns the gap between characters nearest to a point of the text.
func (v fieldView) positionAt(at Point) int {
	index := clamp(int(math.Floor(float64(at.Y/Body.LineHeight()))), 0, len(v.lines)-1)
	line := v.lines[index]
	set, indent := v.set(line)
	if index+1 < len(v.lines) && v.lines[index+1].start == line.end {
		line.end-- // The end of a wrapped line is the start of the next.
	}
	return line.start + set.nearest(clamp(at.X-indent, 0, set.width/v.scale)*v.scale, line.end-line.start)
}

func (v fieldView) revealCaret(inner Rect) {
	v.reveal = false
	at := v.caretPoint()
	if v.Multiline {
		v.scroll.Reveal(at.Y, at.Y+Body.LineHeight(), inner.H)
		return
	}
	set, _ := v.set(v.lines[0])
	v.shift = min(max(v.shift, at.X-inner.W), at.X, max(set.width/v.scale-inner.W, 0))
}

package ui

import (
	"cmp"
	"math"
	"strings"
	"unicode"
)

// The most that typing or pasting can put in a field, in characters. A whole
// pattern file pasted by mistake would otherwise be laid out on every tick.
const (
	maxLineLength = 4096
	maxTextLength = 1 << 18
)

const maxFieldUndo = 200

// typeInField gives the field this tick's characters and keys, and reports
// whether Enter was pressed.
func (c *Context) typeInField(v fieldView) (entered bool) {
	if len(c.Input.Text) > 0 {
		v.insert(string(c.Input.Text))
		c.Input.Text = nil
	}
	c.takeKeys(func(chord Chord) bool {
		v.wrap(v.wrapWidth / v.scale)
		mods, key := chord.Split()
		switch {
		case key == "Enter" && !v.Multiline:
			entered = true
			return c.layer != DialogLayer // There it also presses the default button.
		case v.moveByKey(mods, key), v.editByKey(mods, key), c.fieldShortcut(v.Field, chord):
			v.reveal = true
			return true
		}
		// The keys that typed the characters must not also act as shortcuts.
		return mods&Ctrl == 0 && (len(key) == 1 || key == "Space")
	})
	return entered
}

func (v fieldView) moveByKey(mods Mods, key string) bool {
	extend, far := mods&Shift != 0, mods&(Ctrl|Alt) != 0
	start, end := v.selection()
	collapse := start != end && !extend
	at := v.caretPoint()
	line := Body.LineHeight()
	lineStart, lineEnd := Point{-math.MaxFloat32, at.Y}, Point{math.MaxFloat32, at.Y}
	if v.lines[v.caretLine()].rightToLeft { // Its start is on the right.
		key = cmp.Or(map[string]string{"Left": "Right", "Right": "Left"}[key], key)
		lineStart, lineEnd = lineEnd, lineStart
	}
	var to int
	switch {
	case key == "Left" && collapse:
		to = start
	case key == "Right" && collapse:
		to = end
	case key == "Left":
		to = v.beside(-1, far)
	case key == "Right":
		to = v.beside(1, far)
	case key == "Home" && far:
		to = 0
	case key == "End" && far:
		to = len(v.text)
	case key == "Home":
		to = v.positionAt(lineStart)
	case key == "End":
		to = v.positionAt(lineEnd)
	case key == "Up" && v.Multiline:
		to = v.positionAt(Point{at.X, at.Y - line})
	case key == "Down" && v.Multiline:
		to = v.positionAt(Point{at.X, at.Y + line})
	default:
		return false
	}
	v.moveTo(to, extend)
	return true
}

func (f *Field) editByKey(mods Mods, key string) bool {
	direction := 1
	switch key {
	case "Enter":
		f.insert("\n")
		return true
	case "Backspace":
		direction = -1
	case "Delete":
	default:
		return false
	}
	if f.caret == f.anchor {
		f.moveTo(f.beside(direction, mods&(Ctrl|Alt) != 0), true)
	}
	f.insert("")
	return true
}

func (c *Context) fieldShortcut(f *Field, chord Chord) bool {
	switch chord {
	case "Ctrl+A":
		f.selectAll()
	case "Ctrl+Z":
		f.travel(&f.undo, &f.redo)
	case "Ctrl+Shift+Z", "Ctrl+Y":
		f.travel(&f.redo, &f.undo)
	case "Ctrl+C", "Ctrl+X":
		if c.Clipboard != nil && f.caret != f.anchor {
			c.Clipboard.Copy(f.selected())
			if chord == "Ctrl+X" {
				f.insert("")
			}
		}
	case "Ctrl+V":
		if c.Clipboard != nil {
			c.Clipboard.Paste(f.insert)
		}
	default:
		return false
	}
	return true
}

// insert puts s in place of the selection, less what the field cannot hold.
func (f *Field) insert(s string) {
	limit := maxTextLength
	if !f.Multiline {
		limit, s = maxLineLength, strings.TrimRight(s, "\r\n")
	}
	start, end := f.selection()
	room := limit - len(f.text) + end - start
	var text []rune
	for _, r := range s {
		switch {
		case len(text) >= room:
		case r == '\n' && f.Multiline, !unicode.IsControl(r):
			text = append(text, r)
		case r == '\n' || r == '\t':
			text = append(text, ' ')
		}
	}
	if len(text) == 0 && start == end {
		return
	}
	f.undo, f.redo = append(f.undo[max(len(f.undo)-maxFieldUndo, 0):], f.buffer), nil
	f.replace(text)
	f.edited, f.reveal, f.lines = true, true, nil
}

// travel takes the field's state from one of its two histories, and adds the present to the other.
func (f *Field) travel(from, to *[]buffer) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	*to = append(*to, f.buffer)
	f.buffer, *from = (*from)[last], (*from)[:last]
	f.edited, f.lines = true, nil
}

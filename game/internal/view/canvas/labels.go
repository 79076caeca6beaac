package canvas

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/life/pattern/script"
	"lifescope/render"
)

const (
	// A label's text grows with the cells. This many times too small or too large, it gives way to a dot.
	labelRange = 6
	labelDot   = 9

	// More than this in view would be no help, and would slow every frame.
	maxTexts, maxPlates         = 400, 2000 // the plates beyond the texts are dots
	maxPlateLines, maxLineBytes = 40, 500
)

// labels is what the canvas knows of the text on the plane.
type labels struct {
	plates  []plate   // as last drawn, from the bottom up
	texts   []ui.Rect // of those that are no dot
	hovered *plate
	placing bool // the next click says where a new label goes
}

// plate is a label laid out in the window.
type plate struct {
	editor.ShownLabel
	box   ui.Rect
	style ui.Style
	lines []string // none for a dot
}

func (v *Canvas) drawLabels(c *ui.Context) {
	l := &v.labels
	l.plates, l.texts, l.hovered = l.plates[:0], l.texts[:0], nil
	if v.HideLabels {
		return
	}
	camera, drift := v.viewport().Camera(), v.editor().Drift()
	v.editor().EachLabel(func(shown editor.ShownLabel) {
		if len(l.plates) < maxPlates {
			v.layOutLabel(c, shown, camera, drift)
		}
	})
	if !v.editor().Floating() && !l.placing && !v.gesture.panning {
		l.hovered = v.plateAtAim()
	}
	for i := range l.plates {
		l.plates[i].draw(c, l.hovered == &l.plates[i])
	}
	if p := l.hovered; p != nil && p.lines == nil && !v.Busy() && !c.Modal() {
		c.Callout(p.box, v.area, linesOf(p.Text)[0])
	}
}

// layOutLabel adds the label's plate, if that is in view.
func (v *Canvas) layOutLabel(c *ui.Context, shown editor.ShownLabel, camera render.Camera, drift editor.Drift) {
	within := render.Vec{X: 0.5, Y: 0.5}
	if !shown.Fixed && !shown.Floating {
		within = render.Vec{X: 0.5 + drift.X, Y: 0.5 + drift.Y}
	}
	corner := camera.Locate(shown.Cell)
	spot := ui.Rect{
		X: v.area.X + float32(corner.X+within.X*camera.Zoom)/v.scale,
		Y: v.area.Y + float32(corner.Y+within.Y*camera.Zoom)/v.scale,
	}
	if !v.area.Inset(-v.area.W, -v.area.H/2).Contains(spot.Middle()) {
		return
	}
	p := plate{ShownLabel: shown, box: spot.Centred(labelDot, labelDot)}
	zoom := camera.Zoom / float64(v.scale)
	growth := zoom / cmp.Or(shown.Zoom, zoom)
	if growth >= 1.0/labelRange && growth <= labelRange && len(v.labels.texts) < maxTexts {
		size := render.LabelSize(shown.Label, zoom)
		text := p
		text.style, text.lines = ui.Sized(size), linesOf(shown.Text)
		var width float32
		for _, line := range text.lines {
			width = max(width, c.TextWidth(line, text.style))
		}
		text.box = spot.Centred(width+float32(size), float32(len(text.lines))*text.style.LineHeight()+float32(size)/4)
		// Text that has stopped shrinking with the cells would pile up.
		swollen := float64(size) > 1.1*growth*float64(cmp.Or(shown.Size, render.UsualLabelSize))
		if !swollen || shown.Selected || !slices.ContainsFunc(v.labels.texts, text.overlaps) {
			p = text
		}
	}
	if !p.overlaps(v.area) {
		return
	}
	v.labels.plates = append(v.labels.plates, p)
	if p.lines != nil {
		v.labels.texts = append(v.labels.texts, p.box)
	}
}

func linesOf(text string) []string {
	lines := strings.SplitN(text, "\n", maxPlateLines)
	for i, line := range lines {
		if len(line) > maxLineBytes {
			lines[i] = strings.ToValidUTF8(line[:maxLineBytes], "") + "…"
		}
	}
	return lines
}

func (p plate) overlaps(box ui.Rect) bool { return !p.box.Intersect(box).Empty() }

func (p plate) draw(c *ui.Context, hovered bool) {
	edge := ui.Mix(c.Palette.Line, c.Palette.Muted, 0.35)
	if hovered {
		edge = c.Palette.Text
	}
	if p.lines == nil {
		c.FillRound(p.box, labelDot/2, c.Palette.Muted)
	} else {
		c.FillRound(p.box, ui.Radius, ui.Fade(c.Palette.Panel, 0.88))
	}
	c.Outline(p.box, min(ui.Radius, p.box.H/2), edge)
	if p.Selected || p.Floating {
		c.Ring(p.box.Inset(-1, -1), min(ui.Radius, p.box.H/2)+1, c.Palette.Selection)
	}
	rows := p.box.Centred(p.box.W, float32(len(p.lines))*p.style.LineHeight())
	for _, line := range p.lines {
		c.Text(rows.CutTop(p.style.LineHeight()), line, p.style, c.Palette.Text, ui.Centre)
	}
}

// plateAtAim returns the topmost label under the pointer or the keyboard's cursor, or nil.
func (v *Canvas) plateAtAim() *plate {
	at := v.fromPixels(image.Rectangle{Min: v.aim.pixel, Max: v.aim.pixel}.Add(v.pixels.Min)).Middle()
	for i, p := range slices.Backward(v.labels.plates) {
		if v.aim.byPointer && p.box.Inset(-2, -2).Contains(at) || v.aim.byKeyboard && p.Cell == v.aim.cell {
			return &v.labels.plates[i]
		}
	}
	return nil
}

// pressLabel reports whether a press of the main button was for a label.
func (v *Canvas) pressLabel(pixel image.Point, double bool) bool {
	_, picked := v.editor().Picked()
	switch p := v.plateAtAim(); {
	case v.editor().Floating():
		return false
	case v.labels.placing:
		v.newLabel()
	case p == nil:
		if picked {
			v.editor().Deselect()
		}
		return false
	case double:
		v.WriteLabel(p.Label)
	case p.Selected && !picked && v.editor().Tool() == editor.Select:
		return false // It is a part of the selection, which is dragged whole.
	default:
		v.editor().GrabLabel(p.Label, v.aim.cell)
		v.gesture = gesture{editing: true, selecting: true, steady: true, from: pixel, last: pixel}
	}
	return true
}

// Label edits the label that is pointed at, or else adds one there. While
// nothing is pointed at it edits the picked label, or else is AddLabel.
func (v *Canvas) Label() {
	_, aimed := v.Aim()
	picked, anyPicked := v.editor().Picked()
	switch p := v.plateAtAim(); {
	case p != nil && !p.Floating:
		v.WriteLabel(p.Label)
	case anyPicked && !aimed:
		v.WriteLabel(picked)
	case aimed || v.labels.placing:
		v.newLabel()
	default:
		v.AddLabel()
	}
}

// AddLabel asks where a new label goes, unless the keyboard's cursor says so.
func (v *Canvas) AddLabel() {
	v.labels.placing = true
	if v.aim.byKeyboard {
		v.newLabel()
	}
}

func (v *Canvas) newLabel() {
	v.labels.placing = false
	cell, aimed := v.Aim()
	if !aimed {
		cell = v.viewport().Target().Centre
	}
	v.WriteLabel(script.Label{At: cell, Zoom: v.viewport().Target().Zoom / float64(v.scale)})
}

// CancelLabel stops waiting to hear where a label goes, and reports whether it was.
func (v *Canvas) CancelLabel() bool {
	was := v.labels.placing
	v.labels.placing = false
	return was
}

// NextLabel picks the label after the picked one, and brings it into view with the keyboard's cursor on it.
func (v *Canvas) NextLabel() {
	all := v.editor().Labels()
	picked, _ := v.editor().Picked()
	next := all[(slices.Index(all, picked)+1)%len(all)]
	cell := v.editor().PlaceOf(next)
	v.editor().PickLabel(next)
	if !v.viewport().Target().Visible().Grow(-2).Contains(cell) {
		v.viewport().LookAt(cell)
	}
	v.LeadCursor(cell, true)
}

func (v *Canvas) labelHints() []string {
	hint := v.Commands.Hint
	_, picked := v.editor().Picked()
	switch {
	case v.labels.placing:
		return []string{"Click where the label goes", hint(command.Cancel, "cancels")}
	case picked:
		return []string{"Drag the label to move it", "double-click edits it", hint(command.Clear, "deletes it"), v.Commands.FamilyHint("Nudge", "nudge it")}
	case v.labels.hovered != nil && !v.Busy():
		return []string{"Drag the label to move it", "double-click edits it", hint(command.Label, "does too")}
	}
	return nil
}

// labelBar stands where the selection's bar would.
func (v *Canvas) labelBar(c *ui.Context, room, viewBar ui.Rect) {
	if !v.HideLabels && !v.gesture.editing {
		items := []barItem{labelled(command.EditLabel, "Edit"), labelled(command.DeleteLabel, "Delete")}
		v.bar(c, "label", v.clearOf(viewBar, ui.Rect{X: room.X, Y: viewBar.Y, W: barWidth(c, items), H: barHeight}), items)
	}
}

package dialog

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/render"
)

// The formats, in the order of their buttons.
const (
	still = iota
	animation
)

// The areas that can be exported, by their labels.
const (
	view      = "View"
	selection = "Selection"
	whole     = "Whole pattern"
)

// exportForm is the state of the dialog.
type exportForm struct {
	subject            Subject
	selected           life.Shape
	format             int
	areas              []string
	chosenArea         int
	size, frames, step ui.Field
}

func newExportForm(s Subject, last exportForm) *exportForm {
	f := &exportForm{subject: s, format: last.format, areas: []string{view, whole}}
	f.size.Hint, f.frames.Hint, f.step.Hint = "Automatic, or such as 800x600", "Automatic", "Automatic"
	f.size.SetText(last.size.Text())
	if !s.Selection.Empty() {
		f.areas, f.chosenArea = []string{view, selection, whole}, 1
		f.selected = s.Snapshot.Crop(s.Selection)
	} else if len(last.areas) > 0 {
		f.chosenArea = max(slices.Index(f.areas, last.area()), 0)
	}
	return f
}

func (f *exportForm) area() string { return f.areas[f.chosenArea] }

func (f *exportForm) extension() string {
	return [...]string{still: ".png", animation: ".gif"}[f.format]
}

// export returns what the form asks for, and marks the field that is wrong if there is one.
func (f *exportForm) export() (e render.Export, err error) {
	e = render.Export{Snapshot: f.subject.Snapshot, Style: f.subject.Style}
	f.size.Invalid, f.frames.Invalid, f.step.Invalid = false, false, false
	if f.area() == selection {
		e.Snapshot.Shape = f.selected
	}
	if typed := strings.TrimSpace(f.size.Text()); f.area() == view {
		e.View = f.subject.Camera
	} else if typed != "" {
		if e.Size, err = text.ParseSize(typed); err != nil {
			f.size.Invalid = true
			return e, err
		}
	}
	if f.format == animation {
		frames, err := count(&f.frames)
		if err != nil {
			return e, err
		}
		if e.Step, err = count(&f.step); err != nil {
			return e, err
		}
		e.Frames = int(min(frames, math.MaxInt32))
	}
	return e, e.Check()
}

// count reads a field that holds a number from one up, or is left empty for zero.
func count(field *ui.Field) (int64, error) {
	typed := strings.TrimSpace(field.Text())
	if typed == "" {
		return 0, nil
	}
	n, err := text.ParseGenerations(typed)
	if field.Invalid = err != nil || n == 0; field.Invalid {
		return 0, fmt.Errorf("%q is not a whole number from 1 up", typed)
	}
	return n, nil
}

func (f *exportForm) layout(c *ui.Context) (accepted, closed bool) {
	const rowHeight, rowGap, labelWidth, exportButton = 32, 8, 84, 1
	_, problem := f.export()
	box := ui.Dialog{Title: "Export picture", Width: 440, Height: 4*(rowHeight+rowGap) + 38, Buttons: []ui.Button{
		{Label: "Cancel", Kind: ui.Outlined},
		{Label: "Export…", Kind: ui.Primary, Disabled: problem != nil},
	}}
	outcome := c.Dialog(box, func(body ui.Rect) {
		labelled := func(r ui.Rect, label string) ui.Rect {
			c.Text(r.CutLeft(labelWidth), label, ui.Body, c.Palette.Muted, ui.Left)
			return r
		}
		row := func(label string) ui.Rect {
			r := body.CutTop(rowHeight)
			body.CutTop(rowGap)
			return labelled(r, label)
		}
		field := func(id ui.ID, r ui.Rect, field *ui.Field) { accepted = c.Field(id, r, field).Entered || accepted }

		c.Choice("export.format", row("Format"), []string{"PNG picture", "GIF animation"}, &f.format)
		c.Choice("export.area", row("Area"), f.areas, &f.chosenArea)
		if size := f.subject.Camera.Size; f.area() == view {
			c.Text(row("Size"), fmt.Sprintf("%d × %d pixels, as on the screen", size.X, size.Y), ui.Body, c.Palette.Text, ui.Left)
		} else {
			field("export.size", row("Size"), &f.size)
		}
		note := ""
		if f.format == animation {
			r := row("Frames")
			field("export.frames", r.CutLeft(96), &f.frames)
			field("export.step", r.CutRight(96), &f.step)
			c.Text(r.Inset(10, 0), "Generations a frame", ui.Body, c.Palette.Muted, ui.Right)
			note = "Left automatic, an oscillator or a spaceship loops seamlessly. To loop one among other things, select it first."
		}
		if problem != nil {
			c.Paragraph(body, text.Sentence(problem), ui.Small, c.Palette.Danger)
		} else {
			c.Paragraph(body, note, ui.Small, c.Palette.Muted)
		}
	})
	if accepted || outcome == exportButton {
		_, problem = f.export()
		return problem == nil, problem == nil
	}
	return false, outcome != ui.StillOpen
}

package dialog

import (
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/skin"
	"lifescope/render"
)

const (
	exportRowHeight, exportRowGap = 30, 6
	exportRows                    = 9 // for an animation, which has the most
	exportFormWidth               = 410
)

func (f *exportForm) layout(c *ui.Context, preview *exportPreview) (accepted, closed bool) {
	const exportButton = 1
	_, problem := f.order()
	box := ui.Dialog{Title: "Export picture", Width: 800, Height: exportRows*(exportRowHeight+exportRowGap) + 4, Buttons: []ui.Button{
		{Label: cancelLabel, Kind: ui.Outlined},
		{Label: "Export…", Kind: ui.Primary, Disabled: problem != nil || preview.refusal() != nil},
	}}
	outcome := c.Dialog(box, func(body ui.Rect) {
		body.CutTop(4) // for the ring round a focused widget
		rows := exportFormRows{c: c, rest: body.CutLeft(exportFormWidth)}
		f.declare(&rows)
		accepted = rows.entered
		body.CutLeft(20)
		f.showPreview(c, body, preview)
	})
	if accepted || outcome == exportButton {
		_, problem = f.order()
		accepted = problem == nil && preview.refusal() == nil
		return accepted, accepted
	}
	return false, outcome != ui.StillOpen
}

func (f *exportForm) declare(rows *exportFormRows) {
	c := rows.c
	var themes []string
	for _, theme := range render.PictureThemes() {
		themes = append(themes, skin.Label(theme))
	}
	c.Choice("export.format", rows.next("Format"), []string{"PNG picture", "SVG drawing", "GIF animation"}, &f.format)
	c.Choice("export.area", rows.next("Area"), f.areas, &f.chosenArea)
	c.Choice("export.theme", rows.next("Colours"), themes, &f.theme)
	r := rows.next("Show")
	c.Checkbox("export.grid", r.CutLeft(80), "Grid", &f.grid)
	if len(f.subject.Labels) > 0 {
		c.Checkbox("export.labels", r.CutLeft(80), "Labels", &f.labels)
	}
	if size := f.subject.Camera.Size; f.area() == viewArea {
		c.Text(rows.next("Size"), pixelsOf(size)+", as on the screen", ui.Body, c.Palette.Text, ui.Left)
	} else {
		r = rows.next("Pixels a cell")
		rows.field("export.cell", r.CutLeft(96), &f.cellSize)
		rows.second("export.margin", r, "Cells of margin", &f.margin)
		rows.field("export.size", rows.next("Size"), &f.size)
	}
	if f.format != gifFormat {
		return
	}
	r = rows.next("Generations")
	rows.field("export.from", r.CutLeft(140), &f.from)
	rows.field("export.to", r.CutRight(140), &f.to)
	c.Text(r, "to", ui.Body, c.Palette.Muted, ui.Centre)
	r = rows.next("Step")
	rows.field("export.step", r.CutLeft(96), &f.step)
	rows.second("export.rate", r, "Frames a second", &f.rate)
	note := "Left automatic, an oscillator or a spaceship loops seamlessly. To loop a gun, or one thing among others, select it first."
	if f.area() == selectionArea {
		note = "With no last generation, it loops on what is inside the selection, if that repeats."
	}
	c.Paragraph(rows.rest, note, ui.Small, c.Palette.Muted)
}

// showPreview shows the picture under its size, or what is wrong, which a low window must not hide.
func (f *exportForm) showPreview(c *ui.Context, area ui.Rect, preview *exportPreview) {
	caption := area.CutTop(2*ui.Small.LineHeight() + 2)
	frame := area
	area = area.Inset(6, 6)

	order, problem := f.order()
	if problem == nil {
		preview.update(f.state(), order, c.Pixels(area).Size(), c.Input.Now)
		problem = preview.refusal()
	} else {
		preview.Stop()
	}
	if problem != nil {
		c.Paragraph(caption, text.Sentence(problem)+".", ui.Small, c.Palette.Danger)
		return
	}
	if preview.Picture != nil && preview.Err == nil {
		c.FillRound(frame, ui.Radius, c.Palette.Line) // which no theme's canvas matches, so that the edges show
		c.Clip(area, func() { c.Picture(area, preview.Picture) })
	}
	c.Paragraph(caption, preview.caption(), ui.Small, c.Palette.Muted)
}

// exportFormRows lays out labelled rows from the top.
type exportFormRows struct {
	c       *ui.Context
	rest    ui.Rect
	entered bool // in a field
}

func (r *exportFormRows) next(label string) ui.Rect {
	row := r.rest.CutTop(exportRowHeight)
	r.rest.CutTop(exportRowGap)
	r.c.Text(row.CutLeft(88), label, ui.Body, r.c.Palette.Muted, ui.Left)
	return row
}

func (r *exportFormRows) field(id ui.ID, area ui.Rect, field *ui.Field) {
	r.entered = r.c.Field(id, area, field).Entered || r.entered
}

// second puts a labelled field at the end of a row.
func (r *exportFormRows) second(id ui.ID, row ui.Rect, label string, field *ui.Field) {
	r.field(id, row.CutRight(96), field)
	r.c.Text(row.Inset(8, 0), label, ui.Body, r.c.Palette.Muted, ui.Right)
}

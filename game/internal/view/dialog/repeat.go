package dialog

import (
	"fmt"
	"strconv"
	"strings"

	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/life/plane"
)

// The columns of the form, which has a line for the row and one for the rows.
const (
	copiesColumn = iota
	xColumn
	yColumn
	timeColumn
	repeatColumns
)

// Repeat asks for a row or a grid of copies. The zero value is closed.
type Repeat struct {
	apply   func(editor.Grid) // nil while it is closed
	opening bool
	fields  [2][repeatColumns]ui.Field
}

// Open offers to put copies of a piece of this size side by side.
func (r *Repeat) Open(piece plane.Rect, apply func(editor.Grid)) {
	*r = Repeat{apply: apply, opening: true}
	for line, values := range [2][repeatColumns]uint64{{2, piece.Width() + editor.Gap, 0, 0}, {1, 0, piece.Height() + editor.Gap, 0}} {
		for column, value := range values {
			r.fields[line][column].SetText(strconv.FormatUint(value, 10))
		}
	}
}

// Active reports whether the box is open.
func (r *Repeat) Active() bool { return r.apply != nil }

func repeatFieldID(line, column int) ui.ID { return ui.ID(fmt.Sprintf("repeat.%d.%d", line, column)) }

// Layout shows the open box.
func (r *Repeat) Layout(c *ui.Context) {
	const help = "Each copy lies x and y cells beyond the last, and is so many generations ahead of it. " +
		"A glider with 0, 0 and -30 makes a stream."
	if r.opening {
		r.opening = false
		c.Focus(repeatFieldID(0, copiesColumn))
	}
	_, problem := r.read()
	box := ui.Dialog{Title: "Repeat", Width: 460, Buttons: []ui.Button{
		{Label: cancelLabel, Kind: ui.Outlined}, {Label: "Repeat", Kind: ui.Primary, Disabled: problem != nil},
	}}
	box.Height = c.ParagraphHeight(help, ui.Body, box.Width) + 150
	entered := false
	outcome := c.Dialog(box, func(body ui.Rect) {
		body.CutTop(c.Paragraph(body, help, ui.Body, c.Palette.Muted) + 6)
		entered = r.layoutFields(c, &body)
		r.verdict(c, body)
	})
	grid, problem := r.read()
	switch apply := r.apply; {
	case (entered || outcome == 1) && problem == nil:
		r.apply = nil
		apply(grid)
	case outcome != ui.StillOpen && outcome != 1:
		r.apply = nil
	}
}

func (r *Repeat) layoutFields(c *ui.Context, body *ui.Rect) (entered bool) {
	const nameWidth, gap = 70, 8
	width := (body.W - nameWidth) / repeatColumns
	heads := body.CutTop(22)
	heads.CutLeft(nameWidth + gap)
	for _, head := range []string{"Copies", "x", "y", "Generations"} {
		c.Text(heads.CutLeft(width), head, ui.Small, c.Palette.Muted, ui.Left)
	}
	for line, name := range []string{"In a row", "Rows"} {
		row := body.CutTop(34)
		body.CutTop(gap)
		c.Text(row.CutLeft(nameWidth), name, ui.Body, c.Palette.Text, ui.Left)
		for column := range repeatColumns {
			row.CutLeft(gap)
			field := &r.fields[line][column]
			result := c.Field(repeatFieldID(line, column), row.CutLeft(width-gap), field)
			if result.Left {
				field.SelectAll() // Typing replaces it again when Tab comes back.
			}
			entered = entered || result.Entered
		}
	}
	return entered
}

func (r *Repeat) verdict(c *ui.Context, area ui.Rect) {
	grid, problem := r.read()
	if problem != nil {
		c.Paragraph(area, text.Sentence(problem), ui.Small, c.Palette.Danger)
		return
	}
	c.Paragraph(area, text.Commas(grid.Copies())+" copies, of which the piece is the first", ui.Small, c.Palette.Accent)
}

// read also marks the fields that are wrong. An empty one means one copy, or no offset.
func (r *Repeat) read() (grid editor.Grid, problem error) {
	for line, row := range []*editor.Row{&grid.Across, &grid.Down} {
		row.Copies = 1
		for column, value := range []*int64{&row.Copies, &row.Step.X, &row.Step.Y, &row.Generations} {
			field := &r.fields[line][column]
			var err error
			typed := strings.TrimSpace(field.Text())
			if typed != "" {
				*value, _, err = readSigned(typed)
			}
			field.Invalid = err != nil
			if err != nil && problem == nil {
				problem = fmt.Errorf("%q is not a whole number below 2^63", typed)
			}
		}
	}
	if problem != nil {
		return grid, problem
	}
	return grid, grid.Check()
}

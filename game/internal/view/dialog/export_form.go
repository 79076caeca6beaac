package dialog

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/render"
)

// The formats, in the order of their buttons.
const (
	pngFormat = iota
	svgFormat
	gifFormat
)

// The areas that can be exported, by their labels.
const (
	viewArea      = "View"
	selectionArea = "Selection"
	wholeArea     = "Whole pattern"
)

// exportForm is the state of the dialog.
type exportForm struct {
	subject Subject
	areas   []string
	exportChoices

	cellSize, margin, size ui.Field
	from, to, step, rate   ui.Field
}

type exportChoices struct {
	format, chosenArea, theme int
	grid, labels              bool
}

// newExportForm starts from the window's look, and keeps what was chosen the last time, which may be nil.
func newExportForm(s Subject, last *exportForm) *exportForm {
	f := &exportForm{subject: s, areas: []string{viewArea, wholeArea}}
	f.exportChoices = exportChoices{theme: max(slices.Index(render.PictureThemes(), s.Style.Theme), 0), grid: s.Style.Grid, labels: true}
	for _, field := range f.fields() {
		field.Hint = "Automatic"
	}
	f.size.Hint = "Automatic, or such as 800x600"
	f.from.Hint = text.Commas(s.Snapshot.Generation)
	if last != nil {
		f.format, f.labels = last.format, last.labels
		f.chosenArea = max(slices.Index(f.areas, last.area()), 0)
		if last.restyled() {
			f.theme, f.grid = last.theme, last.grid
		}
		f.cellSize.SetText(last.cellSize.Text())
		f.margin.SetText(last.margin.Text())
		f.size.SetText(last.size.Text())
		f.rate.SetText(last.rate.Text())
	}
	if !s.Selection.Empty() {
		f.areas, f.chosenArea = []string{viewArea, selectionArea, wholeArea}, 1
	}
	return f
}

func (f *exportForm) fields() [7]*ui.Field {
	return [...]*ui.Field{&f.cellSize, &f.margin, &f.size, &f.from, &f.to, &f.step, &f.rate}
}

// exportState is everything in the form that decides the picture.
type exportState struct {
	exportChoices
	typed [7]string
}

func (f *exportForm) state() exportState {
	state := exportState{exportChoices: f.exportChoices}
	for i, field := range f.fields() {
		state.typed[i] = field.Text()
	}
	return state
}

func (f *exportForm) area() string { return f.areas[f.chosenArea] }

func (f *exportForm) style() render.Style {
	return render.Style{Theme: render.PictureThemes()[f.theme], Grid: f.grid, Ages: f.subject.Style.Ages}
}

func (f *exportForm) restyled() bool { return f.style() != f.subject.Style }

// order returns what the form asks for, and marks the fields that are wrong.
func (f *exportForm) order() (exportOrder, error) {
	s := f.subject
	o := exportOrder{format: f.format, picture: render.Export{Snapshot: s.Snapshot, Style: f.style()}}
	for _, field := range f.fields() {
		field.Invalid = false
	}
	if f.labels {
		o.picture.Labels = s.Labels
	}
	var problem error
	switch f.area() {
	case viewArea:
		o.picture.View = s.Camera
		if f.format == pngFormat && !f.restyled() {
			o.seen = s.Seen
		}
	case selectionArea:
		o.picture.Area, o.bystanders = s.Selection, s.Bystanders
		if f.labels {
			o.picture.Labels = s.SelectedLabels
		}
		fallthrough
	default:
		problem = f.readSizes(&o.picture)
	}
	if problem == nil && f.format == gifFormat {
		problem = f.readTimes(&o.picture)
	}
	if problem != nil {
		return o, problem
	}
	return o, o.picture.Check()
}

func (f *exportForm) readSizes(e *render.Export) error {
	pixels, _, err := readCount(&f.cellSize, 1)
	if err != nil {
		return err
	}
	e.CellSize = int(min(pixels, math.MaxInt32))
	margin, given, err := readCount(&f.margin, 0)
	if err != nil {
		return err
	}
	if given {
		e.Margin = &margin
	}
	if typed := strings.TrimSpace(f.size.Text()); typed != "" {
		e.Size, err = text.ParseSize(typed)
		f.size.Invalid = err != nil
	}
	return err
}

func (f *exportForm) readTimes(e *render.Export) error {
	now := f.subject.Snapshot.Generation
	first, given, err := readCount(&f.from, 0)
	switch {
	case err != nil:
		return err
	case !given:
		first = now
	case first < now:
		f.from.Invalid = true
		return fmt.Errorf("the pattern is at generation %s: rewind it to start earlier", text.Commas(now))
	}
	e.Skip = first - now
	last, given, err := readCount(&f.to, 0)
	switch {
	case err != nil:
		return err
	case given && last <= first:
		f.to.Invalid = true
		return errors.New("the last generation must be later than the first")
	case given:
		e.Length = last - first
	}
	e.Step, _, err = readCount(&f.step, 1)
	if err != nil {
		return err
	}
	if typed := strings.TrimSpace(f.rate.Text()); typed != "" {
		e.FrameRate, err = strconv.ParseFloat(typed, 64)
		f.rate.Invalid = err != nil || e.FrameRate == 0
	}
	if f.rate.Invalid {
		return fmt.Errorf("%q is not a number of frames a second, such as 10 or 0.5", f.rate.Text())
	}
	return nil
}

// readCount reads a field that holds a whole number, or is left empty.
func readCount(field *ui.Field, least int64) (n int64, given bool, err error) {
	typed := strings.TrimSpace(field.Text())
	if typed == "" {
		return 0, false, nil
	}
	n, err = text.ParseGenerations(typed)
	field.Invalid = err != nil || n < least
	if field.Invalid {
		return 0, false, fmt.Errorf("%q is not a whole number from %d up", typed, least)
	}
	return n, true, nil
}

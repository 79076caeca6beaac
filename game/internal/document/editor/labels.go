package editor

import (
	"slices"
	"strings"

	"lifescope/game/internal/region"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

// labels is the text on the plane. A label is known by its value, in which At is
// its place at the seed; a label that is "placed" has At where it is now.
type labels struct {
	all     []script.Label // never changed in place
	drift   plane.Cell
	changed bool
}

func (e *Editor) labels() labels { return labels{all: e.notes.Script.Labels, drift: e.Drift().Cells} }

func (ls labels) placeOf(l script.Label) plane.Cell {
	if l.Fixed {
		return l.At
	}
	return clampCell(l.At.Add(ls.drift), plane.Everywhere())
}

// put is the reverse of placeOf.
func (ls labels) put(l script.Label, at plane.Cell) script.Label {
	l.At = clampCell(at, plane.Everywhere())
	if !l.Fixed {
		l.At = clampCell(l.At.Sub(ls.drift), plane.Everywhere())
	}
	return l
}

func (ls labels) takenBy(s selection, l script.Label) bool {
	return s.region.Contains(ls.placeOf(l)) && !s.passed[l]
}

// within returns, placed, the labels of a selection, or all if it is empty.
func (ls labels) within(s selection) (placed []script.Label) {
	for _, l := range ls.all {
		if s.region.Empty() || ls.takenBy(s, l) {
			l.At = ls.placeOf(l)
			placed = append(placed, l)
		}
	}
	return placed
}

func (ls *labels) set(all []script.Label) {
	ls.changed = ls.changed || !slices.Equal(all, ls.all)
	ls.all = all
}

func boundsOf(labels []script.Label) (box plane.Rect) {
	for _, l := range labels {
		box = box.Union(plane.Span(l.At, l.At))
	}
	return box
}

func inPlace(c plane.Cell) plane.Cell { return c }

func movedLabels(labels []script.Label, to func(plane.Cell) plane.Cell) []script.Label {
	labels = slices.Clone(labels)
	for i := range labels {
		labels[i].At = clampCell(to(labels[i].At), plane.Everywhere())
	}
	return labels
}

// carryLabels moves the selected labels, and returns the others that lie in the area where the selection lands.
func (b *workbench) carryLabels(area region.Region, to func(plane.Cell) plane.Cell) (passed map[script.Label]bool) {
	all, passed := slices.Clone(b.labels.all), map[script.Label]bool{}
	for i, l := range all {
		if at := b.labels.placeOf(l); b.labels.takenBy(b.selection, l) {
			all[i] = b.labels.put(l, to(at))
		} else if area.Contains(at) {
			passed[l] = true
		}
	}
	b.labels.set(all)
	return passed
}

// removeLabels removes the selected labels, or else all the others.
func (b *workbench) removeLabels(selected bool) {
	b.labels.set(slices.DeleteFunc(slices.Clone(b.labels.all), func(l script.Label) bool { return b.labels.takenBy(b.selection, l) == selected }))
}

// addLabels leaves out any that is there already.
func (b *workbench) addLabels(placed ...script.Label) {
	all, present := slices.Clip(b.labels.all), map[script.Label]bool{}
	for _, l := range all {
		present[l] = true
	}
	for _, l := range placed {
		if added := b.labels.put(l, l.At); !present[added] {
			all = append(all, added)
		}
	}
	b.labels.set(all)
}

// Labels returns all the labels, as EditLabel and PickLabel know them.
func (e *Editor) Labels() []script.Label { return e.notes.Script.Labels }

// PlaceOf returns where a label is now.
func (e *Editor) PlaceOf(l script.Label) plane.Cell { return e.labels().placeOf(l) }

// PlacedLabels returns all the labels where they are now.
func (e *Editor) PlacedLabels() []script.Label { return e.labels().within(selection{}) }

// SelectedLabels is PlacedLabels for those that go with Selected.
func (e *Editor) SelectedLabels() []script.Label { return e.labels().within(e.selection) }

// AddLabel adds a label where its At says, and picks it.
func (e *Editor) AddLabel(placed script.Label) {
	placed.Text = strings.TrimSpace(placed.Text)
	if placed.Text == "" {
		return
	}
	e.do(operation{"Add label", always, func(b *workbench) error {
		b.addLabels(placed)
		if added := b.labels.put(placed, placed.At); b.selection.region.Empty() {
			b.selection = selection{picked: &added}
		}
		return nil
	}})
}

// EditLabel gives a label other text. With none it is deleted.
func (e *Editor) EditLabel(old script.Label, text string) {
	name, edited := "Edit label", old
	edited.Text = strings.TrimSpace(text)
	if edited.Text == "" {
		name = "Delete label"
	}
	e.replaceLabel(name, old, edited)
}

func (e *Editor) moveLabel(old script.Label, offset plane.Cell) {
	e.replaceLabel("Move label", old, movedLabels([]script.Label{old}, offset.Add)[0])
}

func (e *Editor) replaceLabel(name string, old, edited script.Label) {
	e.do(operation{name, always, func(b *workbench) error {
		all := slices.Clone(b.labels.all)
		switch i := slices.Index(all, old); {
		case i < 0:
		case edited.Text == "":
			all, b.selection.picked = slices.Delete(all, i, i+1), nil
		default:
			all[i], b.selection = edited, selection{picked: &edited}
		}
		b.labels.set(all)
		return nil
	}})
}

// PickLabel selects one label and nothing else, to be nudged or cleared.
func (e *Editor) PickLabel(l script.Label) {
	e.do(operation{"Select", always, func(b *workbench) error {
		b.selection = selection{picked: &l}
		return nil
	}})
}

// Picked returns the label that is selected by itself, if one is.
func (e *Editor) Picked() (script.Label, bool) {
	if l := e.selection.picked; l != nil && e.float == nil && slices.Contains(e.Labels(), *l) {
		return *l, true
	}
	return script.Label{}, false
}

// GrabLabel picks a label and starts to drag it. It goes as far as the pointer goes from the given cell.
func (e *Editor) GrabLabel(l script.Label, cell plane.Cell) {
	e.PickLabel(l)
	e.Hover(cell)
	e.gesture = &labelMove{move{e.pointer, e.pointer}, l}
}

// labelMove is the dragging of a label, during which a run goes on.
type labelMove struct {
	move
	label script.Label
}

func (m *labelMove) release(e *Editor) { e.moveLabel(m.label, m.offset()) }
func (m *labelMove) edits() bool       { return false }

// ShownLabel is a label as it is to be drawn.
type ShownLabel struct {
	script.Label
	Cell     plane.Cell // where it is, or has been dragged to
	Selected bool
	Floating bool // part of the paste
}

// EachLabel visits the labels from the bottom up.
func (e *Editor) EachLabel(visit func(ShownLabel)) {
	ls := e.labels()
	picked, anyPicked := e.Picked()
	offset, _ := e.dragged()
	if m, moving := e.gesture.(*labelMove); moving {
		offset = m.offset()
	}
	for _, l := range ls.all {
		shown := ShownLabel{Label: l, Cell: ls.placeOf(l), Selected: ls.takenBy(e.selection, l) || anyPicked && l == picked}
		if shown.Selected {
			shown.Cell = shown.Cell.Add(offset)
		}
		visit(shown)
	}
	if f := e.float; f != nil {
		for _, l := range f.labels {
			visit(ShownLabel{Label: l, Cell: l.At.Add(f.ghostAt(e.floatAt).Offset), Floating: true})
		}
	}
}

package rulebox

import (
	"context"
	"slices"
	"strings"

	"lifescope/game/internal/task"
	"lifescope/game/internal/ui"
)

const (
	familiesID, examplesID = "rule.families", "rule.examples"

	familiesWidth, familyRow = 156, 30
	exampleRow               = 42
)

// examples is the pane with a list of families beside a list of the chosen one's rules.
type examples struct {
	pages            [familyCount]page
	families, chosen ui.List
	listing          *task.Task[[]string] // the rule files
}

func (e *examples) open(s *Subject) {
	e.pages = pages()
	e.families.Current = int(familyOf(s.Rule))
	e.list(s)
}

func (e *examples) list(s *Subject) {
	names := s.Files.Names
	e.listing = task.Spend(s.Budget, task.Unasked, func(context.Context, task.Share) []string { return names() })
}

func (e *examples) poll() {
	names, done := e.listing.Poll()
	if !done {
		return
	}
	e.listing = nil
	files := &e.pages[fileFamily].examples
	listed := map[string]bool{}
	for _, x := range *files {
		listed[x.spelling] = true
	}
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return listed[name] }) {
		*files = append(*files, example{name, name, "a file on this computer"})
	}
}

// followTyping turns to the family of the rule that is typed, whose notation is then at hand. The grids suit any.
func (b *Box) followTyping(c *ui.Context) {
	e := &b.examples
	if !c.Focused(fieldID) || !b.reading.valid() || family(e.families.Current) == gridFamily {
		return
	}
	if typed := int(familyOf(b.reading.rule)); typed != e.families.Current {
		e.families.Current = typed
		e.chosen = ui.List{}
	}
}

// spellingOf returns the text that an example stands for. A grid goes on the rule that is typed.
func (b *Box) spellingOf(x example) string {
	if family(b.examples.families.Current) != gridFamily {
		return x.spelling
	}
	body, _, _ := strings.Cut(b.reading.typed, ":")
	if body == "" {
		body = "B3/S23"
	}
	return body + x.spelling
}

func (b *Box) layoutExamples(c *ui.Context, area ui.Rect) {
	e := &b.examples
	e.poll()
	switch {
	case c.Focused(familiesID) && c.Take("Right"):
		c.Focus(examplesID)
	case c.Focused(examplesID) && c.Take("Left"):
		c.Focus(familiesID)
	}
	b.layoutFamilies(c, area.CutLeft(familiesWidth))
	area.CutLeft(gap)
	page := e.pages[e.families.Current]
	area.CutTop(c.Paragraph(area, page.notation, ui.Small, c.Palette.Muted) + 6)
	c.Outline(area, ui.Radius, c.Palette.Line)
	before := e.chosen.Current
	chosen := c.List(examplesID, area.Inset(3, 3), &e.chosen, ui.Rows{
		Count:  len(page.examples),
		Height: func(int) float32 { return exampleRow },
		Draw:   func(i int, row ui.Rect, _ bool) { b.drawExample(c, row.Inset(10, 3), page.examples[i]) },
	})
	if chosen < 0 && e.chosen.Current == before {
		return
	}
	// Moving to an example or choosing it puts it in the field, and choosing it again applies it.
	if spelling := b.spellingOf(page.examples[e.chosen.Current]); spelling != b.reading.typed {
		b.set(spelling)
	} else if chosen >= 0 {
		b.entered = true
	}
}

func (b *Box) layoutFamilies(c *ui.Context, area ui.Rect) {
	e := &b.examples
	before := e.families.Current
	entered := c.List(familiesID, area, &e.families, ui.Rows{
		Count:  int(familyCount),
		Height: func(int) float32 { return familyRow },
		Draw: func(i int, row ui.Rect, _ bool) {
			style, ink := ui.Body, c.Palette.Text
			if i == e.families.Current {
				style, ink = ui.Strong, c.Palette.Selection
				c.FillRound(row, ui.Radius, ui.Fade(c.Palette.Selection, 0.16))
			}
			c.Text(row.Inset(10, 0), e.pages[i].name, style, ink, ui.Left)
		},
	})
	if e.families.Current != before {
		e.chosen = ui.List{}
	}
	if entered >= 0 && c.Focused(familiesID) {
		c.Focus(examplesID)
	}
}

func (b *Box) drawExample(c *ui.Context, row ui.Rect, x example) {
	ink, top := c.Palette.Text, row.CutTop(19)
	if b.spellingOf(x) == b.reading.typed {
		ink = c.Palette.Accent
	}
	c.Text(top.CutLeft(c.TextWidth(x.name, ui.Strong)+gap), x.name, ui.Strong, ink, ui.Left)
	if x.spelling != x.name && c.TextWidth(x.spelling, ui.Small) <= top.W { // A long one shows in the field.
		c.Text(top, x.spelling, ui.Small, c.Palette.Muted, ui.Right)
	}
	c.Text(row, x.description, ui.Small, c.Palette.Muted, ui.Left)
}

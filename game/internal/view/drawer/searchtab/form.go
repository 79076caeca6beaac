package searchtab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"lifescope/game/internal/search"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/drawer"
	"lifescope/game/internal/view/thumbnail"
	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/life/rule"
	"lifescope/render"
)

// Form is the dialog that sets up a new search. The zero value is closed.
type Form struct {
	begin   func(from search.Soups, count int64)
	tabRule rule.Rule
	opening bool

	rule, root, count ui.Field
	symmetry          int

	chosen  search.Soups
	soups   int64
	problem error
	preview thumbnail.Cache[search.Soups]
}

const (
	ruleID     ui.ID = "search.rule"
	symmetryID ui.ID = "search.symmetry"

	longestRoot     = 100
	symmetryColumns = 5
	symmetryHeight  = 28
	previewSide     = 72
)

// Open shows the form, for a tab in some rule.
func (f *Form) Open(tabRule rule.Rule, symmetry search.Symmetry, begin func(from search.Soups, count int64)) {
	*f = Form{begin: begin, tabRule: tabRule, opening: true, symmetry: max(slices.Index(search.Symmetries(), symmetry), 0)}
	f.rule.Hint, f.root.Hint, f.count.Hint = "B3/S23, HighLife, B2-a/S12", "Any text", "Until paused"
	f.rule.SetText(tabRule.String())
	f.root.SetText(search.RandomRoot())
	f.read()
}

// Active reports whether the form is open.
func (f *Form) Active() bool { return f.begin != nil }

// Searchable returns the rule in which soups are searched for r, or says why there is none.
func Searchable(r rule.Rule) (rule.Rule, error) {
	s, err := search.New(search.Tally{Soups: search.Soups{Rule: r}})
	if err != nil {
		return r, err
	}
	r = s.Tally().Rule
	// A stored search has only the spelling to go by.
	if spelt, err := rule.ParseAny(r.String()); err != nil || spelt != r {
		return r, fmt.Errorf("%s cannot be searched: it comes from a rule file, and a search needs a rule that is spelt out", r)
	}
	return r, nil
}

func (f *Form) read() {
	r, errRule := f.readRule()
	root, errRoot := readRoot(f.root.Text())
	count, errCount := readCount(f.count.Text())
	f.rule.Invalid, f.root.Invalid, f.count.Invalid = errRule != nil, errRoot != nil, errCount != nil
	f.chosen, f.soups = search.Soups{Rule: r, Symmetry: search.Symmetries()[f.symmetry], Root: root}, count
	f.problem = cmp.Or(errRule, errRoot, errCount)
}

func (f *Form) readRule() (rule.Rule, error) {
	typed := strings.TrimSpace(f.rule.Text())
	if typed == f.tabRule.String() {
		return Searchable(f.tabRule)
	}
	r, err := rule.ParseAny(typed)
	if err != nil {
		return r, err
	}
	return Searchable(r)
}

func readRoot(typed string) (string, error) {
	root := strings.TrimSpace(typed)
	switch {
	case root == "":
		return "", errors.New("give a seed: any letters and digits will do")
	case strings.ContainsFunc(root, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) }):
		return "", errors.New("a seed has no spaces or unseen characters")
	case len([]rune(root)) > longestRoot:
		return "", fmt.Errorf("a seed has %d characters at most", longestRoot)
	}
	return root, nil
}

func readCount(typed string) (int64, error) {
	if strings.TrimSpace(typed) == "" {
		return 0, nil
	}
	count, err := text.ParseGenerations(typed)
	if err != nil || count < 1 {
		return 0, errors.New("give a number of soups such as 1000 or 1e6, or leave it empty")
	}
	return count, nil
}

// Layout shows the form.
func (f *Form) Layout(c *ui.Context, theme render.Theme) {
	if f.opening {
		f.opening = false
		c.Focus(ruleID)
	}
	box := ui.Dialog{Title: "New soup search", Width: 440, Height: 2*(drawer.ControlHeight+drawer.Gap) + 4*symmetryHeight + drawer.Gap + 64, Buttons: []ui.Button{
		{Label: "Cancel", Kind: ui.Outlined}, {Label: "Start", Kind: ui.Primary, Disabled: f.problem != nil},
	}}
	entered := false
	outcome := c.Dialog(box, func(body ui.Rect) { entered = f.body(c, body, theme) })
	begin := f.begin
	switch {
	case (entered || outcome == 1) && f.problem == nil:
		f.begin = nil
		begin(f.chosen, f.soups)
	case outcome != ui.StillOpen && outcome != 1:
		f.begin = nil
	}
}

func (f *Form) body(c *ui.Context, body ui.Rect, theme render.Theme) (entered bool) {
	row := func(label string, height float32) ui.Rect {
		r := body.CutTop(height)
		body.CutTop(drawer.Gap)
		side := r.CutLeft(84)
		c.Text(side.CutTop(drawer.ControlHeight), label, ui.Body, c.Palette.Muted, ui.Left)
		if !side.Empty() {
			f.preview.Draw(c, ui.Rect{X: side.X, Y: side.Y, W: previewSide, H: previewSide}, theme, f.chosen, f.firstSoup)
		}
		return r
	}
	field := func(id ui.ID, r ui.Rect, field *ui.Field) {
		typed := c.Field(id, r, field)
		if typed.Changed {
			f.read()
		}
		entered = entered || typed.Entered
	}
	field(ruleID, row("Rule", drawer.ControlHeight), &f.rule)
	f.layoutSymmetries(c, row("Symmetry", 4*symmetryHeight))
	last := row("Seed", drawer.ControlHeight)
	field("search.root", last.CutLeft(184), &f.root)
	c.Text(last.CutLeft(64), "Soups", ui.Body, c.Palette.Muted, ui.Centre)
	field("search.count", last, &f.count)

	verdict, ink := "", c.Palette.Muted
	if f.problem == nil {
		verdict = fmt.Sprintf("%s, from soup %s on. The same seed gives apgsearch the same soups. Earlier searches are kept.", wording.RuleName(f.chosen.Rule), f.chosen.Seed(0))
	} else {
		verdict, ink = text.Sentence(f.problem)+".", c.Palette.Danger
	}
	c.Clip(body, func() { c.Paragraph(body, verdict, ui.Small, ink) })
	return entered
}

func (f *Form) firstSoup() life.Snapshot {
	cells, _ := search.Soup(f.chosen.Seed(0), f.chosen.Symmetry) // The symmetry is from the list.
	return life.Snapshot{Shape: cells}
}

// layoutSymmetries is a grid that is one stop for Tab, and in which the arrows choose.
func (f *Form) layoutSymmetries(c *ui.Context, r ui.Rect) {
	all, before := search.Symmetries(), f.symmetry
	c.FillRound(r, ui.Radius, c.Palette.Canvas)
	c.Outline(r, ui.Radius, c.Palette.Line)
	if c.Focusable(symmetryID, r, ui.Radius) {
		for key, step := range map[ui.Chord]int{"Left": -1, "Right": 1, "Up": -symmetryColumns, "Down": symmetryColumns} {
			if c.Take(key) {
				f.symmetry = (f.symmetry + step + len(all)) % len(all)
			}
		}
	}
	r = r.Inset(3, 3)
	width, height := r.W/symmetryColumns, r.H/float32(len(all)/symmetryColumns)
	for i, symmetry := range all {
		cell := ui.Rect{X: r.X + float32(i%symmetryColumns)*width, Y: r.Y + float32(i/symmetryColumns)*height, W: width, H: height}
		response := c.Interact(symmetryID+"."+ui.ID(symmetry), cell)
		if response.Clicked {
			f.symmetry = i
		}
		ink := c.Palette.Text
		if i == f.symmetry {
			ink = c.Palette.OnAccent
			c.FillRound(cell, ui.Radius-2, c.Palette.Accent)
		} else if response.Hovered {
			c.FillRound(cell, ui.Radius-2, ui.Fade(c.Palette.Text, 0.1))
		}
		c.Text(cell, string(symmetry), ui.Body, ink, ui.Centre)
	}
	if f.symmetry != before {
		f.read()
	}
}

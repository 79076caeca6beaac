// Package rulebox is the dialog in which a rule is chosen: typed, picked from examples of each family, or put together with toggles.
// The typed text is the one source of truth: examples and toggles only write to it.
package rulebox

import (
	"strings"

	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/wording"
	"lifescope/life/rule"
	"lifescope/render"
)

// Subject is the tab whose rule is to be changed.
type Subject struct {
	Rule   rule.Rule
	Set    func(rule.Rule)
	Files  Files
	Budget *task.Budget
}

// Box is the dialog. The zero value is closed.
type Box struct {
	subject *Subject
	opening bool
	entered bool // Enter came before the rule's file was found

	field         ui.Field
	reading       reading
	verdictScroll ui.Scroll
	pane          int

	examples examples
	toggles  toggles
	preview  preview
}

const fieldID = "rule.field"

const (
	examplesPane = iota
	togglesPane
)

const (
	width, height, leastHeight = 730, 456, 400
	previewSide                = 216
	gap                        = 10
)

// Open shows the dialog.
func (b *Box) Open(s Subject) {
	b.Close()
	b.subject = &s
	b.opening = true
	b.field.Hint = "B3/S23"
	b.reading.subject = b.subject
	b.set(s.Rule.String())
	b.examples.open(b.subject)
	if !b.toggles.usable {
		b.pane = examplesPane
	}
}

// Active reports whether the dialog is open.
func (b *Box) Active() bool { return b.subject != nil }

// Close leaves the rule as it is, and stops all work.
func (b *Box) Close() {
	b.reading.stop()
	b.examples.listing.Cancel()
	b.preview.Stop()
	*b = Box{pane: b.pane}
}

func (b *Box) set(spelling string) {
	b.field.SetText(spelling)
	b.read()
}

func (b *Box) read() {
	b.entered = false
	b.reading.start(strings.TrimSpace(b.field.Text()))
	b.toggles.follow(&b.reading)
}

// Layout shows the dialog, if it is open.
func (b *Box) Layout(c *ui.Context, theme render.Theme) {
	const apply = 1
	if !b.Active() {
		return
	}
	if b.opening {
		b.opening = false
		c.Focus(fieldID)
	}
	if b.reading.poll() {
		b.toggles.follow(&b.reading)
		b.followTyping(c)
	}
	box := ui.Dialog{Title: "Rule", Width: width, Height: height, MinHeight: leastHeight, Buttons: []ui.Button{
		{Label: "Cancel", Kind: ui.Outlined},
		{Label: "Apply", Kind: ui.Primary, Disabled: !b.reading.valid() && !b.reading.searching},
	}}
	outcome := c.Dialog(box, func(body ui.Rect) { b.body(c, body, theme) })
	b.entered = (b.entered || outcome == apply) && (b.reading.valid() || b.reading.searching)
	switch {
	case outcome != ui.StillOpen && outcome != apply:
		b.Close()
	case b.entered && !b.reading.searching:
		set, chosen := b.subject.Set, b.reading.rule
		b.Close()
		set(chosen)
	case b.entered:
		c.Waiting = true // The keys that follow are meant for the new rule.
	}
}

func (b *Box) body(c *ui.Context, body ui.Rect, theme render.Theme) {
	b.field.Invalid = b.reading.err != nil
	typed := c.Field(fieldID, body.CutTop(34), &b.field)
	if typed.Changed {
		b.read()
		b.followTyping(c)
	}
	b.entered = b.entered || typed.Entered
	body.CutTop(6)
	b.verdict(c, body.CutTop(3*ui.Small.LineHeight()+1))

	side := body.CutRight(previewSide)
	body.CutRight(2 * gap)
	c.Tabs("rule.panes", body.CutTop(30).Inset(-6, 0), []string{"Examples", "Toggles"}, &b.pane)
	body.CutTop(gap)
	if c.Focused(fieldID) && c.Take("Down") {
		c.Focus([...]ui.ID{examplesPane: examplesID, togglesPane: countsID}[b.pane])
	}
	if b.pane == togglesPane {
		b.layoutToggles(c, body)
	} else {
		b.layoutExamples(c, body)
	}
	side.CutTop(4)
	if missing, ok := b.reading.missing(); ok {
		b.offerToChoose(c, side, missing)
	} else {
		b.preview.layout(c, side, b.subject.Budget, shown{b.reading.rule, theme, b.reading.valid()})
	}
}

// verdict says what the text means, or what is wrong with it.
func (b *Box) verdict(c *ui.Context, area ui.Rect) {
	r := &b.reading
	words, ink := r.meaning, c.Palette.Text
	switch missing, isMissing := r.missing(); {
	case isMissing:
		words, ink = "“"+missing.Name+"” is not a rule in any notation, and no rule file of that name was found.", c.Palette.Danger
	case r.err != nil:
		words, ink = text.Sentence(r.err), c.Palette.Danger
	case r.searching && !r.valid():
		words, ink = "Looking for a rule file of that name…", c.Palette.Muted
	case r.typed == "":
		words, ink = "Type a rule or its name, or choose an example below.", c.Palette.Muted
	case wording.RuleInFull(r.rule) != r.typed:
		words = shortened(wording.RuleInFull(r.rule), 60) + ". " + words
	}
	width := area.W - gap // beside the scroll bar
	c.Scroll("rule.verdict", area, &b.verdictScroll, c.ParagraphHeight(words, ui.Small, width), func(content ui.Rect) {
		c.Paragraph(content.CutLeft(width), words, ui.Small, ink)
	})
}

func shortened(s string, most int) string {
	if runes := []rune(s); len(runes) > most {
		return strings.TrimSpace(string(runes[:most-1])) + "…"
	}
	return s
}

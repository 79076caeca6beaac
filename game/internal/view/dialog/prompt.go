package dialog

import (
	"strings"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
)

// Answer is what a typed value means.
type Answer struct {
	Meaning string // shown under the field
	Apply   func()
}

// Question describes a prompt.
type Question struct {
	Title   string
	Help    string
	Initial string
	Action  string // the label of the button that applies the answer
	Read    func(text string) (Answer, error)
}

// Prompt shows one question at a time. The zero value shows none.
type Prompt struct {
	question *Question
	opening  bool
	field    ui.Field
	answer   Answer
	problem  error
}

const promptField ui.ID = "prompt.field"

// Ask opens the prompt.
func (p *Prompt) Ask(q Question) {
	*p = Prompt{question: &q, opening: true}
	p.field.SetText(q.Initial)
	p.read()
}

// Active reports whether a question is open.
func (p *Prompt) Active() bool { return p.question != nil }

func (p *Prompt) read() {
	p.answer, p.problem = Answer{}, nil
	if text := strings.TrimSpace(p.field.Text()); text != "" {
		p.answer, p.problem = p.question.Read(text)
	}
	p.field.Invalid = p.problem != nil
}

// Layout shows the open question, if there is one.
func (p *Prompt) Layout(c *ui.Context) {
	q := p.question
	if q == nil {
		return
	}
	if p.opening {
		p.opening = false
		c.Focus(promptField)
	}
	box := ui.Dialog{Title: q.Title, Width: 400, Buttons: []ui.Button{
		{Label: cancelLabel, Kind: ui.Outlined},
		{Label: q.Action, Kind: ui.Primary, Disabled: p.answer.Apply == nil},
	}}
	box.Height = c.ParagraphHeight(q.Help, ui.Body, box.Width) + 90

	accepted := false
	outcome := c.Dialog(box, func(body ui.Rect) {
		body.CutTop(c.Paragraph(body, q.Help, ui.Body, c.Palette.Muted) + 10)
		result := c.Field(promptField, body.CutTop(34), &p.field)
		if result.Changed {
			p.read()
		}
		body.CutTop(6)
		p.verdict(c, body.CutTop(40))
		accepted = result.Entered
	})
	switch {
	case (accepted || outcome == 1) && p.answer.Apply != nil:
		p.question = nil
		p.answer.Apply()
	case outcome != ui.StillOpen && outcome != 1:
		p.question = nil
	}
}

func (p *Prompt) verdict(c *ui.Context, r ui.Rect) {
	verdict, ink := p.answer.Meaning, c.Palette.Accent
	if p.problem != nil {
		verdict, ink = text.Sentence(p.problem), c.Palette.Danger
	}
	c.Clip(r, func() { c.Paragraph(r, verdict, ui.Small, ink) })
}

package document

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
)

// Question is a message that waits for Answer.
type Question struct {
	Title, Text string
	// Answers lists the buttons besides Cancel. The first is the safe one.
	Answers []Answer
	// Harmless marks a sole answer that loses nothing, so that Enter gives it.
	Harmless bool
}

// Answer is one of a Question's buttons.
type Answer struct {
	Label string
	Do    func()
}

// Choice is a request for the chooser inside the window. It waits for Chosen.
type Choice struct {
	desktop.Request
	then func(path string)
}

// Prompts is everything that documents and their window say to, or ask of, the person.
type Prompts struct {
	Dialogs desktop.Dialogs // nil for the chooser inside the window
	Dialog  Job             // the system's, while it is open

	messages  []text.Message
	questions []*Question
	choice    *Choice
	troubles  int
}

// Tell queues a message.
func (p *Prompts) Tell(m text.Message) {
	p.messages = append(p.messages, m)
	if m.Severity == text.Failure {
		p.troubles++
	}
}

// Say queues plain messages.
func (p *Prompts) Say(severity text.Severity, sentences ...string) {
	for _, sentence := range sentences {
		// Messages often begin with a file's name, whose case must stay.
		for _, opening := range []string{"cannot ", "the ", "an ", "another ", "settings "} {
			if strings.HasPrefix(sentence, opening) {
				sentence = text.Capital(sentence)
			}
		}
		p.Tell(text.Message{Severity: severity, Text: sentence})
	}
}

// Messages returns those that have arisen since the previous call.
func (p *Prompts) Messages() []text.Message {
	messages := p.messages
	p.messages = nil
	return messages
}

// Troubles counts the failures and questions so far, each of which the person should see before the window closes.
func (p *Prompts) Troubles() int { return p.troubles }

// Ask queues a question, in place of any with the same title.
func (p *Prompts) Ask(title, question string, answers ...Answer) {
	p.questions = slices.DeleteFunc(p.questions, func(q *Question) bool { return q.Title == title })
	p.questions = append(p.questions, &Question{Title: title, Text: question, Answers: answers})
	p.troubles++
}

// Propose is Ask with one answer, which is harmless.
func (p *Prompts) Propose(title, question string, answer Answer) {
	p.Ask(title, question, answer)
	p.questions[len(p.questions)-1].Harmless = true
}

// Asking reports whether a question with this title is waiting.
func (p *Prompts) Asking(title string) bool {
	return slices.ContainsFunc(p.questions, func(q *Question) bool { return q.Title == title })
}

// Question returns the question to show, or nil.
func (p *Prompts) Question() *Question {
	if len(p.questions) == 0 {
		return nil
	}
	return p.questions[0]
}

// Answer closes the question with the answer of that label. Any other label cancels.
func (p *Prompts) Answer(label string) {
	question := p.Question()
	if question == nil {
		return
	}
	p.questions = p.questions[1:]
	for _, answer := range question.Answers {
		if answer.Label == label {
			answer.Do()
		}
	}
}

// Choose asks for a path, in the system's dialog if there is one that works.
// Unless the person cancels, then is called with it on the game loop.
// A file to be saved that can have only one ending is given it.
func (p *Prompts) Choose(r desktop.Request, then func(path string)) {
	if r.Kind == desktop.SaveFile && len(r.Extensions) == 1 {
		p.choose(r, func(path string) { p.addEnding(r, path, then) })
	} else {
		p.choose(r, then)
	}
}

// addEnding asks before replacing a file, since the dialog agreed only to the name as it was typed.
func (p *Prompts) addEnding(r desktop.Request, typed string, then func(path string)) {
	if strings.EqualFold(filepath.Ext(typed), r.Extensions[0]) {
		then(typed)
		return
	}
	r.Path = typed + r.Extensions[0]
	p.Dialog.Start(r.Title, func(context.Context, func(done, total int64)) func() {
		accept := func() { then(r.Path) }
		if store.StampOf(r.Path) == (store.Stamp{}) {
			return accept
		}
		name := filepath.Base(r.Path)
		return func() {
			p.Ask("Replace "+name+"?", name+" already exists.", Answer{"Save as…", func() { p.Choose(r, then) }}, Answer{"Replace", accept})
		}
	})
}

func (p *Prompts) choose(r desktop.Request, then func(path string)) {
	switch dialogs := p.Dialogs; {
	case dialogs == nil:
		p.choice = &Choice{r, then}
	case p.Dialog.Running():
		p.Say(text.Note, "A file dialog is already open.")
	default:
		p.Dialog.Start(r.Title, func(ctx context.Context, _ func(done, total int64)) func() {
			path, err := dialogs(ctx, r)
			return func() {
				if err != nil {
					p.Say(text.Warning, "The system's file dialog is not working: "+err.Error())
					p.Dialogs = nil
					p.choose(r, then)
				} else if path != "" {
					then(path)
				}
			}
		})
	}
}

// Choosing returns what the chooser inside the window should ask for, or nil.
func (p *Prompts) Choosing() *Choice { return p.choice }

// Chosen closes that chooser. An empty path cancels.
func (p *Prompts) Chosen(path string) {
	choice := p.choice
	p.choice = nil
	if choice != nil && path != "" {
		choice.then(path)
	}
}

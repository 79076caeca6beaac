package document

import (
	"slices"
	"strings"

	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/text"
)

// Question is a message that waits for Answer.
type Question struct {
	Title, Text string
	// Answers lists the buttons besides Cancel. The first is the safe one.
	Answers []Answer
	// Harmless says that no answer loses anything, so Enter gives the first even if it is the only one.
	Harmless bool
}

// Answer is one of a Question's buttons.
type Answer struct {
	Label string
	Do    func()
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

// Propose is Ask with answers that are harmless.
func (p *Prompts) Propose(title, question string, answers ...Answer) {
	p.Ask(title, question, answers...)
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

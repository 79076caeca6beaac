package document

import (
	"context"
	"slices"
	"strings"

	"lifescope/game/internal/system/desktop"
)

// Level says how serious a Notice is.
type Level int

// The levels, mildest first.
const (
	Info Level = iota
	Warning
	Failure
)

// Notice is a message that needs no answer.
type Notice struct {
	Level Level
	Text  string
}

// Question is a message that waits for Answer.
type Question struct {
	Title, Text string
	// Answers lists the buttons besides Cancel. The first is the safe one.
	Answers []Answer
}

// Answer is one of a Question's buttons.
type Answer struct {
	Label string
	act   func()
}

// Choice is a request for the chooser inside the window. It waits for Chosen.
type Choice struct {
	desktop.Request
	then func(path string)
}

// prompts is everything that the workflow says to, or asks of, the person.
type prompts struct {
	notices   []Notice
	questions []*Question
	choice    *Choice
	dialogs   desktop.Dialogs
	dialog    job
}

func (p *prompts) tell(level Level, text string) {
	// Messages often begin with a file's name, whose case must stay.
	for _, opening := range []string{"cannot ", "the ", "an ", "another ", "settings "} {
		if strings.HasPrefix(text, opening) {
			text = strings.ToUpper(text[:1]) + text[1:]
		}
	}
	p.notices = append(p.notices, Notice{level, text})
}

func (p *prompts) tellAll(level Level, texts []string) {
	for _, text := range texts {
		p.tell(level, text)
	}
}

// Notices returns the messages that have arisen since the previous call.
func (p *prompts) Notices() []Notice {
	notices := p.notices
	p.notices = nil
	return notices
}

func (p *prompts) ask(title, text string, answers ...Answer) {
	p.questions = slices.DeleteFunc(p.questions, func(q *Question) bool { return q.Title == title })
	p.questions = append(p.questions, &Question{title, text, answers})
}

// Question returns the question to show, or nil.
func (p *prompts) Question() *Question {
	if len(p.questions) == 0 {
		return nil
	}
	return p.questions[0]
}

// Answer closes the question with the answer of that label. Any other label cancels.
func (p *prompts) Answer(label string) {
	question := p.Question()
	if question == nil {
		return
	}
	p.questions = p.questions[1:]
	for _, answer := range question.Answers {
		if answer.Label == label {
			answer.act()
		}
	}
}

// Choose asks for a path, in the system's dialog if there is one that works.
// Unless the person cancels, then is called with it on the game loop.
func (p *prompts) Choose(r desktop.Request, then func(path string)) {
	switch dialogs := p.dialogs; {
	case dialogs == nil:
		p.choice = &Choice{r, then}
	case p.dialog.running():
		p.tell(Info, "A file dialog is already open.")
	default:
		p.dialog.start(r.Title, func(ctx context.Context, _ func(done, total int64)) func() {
			path, err := dialogs(ctx, r)
			return func() {
				if err != nil {
					p.tell(Warning, "The system's file dialog is not working: "+err.Error())
					p.dialogs = nil
					p.Choose(r, then)
				} else if path != "" {
					then(path)
				}
			}
		})
	}
}

// Choosing returns what the chooser inside the window should ask for, or nil.
func (p *prompts) Choosing() *Choice { return p.choice }

// Chosen closes that chooser. An empty path cancels.
func (p *prompts) Chosen(path string) {
	choice := p.choice
	p.choice = nil
	if choice != nil && path != "" {
		choice.then(path)
	}
}

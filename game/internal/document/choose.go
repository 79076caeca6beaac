package document

import (
	"context"
	"path/filepath"
	"strings"

	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
)

// Choice is a request for the chooser inside the window. It waits for Chosen.
type Choice struct {
	desktop.Request
	then func(path string)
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

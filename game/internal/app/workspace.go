package app

import (
	"errors"
	"strings"
	"time"

	"lifescope/game/internal/app/session"
	"lifescope/game/internal/document"
	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/document/viewport"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/rule"
)

// workspace is all that the window owns and that does not draw: its documents
// with their budget and settings, the clipboard and the messages.
type workspace struct {
	session   *session.Session
	clipboard clipboard
	copies    copies
	toasts    ui.Toasts

	openSettings, quit func()

	dir       string
	maxMemory int64 // the setting that is in force
}

func newWorkspace(config Config) *workspace {
	w := &workspace{dir: config.Dir, session: session.New(config.Dir, config.Dialogs)}
	w.session.Rules = config.Rules
	w.limitMemory(w.settings().MaxMemory)
	w.clipboard.system = config.Clipboard
	w.clipboard.system.Budget = w.session.Budget
	w.clipboard.system.Rules = func() (rule.Rule, []string) { return w.sim().Snapshot().Rule, w.session.RuleFolders() }
	return w
}

// The current document and its parts. Ask each time: they change with the tab.

func (w *workspace) document() *document.Document { return w.session.Current() }
func (w *workspace) sim() *sim.Sim                { return w.document().Sim }
func (w *workspace) editor() *editor.Editor       { return w.document().Editor }
func (w *workspace) viewport() *viewport.Viewport { return w.document().View }

func (w *workspace) settings() store.Settings { return w.session.Preferences.Get() }

// Notify shows a message.
func (w *workspace) Notify(notice string) { w.toasts.Add(text.Message{Text: notice}) }

// Fail shows an error.
func (w *workspace) Fail(err error) { w.tell(text.Failed(err)) }

// tell shows a message. Work that runs out of memory knows only its own share, so the limit as it was set is added.
func (w *workspace) tell(m text.Message) {
	if errors.Is(m.Cause, life.ErrMemoryLimit) {
		m.Text = strings.TrimSuffix(m.Text, ".") + ". All tabs and their work share " + text.Bytes(w.session.Budget.Limit()) + "."
		m.Button, m.Do = "Settings", w.openSettings
	}
	w.toasts.Add(m)
}

func (w *workspace) choosePicture(extension string, then func(path string)) {
	w.session.Choose(desktop.Request{
		Kind: desktop.SaveFile, Title: "Export a picture", Path: w.document().Suggest(extension), Extensions: []string{extension},
	}, then)
}

// receive acts on what the system has sent the window.
func (w *workspace) receive(in ui.Input) {
	if len(in.Dropped) > 0 {
		w.session.OpenPaths(in.Dropped...)
	}
	if in.Closing {
		w.quit()
	}
}

// update takes in whatever the background has finished.
func (w *workspace) update(now time.Time) {
	w.applySettings()
	w.pollClipboard()
	w.copies.trim(w.session.Budget.Undo() / 2)
	w.session.Update(now)
	for _, message := range w.session.Messages() {
		w.tell(message)
	}
}

package app

import (
	"cmp"

	"lifescope/game/internal/app/session"
	"lifescope/game/internal/document"
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/canvas"
	"lifescope/game/internal/view/dialog"
	"lifescope/game/internal/view/drawer/inspector"
	"lifescope/game/internal/view/drawer/notes"
	"lifescope/game/internal/view/palette"
	"lifescope/game/internal/view/panel"
	"lifescope/game/internal/view/periods"
	"lifescope/game/internal/view/rulebox"
	"lifescope/game/internal/view/skin"
	"lifescope/render"
)

// screen lays the panels out around the canvas.
type screen struct {
	work     *workspace
	commands *command.Table

	header    panel.Header
	rail      panel.Rail
	canvas    canvas.Canvas
	namer     inspector.Namer
	periods   periods.Look // as last drawn
	side      *side
	transport panel.Transport
	progress  progress

	guide    guide
	palette  palette.Palette
	help     panel.Help
	prompt   dialog.Prompt
	ruleBox  rulebox.Box
	label    dialog.Label
	repeat   dialog.Repeat
	picker   dialog.Picker
	offer    *session.Offer // which the picker shows
	dialogs  *dialog.Dialogs
	exporter *dialog.Exporter

	shown   *document.Document // when the panels were last laid out
	advised bool               // the first launch's line of advice has done its work
	jumps   int                // of the sim, when the canvas was last drawn

	objectView render.Camera // where Next object last led
}

func newScreen(w *workspace, commands *command.Table) *screen {
	s := &screen{
		work: w, commands: commands,
		header:    panel.Header{Commands: commands, Documents: w.session},
		rail:      panel.Rail{Commands: commands},
		canvas:    canvas.Canvas{Document: w.document, Commands: commands, Notify: w.Notify},
		side:      newSide(w, commands),
		transport: panel.Transport{Sim: w.sim, Commands: commands, SetSpeed: w.setSpeed},
		dialogs:   dialog.New(&w.session.Shared),
		exporter:  dialog.NewExporter(w.session.Budget, w.choosePicture, w.tell),
	}
	s.canvas.WriteLabel = s.writeLabel
	s.side.library.Find = s.findObject
	s.namer.Budget = w.session.Budget
	w.openSettings = s.dialogs.OpenSettings
	s.guide.screen = s
	s.dialogs.Commands = commands
	return s
}

func (s *screen) close() {
	s.guide.close()
	s.exporter.Cancel()
	s.picker.Close()
	s.ruleBox.Close()
	s.namer.Close()
	s.side.close()
}

// layout is one tick. The canvas hears the pointer first and is drawn last, so
// that every edit shows in the frame in which it is made.
func (s *screen) layout(c *ui.Context) {
	w, settings := s.work, s.work.settings()
	c.Palette = skin.Palette(w.Theme())

	plane := c.Window()
	header := plane.CutTop(panel.HeaderHeight)
	status := plane.CutBottom(panel.StatusHeight)
	transport := plane.CutBottom(panel.TransportHeight)
	rail := plane.CutLeft(panel.RailWidth)
	var side ui.Rect
	if !settings.HideDrawer {
		side = plane.CutRight(sideWidth)
	}
	plane = s.canvas.PlaceRulers(plane, settings.Rulers)

	s.follow(c)
	s.canvas.HideLabels = settings.HideLabels
	s.canvas.Point(c, plane, settings.ScrollPans)
	w.receive(c.Input)
	s.side.offerFolders(c.Input.DroppedFolders)
	w.update(c.Input.Now)
	s.exporter.Poll()
	s.side.search.update(c.Input.Now, s.side.showing(searchTab))
	s.follow(c)

	s.side.outcomes.Update(c.Input.Now, s.side.showing(inspectorTab), w.sim().Motion() == sim.Paused)
	s.header.Layout(c, header)
	s.rail.Layout(c, rail)
	s.transport.Layout(c, transport)
	if !side.Empty() {
		s.side.layout(c, side)
	}
	if side.Empty() || s.side.tab != libraryTab {
		s.side.library.Poll()
	}
	s.status().Layout(c, status)
	s.modals(c)
	if c.KeysFree() {
		s.guide.takeKeys(c)
		c.Spare(s.canvas.FocusKeys(c), func() { s.dispatch(c) })
	}
	if s.shown == w.document() {
		s.drawCanvas(c, plane)
	}
	s.stackCards(c)
	// The keys that follow are meant for the paste.
	_, stamping := s.side.library.Busy()
	c.Waiting = c.Waiting || len(s.side.search.waiting) > 0 || stamping || w.clipboard.system.Pasting()
}

// stackCards puts what floats at the top of the canvas one below another.
func (s *screen) stackCards(c *ui.Context) {
	w, free := s.work, s.canvas.Uncovered()
	if s.shown == w.document() {
		s.guide.layout(c, &free)
		free = s.canvas.BelowSelectionBar(free)
		if w.laws().on {
			s.side.fates.OfferZoom(c, &free, s.commands)
		}
	}
	c.Toasts(free, &w.toasts, s.progress.tasks(c.Input.Now, s.tasks()))
}

func (s *screen) dispatch(c *ui.Context) {
	if withheld := s.commands.Dispatch(c); withheld != "" {
		s.work.Notify("Several keys arrived at once, so “" + withheld + "” was not done. Press it again if you meant it.")
	}
}

// follow turns to the current document, if that has changed.
func (s *screen) follow(c *ui.Context) {
	if d := s.work.document(); d != s.shown {
		s.shown = d
		s.canvas.Switched()
		notes.Leave(c)
		s.prompt = dialog.Prompt{} // A file has arrived, and the answer would go to a tab out of sight.
		s.repeat = dialog.Repeat{}
		s.ruleBox.Close()
	}
}

// modals shows one dialog at most. Questions come first, since they may be about quitting.
func (s *screen) modals(c *ui.Context) {
	if offer := s.work.session.Offered(); offer != s.offer {
		s.offer = offer
		s.picker.Close()
	}
	switch {
	case s.dialogs.Active():
		s.dialogs.Layout(c)
	case s.label.Active():
		s.label.Layout(c)
	case s.offer != nil:
		s.pick(c)
	case s.prompt.Active():
		s.prompt.Layout(c)
	case s.repeat.Active():
		s.repeat.Layout(c)
	case s.ruleBox.Active():
		s.ruleBox.Layout(c, s.work.Theme())
	case s.side.search.asking():
		s.side.search.layoutDialog(c)
	case s.palette.Active():
		s.palette.Layout(c)
	case s.canvas.Listing():
		s.canvas.LayoutList(c, s.work.Theme())
	case s.help.Active():
		s.help.Layout(c)
	default:
		s.exporter.Layout(c)
	}
}

func (s *screen) openExport() {
	w := s.work
	s.exporter.Open(dialog.Subject{
		Snapshot: w.sim().Snapshot(), Selection: w.editor().Selection(), Bystanders: w.editor().LeftOut(),
		Camera: w.viewport().Camera(), Style: w.Style(), Seen: s.canvas.Seen(),
		Labels: w.editor().PlacedLabels(), SelectedLabels: w.editor().SelectedLabels(),
	})
}

func (s *screen) status() panel.Status {
	status := panel.Status{Hints: s.hints(), Selection: s.work.editor().Selection(), Sim: s.work.sim()}
	status.Searching = s.side.search.Running()
	if cell, ok := s.canvas.Aim(); ok {
		status.Aim = &cell
	}
	if ghost, ok := s.work.editor().Ghost(); ok && s.work.editor().Floating() {
		status.Paste = ghost.Bounds()
	}
	return status
}

// pick shows the patterns that are on offer.
func (s *screen) pick(c *ui.Context) {
	tabs, offer := s.work.session, s.offer
	where := "in " + offer.Origin
	if offer.Origin == "" {
		where = "on the clipboard"
	}
	several := dialog.Several{
		Title: cmp.Or(offer.Title, text.Count(len(offer.Found), "pattern")+" "+where),
		Found: offer.Found, Action: "Open", Budget: tabs.Budget, Theme: s.work.Theme(),
	}
	if offer.Paste != nil {
		several.Action = "Paste"
	}
	switch picked := s.picker.Layout(c, several); picked {
	case dialog.Picking:
	case dialog.PickedNone:
		tabs.Decline()
	case dialog.PickedAll:
		tabs.AcceptAll()
	default:
		tabs.Accept(picked)
	}
}

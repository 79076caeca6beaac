package app

import (
	"slices"

	"lifescope/game/internal/document"
	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/tour"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

// guide runs the tour, and is the window as the tour sees it.
type guide struct {
	screen  *screen
	tour    *tour.Tour // nil unless one is under way
	before  beforeTour
	hovered bool // the pointer's callout names an object
}

// beforeTour is what the end of the tour goes back to.
type beforeTour struct {
	tab          *document.Document
	drawerTab    int
	drawerHidden bool
	tool         editor.Tool
}

// touring reports whether the tour's tab is showing.
func (g *guide) touring() bool { return g.tour != nil && g.tour.Document() == g.screen.work.document() }

func (g *guide) start() {
	w := g.screen.work
	if g.tour != nil {
		w.session.Show(g.tour.Document())
		return
	}
	g.before = beforeTour{tab: w.document(), drawerTab: g.screen.side.tab, drawerHidden: w.settings().HideDrawer, tool: w.editor().Tool()}
	w.change(func(s *store.Settings) { s.TourOffered = true })
	w.toasts.Clear() // They are about other tabs, and would cover the marks.
	g.tour = tour.Start(g, g.screen.commands)
}

// leave ends the tour if it is showing, and reports whether it was. A tab with work of the learner's own stays.
func (g *guide) leave() bool {
	if !g.touring() {
		return false
	}
	w, left := g.screen.work, g.tour
	g.tour = nil
	if left.HoldsOwnWork() {
		return true
	}
	if slices.Contains(w.session.Tabs(), g.before.tab) {
		w.session.Show(g.before.tab)
	} else {
		w.session.NewTab()
	}
	w.session.Discard(left.Document())
	g.screen.side.tab = g.before.drawerTab
	w.editor().SetTool(g.before.tool)
	w.change(func(s *store.Settings) { s.HideDrawer = g.before.drawerHidden })
	return true
}

// close keeps a lesson from coming back as unsaved work at the next start.
func (g *guide) close() {
	tabs := g.screen.work.session
	if g.leave() || g.tour == nil {
		return
	}
	if slices.Contains(tabs.Tabs(), g.tour.Document()) && !g.tour.HoldsOwnWork() {
		tabs.Discard(g.tour.Document())
	}
}

// takeKeys comes before the commands.
func (g *guide) takeKeys(c *ui.Context) {
	if g.touring() && g.tour.TakeKeys(c) {
		g.leave()
	}
}

// layout shows the tour's card, or on a first or empty screen the offer of it.
func (g *guide) layout(c *ui.Context, free *ui.Rect) {
	w := g.screen.work
	if g.tour != nil && !slices.Contains(w.session.Tabs(), g.tour.Document()) {
		g.tour = nil // Its tab was closed.
	}
	fresh := w.session.Welcoming() && !g.screen.advised || w.document().Untouched() && !w.document().Placeholder && !w.editor().Floating()
	switch {
	case g.touring():
		if g.tour.Layout(c, free) {
			g.leave()
		}
	case fresh && !w.settings().TourOffered && !w.laws().on:
		canvas := *free
		canvas.CutBottom(canvas.H/8 + 48) // for the first screen's line of advice
		if tour.Offer(c, canvas, g.screen.commands) {
			w.change(func(s *store.Settings) { s.TourOffered = true })
		}
	}
}

func (g *guide) Open(cells life.Shape, spent *document.Document) *document.Document {
	w := g.screen.work
	d := w.session.OpenBeside(pattern.Pattern{Snapshot: life.Snapshot{Shape: cells}, Name: "Tour"})
	if spent != nil {
		w.session.Discard(spent)
	}
	d.Editor.SetTool(editor.Draw)
	g.screen.side.show(inspectorTab)
	g.hovered = false
	return d
}

func (g *guide) ShowLaws() { g.screen.showLaws(true) }

func (g *guide) Named() bool { return g.hovered || g.screen.side.inspector().Reported() }

func (g *guide) Place(cells plane.Rect) ui.Rect { return g.screen.canvas.Place(cells) }

func (g *guide) LeadCursor(cell plane.Cell, always bool) { g.screen.canvas.LeadCursor(cell, always) }

package app

import (
	"image"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/dialog"
	"lifescope/life"
	"lifescope/life/plane"
)

func (a *App) findMenu() menu {
	s := a.screen
	search := s.canvas.Finder
	found := func() bool {
		count, _ := search().Count(life.Snapshot{})
		return count > 0 || search().Awaited()
	}
	return menu{
		{ID: command.Find, Label: "Find copies of an object…", Keys: keys{"Ctrl+Shift+F"}, Enabled: a.populated, Do: s.find},
		{ID: command.NextMatch, Label: "Next match", Keys: keys{"F3"}, Repeats: true, Enabled: found, Do: func() { s.turnMatches(1) }},
		{ID: command.PreviousMatch, Label: "Previous match", Keys: keys{"Shift+F3"}, Repeats: true, Enabled: found, Do: func() { s.turnMatches(-1) }},
		{ID: command.EndFind, Label: "Stop finding", Enabled: func() bool { return search().Active() }, Do: func() { s.endFind() }},
	}
}

// find takes the floating paste or the selection. It asks if there is neither, or only the match that it selected itself.
func (s *screen) find() {
	ed, search := s.work.editor(), s.canvas.Finder()
	ghost, _ := ed.Ghost()
	match, _, matched := search.Current()
	switch {
	case ed.Floating():
		object := s.work.sim().Snapshot()
		object.Shape = ghost.Shape
		ed.DropPaste()
		s.findObject(object, "")
	case ed.Selection().Empty(), matched && ed.Selection() == match:
		s.prompt.Ask(dialog.Find(s.findObject))
	default:
		ed.WithSelected("Find", func(object life.Snapshot) {
			if object.Empty() {
				s.prompt.Ask(dialog.Find(s.findObject))
				return
			}
			search.Start(object, "", object.Bounds())
		})
	}
}

// findObject looks for an object from elsewhere and, unless the pattern is running, goes to the nearest copy.
func (s *screen) findObject(object life.Snapshot, name string) {
	if object.Empty() {
		s.work.Notify("There are no cells to find.")
		return
	}
	s.canvas.Finder().Start(object, name, plane.Rect{})
	if s.work.sim().Motion() == sim.Paused {
		s.turnMatches(0)
	}
}

func (s *screen) turnMatches(by int64) {
	s.work.sim().Pause()
	s.canvas.Finder().Turn(by, s.work.viewport().Target().Centre)
}

// endFind reports whether there was a search to end.
func (s *screen) endFind() bool {
	active := s.canvas.Finder().Active()
	s.canvas.Finder().Close()
	return active
}

// cancelFind ends a search only if the user is waiting for it.
func (s *screen) cancelFind() bool { return s.canvas.Finder().Awaited() && s.endFind() }

func (s *screen) findTask() (ui.Task, bool) {
	search := s.canvas.Finder()
	return ui.Task{Label: "Finding copies…", Share: search.Progress(), Cancel: search.Close}, search.Awaited()
}

// visitMatches keeps the search up to date, and selects and shows the copy that was asked for.
func (s *screen) visitMatches() {
	w, search := s.work, s.canvas.Finder()
	arrived, err := search.Update(w.sim().Snapshot(), w.sim().Motion() != sim.Paused, w.session.Budget)
	if err != nil {
		w.Fail(err)
	}
	if !arrived {
		return
	}
	box, _, _ := search.Current()
	w.editor().Select(box)
	s.bringIntoSight(box)
}

// bringIntoSight moves and zooms the view no more than it must to show a box plainly.
func (s *screen) bringIntoSight(box plane.Rect) {
	const leastSide, closeZoom = 9, 12 // in device-independent pixels
	view := s.work.viewport()
	camera, scale := view.Target(), view.Frame().Scale
	side, room := float64(max(box.Width(), box.Height())), 0.7*float64(min(camera.Size.X, camera.Size.Y))
	inside := image.Rectangle{Max: camera.Size}.Inset(min(camera.Size.X, camera.Size.Y) / 3) // clear of the bars and the overview
	switch small := side*camera.Zoom < leastSide*scale; {
	case small && side*closeZoom*scale <= room:
		view.Visit(box.Middle())
	case small || side*camera.Zoom > room:
		view.Fit(box)
	case !camera.ScreenRect(box).In(inside):
		view.LookAt(box.Middle())
	}
}

package app

import (
	"image"
	"math"

	"lifescope/game/internal/document"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/render"
)

// lawsZoom is the size of a cell, in device-independent pixels, at which its number is easily read.
const lawsZoom = 32

// lawsSwitch says whether a tab shows the four laws.
type lawsSwitch struct{ on bool }

func (*lawsSwitch) Close() {}

func (w *workspace) laws() *lawsSwitch {
	return document.PartOf(w.document(), func() *lawsSwitch { return &lawsSwitch{} })
}

func (a *App) lawsCommand() command.Command {
	on := func() bool { return a.work.laws().on }
	return command.Command{ID: command.Laws, Label: "The four laws", Keys: keys{"W"}, Checked: on, Do: func() { a.screen.showLaws(!on()) }}
}

func (a *App) lawsZoomCommand() command.Command {
	return command.Command{
		ID: command.LawsZoom, Label: "Zoom in to the numbers", Keys: keys{"Shift+W"}, KeysOnly: true,
		Enabled: func() bool {
			return a.work.laws().on && a.screen.side.fates.Showable() && !a.screen.side.fates.Numbered()
		},
		Do: func() { a.screen.zoomToLaws(a.ui.Scale()) },
	}
}

func (s *screen) showLaws(on bool) {
	s.work.laws().on = on
	if on {
		s.side.show(inspectorTab)
		s.side.fates.Fold(false)
	}
}

// zoomToLaws goes to live cells, since the middle of a wide view may hold none.
func (s *screen) zoomToLaws(scale float32) {
	view := s.work.viewport()
	camera := view.Target()
	if cell, ok := s.work.sim().Snapshot().Nearest(camera.Centre); ok {
		camera = camera.LookAt(cell)
	}
	camera.Zoom = math.Floor(float64(lawsZoom * scale))
	for camera.Zoom < render.MaxZoom && s.side.fates.TooMany(camera) {
		camera.Zoom++
	}
	view.GlideTo(camera)
}

// updateLaws brings the fates up to date, and reports whether the tab shows them.
func (s *side) updateLaws(c *ui.Context) bool {
	if s.work.laws().on {
		s.fates.Look(c, s.work.editor().Canvas(), s.work.viewport().Camera())
	}
	return s.work.laws().on
}

// lawsCover returns what draws the cells in place of the canvas, or nil.
func (s *screen) lawsCover(c *ui.Context) func(*image.RGBA) {
	if s.side.updateLaws(c) && s.side.fates.Near() {
		return s.side.fates.Paint
	}
	return nil
}

// drawLaws shows what floats over the fates, and reports whether they are showing.
func (s *screen) drawLaws(c *ui.Context, area ui.Rect) bool {
	if !s.work.laws().on {
		return false
	}
	marking := s.guide.touring() && s.guide.tour.Drawing() // The sentence would hide the marks.
	if cell, aimed := s.canvas.Aim(); aimed && !marking && !s.work.editor().Floating() && !c.Modal() {
		s.side.fates.Explain(c, area, cell, s.canvas.Place)
	}
	return s.side.fates.Near()
}

// hints puts the laws' hints before those of an idle canvas.
func (s *screen) hints() []string {
	if !s.work.laws().on || s.canvas.Measuring() || !s.side.fates.Near() || s.work.editor().Floating() || !s.work.editor().Selection().Empty() {
		return s.canvas.Hints()
	}
	return []string{"Point at a cell to see why", s.commands.Hint(command.Step, "steps"), s.commands.Hint(command.Laws, "hides the laws")}
}

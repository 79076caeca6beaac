package app

import (
	"cmp"
	"image"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/periods"
	"lifescope/life/rule"
	"lifescope/render"
)

func (s *screen) drawCanvas(c *ui.Context, area ui.Rect) {
	w := s.work
	if jumps := w.sim().Jumps(); jumps != s.jumps {
		s.jumps = jumps
		s.canvas.Forget()
	}
	s.canvas.Cover = s.lawsCover(c)
	s.coverWithPeriods(c)
	s.canvas.HideOverview = w.settings().HideOverview
	s.visitObjects(c)
	s.visitMatches()
	s.canvas.Draw(c, w.Style())
	explained := s.drawLaws(c, area)

	cell, aimed := s.canvas.Aim()
	paused := w.sim().Motion() == sim.Paused
	resting := aimed && !explained && paused && !s.canvas.Busy() && !s.canvas.Measuring() && !w.editor().Floating() && !c.Modal()
	if name, object, ok := s.namer.Name(c.Input.Now, w.sim().Snapshot(), cell, resting); ok {
		c.Callout(s.canvas.Place(object).Intersect(area), area.Inset(4, 4), name, s.canvas.Tags()...)
		s.guide.hovered = true
	}

	welcoming := w.session.Welcoming()
	underWay := !paused || w.editor().Floating() || w.sim().Snapshot().Rule != rule.Rule{}
	s.advised = s.advised || welcoming && underWay
	if welcoming && !s.advised {
		s.drawWelcome(c, area)
	}
}

func (s *screen) drawWelcome(c *ui.Context, area ui.Rect) {
	zoom := "scroll"
	if s.work.settings().ScrollPans {
		zoom = ui.Chord("Ctrl+scroll").Label()
	}
	run := cmp.Or(s.commands.Key(command.Play), "the round button")
	advice := "Click to draw  ·  press " + run + " to run  ·  " + zoom + " to zoom"
	area.CutBottom(max(area.H/8, 54)) // above the view bar
	pill := area.CutBottom(36).Centred(c.TextWidth(advice, ui.Body)+40, 36)
	c.FillRound(pill, 18, ui.Mix(c.Palette.Panel, c.Palette.Accent, 0.1))
	c.Outline(pill, 18, ui.Mix(c.Palette.Panel, c.Palette.Accent, 0.45))
	c.Text(pill, advice, ui.Body, c.Palette.Text, ui.Centre)
}

// coverWithPeriods colours an oscillator that was identified, while its legend is in sight and nothing else covers the cells.
func (s *screen) coverWithPeriods(c *ui.Context) {
	var look periods.Look
	if s.canvas.Cover == nil && s.side.showing(inspectorTab) && s.side.inspector().Periods() != nil {
		look = s.side.inspector().Periods().Look(c)
		s.canvas.Cover = func(picture *image.RGBA) {
			look.Paint(picture, render.Scene{Snapshot: s.work.editor().Canvas(), Camera: s.work.viewport().Camera(), Style: s.work.Style()})
		}
	}
	if look != s.periods {
		s.periods = look
		s.canvas.Forget()
	}
}

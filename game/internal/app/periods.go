package app

import (
	"image"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/periods"
	"lifescope/render"
)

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

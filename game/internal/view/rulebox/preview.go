package rulebox

import (
	"errors"
	"image"

	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/animation"
	"lifescope/game/internal/view/seams"
	"lifescope/life"
	"lifescope/life/rule"
	"lifescope/render"
)

// shown is what a preview is of.
type shown struct {
	rule  rule.Rule
	theme render.Theme
	valid bool
}

// preview runs one soup after another in the background.
type preview struct {
	animation.Player
	shown shown
	size  image.Point
	seed  uint64
	grid  soupGrid
}

func (p *preview) update(c *ui.Context, budget *task.Budget, wanted shown, size image.Point) {
	if wanted != p.shown || size != p.size {
		p.Stop()
		p.Picture = nil
		p.shown, p.size = wanted, size
		if wanted.valid {
			p.grid = newSoupGrid(wanted.rule, wanted.theme, size, int(seams.Margin*c.Scale()))
		}
	}
	if wanted.valid {
		p.grid.seed = p.seed
		p.Update(c.Input.Now, budget, p.grid.play)
	}
}

func (p *preview) layout(c *ui.Context, area ui.Rect, budget *task.Budget, wanted shown) {
	well := area.CutTop(area.W)
	p.update(c, budget, wanted, c.Pixels(well).Size())
	c.Fill(well, wanted.theme.Canvas)
	caption := p.Caption
	switch {
	case errors.Is(p.Err, life.ErrMemoryLimit):
		caption = "A soup of this rule needs more memory than a preview may take."
	case p.Err != nil:
		caption = text.Sentence(p.Err)
	case p.Picture != nil:
		c.Picture(well, p.Picture)
		c.Clip(well, func() { seams.Draw(c, well, p.grid.camera, p.grid.seamsOf) })
	}
	c.Outline(well.Inset(-1, -1), 2, c.Palette.Line)
	area.CutTop(gap)
	if c.Button(area.CutTop(30), ui.Button{ID: "rule.again", Label: "Another soup", Kind: ui.Outlined, Disabled: !wanted.valid}) {
		p.seed += 1<<32 + 1 // odd, and past the seeds that a run counts up through
		p.Stop()
	}
	area.CutTop(gap)
	c.Paragraph(area, caption, ui.Small, c.Palette.Muted)
}

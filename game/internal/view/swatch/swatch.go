// Package swatch draws samples of a rule's states, as the canvas shows them.
package swatch

import (
	"lifescope/game/internal/ui"
	"lifescope/life/rule"
	"lifescope/render"
)

// Sheet keeps the samples of one rule in one theme. The zero value is ready to use.
type Sheet struct {
	theme render.Theme
	rule  rule.Rule
	key   *render.Key
	icons map[icon]*ui.Picture // nil for a state that has none
}

type icon struct {
	state rule.State
	side  int
}

// Draw shows a state in a square: its icon if it has one, or else its colour.
func (s *Sheet) Draw(c *ui.Context, box ui.Rect, theme render.Theme, r rule.Rule, state rule.State) {
	if s.key == nil || s.theme != theme || s.rule != r {
		*s = Sheet{theme, r, theme.Key(r), map[icon]*ui.Picture{}}
	}
	wanted := icon{state, int((box.W - 4) * c.Scale())}
	picture, known := s.icons[wanted]
	if !known {
		if image := s.key.Icon(state, wanted.side); image != nil {
			picture = ui.NewPicture(image)
		}
		s.icons[wanted] = picture
	}
	if picture == nil {
		c.Swatch(box, s.key.Colour(state))
		return
	}
	c.Swatch(box, theme.Canvas)
	c.Picture(box, picture)
}

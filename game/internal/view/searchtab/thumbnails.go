package searchtab

import (
	"image"

	"lifescope/game/internal/search"
	"lifescope/game/internal/soups"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/rule"
	"lifescope/render"
)

const thumbnailSide = 40

// thumbnails keeps the pictures of the rows that have lately been in view.
type thumbnails struct {
	theme    render.Theme
	scale    float32
	pictures map[string]*ui.Picture // by key
}

func (t *thumbnails) begin(c *ui.Context, theme render.Theme) {
	const kept = 256
	if theme != t.theme || c.Scale() != t.scale || len(t.pictures) > kept {
		*t = thumbnails{theme, c.Scale(), map[string]*ui.Picture{}}
	}
}

// draw shows a row's object or, where the code has no cells, its first soup.
func (t *thumbnails) draw(c *ui.Context, well ui.Rect, from search.Soups, row soups.Row) {
	if t.pictures[row.Key] == nil {
		cells, err := pattern.ParseApgcode(row.Apgcode)
		if err != nil || cells.Empty() {
			cells, _ = search.Soup(from.Seed(row.Samples[0]), from.Symmetry) // The search has checked its symmetry.
		}
		t.pictures[row.Key] = pictureOf(c, from.Rule, cells, well.W, t.theme)
	}
	c.FillRound(well, ui.Radius, t.theme.Canvas)
	c.Picture(well, t.pictures[row.Key])
}

// pictureOf returns a picture whose square corners keep inside a rounded well.
func pictureOf(c *ui.Context, r rule.Rule, cells life.Shape, well float32, theme render.Theme) *ui.Picture {
	side := int((well - 4) * c.Scale())
	return ui.NewPicture(render.ThumbnailIn(r, cells, image.Pt(side, side), theme))
}

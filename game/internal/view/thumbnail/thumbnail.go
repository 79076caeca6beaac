// Package thumbnail draws small pictures of patterns, each in a rounded well, for lists and dialogs.
package thumbnail

import (
	"image"

	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/rule"
	"lifescope/render"
)

// Look is what a thumbnail depends on besides its cells.
type Look struct {
	size  image.Point // in device pixels
	theme render.Theme
}

// LookOf returns the look for a well of some size.
func LookOf(c *ui.Context, width, height float32, theme render.Theme) Look {
	const inset = 2 // keeps a picture's square corners inside the rounded well
	return Look{c.Pixels(ui.Rect{W: width - 2*inset, H: height - 2*inset}).Size(), theme}
}

// Picture returns the thumbnail of some cells. Any goroutine may call it.
func (l Look) Picture(r rule.Rule, cells life.Shape) *ui.Picture {
	return ui.NewPicture(render.ThumbnailIn(r, cells, l.size, l.theme))
}

// Draw puts a picture in its well. It is nil while it is not ready.
func (l Look) Draw(c *ui.Context, well ui.Rect, picture *ui.Picture) {
	c.FillRound(well, ui.Radius, l.theme.Canvas)
	if picture != nil {
		c.Picture(well, picture)
	}
}

// Cache keeps the thumbnails that have lately been drawn, for cells that are at hand. The zero Cache is empty.
type Cache[Key comparable] struct {
	look     Look
	pictures map[Key]*ui.Picture
}

// Draw shows the thumbnail of a key, and asks for its cells only if it has none.
func (t *Cache[Key]) Draw(c *ui.Context, well ui.Rect, theme render.Theme, key Key, cells func() life.Snapshot) {
	const kept = 256
	if look := LookOf(c, well.W, well.H, theme); look != t.look || len(t.pictures) > kept {
		*t = Cache[Key]{look, map[Key]*ui.Picture{}}
	}
	if t.pictures[key] == nil {
		s := cells()
		t.pictures[key] = t.look.Picture(s.Rule, s.Shape)
	}
	t.look.Draw(c, well, t.pictures[key])
}

// Clear forgets all thumbnails, for when the keys come to mean other cells.
func (t *Cache[Key]) Clear() { clear(t.pictures) }

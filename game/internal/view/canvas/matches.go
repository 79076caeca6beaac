package canvas

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/document"
	"lifescope/game/internal/document/finder"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/wording"
	"lifescope/life/analysis"
	"lifescope/render"
)

// In device-independent pixels.
const (
	frameGap   = 3 // between a copy and its frame
	frameGrain = 6 // within which copies share a frame
)

// Finder returns the current document's search for an object.
func (v *Canvas) Finder() *finder.Search {
	return document.PartOf(v.Document(), func() *finder.Search { return new(finder.Search) })
}

// frames keeps the picture of a frame round each copy, since there can be thousands.
type frames struct {
	of      framed
	picture ui.Picture
}

// framed is what that picture depends on.
type framed struct {
	matches analysis.Matches
	camera  render.Camera
	ink     color.RGBA
}

func (v *Canvas) drawMatches(c *ui.Context, scene render.Scene) {
	search := v.Finder()
	if !search.Active() {
		v.frames = frames{}
		return
	}
	if now := (framed{search.In(scene.Snapshot, scene.Camera.Visible()), scene.Camera, c.Palette.Warning}); now != v.frames.of {
		v.frames.of = now
		v.frames.paint(v.scale, c.Hairline())
	}
	c.Picture(v.area, &v.frames.picture)
	_, fresh := search.Count(scene.Snapshot)
	if box, _, ok := search.Current(); ok && fresh {
		for ring := float32(frameGap + 3); ring <= frameGap+4; ring++ {
			c.Outline(v.Place(box).Inset(-ring, -ring), ring-2, c.Palette.Text)
		}
	}
}

func (f *frames) paint(scale float32, thickness int) {
	camera := f.of.camera
	if f.picture.Image == nil || f.picture.Image.Rect.Size() != camera.Size {
		f.picture.Image = image.NewRGBA(image.Rectangle{Max: camera.Size})
	}
	picture, ink := f.picture.Image, image.NewUniform(f.of.ink)
	clear(picture.Pix)
	grain := uint64(min(frameGrain*float64(scale)/camera.Zoom, 1<<62))
	for box := range f.of.matches.Boxes(camera.Visible(), grain) {
		inner := camera.ScreenRect(box).Inset(-int(frameGap*scale) + thickness)
		outer := inner.Inset(-thickness)
		for _, side := range [...]image.Rectangle{
			{outer.Min, image.Pt(outer.Max.X, inner.Min.Y)}, {image.Pt(outer.Min.X, inner.Max.Y), outer.Max},
			{outer.Min, image.Pt(inner.Min.X, outer.Max.Y)}, {image.Pt(inner.Max.X, outer.Min.Y), outer.Max},
		} {
			draw.Draw(picture, side, ink, image.Point{}, draw.Src)
		}
	}
	f.picture.Changed()
}

// findBar shows the object, the count and the buttons of a search.
func (v *Canvas) findBar(c *ui.Context) {
	v.findBarAt = ui.Rect{}
	search := v.Finder()
	target := search.Target()
	if target == nil {
		return
	}
	name := text.Capital(cmp.Or(search.Name(), target.Name, target.Apgcode, "these cells"))
	if target.Kind == analysis.Unknown && target.Phases == 1 {
		name += ", in this phase only"
	}
	count, _ := search.Count(v.editor().Canvas())
	tally := text.Capital(wording.Copies(count))
	if _, number, ok := search.Current(); ok {
		tally = text.Commas(number) + " of " + text.Commas(count)
	}
	items := []barItem{
		{command.PreviousMatch, ui.Button{Icon: icons.NavigationChevronLeft, IconSize: 18}},
		{command.NextMatch, ui.Button{Icon: icons.NavigationChevronRight, IconSize: 18}},
		{command.EndFind, ui.Button{Icon: icons.NavigationClose, IconSize: 16}},
	}
	free := v.Uncovered()
	free.CutTop(barMargin)
	row := free.CutTop(barHeight).Inset(barMargin, 0)
	buttons, tallyWidth := barWidth(c, items), c.TextWidth(tally, ui.Strong)+2*captionPadding
	// The buttons keep to the corner, so that they stay under the pointer as the count changes.
	bar := row.CutRight(min(c.TextWidth(name, ui.Body)+captionPadding+2+tallyWidth+buttons, row.W))
	v.findBarAt = bar
	v.card(c, bar)
	v.buttons(c, "find", bar.CutRight(buttons), items)
	c.Text(bar.CutRight(tallyWidth), tally, ui.Strong, c.Palette.Text, ui.Centre)
	bar.CutLeft(captionPadding)
	c.Text(bar, name, ui.Body, c.Palette.Muted, ui.Left)
}

package fates

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/laws"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
)

const (
	margin       = 12
	gap          = 8
	buttonHeight = 32
	swatchSide   = 22
	swatchGap    = 10
)

// legend is the state of the list of laws.
type legend struct {
	folded   bool
	scroll   ui.Scroll
	height   float32 // of the content, as it was last laid out
	style    tileStyle
	swatches [laws.FateCount]*ui.Picture
}

// Fold keeps the legend to its names and counts, which leaves room under it; or opens it again.
func (v *View) Fold(folded bool) { v.legend.folded = folded }

// Legend names the laws, and says how many cells in view each applies to. It returns the part of area that it leaves.
func (v *View) Legend(c *ui.Context, area ui.Rect, commands *command.Table) (rest ui.Rect) {
	area.CutTop(gap)
	v.legendTitle(c, area.CutTop(28).Inset(margin, 0), commands)
	if v.legend.folded {
		for _, law := range v.laws.List {
			row := area.CutTop(22).Inset(margin, 0)
			c.Picture(row.CutLeft(16), v.swatch(c, law.Fate, 16))
			row.CutLeft(swatchGap)
			v.legendName(c, row, law)
		}
		area.CutTop(gap)
		c.Divider(area.CutTop(1))
		return area
	}
	c.Scroll("laws", area, &v.legend.scroll, v.legend.height, func(content ui.Rect) {
		content.H = 1 << 16
		v.legend.height = v.legendBody(c, content.Inset(margin, 0), commands) - content.Y
	})
	return ui.Rect{}
}

func (v *View) legendTitle(c *ui.Context, row ui.Rect, commands *command.Table) {
	row.W += 4
	if c.Button(row.CutRight(28), ui.Button{ID: "laws.hide", Icon: icons.NavigationClose, IconSize: 16, Tip: "Hide the laws", Keys: commands.Key(command.Laws)}) {
		commands.Run(command.Laws)
	}
	fold := ui.Button{ID: "laws.fold", Icon: icons.NavigationExpandLess, IconSize: 18, Tip: "Make room for Identify and Census"}
	if v.legend.folded {
		fold.Icon, fold.Tip = icons.NavigationExpandMore, "Spell the laws out"
	}
	if c.Button(row.CutRight(28), fold) {
		v.legend.folded = !v.legend.folded
	}
	c.Text(row, v.laws.Title, ui.Strong, c.Palette.Text, ui.Left)
}

// legendBody returns the y at which it ends.
func (v *View) legendBody(c *ui.Context, area ui.Rect, commands *command.Table) float32 {
	note := func(s string) { area.CutTop(c.Paragraph(area, s, ui.Small, c.Palette.Muted) + gap) }
	note("What the next generation does in view")
	area.CutTop(4)
	for _, law := range v.laws.List {
		words := area
		c.Picture(ui.Rect{X: area.X, Y: area.Y, W: swatchSide, H: 38}, v.swatch(c, law.Fate, swatchSide))
		words.CutLeft(swatchSide + swatchGap)
		v.legendName(c, words.CutTop(20), law)
		words.W += margin / 2
		area.CutTop(20 + c.Paragraph(words, law.Wording, ui.Small, c.Palette.Muted) + margin + 2)
	}
	if v.laws.Remark != "" {
		note(v.laws.Remark)
	}
	button := func(id command.ID, look ui.Button) {
		look.ID = "laws." + ui.ID(id)
		commands.Button(c, area.CutTop(buttonHeight), id, look)
		area.CutTop(gap)
	}
	button(command.Step, ui.Button{Label: "Step", Kind: ui.Primary})
	if commands.CanRun(command.LawsZoom) {
		button(command.LawsZoom, ui.Button{Label: "Zoom in to the numbers", Kind: ui.Outlined})
	}
	if commands.CanRun(command.Tour) {
		button(command.Tour, ui.Button{Label: "Take the tour", Kind: ui.Outlined, Tip: "Learn the game in two minutes"})
	}
	return area.Y
}

func (v *View) legendName(c *ui.Context, row ui.Rect, law laws.Law) {
	count := "–"
	if v.Near() {
		count = text.Commas(v.survey.Tally[law.Fate])
	}
	c.Text(row.CutRight(c.TextWidth(count, ui.Body)+gap), count, ui.Body, c.Palette.Text, ui.Right)
	c.Text(row, law.Name, ui.Body, c.Palette.Text, ui.Left)
}

func (v *View) swatch(c *ui.Context, fate laws.Fate, side float32) *ui.Picture {
	l, style := &v.legend, tileStyle{side: int(side * c.Scale()), sign: true, palette: c.Palette}
	if l.style != style {
		l.style, l.swatches = style, [laws.FateCount]*ui.Picture{}
	}
	if l.swatches[fate] == nil {
		l.swatches[fate] = ui.NewPicture(style.draw(fate, c.Palette.Panel))
	}
	return l.swatches[fate]
}

// OfferZoom takes a card off the top of area to say that the laws need larger cells, if they do.
func (v *View) OfferZoom(c *ui.Context, area *ui.Rect, commands *command.Table) {
	const message = "Cells are too small here to show their fates."
	if v.Near() || !v.Showable() {
		return
	}
	zoom := ui.Button{ID: "laws.offer", Label: "Zoom in", Kind: ui.Primary}
	area.CutTop(margin)
	bar := area.CutTop(44).Centred(c.TextWidth(message, ui.Body)+c.ButtonWidth(zoom)+3*margin, 44)
	c.Card(bar)
	bar = bar.Inset(gap, gap)
	commands.Button(c, bar.CutRight(c.ButtonWidth(zoom)), command.LawsZoom, zoom)
	c.Text(bar, message, ui.Body, c.Palette.Text, ui.Centre)
}

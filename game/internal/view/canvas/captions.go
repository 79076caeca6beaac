package canvas

import (
	"errors"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/piece"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/render"
)

const (
	captionPadding = 10
	captionIndent  = badgeSize + 7
	captionWidth   = 420 // at most
	captionGap     = 8
)

// drawCaptions stacks the words of the preview and of the pinned generation over the bar in the bottom left corner.
func (v *Canvas) drawCaptions(c *ui.Context, theme render.Theme) {
	free := v.room()
	free.W = min(free.W, captionWidth)
	if !v.overview.card.Empty() {
		free.W = min(free.W, v.overview.card.X-captionGap-free.X)
	}
	free.CutBottom(barHeight + captionGap) // of the scale, or else of a bar
	for _, bar := range []ui.Rect{v.pasteBarAt, v.selectionBarAt} {
		if !bar.Empty() && bar.X == free.X && bar.Y > free.Middle().Y {
			free.H = min(free.H, bar.Y-captionGap-free.Y)
		}
	}
	v.previewCaption(c, &free, theme)
	v.pinCaption(c, &free)
}

func failure(err error) string {
	if errors.Is(err, life.ErrMemoryLimit) {
		return "too large for the memory limit"
	}
	return err.Error()
}

func (v *Canvas) previewCaption(c *ui.Context, free *ui.Rect, theme render.Theme) {
	outcome, ok := v.editor().Preview()
	headline := wording.Outcome(outcome)
	if err := v.editor().PreviewError(); err != nil {
		outcome, headline = piece.Outcome{}, "No preview: "+failure(err)
	} else if !ok {
		return
	}
	type line struct {
		verdict
		words  string
		style  ui.Style
		height float32
	}
	var lines []line
	var width, height float32
	for i, m := range verdicts(c, theme, outcome) {
		l := line{verdict: m, words: m.label + wording.Contents(m.Contents), style: ui.Small}
		if i == 0 {
			l.words, l.style = headline, ui.Strong
		} else if m.Empty() || v.low() {
			continue
		}
		width = max(width, min(c.TextWidth(l.words, l.style)+2, free.W-2*captionPadding-captionIndent))
		lines = append(lines, l)
	}
	for i, l := range lines {
		lines[i].height = c.ParagraphHeight(l.words, l.style, width) + 2
		height += lines[i].height
	}
	card := free.CutBottom(height + captionPadding + 2)
	free.CutBottom(captionGap)
	card.W = width + 2*captionPadding + captionIndent
	// It has no buttons, so the pointer passes through, and a paste can go under it.
	c.FillRound(card, ui.Radius+2, ui.Fade(c.Palette.Panel, 0.94))
	c.Outline(card, ui.Radius+2, c.Palette.Line)
	v.cards = append(v.cards, card)
	card = card.Inset(captionPadding, captionPadding/2+2)
	for _, l := range lines {
		row := ui.Rect{X: card.X, Y: card.Y, W: card.W, H: l.height}
		card.Y += l.height
		sign := ui.Rect{X: row.X, Y: row.Y, W: badgeSize, H: c.ParagraphHeight("x", l.style, width)}
		if l.Empty() {
			c.Icon(sign, icons.ActionVisibility, badgeSize, c.Palette.Muted)
		} else {
			l.badge(c, sign)
		}
		row.CutLeft(captionIndent)
		c.Paragraph(row, l.words, l.style, c.Palette.Text)
	}
}

func (v *Canvas) pinCaption(c *ui.Context, free *ui.Rect) {
	pin, ok := v.editor().Pinned()
	if !ok {
		return
	}
	words := "Generation " + text.Commas(pin.Generation)
	first := barItem{command.GoToPin, ui.Button{Icon: icons.AVSkipNext, IconSize: 18}}
	switch {
	case !pin.Ahead:
		words += " is pinned. Go back to see it as a ghost."
		first = barItem{command.Rewind, ui.Button{Icon: icons.AVReplay, IconSize: 18}}
	case pin.Err != nil:
		words += ": " + failure(pin.Err)
	case pin.Known:
		words += ": " + wording.Contents(pin.Contents)
	default:
		words += "…"
	}
	// The buttons come first, so that they stay under the pointer as the words change.
	items := []barItem{
		{command.Unpin, ui.Button{Icon: icons.NavigationClose, IconSize: 16}},
		{command.Pin, ui.Button{Icon: icons.EditorModeEdit, IconSize: 16}},
		first,
	}
	buttons := barWidth(c, items)
	width := min(c.TextWidth(words, ui.Small)+2, free.W-buttons-captionPadding)
	height := c.ParagraphHeight(words, ui.Small, width)
	card := free.CutBottom(max(height+captionPadding, barHeight))
	card.W = buttons + width + captionPadding
	v.card(c, card)
	v.buttons(c, "pin", card.CutLeft(buttons).Centred(buttons, barHeight), items)
	card.CutRight(captionPadding)
	c.Paragraph(card.Centred(card.W, height), words, ui.Small, c.Palette.Text)
}

package searchtab

import (
	"fmt"
	"math"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/soups"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/drawer"
)

const (
	footerLine   = 24
	footerHeight = 3*footerLine + drawer.Gap
)

// layoutFooter shows the chosen row's code, seed and samples. It is there before any is chosen, so that the list does not move under a click.
func (t *Tab) layoutFooter(c *ui.Context, r ui.Rect, results *soups.Results) {
	c.Divider(r)
	r = r.Inset(drawer.Margin, drawer.Gap/2)
	row, ok := t.Chosen()
	if !ok {
		title, advice := text.Count(len(results.Finds), "kind")+" of object, rarest first", "Click a row to open its soup in a new tab, with the object ringed."
		if t.table.pane == soupsPane {
			title, advice = "The longest-lived, and notable soups", "Click a row to open its soup in a new tab."
		}
		r.CutTop(4)
		c.Text(r.CutTop(20), title, ui.Small, c.Palette.Text, ui.Left)
		c.Paragraph(r, advice, ui.Small, c.Palette.Muted)
		return
	}
	button := func(line *ui.Rect, id command.ID, icon []byte) {
		t.commands.Button(c, line.CutRight(footerLine), id, ui.Button{Icon: icon, IconSize: 15})
	}
	line := r.CutTop(footerLine)
	if row.Apgcode == "" {
		c.Text(line, text.Capital(row.Class), ui.Small, c.Palette.Text, ui.Left)
	} else {
		button(&line, command.CopyApgcode, icons.ContentContentCopy)
		c.Text(line, row.Apgcode, ui.Small, c.Palette.Text, ui.Left)
	}
	line = r.CutTop(footerLine)
	button(&line, command.CopySeed, icons.ContentContentCopy)
	c.Text(line, t.seedOf(row), ui.Small, c.Palette.Text, ui.Left)
	if row.Apgcode == "" {
		return
	}
	if len(row.Samples) > 1 {
		button(&r, command.NextSample, icons.NavigationChevronRight)
		c.Text(r.CutRight(52), fmt.Sprintf("%d of %d", t.sample+1, len(row.Samples)), ui.Small, c.Palette.Muted, ui.Centre)
		button(&r, command.PreviousSample, icons.NavigationChevronLeft)
	}
	c.Text(r, frequency(row.Count, results.Count), ui.Small, c.Palette.Muted, ui.Left)
}

func frequency(count, soups int64) string {
	each := float64(count) / float64(max(soups, 1))
	if each > 0.1 {
		return fmt.Sprintf("%.2f a soup", each)
	}
	return "1 in " + text.Count(int64(math.Round(1/each)), "soup")
}

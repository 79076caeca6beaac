package inspector

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/ui"
)

// report is a finished inspection.
type report interface {
	// layout declares it; current says that the pattern has not been edited since.
	layout(c *ui.Context, area ui.Rect, host Host, current bool)
}

// verdict is the headline of a report and the sentence under it.
type verdict struct{ headline, detail string }

func (v verdict) height(c *ui.Context, width float32) float32 {
	height := c.ParagraphHeight(v.headline, ui.Strong, width)
	if v.detail != "" {
		height += 2 + c.ParagraphHeight(v.detail, ui.Small, width)
	}
	return height
}

func (v verdict) layout(c *ui.Context, area ui.Rect) {
	area.CutTop(c.Paragraph(area, v.headline, ui.Strong, c.Palette.Text) + 2)
	c.Paragraph(area, v.detail, ui.Small, c.Palette.Muted)
}

// copyButton takes its room from the right of a line. It asks for the text only when it is clicked.
func copyButton(c *ui.Context, host Host, line *ui.Rect, id ui.ID, what string, value func() string) {
	button := ui.Button{ID: id, Icon: icons.ContentContentCopy, IconSize: 15, Tip: "Copy " + what}
	if c.Button(line.CutRight(copyButtonWidth).Centred(24, 24), button) {
		c.Clipboard.Copy(value())
		host.Notify("Copied " + what + ".")
	}
}

const copyButtonWidth = 26

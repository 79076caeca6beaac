// Package skin gives the window the colours and the name that go with each of render's themes.
package skin

import (
	"image/color"
	"strings"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/render"
)

// Label returns a theme's name for a menu: "High contrast".
func Label(theme render.Theme) string {
	return text.Capital(strings.ReplaceAll(theme.Name, "-", " "))
}

// Palette returns the colours of the window around a plane in this theme.
func Palette(theme render.Theme) ui.Palette {
	p := panels(theme)
	p.Canvas, p.Accent, p.OnAccent = theme.Canvas, theme.Cell, theme.Canvas
	return p
}

func panels(theme render.Theme) ui.Palette {
	switch theme {
	case render.Light():
		return ui.Palette{
			Panel: rgb(0xf6f8fa), Raised: rgb(0xe9edf1), Line: rgb(0xd0d7de), Text: rgb(0x1f2328), Muted: rgb(0x59636e),
			Selection: rgb(0x0969da), Warning: rgb(0x8a5c00), Danger: rgb(0xc21f2b),
		}
	case render.HighContrast():
		return ui.Palette{
			Panel: rgb(0x000000), Raised: rgb(0x2b2b2b), Line: rgb(0xa6a6a6), Text: rgb(0xffffff), Muted: rgb(0xd4d4d4),
			Selection: rgb(0x4dc3ff), Warning: rgb(0xffb000), Danger: rgb(0xff9492),
		}
	}
	return ui.Palette{
		Panel: rgb(0x161b22), Raised: rgb(0x212730), Line: rgb(0x2a313c), Text: rgb(0xe6edf3), Muted: rgb(0x8b949e),
		Selection: rgb(0x58a6ff), Warning: rgb(0xe3b341), Danger: rgb(0xff7b72),
	}
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

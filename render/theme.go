package render

import (
	"fmt"
	"image/color"
	"strings"
)

// Theme holds the colours of the plane and of the window around it. In every
// theme, things that must be told apart differ in lightness as well as in hue.
type Theme struct {
	Name string

	Canvas    color.RGBA // dead cells
	Grid      color.RGBA
	GridMajor color.RGBA // every tenth line
	Outside   color.RGBA // where no cell can live
	Border    color.RGBA // of a bounded grid

	Cell    color.RGBA // a live cell, young or of unknown age
	Newborn color.RGBA
	Old     color.RGBA
	Trail   color.RGBA // a cell that has just died
	Ghost   color.RGBA // cells about to be placed
	Preview color.RGBA // what they would become

	Panel   color.RGBA
	Field   color.RGBA // the well behind a text field, graph or thumbnail
	Hover   color.RGBA
	Pressed color.RGBA
	Line    color.RGBA

	Text      color.RGBA
	Muted     color.RGBA // secondary text
	Accent    color.RGBA
	OnAccent  color.RGBA // text and icons on Accent
	Selection color.RGBA
	Warning   color.RGBA
	Danger    color.RGBA
}

// Dark returns the default theme.
func Dark() Theme {
	return Theme{
		Name:   "dark",
		Canvas: rgb(0x0d1117), Grid: rgb(0x161b23), GridMajor: rgb(0x222935), Outside: rgb(0x040609), Border: rgb(0x6e7b8f),
		Cell: rgb(0x3ddc97), Newborn: rgb(0xdcfff0), Old: rgb(0x1fa27c), Trail: rgb(0x1c4473), Ghost: rgb(0x58a6ff), Preview: rgb(0xf0883e),
		Panel: rgb(0x161b22), Field: rgb(0x0d1117), Hover: rgb(0x212730), Pressed: rgb(0x2c3440), Line: rgb(0x2a313c),
		Text: rgb(0xe6edf3), Muted: rgb(0x8b949e), Accent: rgb(0x3ddc97), OnAccent: rgb(0x0d1117),
		Selection: rgb(0x58a6ff), Warning: rgb(0xe3b341), Danger: rgb(0xff7b72),
	}
}

// Light returns the theme for bright rooms and for print.
func Light() Theme {
	return Theme{
		Name:   "light",
		Canvas: rgb(0xffffff), Grid: rgb(0xeef1f4), GridMajor: rgb(0xd8dee5), Outside: rgb(0xe4e8ed), Border: rgb(0x6e7781),
		Cell: rgb(0x087552), Newborn: rgb(0x06281f), Old: rgb(0x2f9f7d), Trail: rgb(0xb4d3f7), Ghost: rgb(0x2f7fea), Preview: rgb(0xc96708),
		Panel: rgb(0xf6f8fa), Field: rgb(0xffffff), Hover: rgb(0xe9edf1), Pressed: rgb(0xdae0e7), Line: rgb(0xd0d7de),
		Text: rgb(0x1f2328), Muted: rgb(0x59636e), Accent: rgb(0x087552), OnAccent: rgb(0xffffff),
		Selection: rgb(0x0969da), Warning: rgb(0x8a5c00), Danger: rgb(0xc21f2b),
	}
}

// HighContrast returns the theme for low vision.
func HighContrast() Theme {
	return Theme{
		Name:   "high-contrast",
		Canvas: rgb(0x000000), Grid: rgb(0x262626), GridMajor: rgb(0x4d4d4d), Outside: rgb(0x262626), Border: rgb(0xffffff),
		Cell: rgb(0xffd60a), Newborn: rgb(0xffffff), Old: rgb(0xe09000), Trail: rgb(0x1238b8), Ghost: rgb(0x4dc3ff), Preview: rgb(0xff5ca8),
		Panel: rgb(0x000000), Field: rgb(0x000000), Hover: rgb(0x2b2b2b), Pressed: rgb(0x444444), Line: rgb(0xa6a6a6),
		Text: rgb(0xffffff), Muted: rgb(0xd4d4d4), Accent: rgb(0xffd60a), OnAccent: rgb(0x000000),
		Selection: rgb(0x4dc3ff), Warning: rgb(0xffb000), Danger: rgb(0xff9492),
	}
}

// Themes returns every theme, the default first.
func Themes() []Theme { return []Theme{Dark(), Light(), HighContrast()} }

// ThemeNamed returns the theme with the given Name, in any letter case.
func ThemeNamed(name string) (Theme, error) {
	var names []string
	for _, theme := range Themes() {
		if strings.EqualFold(strings.ReplaceAll(name, " ", "-"), theme.Name) {
			return theme, nil
		}
		names = append(names, theme.Name)
	}
	return Theme{}, fmt.Errorf("there is no theme %q; the themes are %s", name, strings.Join(names, ", "))
}

// Mix returns the colour that lies a share of the way, from 0 to 1, from a to b.
func Mix(a, b color.RGBA, share float64) color.RGBA {
	share = clamp(share, 0, 1)
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

package render

import (
	"fmt"
	"image/color"
	"strings"
)

// Theme holds the colours of the plane. In every theme,
// things that must be told apart differ in lightness as well as in hue.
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

	// Flat draws cells as plain squares that keep their colour, and the grid at full strength, as in print.
	Flat bool
}

// Dark returns the default theme.
func Dark() Theme {
	return Theme{
		Name:   "dark",
		Canvas: rgb(0x0d1117), Grid: rgb(0x161b23), GridMajor: rgb(0x222935), Outside: rgb(0x040609), Border: rgb(0x6e7b8f),
		Cell: rgb(0x3ddc97), Newborn: rgb(0xdcfff0), Old: rgb(0x1fa27c), Trail: rgb(0x1c4473), Ghost: rgb(0x58a6ff), Preview: rgb(0xf0883e),
	}
}

// Light returns the theme for bright rooms and for print.
func Light() Theme {
	return Theme{
		Name:   "light",
		Canvas: rgb(0xffffff), Grid: rgb(0xeef1f4), GridMajor: rgb(0xd8dee5), Outside: rgb(0xe4e8ed), Border: rgb(0x6e7781),
		Cell: rgb(0x087552), Newborn: rgb(0x06281f), Old: rgb(0x2f9f7d), Trail: rgb(0xb4d3f7), Ghost: rgb(0x2f7fea), Preview: rgb(0xc96708),
	}
}

// HighContrast returns the theme for low vision.
func HighContrast() Theme {
	return Theme{
		Name:   "high-contrast",
		Canvas: rgb(0x000000), Grid: rgb(0x262626), GridMajor: rgb(0x4d4d4d), Outside: rgb(0x262626), Border: rgb(0xffffff),
		Cell: rgb(0xffd60a), Newborn: rgb(0xffffff), Old: rgb(0xe09000), Trail: rgb(0x1238b8), Ghost: rgb(0x4dc3ff), Preview: rgb(0xff5ca8),
	}
}

// Plain returns black on white, for pictures. It is not one of the window's Themes.
func Plain() Theme {
	t := Light()
	t.Name, t.Flat = "plain", true
	t.Grid, t.GridMajor, t.Outside, t.Border = rgb(0xc8c8c8), rgb(0xc8c8c8), t.Canvas, rgb(0x000000)
	t.Cell, t.Newborn, t.Old, t.Trail = t.Border, t.Border, t.Border, t.Canvas
	return t
}

// PictureThemes returns Themes and then Plain.
func PictureThemes() []Theme { return append(Themes(), Plain()) }

// Themes returns every theme of the window, the default first.
func Themes() []Theme { return []Theme{Dark(), Light(), HighContrast()} }

// ThemeNamed returns the one of Themes with the given Name, in any letter case.
func ThemeNamed(name string) (Theme, error) { return themeAmong(Themes(), name) }

// PictureThemeNamed is ThemeNamed for PictureThemes.
func PictureThemeNamed(name string) (Theme, error) { return themeAmong(PictureThemes(), name) }

func themeAmong(themes []Theme, name string) (Theme, error) {
	var names []string
	for _, theme := range themes {
		if strings.EqualFold(strings.ReplaceAll(name, " ", "-"), theme.Name) {
			return theme, nil
		}
		names = append(names, theme.Name)
	}
	return Theme{}, fmt.Errorf("there is no theme %q; the themes are %s", name, strings.Join(names, ", "))
}

// ink returns the colour of text on the canvas.
func (t Theme) ink() color.RGBA {
	switch {
	case t.Flat:
		return t.Cell
	case t.isDark():
		return rgb(0xe6edf3)
	}
	return rgb(0x1f2328)
}

// mix returns the colour that lies a share of the way, from 0 to 1, from a to b.
func mix(a, b color.RGBA, share float64) color.RGBA {
	share = clamp(share, 0, 1)
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), channel(a.A, b.A)}
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

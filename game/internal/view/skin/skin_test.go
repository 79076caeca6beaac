package skin

import (
	"image/color"
	"math"
	"testing"

	"lifescope/game/internal/ui"
	"lifescope/render"
)

// linear returns how much red, green and blue light a colour gives.
func linear(c color.RGBA) (light [3]float64) {
	for i, channel := range []uint8{c.R, c.G, c.B} {
		light[i] = math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
		if channel <= 10 {
			light[i] = float64(channel) / 255 / 12.92
		}
	}
	return light
}

// contrast returns the ratio of two colours' luminances, to an eye that weighs red, green and blue so.
func contrast(a, b color.RGBA, eye [3]float64) float64 {
	luminance := func(c color.RGBA) float64 {
		light := linear(c)
		return light[0]*eye[0] + light[1]*eye[1] + light[2]*eye[2] + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

// Lightness alone must tell things apart, also for an eye that makes much less or more of red or blue.
func TestThemesAreLegibleWithoutHue(t *testing.T) {
	eyes := map[string][3]float64{
		"usual": {0.2126, 0.7152, 0.0722}, "weak in red": {0.11, 0.79, 0.10},
		"weak in green": {0.28, 0.66, 0.06}, "weak in blue": {0.22, 0.75, 0.03},
	}
	for _, theme := range render.Themes() {
		window := Palette(theme)
		for _, pair := range []struct {
			name  string
			a, b  color.RGBA
			least float64
		}{
			{"cell on canvas", theme.Cell, theme.Canvas, 4.5},
			{"old cell on canvas", theme.Old, theme.Canvas, 3},
			{"old cell beside trail", theme.Old, theme.Trail, 1.9},
			{"newborn beside young", theme.Newborn, theme.Cell, 1.3},
			{"young beside old", theme.Cell, theme.Old, 1.4},
			{"ghost on canvas", theme.Ghost, theme.Canvas, 3},
			{"preview on canvas", theme.Preview, theme.Canvas, 3},
			{"border on canvas", theme.Border, theme.Canvas, 3},
			{"selection on canvas", window.Selection, theme.Canvas, 4.5},
			{"text when pressed", window.Text, ui.Mix(window.Panel, window.Text, 0.2), 7},
			{"muted text when hovered", window.Muted, window.Raised, 4.5},
			{"text on accent", window.OnAccent, window.Accent, 4.5},
			{"warning on panel", window.Warning, window.Panel, 4.5},
			{"danger on panel", window.Danger, window.Panel, 4.5},
		} {
			for name, eye := range eyes {
				if got := contrast(pair.a, pair.b, eye); got < pair.least {
					t.Errorf("%s theme, %s, %s eye: contrast %.2f, want %v", theme.Name, pair.name, name, got, pair.least)
				}
			}
		}
	}
}

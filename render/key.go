package render

import (
	"image"
	"image/color"
	"math"

	"lifescope/life"
	"lifescope/life/rule"
)

// Key says how the states of one rule look in one theme. It belongs to one goroutine.
//
// A rule file's colours were chosen for a background of its own, and here stand on the theme's. If one
// of the two is light and the other dark, light and dark change places in every colour, which keeps its hue.
type Key struct {
	theme   Theme
	rule    rule.Rule
	colours [256]color.RGBA

	own        bool       // the rule's file has colours
	background color.RGBA // for which they were chosen
	icons      icons
}

// Key returns the looks of a rule's states.
func (t Theme) Key(r rule.Rule) *Key {
	const gollysBackground = 0x303030
	k := &Key{theme: t, rule: r, background: rgb(gollysBackground)}
	var given map[rule.State]color.RGBA
	if r.Family() == rule.Tabled {
		given = r.Looks().Colours()
	}
	if background, ok := given[0]; ok {
		k.background = background
	}
	for state := range k.colours {
		k.colours[state] = t.usualColour(r, life.State(state))
	}
	for state, colour := range given {
		if state != 0 {
			k.own, k.colours[state] = true, k.legible(colour)
		}
	}
	return k
}

// Colour returns the colour of a state.
func (k *Key) Colour(s life.State) color.RGBA { return k.colours[s] }

// legible moves a file's colour to the theme's canvas. It stands out at least as it did, up to a level that is enough.
func (k *Key) legible(c color.RGBA) color.RGBA {
	const faintest, enough, forLowVision = 1.3, 2.0, 3.0
	least := clamp(contrast(c, k.background), faintest, enough)
	if k.theme.isHighContrast() {
		least = forLowVision
	}
	if (luminance(k.background) < 0.2) != k.theme.isDark() {
		shift := 255 - max(c.R, c.G, c.B) - min(c.R, c.G, c.B) // The bytes wrap, and wrap back.
		c = color.RGBA{c.R + shift, c.G + shift, c.B + shift, c.A}
	}
	far := rgb(0x000000)
	if k.theme.isDark() {
		far = rgb(0xffffff)
	}
	moved := c
	for share := 0.0; contrast(moved, k.theme.Canvas) < least && share < 1; {
		share += 0.02
		moved = mix(c, far, share)
	}
	return moved
}

// luminance and contrast are those of the Web Content Accessibility Guidelines.
func luminance(c color.RGBA) float64 {
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func contrast(a, b color.RGBA) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x/y, y/x)
}

// linear returns how much light a channel gives, from 0 to 1.
func linear(channel uint8) float64 {
	if channel <= 10 {
		return float64(channel) / 255 / 12.92
	}
	return math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
}

// Icon returns an opaque picture of a state, side pixels wide, or nil if it has no icon. It must not be changed.
func (k *Key) Icon(s life.State, side int) *image.RGBA {
	if !k.hasIcons() || s == 0 || int(s) >= k.rule.States() || side < 1 {
		return nil
	}
	return k.icon(s, side)
}

// decorated reports whether a file says how the states look, so that two of them are not drawn as Life's are.
func (k *Key) decorated() bool { return k.own || k.hasIcons() }

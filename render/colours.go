package render

import (
	"image/color"
	"math"

	"lifescope/life"
	"lifescope/life/rule"
)

// usualColour is for a state that no file gives one. The hues are near those that builders know from
// Golly. Live states stand out from the canvas, and trails and dying cells stay behind them.
func (t Theme) usualColour(r rule.Rule, s life.State) color.RGBA {
	switch {
	case s == 0:
		return t.Canvas
	case s == rule.Alive || int(s) >= r.States():
		return t.Cell
	case r.HasMarks():
		return t.markColour(s)
	case r.Family() == rule.Tabled:
		return t.distinctColour(s)
	case r.Family() == rule.Investigator:
		return t.forCanvas(investigatorColours()[s])
	}
	return t.dyingColour(progress(float64(s), 2, float64(max(r.States()-1, 3))))
}

// colourPair is a colour for a dark canvas, and its counterpart for a light one.
type colourPair struct{ dark, light uint32 }

func (t Theme) forCanvas(p colourPair) color.RGBA {
	if t.isDark() {
		return rgb(p.dark)
	}
	return rgb(p.light)
}

func (t Theme) isDark() bool { return t.Canvas.G < 0x80 }

// isHighContrast reports that the theme is for low vision, where nothing may be faint.
func (t Theme) isHighContrast() bool { return t.Canvas == rgb(0x000000) }

func (t Theme) markColour(s life.State) color.RGBA {
	switch {
	case s == rule.Trail && t.Flat:
		return rgb(0xdcdcdc)
	case s == rule.Trail && t.isHighContrast():
		return t.Trail
	case s == rule.Trail:
		return mix(t.Canvas, t.Trail, 0.66)
	case s == rule.StartAlive && t.isHighContrast():
		return rgb(0x3ddc97) // here yellow is taken
	}
	return t.forCanvas([...]colourPair{
		rule.MarkedAlive: {0xf0fff7, 0x5a2ca0}, rule.MarkedDead: {0xc8504a, 0xf2877e},
		rule.StartAlive: {0xf2d74e, 0xa87400}, rule.Wall: {0x6e7681, 0x7d858f},
		7: {0xff8cc6, 0xc2257c}, 8: {0x7d2f7d, 0xe6b0e6}, 9: {0x38c4ff, 0x0a62c9}, 10: {0x12486b, 0xa9dff5},
		11: {0x8ff5ec, 0x00808f}, 12: {0x14502f, 0xb9e8c4}, 13: {0xd0d7e6, 0x39424e}, 14: {0xa8492a, 0xffb48f},
		15: {0xfa8f80, 0xc9372c}, 16: {0x8f4460, 0xf5b5cc}, 17: {0xffa62b, 0xc25700}, 18: {0x7d6d4a, 0xe3cf9f},
		19: {0x00f0ff, 0x1f3fa8}, 20: {0x4d525c, 0xc4c8ce}, 21: {0xc0ff80, 0x588500}, 22: {0x6b5796, 0xcdbdf2},
		23: {0x00f55a, 0x009127}, 24: {0x242a33, 0xe9ebee}, 25: {0xff4da0, 0x8f0f45},
	}[s])
}

// investigatorColours returns those of the states from 2.
func investigatorColours() [21]colourPair {
	return [...]colourPair{
		2: {0x2bbdf5, 0x0a7fc2}, 3: {0xf0443c, 0xd92b21}, 4: {0xf5f7fa, 0x1f2328}, 5: {0x4f555e, 0xbfc4cb},
		6: {0xe455f5, 0xb01fc2}, 7: {0x5f2fa8, 0xc9aef5}, 8: {0xf7ef8a, 0xb39500}, 9: {0x96821f, 0xe0d07a},
		10: {0x8fcc1f, 0x5c9400}, 11: {0x1a7035, 0xa6dbb0}, 12: {0xfa8c1f, 0xd96a00}, 13: {0x8c4f1a, 0xf0be8f},
		14: {0x4a5cff, 0x2430d6}, 15: {0xb8bdc4, 0x565d66}, 16: {0x80868f, 0x8f959e}, 17: {0xff8099, 0xe04a70},
		18: {0xb01fa8, 0x7d0f78}, 19: {0x14a38a, 0x1fb3a0}, 20: {0x0f574a, 0x9fe0d9},
	}
}

// distinctColour is for a table's states, which have no order. Each is a golden angle round the
// colour wheel from the one before, starting from a live cell's, at one of three levels of lightness.
func (t Theme) distinctColour(s life.State) color.RGBA {
	const goldenTurn, green, yellow = 0.381966, 0.43, 0.14
	hue := green + goldenTurn*float64(s-1)
	if t.isHighContrast() {
		hue += yellow - green
	}
	light, chroma := [...]float64{0.76, 0.66, 0.56}[s%3], 0.3
	if !t.isDark() {
		light -= 0.22
	}
	channel := func(offset float64) uint8 {
		return uint8(255 * clamp(light+chroma*math.Cos(2*math.Pi*(hue-offset)), 0, 1))
	}
	return color.RGBA{channel(0), channel(1.0 / 3), channel(2.0 / 3), 0xff}
}

// dyingColour runs from blue through violet towards the canvas, as faded goes from 0 to 1.
func (t Theme) dyingColour(faded float64) color.RGBA {
	stops := [3]color.RGBA{t.forCanvas(colourPair{0x2f74c9, 0x5b9cf0}), t.forCanvas(colourPair{0x6a3fa6, 0xb79cf0}), t.forCanvas(colourPair{0x45214d, 0xf2cde6})}
	switch {
	case t.Flat:
		stops = [3]color.RGBA{rgb(0x8c8c8c), rgb(0xb4b4b4), rgb(0xdcdcdc)}
	case t.isHighContrast():
		stops = [3]color.RGBA{rgb(0x2f81f7), rgb(0x9440d6), rgb(0x8c1446)}
	}
	if faded < 0.5 {
		return mix(stops[0], stops[1], 2*faded)
	}
	return mix(stops[1], stops[2], 2*faded-1)
}

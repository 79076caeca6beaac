package assets

import (
	"image"
	"image/color"
	"math"
)

// Icon draws the program's icon, a glider and its trail on a dark tile, at any size.
func Icon(size int) image.Image {
	var (
		tile    = color.NRGBA{0x0d, 0x11, 0x17, 0xff}
		rim     = color.NRGBA{0x39, 0x43, 0x52, 0xff}
		newborn = color.NRGBA{0xdc, 0xff, 0xf0, 0xff}
		alive   = color.NRGBA{0x3d, 0xdc, 0x97, 0xff}
		trail   = color.NRGBA{0x1c, 0x44, 0x73, 0xff}
		haze    = color.NRGBA{0x13, 0x24, 0x39, 0xff}
	)
	icon := image.NewNRGBA(image.Rect(0, 0, size, size))
	side := float64(size)
	edge := math.Max(1, side/64)
	fillRounded(icon, 0, 0, side, side*0.22, rim)
	fillRounded(icon, edge, edge, side-2*edge, side*0.22-edge, tile)

	// Cells lie on whole pixels, which keeps the small sizes sharp.
	pitch := math.Round(side * 0.245)
	gap := math.Max(1, math.Round(side/32))
	start := math.Ceil((side - 3*pitch + gap) / 2)
	for y, row := range [3][3]color.NRGBA{
		{trail, newborn, tile},
		{haze, trail, alive},
		{newborn, alive, alive},
	} {
		for x, colour := range row {
			fillRounded(icon, start+float64(x)*pitch, start+float64(y)*pitch, pitch-gap, (pitch-gap)*0.22, colour)
		}
	}
	return icon
}

// fillRounded paints a square with smooth round corners.
func fillRounded(img *image.NRGBA, left, top, side, radius float64, colour color.NRGBA) {
	beyond := func(pixel int, start float64) float64 {
		return math.Max(0, math.Abs(float64(pixel)+0.5-start-side/2)-(side/2-radius))
	}
	for y := int(top); float64(y) < top+side; y++ {
		for x := int(left); float64(x) < left+side; x++ {
			cover := min(max(radius+0.5-math.Hypot(beyond(x, left), beyond(y, top)), 0), 1)
			mix := func(under, over uint8) uint8 { return uint8(float64(under)*(1-cover) + float64(over)*cover + 0.5) }
			under := img.NRGBAAt(x, y)
			if under.A == 0 {
				under = color.NRGBA{colour.R, colour.G, colour.B, 0}
			}
			img.SetNRGBA(x, y, color.NRGBA{mix(under.R, colour.R), mix(under.G, colour.G), mix(under.B, colour.B), mix(under.A, colour.A)})
		}
	}
}

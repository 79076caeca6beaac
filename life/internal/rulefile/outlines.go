package rulefile

import (
	"image"
	"image/color"
	"math"
)

// Beside Golly's four words for icons, these stand for those of the built-in rules.
const (
	Ants   = "lifescope-ants"
	Arrows = "lifescope-arrows"
)

// outline reports whether a point is part of a picture. Both x and y run from -1 to 1, and y runs down.
type outline func(x, y float64) bool

// outlinesNamed returns the icons that a word stands for, from state 1 on, or nil.
func outlinesNamed(word string) []outline {
	switch word {
	case "circles":
		return []outline{disc(0.92)}
	case "diamonds":
		return []outline{diamond(1)}
	case "hexagons":
		// They are sheared, as the grid is.
		return []outline{func(x, y float64) bool { return max(math.Abs(2*x-y), math.Abs(2*y-x), math.Abs(x+y)) < 1.4 }}
	case "triangles":
		return []outline{func(x, y float64) bool { return x < y }}
	case Ants:
		return ants()
	case Arrows:
		return arrows()
	}
	return nil
}

func disc(radius float64) outline {
	return func(x, y float64) bool { return x*x+y*y < radius*radius }
}

func diamond(radius float64) outline {
	return func(x, y float64) bool { return math.Abs(x)+math.Abs(y) < radius }
}

func square(float64, float64) bool { return true }

func (o outline) without(hole outline) outline {
	return func(x, y float64) bool { return o(x, y) && !hole(x, y) }
}

func (o outline) turned(lefts int) outline {
	return func(x, y float64) bool {
		for range lefts {
			x, y = -y, x
		}
		return o(x, y)
	}
}

// ant faces east.
func ant(x, y float64) bool {
	y = math.Abs(y)
	near := func(a, b float64) bool { return math.Abs(a-b) < 0.07 }
	body := disc(0.3)(0.8*(x+0.53), y) || disc(0.17)(0.7*(x-0.05), y) || disc(0.22)(x-0.48, y)
	legs := y < 0.66 && (near(x, 0.05) || near(x, 0.05-0.65*y) || near(x, 0.05+0.5*y))
	return body || legs || x > 0.5 && x < 0.92 && near(y, x-0.55)
}

func ants() []outline {
	all := []outline{square}
	for i := range 8 {
		icon := outline(ant).turned((9 - i) % 4) // north, then clockwise
		if i >= 4 {
			icon = outline(square).without(icon)
		}
		all = append(all, icon)
	}
	return all
}

// arrows are for von Neumann's rules. An excited arrow is bold, and a special one has two heads.
func arrows() (all []outline) {
	for stage := range 8 {
		all = append(all, disc(0.8).without(disc(0.62-0.08*float64(stage))))
	}
	for i := range 16 {
		shaft, twice := 0.12+0.15*float64(i/4%2), i >= 8
		all = append(all, outline(func(x, y float64) bool {
			head := func(tip float64) bool { return x > tip-0.8 && math.Abs(y) < (tip-x)*(0.55+1.6*shaft) }
			return head(0.95) || twice && head(0.2) || x > -0.95 && x < 0.3 && math.Abs(y) < shaft
		}).turned(i%4))
	}
	across := outline(func(_, y float64) bool { return math.Abs(y) < 0.16 })
	solid := diamond(1)
	return append(all, solid.without(diamond(0.65)), solid.without(diamond(0.4)), solid.without(disc(0.16)), solid,
		solid.without(across), solid.without(across.turned(1)), solid.without(across).without(across.turned(1)))
}

// drawn returns a tinted set with an icon for each outline.
func drawn(size int, outlines []outline) IconSet {
	const samples = 3 // each way in a pixel
	set := IconSet{Size: size, Tinted: true}
	place := func(pixel, sample int) float64 { return float64(2*(pixel*samples+sample)+1)/float64(size*samples) - 1 }
	for _, inside := range outlines {
		icon := image.NewNRGBA(image.Rect(0, 0, size, size))
		for pixel := range size * size {
			x, y, hits := pixel%size, pixel/size, 0
			for sample := range samples * samples {
				if inside(place(x, sample%samples), place(y, sample/samples)) {
					hits++
				}
			}
			if grey := uint8(255 * hits / (samples * samples)); grey > 0 {
				icon.SetNRGBA(x, y, color.NRGBA{grey, grey, grey, 255})
			}
		}
		set.Icons = append(set.Icons, icon)
	}
	return set
}

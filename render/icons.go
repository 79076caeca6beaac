package render

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"lifescope/life"
	"lifescope/life/rule"
)

// iconZoom is the fewest pixels a cell at which icons show: the smallest are 7 wide, beside a grid line.
const iconZoom = 8

// icons holds a rule file's, each painted when it is first needed.
type icons struct {
	read   bool
	sets   []iconSet // the smallest first
	side   int
	scaled [256]*image.RGBA
}

type iconSet struct {
	size    int
	masks   []*image.NRGBA // by state
	tinted  bool
	painted [256]*image.RGBA
}

func (k *Key) hasIcons() bool {
	if k.rule.Family() != rule.Tabled {
		return false
	}
	if !k.icons.read {
		k.icons.read, k.icons.sets = true, iconSetsOf(k.rule)
	}
	return k.icons.sets != nil
}

// iconSetsOf asks for ever larger icons, until the rule has none.
func iconSetsOf(r rule.Rule) (sets []iconSet) {
	size := 0
	for {
		masks, tinted := r.Looks().Icons(size + 1)
		if masks == nil || masks[1].Rect.Dx() <= size {
			return sets
		}
		size = masks[1].Rect.Dx()
		sets = append(sets, iconSet{size: size, masks: masks, tinted: tinted})
	}
}

// setFor returns the smallest set that need not be enlarged, or else the largest.
func (k *Key) setFor(side int) *iconSet {
	sets := k.icons.sets
	for len(sets) > 1 && sets[0].size < side {
		sets = sets[1:]
	}
	return &sets[0]
}

func (k *Key) icon(s life.State, side int) *image.RGBA {
	if side != k.icons.side {
		k.icons.side, k.icons.scaled = side, [256]*image.RGBA{}
	}
	if k.icons.scaled[s] == nil {
		painted, scaled := k.painted(k.setFor(side), s), image.NewRGBA(image.Rect(0, 0, side, side))
		var scaler draw.Scaler = draw.BiLinear
		if side%painted.Rect.Dx() == 0 {
			scaler = draw.NearestNeighbor
		} else if side > painted.Rect.Dx() {
			scaler = draw.ApproxBiLinear // as good for enlarging, and quicker
		}
		scaler.Scale(scaled, scaled.Rect, painted, painted.Rect, draw.Src, nil)
		k.icons.scaled[s] = scaled
	}
	return k.icons.scaled[s]
}

// painted returns an icon at its own size, in the theme's colours and on its canvas.
func (k *Key) painted(set *iconSet, s life.State) *image.RGBA {
	if set.painted[s] != nil {
		return set.painted[s]
	}
	mask := set.masks[s]
	icon, colours := image.NewRGBA(mask.Rect), map[color.NRGBA]color.RGBA{{}: k.theme.Canvas}
	for i := range set.size * set.size {
		x, y := i%set.size, i/set.size
		given := mask.NRGBAAt(x, y)
		colour, known := colours[given]
		switch {
		case known:
		case set.tinted:
			colour = mix(k.theme.Canvas, k.colours[s], float64(given.R)/255)
		default:
			colour = k.legible(color.RGBA(given))
		}
		colours[given] = colour
		icon.SetRGBA(x, y, colour)
	}
	set.painted[s] = icon
	return icon
}

// showsIcons reports whether cells of this size are drawn as icons.
func (k *Key) showsIcons(zoom float64) bool { return zoom >= iconZoom && k.hasIcons() }

// iconPlace returns where in a cell's square its icon starts, and its side. It has no padding, as icons often join up.
func iconPlace(zoom float64, style Style) (before, side int) {
	before = min(style.tileAt(zoom).before, 1)
	return before, int(zoom) - before
}

// drawIcons lays the cells' icons on the empty grid that the tiler has just drawn.
func (t *tiler) drawIcons(s *surface, v view, states []life.State, k *Key, style Style) {
	before, side := iconPlace(v.x.zoom, style)
	picture := s.image()
	for column, row := range occupied(states, v.columns) {
		if icon := k.Icon(states[row*v.columns+column], side); icon != nil {
			corner := image.Pt(t.xs[column]+before, t.ys[row]+before)
			box := icon.Rect.Add(corner).Intersect(picture.Rect)
			for y := box.Min.Y; y < box.Max.Y; y++ {
				copy(picture.Pix[picture.PixOffset(box.Min.X, y):][:4*box.Dx()], icon.Pix[icon.PixOffset(box.Min.X-corner.X, y-corner.Y):])
			}
		}
	}
}

// iconColours returns, for a GIF's palette, those of icons that are not shades of their state's.
func (k *Key) iconColours(zoom float64, style Style) (colours []color.RGBA) {
	if !k.showsIcons(zoom) {
		return nil
	}
	_, side := iconPlace(zoom, style)
	set := k.setFor(side)
	if set.tinted {
		return nil
	}
	for state := 1; state < k.rule.States(); state++ {
		icon := k.painted(set, life.State(state))
		for i := range set.size * set.size {
			colours = append(colours, icon.RGBAAt(i%set.size, i/set.size))
		}
		colours = distinct(colours)
	}
	return colours
}

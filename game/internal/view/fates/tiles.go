package fates

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"lifescope/game/internal/laws"
	"lifescope/game/internal/ui"
)

// stroke is a line of a sign, within a square from -1 to 1.
type stroke struct{ x0, y0, x1, y1 float64 }

// look is how a fate is told from the others: by colour, and for those who see none by a sign.
type look struct {
	fill, rim, ink color.RGBA
	speck          color.RGBA // of a cell too small for a rim
	sign           []stroke
}

func lookOf(fate laws.Fate, p ui.Palette) look {
	solid := func(col color.RGBA, sign ...stroke) look { return look{col, col, p.Canvas, col, sign} }
	across, down := stroke{-1, 0, 1, 0}, stroke{0, -1, 0, 1}
	rising, falling := stroke{-0.8, 0.8, 0.8, -0.8}, stroke{-0.8, -0.8, 0.8, 0.8}
	switch fate {
	case laws.UnderPopulation:
		return solid(p.Selection, across)
	case laws.Survival, laws.Stays:
		return solid(p.Accent)
	case laws.Overcrowding, laws.Vanishes:
		return solid(p.Danger, rising, falling)
	case laws.Changes:
		return solid(p.Selection, rising)
	case laws.Mismatch:
		return solid(ui.Mix(p.Selection, p.Danger, 0.5), rising)
	case laws.Reproduction, laws.Appears:
		return look{ui.Mix(p.Canvas, p.Accent, 0.13), p.Accent, p.Accent, ui.Mix(p.Canvas, p.Accent, 0.38), []stroke{across, down}}
	case laws.Dying:
		faded := ui.Mix(p.Canvas, p.Muted, 0.3)
		return look{faded, faded, p.Muted, faded, []stroke{down}}
	case laws.Killed:
		return solid(p.Warning, falling)
	case laws.Spawned:
		return look{ui.Mix(p.Canvas, p.Warning, 0.13), p.Warning, p.Warning, ui.Mix(p.Canvas, p.Warning, 0.38), []stroke{rising, falling}}
	case laws.HeldBack:
		return look{p.Canvas, p.Muted, p.Muted, ui.Mix(p.Canvas, p.Muted, 0.2), []stroke{across}}
	case laws.Fixture:
		return solid(p.Muted, stroke{-1, -0.7, 1, -0.7}, stroke{-1, 0.7, 1, 0.7})
	}
	return look{fill: p.Canvas, rim: p.Canvas, ink: ui.Mix(p.Canvas, p.Muted, 0.8), speck: p.Canvas}
}

// tileStyle is all that a tile's picture depends on, besides its verdict.
type tileStyle struct {
	side         int
	sign, number bool
	palette      ui.Palette
}

// tiles keeps the pictures of cells in one style.
type tiles struct {
	style  tileStyle
	blanks [laws.FateCount]*image.RGBA    // with no number
	few    [laws.FateCount][9]*image.RGBA // by number, for most rules
	many   map[laws.Verdict]*image.RGBA
}

func (t *tiles) use(style tileStyle) {
	if style != t.style {
		*t = tiles{style: style}
	}
}

func (t *tiles) of(v laws.Verdict) *image.RGBA {
	const mostKept = 4096
	if few := &t.few[v.Fate]; uint32(v.Number) < uint32(len(few)) {
		if few[v.Number] == nil {
			few[v.Number] = t.numbered(v)
		}
		return few[v.Number]
	}
	if t.many == nil || len(t.many) > mostKept {
		t.many = map[laws.Verdict]*image.RGBA{}
	}
	if t.many[v] == nil {
		t.many[v] = t.numbered(v)
	}
	return t.many[v]
}

func (t *tiles) numbered(v laws.Verdict) *image.RGBA {
	s := t.style
	if t.blanks[v.Fate] == nil {
		t.blanks[v.Fate] = s.draw(v.Fate, s.palette.Canvas)
	}
	tile := *t.blanks[v.Fate]
	if !s.number {
		return &tile
	}
	tile.Pix = slices.Clone(tile.Pix)
	l, side, digits := lookOf(v.Fate, s.palette), float64(s.side), strconv.Itoa(int(v.Number))
	style, size := ui.Strong, max(0.4*side, min(0.68*side, 13))
	if v.Fate == laws.Empty {
		style, size = ui.Body, max(0.3*side, min(0.62*side, 12))
	}
	size = min(size, 1.3*side/float64(len(digits)))
	shift := 0.0 // away from the sign
	if l.sign != nil {
		shift = max(0, (30-side)/8)
	}
	middle := ui.Point{X: float32(side/2 - shift/float64(len(digits))), Y: float32(side/2 + shift/2)}
	ui.Inscribe(&tile, middle, digits, style, float32(size), l.ink)
	return &tile
}

// draw returns a tile with no number.
func (s tileStyle) draw(fate laws.Fate, background color.RGBA) *image.RGBA {
	l, side := lookOf(fate, s.palette), float64(s.side)
	if !s.sign {
		l.fill, l.rim, l.sign = l.speck, l.speck, nil
	}
	radius, rim := 0.22*side, max(1, math.Round(side/26))
	weight := max(1, math.Round(side/9))
	middle, reach := image.Pt(s.side, s.side).Div(2), 0.24*side
	if s.number {
		weight, reach = max(1, math.Round(side/32)), max(min(0.12*side, 2.4), 0.075*side)
		inset := int(math.Round(max(2.6, 0.19*side)))
		middle = image.Pt(s.side-1-inset, inset)
	} else if s.side >= 12 && s.side%2 != int(weight)%2 {
		weight++ // Or it could not be both sharp and centred. On a small tile it would hide the colour.
	}
	// A line of odd weight is sharp along the middle of a pixel, and one of even weight along its edge.
	signX, signY := float64(middle.X)+math.Mod(weight, 2)/2, float64(middle.Y)+math.Mod(weight, 2)/2

	tile := image.NewRGBA(image.Rect(0, 0, s.side, s.side))
	cover := func(depth float64) float32 { return float32(min(max(depth+0.5, 0), 1)) }
	for i := range s.side * s.side {
		x, y := float64(i%s.side)+0.5, float64(i/s.side)+0.5
		dx, dy := max(math.Abs(x-side/2)-(side/2-radius), 0), max(math.Abs(y-side/2)-(side/2-radius), 0)
		depth := radius - math.Sqrt(dx*dx+dy*dy)
		col := ui.Mix(background, ui.Mix(l.rim, l.fill, cover(depth-rim)), cover(depth))
		for _, line := range l.sign {
			if share := cover(weight/2 - reach*line.distance((x-signX)/reach, (y-signY)/reach)); share > 0 {
				col = ui.Mix(col, l.ink, share)
			}
		}
		tile.SetRGBA(i%s.side, i/s.side, col)
	}
	return tile
}

func (s stroke) distance(x, y float64) float64 {
	dx, dy := s.x1-s.x0, s.y1-s.y0
	along := min(max(((x-s.x0)*dx+(y-s.y0)*dy)/(dx*dx+dy*dy), 0), 1)
	x, y = x-s.x0-along*dx, y-s.y0-along*dy
	return math.Sqrt(x*x + y*y)
}

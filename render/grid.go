package render

// majorEvery is the number of cells between the stronger grid lines.
const majorEvery = 10

// flatGridZoom is the fewest pixels a cell that leave room for a flat theme's grid.
const flatGridZoom = 3

// grid holds the colours of the lines at one zoom. A line that has faded away has the canvas's colour.
type grid struct{ canvas, minor, major pixel }

func gridAt(zoom float64, style Style) grid {
	theme := style.Theme
	switch {
	case !style.Grid, theme.Flat && zoom < flatGridZoom:
		zoom = 0
	case theme.Flat:
		zoom = MaxZoom
	}
	return grid{
		canvas: pack(theme.Canvas),
		minor:  pack(mix(theme.Canvas, theme.Grid, progress(zoom, tileZoom-1, 10))),
		major:  pack(mix(theme.Canvas, theme.GridMajor, progress(zoom, blendZoom, 8))),
	}
}

// before returns the colour of the line at the start of a row or column of cells.
func (g grid) before(cell int64) pixel {
	if cell%majorEvery == 0 {
		return g.major
	}
	return g.minor
}

// progress returns how far v has come from start to end, from 0 to 1.
func progress(v, start, end float64) float64 { return clamp((v-start)/(end-start), 0, 1) }

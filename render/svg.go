package render

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"strconv"

	"lifescope/life"
	"lifescope/life/rule"
)

// WriteSVG writes the Picture as a drawing, whose labels are text. Where
// several cells share a pixel, it fills each pixel that holds any.
func (e Export) WriteSVG(ctx context.Context, w io.Writer) error {
	l, err := e.layOutStill(ctx)
	if err != nil {
		return err
	}
	d := drawing{bufio.NewWriter(cancellable{ctx, w}), l, viewOf(l.camera)}
	theme, whole := l.style.Theme, image.Rectangle{Max: l.camera.Size}
	fmt.Fprintf(d, `%s<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[2]d %[3]d">`+"\n", xml.Header, whole.Dx(), whole.Dy())
	fmt.Fprintf(d, `<path fill="%s" d="%s"/>`+"\n", hex(theme.Canvas), outlineOf(whole))
	d.grid()
	d.cells(ctx, e.Snapshot)
	if inside, outline := borderOf(l.camera, e.Snapshot.Rule.Area(), l.style); !whole.In(inside) {
		const ring = `<path fill="%s" fill-rule="evenodd" d="%s%s"/>` + "\n"
		fmt.Fprintf(d, ring, hex(theme.Outside), outlineOf(whole.Union(outline)), outlineOf(outline))
		fmt.Fprintf(d, ring, hex(theme.Border), outlineOf(outline), outlineOf(inside))
	}
	for _, b := range l.labels {
		d.label(b)
	}
	fmt.Fprintln(d, "</svg>")
	e.report(1, 1)
	return cmp.Or(d.Flush(), ctx.Err())
}

// drawing writes SVG in units of pixels. Its writer remembers any failure.
type drawing struct {
	*bufio.Writer
	layout
	view view
}

func (d drawing) grid() {
	lines, v := gridAt(d.camera.Zoom, d.style), d.view
	for i, colour := range []pixel{lines.minor, lines.major} {
		if colour == lines.canvas || i == 1 && colour == lines.minor {
			continue
		}
		fmt.Fprintf(d, `<path fill="none" stroke="%s" shape-rendering="crispEdges" d="`, hex(unpack(colour)))
		across := func(a axis, first int64, count int, format string, length int) {
			for cell := first; cell < first+int64(count); cell++ {
				if at := a.edge(cell); at >= 0 && at < a.pixels && lines.before(cell) == colour {
					fmt.Fprintf(d, format, at, length)
				}
			}
		}
		across(v.x, v.first.X, v.columns, "M%d.5 0v%d", v.y.pixels)
		across(v.y, v.first.Y, v.rows, "M0 %d.5h%d", v.x.pixels)
		fmt.Fprintln(d, `"/>`)
	}
}

// cells writes a group for each state.
func (d drawing) cells(ctx context.Context, s life.Snapshot) {
	inks := newStateInks(d.style.Theme, s.Rule)
	if s.Rule.States() == 2 && !inks.key.decorated() {
		squares := d.view.read(nil, s.Shape)
		for i, density := range squares {
			squares[i] = min(density, rule.Alive)
		}
		d.group(ctx, squares, rule.Alive, inks)
		return
	}
	var q squares
	q.read(d.view, s.Shape)
	for state := s.HighestState(); state > 0; state-- {
		switch {
		case state != rule.Alive && bytes.IndexByte(q.states, state) < 0:
		case inks.key.showsIcons(d.camera.Zoom) && int(state) < s.Rule.States():
			d.icons(ctx, q.states, state, inks.key)
		default:
			d.group(ctx, q.states, state, inks)
		}
	}
}

func groupID(state life.State) string {
	if state == rule.Alive {
		return "cells"
	}
	return fmt.Sprint("state-", state)
}

// icons writes a state's icon once, at its largest, and then the places where it is used.
func (d drawing) icons(ctx context.Context, squares []life.State, state life.State, key *Key) {
	v := d.view
	before, side := iconPlace(d.camera.Zoom, d.style)
	var icon bytes.Buffer
	_ = png.Encode(&icon, key.painted(key.setFor(math.MaxInt), state)) // A buffer takes all.
	fmt.Fprintf(d, `<g id="%s" xmlns:xlink="http://www.w3.org/1999/xlink"><defs><image id="icon-%d" width="%d" height="%[3]d" xlink:href="data:image/png;base64,%s"/></defs>`+"\n",
		groupID(state), state, side, base64.StdEncoding.EncodeToString(icon.Bytes()))
	for column, row := range occupied(squares, v.columns) {
		if squares[row*v.columns+column] == state && ctx.Err() == nil {
			x, y := v.x.edge(v.first.X+int64(column)), v.y.edge(v.first.Y+int64(row))
			fmt.Fprintf(d, `<use xlink:href="#icon-%d" x="%d" y="%d"/>`+"\n", state, x+before, y+before)
		}
	}
	fmt.Fprintln(d, "</g>")
}

// group writes a path for each row. A rounded tile is a smaller square with a thick, round outline.
func (d drawing) group(ctx context.Context, squares []life.State, state life.State, inks *stateInks) {
	v, tile, colour := d.view, d.style.tileAt(d.camera.Zoom), hex(unpack(inks.colours[state]))
	id, radius := groupID(state), 0.0
	if tile.corner != nil && inks.rounded[state] {
		radius = cornerRadius(d.camera.Zoom)
		fmt.Fprintf(d, `<g id="%s" fill="%s" stroke="%[2]s" stroke-width="%s" stroke-linejoin="round">`+"\n", id, colour, number(2*radius))
	} else {
		fmt.Fprintf(d, `<g id="%s" fill="%s" shape-rendering="crispEdges">`+"\n", id, colour)
	}
	extent := func(a axis, from, to int64) (start, length float64) {
		if tile.before == 0 {
			return a.locate(from), a.locate(to) - a.locate(from)
		}
		first, end := tile.within(a.edge(from), a.edge(to))
		return float64(first) + radius, float64(end-first) - 2*radius
	}
	for row := 0; row < v.rows && ctx.Err() == nil; row++ {
		line := squares[row*v.columns:][:v.columns]
		if bytes.IndexByte(line, state) < 0 {
			continue
		}
		y, height := extent(v.y, v.first.Y+int64(row), v.first.Y+int64(row)+1)
		fmt.Fprint(d, `<path d="`)
		for from, to := 0, 1; from < len(line); from, to = to, to+1 {
			if line[from] != state {
				continue
			}
			for tile.before == 0 && to < len(line) && line[to] == state {
				to++
			}
			x, width := extent(v.x, v.first.X+int64(from), v.first.X+int64(to))
			fmt.Fprintf(d, "M%s %sh%sv%sh-%[3]sz", number(x), number(y), number(width), number(height))
		}
		fmt.Fprintln(d, `"/>`)
	}
	fmt.Fprintln(d, "</g>")
}

func (d drawing) label(b labelBox) {
	theme, box := d.style.Theme, b.pixels(d.camera)
	fmt.Fprintf(d, `<rect x="%s" y="%s" width="%d" height="%d" fill="%s" stroke="%s"/>`+"\n",
		number(float64(box.Min.X)+0.5), number(float64(box.Min.Y)+0.5), box.Dx()-1, box.Dy()-1, hex(theme.Canvas), hex(theme.Border))
	for i, line := range b.lines {
		fmt.Fprintf(d, `<text x="%d" y="%d" font-family="Go, Helvetica, Arial, sans-serif" font-size="%d" text-anchor="middle" fill="%s" xml:space="preserve">`,
			box.Min.X+box.Dx()/2, box.Min.Y+b.baseline(i), b.size, hex(theme.ink()))
		_ = xml.EscapeText(d, []byte(line.text))
		fmt.Fprintln(d, "</text>")
	}
}

func outlineOf(r image.Rectangle) string {
	return fmt.Sprintf("M%d %dH%dV%dH%[1]dz", r.Min.X, r.Min.Y, r.Max.X, r.Max.Y)
}

// number writes a length to a hundredth of a pixel.
func number(pixels float64) string {
	return strconv.FormatFloat(float64(int64(math.Round(pixels*100)))/100, 'f', -1, 64)
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

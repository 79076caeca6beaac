package render

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"math"
	"math/bits"
	"slices"

	"lifescope/life/rule"
)

// WriteGIF writes an animation that repeats for ever. Its camera travels with a spaceship.
func (e Export) WriteGIF(ctx context.Context, w io.Writer) error {
	var g *gifWriter
	err := e.Play(ctx, func(frame Frame) error {
		if g == nil {
			g = newGIFWriter(w, frame)
		}
		return g.write(ctx, frame)
	})
	if err != nil {
		return err
	}
	const trailer = 0x3b
	_, err = w.Write([]byte{trailer})
	return err
}

// gifWriter writes the frames of a GIF as they come. After the first, a frame holds only the rectangle
// that changed, transparent where it did not, which is what keeps the file small.
type gifWriter struct {
	out     io.Writer
	palette color.Palette   // the first entry is transparent
	nearest map[pixel]uint8 // the palette entry of each colour met so far
	shown   []uint8         // what the frames so far leave on the screen
	changes *image.Paletted
	encoded bytes.Buffer
}

func newGIFWriter(out io.Writer, first Frame) *gifWriter {
	g := &gifWriter{out: out, palette: paletteOf(first.style, first.rule, first.CellSize), nearest: map[pixel]uint8{}}
	g.changes = image.NewPaletted(first.Image.Rect, g.palette)
	g.shown = make([]uint8, len(g.changes.Pix))
	return g
}

// write adds a frame. Package gif writes only whole files, and holding every frame for it could take
// 512 MiB. So each frame becomes a file of its own, of which only the first keeps its header.
func (g *gifWriter) write(ctx context.Context, frame Frame) error {
	// Delays are whole hundredths of a second, so they vary to keep the rate.
	hundredths := func(frames int) int { return int(math.Round(100 * float64(frames) / frame.Rate)) }
	single := gif.GIF{
		Image:    []*image.Paletted{g.change(ctx, frame.pixels)},
		Delay:    []int{hundredths(frame.Number+1) - hundredths(frame.Number)},
		Disposal: []byte{gif.DisposalNone},
		Config:   image.Config{ColorModel: g.palette, Width: g.changes.Rect.Dx(), Height: g.changes.Rect.Dy()},
	}
	g.encoded.Reset()
	if err := gif.EncodeAll(cancellable{ctx, &g.encoded}, &single); err != nil {
		return err
	}
	const repeatForEver = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	header := g.encoded.Next(13 + 3<<bits.Len(uint(len(g.palette)-1))) // with the palette, padded to a power of two
	body := g.encoded.Next(g.encoded.Len() - 1)                        // without the trailer
	if frame.Number == 0 {
		body = slices.Concat(header, []byte(repeatForEver), body)
	}
	_, err := g.out.Write(body)
	return err
}

// change returns what differs from the frame before. It is valid until the next call.
func (g *gifWriter) change(ctx context.Context, pixels []pixel) *image.Paletted {
	width := g.changes.Stride
	var changed image.Rectangle
	colour, index := pixel(0), uint8(0)
	clear(g.changes.Pix)
	for y := range g.changes.Rect.Dy() {
		if ctx.Err() != nil {
			break
		}
		left, right := width, 0
		for x, p := range pixels[y*width:][:width] {
			if p != colour {
				colour, index = p, g.indexOf(p)
			}
			if i := y*width + x; g.shown[i] != index {
				g.shown[i], g.changes.Pix[i] = index, index
				left, right = min(left, x), x+1
			}
		}
		changed = changed.Union(image.Rectangle{Min: image.Pt(left, y), Max: image.Pt(right, y+1)})
	}
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	return g.changes.SubImage(changed).(*image.Paletted)
}

func (g *gifWriter) indexOf(p pixel) uint8 {
	index, ok := g.nearest[p]
	if !ok {
		index = uint8(1 + g.palette[1:].Index(unpack(p)))
		g.nearest[p] = index
	}
	return index
}

// paletteOf returns the colours that a style draws with. They are known
// beforehand, so no colour changes between frames and nothing is dithered.
func paletteOf(style Style, r rule.Rule, zoom float64) color.Palette {
	theme, lines := style.Theme, gridAt(zoom, style)
	palette := color.Palette{color.RGBA{}}
	add := func(c color.RGBA) {
		if c.A != 0 && len(palette) < 256 && !slices.Contains(palette, color.Color(c)) {
			palette = append(palette, c)
		}
	}
	ramp := func(to color.RGBA, steps int) {
		for i := range steps + 1 {
			add(mix(theme.Canvas, to, float64(i)/float64(steps)))
		}
	}
	for _, c := range []color.RGBA{unpack(lines.minor), unpack(lines.major), theme.Border, theme.Outside} {
		add(c)
	}
	key := theme.Key(r)
	if key.decorated() {
		ramp(theme.ink(), 4)
	} else {
		ramp(theme.Cell, 48)
		ramp(theme.ink(), 12)
	}
	if r.States() > 2 || key.decorated() {
		// Each state gets its colour and some shades, or with very many colours, every second one does.
		colours := slices.Concat(key.colours[1:r.States()], key.iconColours(zoom, style))
		colours = slices.DeleteFunc(colours, func(c color.RGBA) bool { return slices.Contains(palette, color.Color(c)) })
		colours = distinct(colours)
		room := 256 - len(palette)
		for i := 0; i < len(colours); i += (len(colours) + room - 1) / room {
			ramp(colours[i], clamp(room/len(colours), 1, 24))
		}
	} else if style.Ages {
		for _, p := range &ageInks(theme).colours {
			add(unpack(p))
		}
		ramp(theme.Newborn, 16)
		ramp(theme.Old, 16)
	}
	return palette
}

func distinct(colours []color.RGBA) []color.RGBA {
	seen := map[color.RGBA]bool{}
	return slices.DeleteFunc(colours, func(c color.RGBA) bool {
		again := seen[c]
		seen[c] = true
		return again
	})
}

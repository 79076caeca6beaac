package render

import (
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
)

// WriteGIF writes an animation that repeats for ever. Its camera travels with a spaceship.
func (e Export) WriteGIF(ctx context.Context, w io.Writer) error {
	if err := e.Check(); err != nil {
		return err
	}
	f, err := e.planFilm(ctx)
	if err != nil {
		return err
	}
	// One pass finds the area to show, and the next draws it.
	done, total := 0, f.leadIn+f.frames
	count := func() { done++; e.report(done, total) }
	var area plane.Rect
	if e.View == (Camera{}) {
		total += f.frames
		if area, err = f.area(ctx, count); err != nil {
			return err
		}
	}
	camera, style := e.camera(area, image.Pt(800, 600)), e.style()
	if err := checkSize(camera.Size, f.frames); err != nil {
		return err
	}
	if f.drift != (plane.Cell{}) {
		style.Theme.GridMajor = style.Theme.Grid // major lines would jump when the loop starts again
	}

	var canvas Canvas
	reel := newReel(camera, style, frameDelay(f.frames))
	err = f.run(ctx, func(frame int, s life.Snapshot) error {
		canvas.Draw(Scene{Snapshot: s, Camera: f.follow(camera, s.Generation), Style: style})
		if frame >= 0 {
			reel.add(canvas.surface.pixels)
		}
		count()
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	return gif.EncodeAll(cancellable{ctx, w}, &reel.animation)
}

// frameDelay returns the hundredths of a second between frames: short loops are slowed so that they can be read.
func frameDelay(frames int) int { return clamp(80/frames, 5, 40) }

// reel collects the frames of a GIF. After the first, a frame holds only the rectangle
// that changed, transparent where it did not, which is what keeps the file small.
type reel struct {
	animation gif.GIF
	delay     int
	palette   color.Palette   // the first entry is transparent
	nearest   map[pixel]uint8 // the palette entry of each colour met so far
	shown     []uint8         // what the frames so far leave on the screen
	changes   *image.Paletted
}

func newReel(camera Camera, style Style, delay int) *reel {
	r := &reel{delay: delay, palette: paletteOf(style, camera.Zoom), nearest: map[pixel]uint8{}}
	r.changes = image.NewPaletted(image.Rectangle{Max: camera.Size}, r.palette)
	r.shown = make([]uint8, len(r.changes.Pix))
	r.animation.Config = image.Config{ColorModel: r.palette, Width: camera.Size.X, Height: camera.Size.Y}
	return r
}

func (r *reel) add(pixels []pixel) {
	width := r.changes.Stride
	var changed image.Rectangle
	colour, index := pixel(0), uint8(0)
	clear(r.changes.Pix)
	for y := range r.changes.Rect.Dy() {
		left, right := width, 0
		for x, p := range pixels[y*width:][:width] {
			if p != colour {
				colour, index = p, r.indexOf(p)
			}
			if i := y*width + x; r.shown[i] != index {
				r.shown[i], r.changes.Pix[i] = index, index
				left, right = min(left, x), x+1
			}
		}
		changed = changed.Union(image.Rectangle{Min: image.Pt(left, y), Max: image.Pt(right, y+1)})
	}
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	frame := image.NewPaletted(changed, r.palette)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		copy(frame.Pix[frame.PixOffset(changed.Min.X, y):][:changed.Dx()], r.changes.Pix[y*width+changed.Min.X:])
	}
	r.animation.Image = append(r.animation.Image, frame)
	r.animation.Delay = append(r.animation.Delay, r.delay)
	r.animation.Disposal = append(r.animation.Disposal, gif.DisposalNone)
}

func (r *reel) indexOf(p pixel) uint8 {
	index, ok := r.nearest[p]
	if !ok {
		index = uint8(1 + r.palette[1:].Index(unpack(p)))
		r.nearest[p] = index
	}
	return index
}

// paletteOf returns the colours that a style draws with. They are known
// beforehand, so no colour changes between frames and nothing is dithered.
func paletteOf(style Style, zoom float64) color.Palette {
	theme, lines := style.Theme, gridAt(zoom, style)
	palette := color.Palette{color.RGBA{}}
	add := func(c color.RGBA) {
		if c.A != 0 && !slices.Contains(palette, color.Color(c)) {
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
	ramp(theme.Cell, 48)
	if style.Ages {
		for _, p := range stateColours(theme) {
			add(unpack(p))
		}
		ramp(theme.Newborn, 16)
		ramp(theme.Old, 16)
	}
	return palette
}

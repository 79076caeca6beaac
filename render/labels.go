package render

import (
	"cmp"
	"context"
	"image"
	"image/draw"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

// Lettering sets one line of text at a size in pixels. The mask's x starts at 0 and
// spans the line's width, and its y is 0 at the baseline.
type Lettering func(line string, size int) *image.Alpha

func goLettering() Lettering {
	parsed, _ := opentype.Parse(goregular.TTF) // It is compiled in.
	return func(line string, size int) *image.Alpha {
		face, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(size), DPI: 72})
		mask := image.NewAlpha(image.Rect(0, -size, font.MeasureString(face, line).Ceil(), size/3+1))
		(&font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(0, 0)}).DrawString(line)
		return mask
	}
}

// UsualLabelSize is the size in pixels of a label that states none, at the label's own zoom.
const UsualLabelSize = 16

// LabelSize returns the size of a label's text in pixels. It grows with the cells, but stays readable.
func LabelSize(label script.Label, zoom float64) int {
	const smallest, largest = 11, 96
	size := float64(cmp.Or(label.Size, UsualLabelSize))
	if label.Zoom > 0 {
		size *= zoom / label.Zoom
	}
	return int(math.Round(clamp(size, smallest, largest)))
}

// What no picture has room for gives way to an ellipsis.
const maxLabelLines, maxLabelRunes = 100, 500

// labelBox is a label set at one zoom: centred lines in a box.
type labelBox struct {
	script.Label
	size   int
	lines  []labelLine
	extent image.Point
}

type labelLine struct {
	text string
	mask *image.Alpha
}

func labelsIn(labels []script.Label, area plane.Rect) []script.Label {
	return slices.DeleteFunc(slices.Clone(labels), func(l script.Label) bool { return !area.Contains(l.At) })
}

func (e Export) setLabels(ctx context.Context, zoom float64) ([]labelBox, error) {
	if len(e.Labels) > 0 && e.Lettering == nil {
		e.Lettering = goLettering()
	}
	var labels []labelBox
	bytes := 0
	for _, label := range e.Labels {
		b := labelBox{Label: label, size: LabelSize(label, zoom)}
		for _, text := range linesOf(label.Text) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			line := labelLine{text, e.Lettering(text, b.size)}
			b.lines = append(b.lines, line)
			b.extent.X = max(b.extent.X, line.mask.Rect.Dx())
			bytes += len(line.mask.Pix)
			if int64(bytes) > e.MaxMemory/2 {
				return nil, e.exceeded("the labels")
			}
		}
		if b.extent.X > 0 {
			b.extent = image.Pt(b.extent.X+b.size, len(b.lines)*b.lineHeight()+b.size/2)
			labels = append(labels, b)
		}
	}
	return labels, nil
}

func linesOf(text string) []string {
	lines := strings.SplitN(strings.TrimSpace(text), "\n", maxLabelLines+1)
	if len(lines) > maxLabelLines {
		lines[maxLabelLines] = "…"
	}
	for i, line := range lines {
		runes := []rune(line)
		if len(runes) > maxLabelRunes {
			runes = append(runes[:maxLabelRunes], '…')
		}
		lines[i] = strings.Map(func(r rune) rune {
			if unicode.IsControl(r) {
				return ' '
			}
			return r
		}, string(runes))
	}
	return lines
}

func (b labelBox) lineHeight() int { return b.size * 5 / 4 }

// baseline returns how far below the top of the box a line stands.
func (b labelBox) baseline(line int) int { return b.size/4 + line*b.lineHeight() + b.size*19/20 }

// cells returns those that the label covers, with a little air.
func (b labelBox) cells(zoom float64) plane.Rect {
	reach := func(pixels int) int64 { return int64(min(math.Ceil(float64(pixels/2+3)/zoom-0.5), plane.Limit/4)) }
	half := plane.Cell{X: reach(b.extent.X), Y: reach(b.extent.Y)}
	return plane.Span(b.At.Sub(half), b.At.Add(half))
}

func (b labelBox) pixels(c Camera) image.Rectangle {
	at := c.Locate(b.At)
	middle := func(corner float64) int { return int(math.Round(clamp(corner+c.Zoom/2, -1<<24, 1<<24))) }
	return image.Rectangle{Max: b.extent}.Add(image.Pt(middle(at.X), middle(at.Y)).Sub(b.extent.Div(2)))
}

// drawLabels draws on a frame whose camera may have travelled. The labels go along with it, unless they are Fixed.
func (l layout) drawLabels(ctx context.Context, picture *image.RGBA, travelled Camera) error {
	theme := l.style.Theme
	for _, b := range l.labels {
		if ctx.Err() != nil {
			break
		}
		box := b.pixels(l.camera)
		if b.Fixed {
			box = b.pixels(travelled)
		}
		draw.Draw(picture, box, image.NewUniform(theme.Border), image.Point{}, draw.Src)
		draw.Draw(picture, box.Inset(1), image.NewUniform(theme.Canvas), image.Point{}, draw.Src)
		for i, line := range b.lines {
			dot := box.Min.Add(image.Pt((b.extent.X-line.mask.Rect.Dx())/2, b.baseline(i)))
			draw.DrawMask(picture, line.mask.Rect.Add(dot), image.NewUniform(theme.ink()), image.Point{}, line.mask, line.mask.Rect.Min, draw.Over)
		}
	}
	return ctx.Err()
}

// DrawLabels adds the labels to a picture of the View that was drawn elsewhere.
func (e Export) DrawLabels(ctx context.Context, picture *image.RGBA) error {
	l, err := e.layOutStill(ctx)
	if err != nil {
		return err
	}
	return l.drawLabels(ctx, picture, l.camera)
}

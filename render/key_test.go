package render

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// stillTable returns a rule in which nothing changes, with more sections in its file.
func stillTable(states int, looks string) rule.Rule {
	r, _ := must(rule.ReadFile("", fmt.Sprintf("@RULE Still\n@TABLE\nn_states:%d\nneighborhood:vonNeumann\nsymmetries:none\n%s", states, looks))).Rule()
	return r
}

func TestAFilesColoursShowInEveryTheme(t *testing.T) {
	const colours = "1 255 255 255\n2 0 0 0\n3 255 255 0\n4 0 0 255\n5 13 17 23\n"
	for _, theme := range PictureThemes() {
		for _, background := range []string{"", "0 255 255 255\n", "0 0 0 0\n"} {
			key := theme.Key(stillTable(256, "@COLORS\n"+background+colours))
			for state := 1; state < 256; state++ {
				if got := contrast(key.Colour(life.State(state)), theme.Canvas); got < 1.3 || theme.isHighContrast() && got < 3 {
					t.Errorf("%s, on %q: state %d has a contrast of %.2f", theme.Name, background, state, got)
				}
			}
			if contrast(key.Colour(1), key.Colour(2)) < 4 {
				t.Errorf("%s, on %q: white and black are both %v", theme.Name, background, key.Colour(1))
			}
		}
	}
	if got := Dark().Key(stillTable(3, "@COLORS\n1 0 128 255\n")).Colour(1); got != rgb(0x0080ff) {
		t.Errorf("a colour that could be seen became %v", got)
	}
}

// halfIcon is filled on the left and clear on the right.
func halfIcon(colour string) string {
	return "@ICONS\nXPM\n\"7 7 2 1\"\n\"A c " + colour + "\"\n\". c #000000\"\n" + strings.Repeat("\"AAAA...\"\n", 7)
}

func TestIconsShowWhenZoomedIn(t *testing.T) {
	red := rgb(0xff0000)
	for _, r := range []rule.Rule{stillTable(2, "@COLORS\n1 255 0 0\n"+halfIcon("#FFFFFF")), stillTable(3, "@COLORS\n1 255 0 0\n"+halfIcon("#FF0000"))} {
		for _, zoom := range []float64{6, 8, 20.5, 64} {
			camera := NewCamera(image.Pt(150, 150))
			camera.Zoom = zoom
			picture := new(Canvas).Draw(Scene{Snapshot: everyState(r, 1), Camera: camera, Style: Style{Theme: Dark(), Ages: true}})
			box, wantRight := camera.ScreenRect(plane.Span(plane.Cell{}, plane.Cell{})), Dark().Canvas
			if zoom < iconZoom {
				wantRight = red
			}
			y := (box.Min.Y + box.Max.Y) / 2
			if left, right := picture.RGBAAt(box.Min.X+box.Dx()/3, y), picture.RGBAAt(box.Min.X+box.Dx()*5/6, y); left != red || right != wantRight {
				t.Errorf("%d states at %v pixels: the cell is %v and %v", r.States(), zoom, left, right)
			}
		}
	}
}

func TestPicturesKeepIcons(t *testing.T) {
	e := Export{Snapshot: everyState(stillTable(4, halfIcon("#FF8800")), 2), CellSize: 15, Frames: 1, Length: 1}
	var svg, film bytes.Buffer
	must(0, e.WriteSVG(t.Context(), &svg))
	if images, uses := strings.Count(svg.String(), "<image "), strings.Count(svg.String(), "<use "); images != 3 || uses != 12 {
		t.Errorf("the drawing has %d icons in %d places", images, uses)
	}
	for decoder := xml.NewDecoder(&svg); ; {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
	}
	e.Snapshot = everyState(stillTable(2, halfIcon("#FF8800")), 2)
	must(0, e.WriteGIF(t.Context(), &film))
	first := must(gif.DecodeAll(&film)).Image[0]
	orange := first.Palette.Index(rgb(0xff8800))
	if got := color.RGBAModel.Convert(first.Palette[orange]); got != rgb(0xff8800) || bytes.Count(first.Pix, []byte{byte(orange)}) != 4*8*14 {
		t.Errorf("the animation has %d pixels of %v", bytes.Count(first.Pix, []byte{byte(orange)}), got)
	}
}

package fates

import (
	"image"
	"image/color"
	"testing"

	"lifescope/game/internal/expect"
	"lifescope/game/internal/laws"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/skin"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
	"lifescope/render"
)

func TestEveryCellHasItsFatesColourAtAnyZoom(t *testing.T) {
	theme := render.Dark()
	c := &ui.Context{Palette: skin.Palette(theme), Input: ui.Input{Scale: 1}}
	for _, spelling := range []string{"B36/S125", "B3/S23:T9,7"} {
		r, err := rule.Parse(spelling)
		expect.OK(t, err)
		soup, err := life.RandomShape(t.Context(), plane.Rect{}.Grow(60).Intersect(r.Area()), 0.4, 1)
		expect.OK(t, err)
		var v View
		for _, zoom := range []float64{2, 2.7, 4.99, 5, 6.5, 7, 14.9, 15, 33.3, 64} {
			scene := render.Scene{Snapshot: life.Snapshot{Shape: soup, Rule: r}, Style: render.Style{Theme: theme}, Cells: v.Paint}
			scene.Camera = render.Camera{Zoom: zoom, Size: image.Pt(211, 157), Fraction: render.Vec{X: 0.3, Y: 0.8}}
			v.Look(c, scene.Snapshot, scene.Camera)
			picture := new(render.Canvas).Draw(scene)
			var survey laws.Survey
			survey.Take(laws.Of(r, 0), soup, scene.Camera.Visible())
			for i, verdict := range survey.Verdicts {
				width := int(survey.Area.Width())
				cell := survey.Area.Min.Add(plane.Cell{X: int64(i % width), Y: int64(i / width)})
				box, l := scene.Camera.ScreenRect(plane.Span(cell, cell)), lookOf(verdict.Fate, c.Palette)
				if box.In(picture.Rect) && !has(picture, box, l.speck) && !has(picture, box, l.rim) {
					t.Fatalf("%s at %v pixels: %v lacks the colour of fate %d", spelling, zoom, cell, verdict.Fate)
				}
			}
		}
	}
}

func has(picture *image.RGBA, box image.Rectangle, colour color.RGBA) bool {
	for i := range box.Dx() * box.Dy() {
		if picture.RGBAAt(box.Min.X+i%box.Dx(), box.Min.Y+i/box.Dx()) == colour {
			return true
		}
	}
	return false
}

func TestFatesDifferWithoutColour(t *testing.T) {
	white := color.RGBA{255, 255, 255, 255}
	grey := ui.Palette{Canvas: color.RGBA{A: 255}, Accent: white, Selection: white, Danger: white, Muted: white, Warning: white}
	for side := signZoom - 1; side <= render.MaxZoom; side++ {
		style, seen := tileStyle{side: side, sign: true, number: side >= numberZoom-1, palette: grey}, [2]map[string]bool{{}, {}}
		for fate := range laws.FateCount {
			picture := string((&tiles{style: style}).of(laws.Verdict{Fate: fate, Number: 3}).Pix)
			if fate < laws.Stays {
				seen[0][picture] = true
			}
			if fate == laws.Empty || fate >= laws.Stays { // as in a table
				seen[1][picture] = true
			}
		}
		if len(seen[0])+len(seen[1]) != int(laws.FateCount)+1 {
			t.Errorf("in tiles of %d pixels two fates look alike", side)
		}
	}
}

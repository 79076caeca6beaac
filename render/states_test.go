package render

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/gif"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// drawn returns a picture whose letters, from A, are states.
func drawn(spelling, picture string) life.Snapshot {
	o := life.NewOrganism()
	must(0, o.Restore(life.Snapshot{Rule: must(rule.ParseAny(spelling))}))
	for y, row := range strings.Fields(picture) {
		for x, letter := range []byte(row) {
			if letter != '.' {
				must(0, o.SetStates(letter-'A'+1, plane.Cell{X: int64(x), Y: int64(y)}))
			}
		}
	}
	return o.Snapshot()
}

// everyState has a square of each state but 0, in a row, side cells wide.
func everyState(r rule.Rule, side int64) life.Snapshot {
	s := life.Snapshot{Rule: r}
	for state := range r.States() - 1 {
		square := must(life.RandomShape(context.Background(), area(int64(state)*side, 0, side, side), 1, 0))
		s.Shape = s.Union(must(life.NewStateMap(func(life.State) life.State { return life.State(state + 1) }).Apply(context.Background(), square, 0)))
	}
	return s
}

func TestStatesAreToldApartInEveryTheme(t *testing.T) {
	for _, theme := range PictureThemes() {
		for _, spelling := range []string{"LifeHistory", "LifeSuper", "LifeInvestigator", "3456/2/6"} {
			r := must(rule.ParseAny(spelling))
			var seen []color.RGBA
			for state := range life.State(r.States()) {
				colour := theme.Key(r).Colour(state)
				if slices.Contains(seen, colour) || r.Lives(state) && contrast(colour, theme.Canvas) < 3 {
					t.Errorf("%s in %s: state %d is not told apart", spelling, theme.Name, state)
				}
				seen = append(seen, colour)
			}
			if behind := contrast(seen[1], seen[2]); r.Family() != rule.Investigator && behind < 2 {
				t.Errorf("%s in %s: live cells have a contrast of %.1f with state 2", spelling, theme.Name, behind)
			}
		}
	}
}

func TestEveryStateHasItsColourAtAnyZoom(t *testing.T) {
	for _, spelling := range []string{"LifeSuper", "LifeInvestigator", "23/3/256"} {
		const side = 64
		s := everyState(must(rule.ParseAny(spelling)), side)
		var canvas Canvas
		for _, zoom := range []float64{12, 5, 3.3, 2, 1.4, 1, 0.7, 0.25, 0.1} {
			for state := 1; state < s.Rule.States(); state++ {
				cell := plane.Cell{X: int64(state)*side - side/2, Y: side / 2}
				camera := Camera{Centre: cell, Zoom: zoom, Size: image.Pt(41, 9)}
				picture := canvas.Draw(Scene{Snapshot: s, Camera: camera, Style: Style{Theme: Light(), Ages: true}})
				at := camera.Locate(cell)
				got := picture.RGBAAt(int(at.X+zoom/2), min(int(at.Y+zoom/2), 8))
				if want := Light().Key(s.Rule).Colour(life.State(state)); contrast(got, want) > 1.02 && zoom > 0.1 || got == Light().Canvas {
					t.Fatalf("%s at %v pixels: state %d is %v, want %v", spelling, zoom, state, got, want)
				}
			}
		}
	}
}

func TestOneLiveCellShowsInATrailAtAnyDistance(t *testing.T) {
	trail := must(life.RandomShape(context.Background(), area(-256, -256, 512, 512), 1, 0))
	s := drawn("LifeHistory", "A")
	s.Shape = must(life.NewStateMap(func(life.State) life.State { return rule.Trail }).Apply(context.Background(), trail, 0)).Union(s.Shape)
	random := rand.New(rand.NewPCG(1, 2))
	for _, theme := range PictureThemes() {
		for zoom := 2.0; zoom > 1e-15; zoom *= 0.4 {
			camera := Camera{Zoom: zoom, Size: image.Pt(16, 16), Fraction: Vec{random.Float64(), random.Float64()}}
			picture, best := new(Canvas).Draw(Scene{Snapshot: s, Camera: camera, Style: Style{Theme: theme}}), 0.0
			for i := range 16 * 16 {
				best = max(best, contrast(picture.RGBAAt(i%16, i/16), theme.Canvas))
			}
			if best < 1.25*contrast(theme.Key(s.Rule).Colour(rule.Trail), theme.Canvas) {
				t.Errorf("%s at %v pixels: the cell has a contrast of only %.2f", theme.Name, zoom, best)
			}
		}
	}
}

func TestAGhostShowsItsStatesAndItsTrailHidesNothing(t *testing.T) {
	camera := Camera{Zoom: 16, Size: image.Pt(200, 100)}
	scene := Scene{Snapshot: drawn("LifeHistory", ".A"), Camera: camera, Style: Style{Theme: Dark()}}
	scene.Ghosts = []Ghost{{Shape: drawn("LifeHistory", "ABBCD").Shape}}
	picture, seen := new(Canvas).Draw(scene), map[color.RGBA]bool{Dark().Canvas: true}
	for x := range int64(5) {
		seen[colourOf(picture, camera, plane.Cell{X: x})] = true
	}
	if under := colourOf(picture, camera, plane.Cell{X: 1}); len(seen) != 6 || contrast(under, Dark().Cell) > 1.3 {
		t.Errorf("got the colours %v", seen)
	}
}

func TestPicturesKeepStates(t *testing.T) {
	for _, spelling := range []string{"LifeHistory", "LifeSuper", "LifeInvestigator", "23/3/40", "23/3/256"} {
		e := Export{Snapshot: everyState(must(rule.ParseAny(spelling)), 1), CellSize: 8, Frames: 1, Length: 1, Style: Style{Theme: Dark(), Ages: true}}
		var svg, film bytes.Buffer
		must(0, e.WriteSVG(t.Context(), &svg))
		must(0, e.WriteGIF(t.Context(), &film))
		palette := must(gif.DecodeAll(&film)).Image[0].Palette
		for state := 1; state < e.Snapshot.Rule.States(); state++ {
			want := Dark().Key(e.Snapshot.Rule).Colour(life.State(state))
			if got := color.RGBAModel.Convert(palette.Convert(want)).(color.RGBA); contrast(got, want) > 1.02 || !strings.Contains(svg.String(), hex(want)) {
				t.Fatalf("%s: state %d lacks its colour", spelling, state)
			}
		}
	}
}

func TestFilmsWithStatesLoop(t *testing.T) {
	for _, test := range []struct {
		rule, picture string
		frames        int
	}{
		{"LifeHistory", "AEA", 2},
		{"LifeHistory", ".A. ..A AAA", 4},
		{"LifeHistory:T8,8", ".A. ..A AAA", 32},
		{"LifeHistory", "AAA...F", 2},
		{"/2/3", "AB AB", 1},
	} {
		e := Export{Snapshot: drawn(test.rule, test.picture), Style: Style{Ages: true}}
		if first := played(t, e); !first.Loops || first.Count != test.frames {
			t.Errorf("%s in %s: %d frames, loop %v", test.picture, test.rule, first.Count, first.Loops)
		}
		e.Frames, e.Step = 2*max(test.frames, 2), 1
		if frames := framesOf(t, e); !bytes.Equal(frames[0], frames[e.Frames/2]) {
			t.Errorf("%s in %s jumps when it starts again", test.picture, test.rule)
		}
	}
}

package render

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// history returns a pattern's first generations.
func history(t *testing.T, start life.Snapshot, generations int) []life.Snapshot {
	t.Helper()
	organism, all := life.NewOrganism(), []life.Snapshot{start}
	if err := organism.Restore(start); err != nil {
		t.Fatal(err)
	}
	for range generations {
		if err := organism.Tick(); err != nil {
			t.Fatal(err)
		}
		all = append(all, organism.Snapshot())
	}
	return all
}

// watcher shows generations on one canvas, as a window does.
type watcher struct {
	canvas  Canvas
	camera  Camera
	picture *image.RGBA
}

func watch(snapshots ...life.Snapshot) *watcher {
	return (&watcher{camera: NewCamera(screen)}).show(snapshots...)
}

func (w *watcher) show(snapshots ...life.Snapshot) *watcher {
	for _, s := range snapshots {
		w.picture = w.canvas.Draw(Scene{Snapshot: s, Camera: w.camera, Style: Style{Theme: Dark(), Ages: true}})
	}
	return w
}

// want compares the cells from the origin on with a picture: N is newborn, O plain, o old and ~ a trail.
func (w *watcher) want(t *testing.T, picture string) {
	t.Helper()
	marks := map[color.RGBA]string{Dark().Canvas: ".", Dark().Newborn: "N", Dark().Cell: "O", Dark().Old: "o"}
	want, got := strings.Fields(picture), []string{}
	for y, row := range want {
		line := ""
		for x := range row {
			mark, ok := marks[colourOf(w.picture, w.camera, plane.Cell{X: int64(x), Y: int64(y)})]
			if !ok {
				mark = "~"
			}
			line += mark
		}
		got = append(got, line)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

const blinkerAndBlock = `
	......OO
	OOO...OO
	........`

func TestCellsAreColouredByAge(t *testing.T) {
	generations := history(t, life.Snapshot{Shape: shape(blinkerAndBlock)}, 30)
	watch(generations[0]).want(t, blinkerAndBlock)
	watch(generations...).want(t, `
		.~....oo
		NoN...oo
		.~......`)
}

func TestTrailsFadeAway(t *testing.T) {
	generations := history(t, life.Snapshot{Shape: shape("OO")}, justDied+1)
	watch(generations[:2]...).want(t, "~~")
	watch(generations...).want(t, "..")
}

func TestSkippedGenerationsLookAsIfEachWereDrawn(t *testing.T) {
	for _, name := range []string{"B3/S23", "B3/S23:T40,12", "B3/S23:P20,12", "B0123478/S34678"} {
		r := must(rule.Parse(name))
		area := plane.Span(plane.Cell{X: -50, Y: -50}, plane.Cell{X: 50, Y: 50}).Intersect(r.Area())
		generations := history(t, life.Snapshot{Shape: must(life.RandomShape(t.Context(), area, 0.4, 1)), Rule: r}, 30)
		skipping := watch(generations[0], generations[2], generations[3], generations[20], generations[30])
		if !bytes.Equal(skipping.picture.Pix, watch(generations...).picture.Pix) {
			t.Errorf("%s: the pictures differ", name)
		}
	}
}

func TestNoHistoryIsShownThatWasNotSeen(t *testing.T) {
	generations := history(t, life.Snapshot{Shape: shape(blinkerAndBlock)}, 200)
	seen, now := generations[:31], generations[30]
	for name, change := range map[string]func(w *watcher){
		"jump":   func(w *watcher) { w.show(generations[200]) },
		"rewind": func(w *watcher) { w.show(generations[28]) },
		"forget": func(w *watcher) {
			w.canvas.Forget()
			w.show(now)
		},
		"another rule": func(w *watcher) {
			w.show(life.Snapshot{Shape: now.Shape, Rule: must(rule.Parse("B36/S23")), Generation: now.Generation})
		},
		"pan away and back": func(w *watcher) {
			w.camera = w.camera.Pan(Vec{X: 1000})
			w.show(now).camera = NewCamera(screen)
			w.show(now)
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := watch(seen...)
			change(w)
			w.want(t, blinkerAndBlock)
		})
	}
}

func TestAgesSurviveASmallMoveAndAnEdit(t *testing.T) {
	generations := history(t, life.Snapshot{Shape: shape(blinkerAndBlock)}, 30)
	w, edited := watch(generations...), generations[30]
	edited.Shape = edited.Union(shape("....O")).Subtract(shape(".......O"))
	w.camera = w.camera.Pan(Vec{-30, 17}).ZoomAbout(image.Pt(150, 100), 9)
	w.show(edited).want(t, `
		.~..O.o.
		NoN...oo
		.~......`)
}

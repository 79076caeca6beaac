package render

import (
	"bytes"
	"errors"
	"image"
	"image/gif"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

const gosperGun = `
	........................O...........
	......................O.O...........
	............OO......OO............OO
	...........O...O....OO............OO
	OO........O.....O...OO..............
	OO........O...O.OO....O.O...........
	..........O.....O.......O...........
	...........O...O....................
	............OO......................`

func area(x, y, width, height int64) plane.Rect {
	return plane.Rect{Min: plane.Cell{X: x, Y: y}, Max: plane.Cell{X: x + width, Y: y + height}}
}

func placed(picture string, x, y int64) life.Shape {
	return must(shape(picture).Translate(plane.Cell{X: x, Y: y}))
}

func TestAPlainPictureIsExactToThePixel(t *testing.T) {
	cells := placed(gosperGun, 1<<60, -7)
	selected := area(1<<60+11, -6, 13, 5)
	for _, size := range []int{1, 2, 3, 4, 5, 7, 30, 64} {
		for _, grid := range []bool{false, true} {
			e := Export{Snapshot: life.Snapshot{Shape: cells}, Style: Style{Theme: Plain(), Grid: grid}, Area: selected, CellSize: size, Margin: new(int64(2))}
			picture, lines, closing := must(e.Picture(t.Context())), grid && size >= 3, 0
			if lines {
				closing = 1
			}
			if want := image.Pt(17*size+closing, 9*size+closing); picture.Rect.Size() != want {
				t.Fatalf("%d pixels a cell, grid %v: the size is %v, want %v", size, grid, picture.Rect.Size(), want)
			}
			for i := range len(picture.Pix) / 4 {
				x, y := i%picture.Rect.Dx(), i/picture.Rect.Dx()
				cell, want := selected.Min.Add(plane.Cell{X: int64(x/size - 2), Y: int64(y/size - 2)}), Plain().Canvas
				if lines && (x%size == 0 || y%size == 0) {
					want = Plain().Grid
				} else if selected.Contains(cell) && cells.Alive(cell) {
					want = Plain().Cell
				}
				if got := picture.RGBAAt(x, y); got != want {
					t.Fatalf("%d pixels a cell, grid %v: pixel %d, %d is %v, want %v", size, grid, x, y, got, want)
				}
			}
		}
	}
}

// played returns the first frame of an animation.
func played(t *testing.T, e Export) (first Frame) {
	t.Helper()
	enough := errors.New("enough")
	err := e.Play(t.Context(), func(f Frame) error {
		first = f
		return enough
	})
	if !errors.Is(err, enough) {
		t.Fatal(err)
	}
	return first
}

func TestAnAreaLoopsOnWhatIsInside(t *testing.T) {
	const rPentomino = ".OO OO. .O."
	gun := shape(gosperGun)
	for name, test := range map[string]struct {
		cells  life.Shape
		area   plane.Rect
		margin *int64
		frames int // 0 for no loop
		size   image.Point
	}{
		"a gun":                    {gun, area(0, 0, 36, 9), nil, 30, image.Pt(36, 9)},
		"a gun and a long stream":  {gun, area(0, 0, 70, 60), new(int64(1)), 30, image.Pt(72, 62)},
		"a stream yet to come":     {gun, area(40, 25, 10, 10), nil, 30, image.Pt(10, 10)},
		"a blinker near chaos":     {placed("OOO", 0, 1).Union(placed(rPentomino, 8, 0)), area(0, 0, 3, 3), nil, 2, image.Pt(3, 3)},
		"a blinker given room":     {shape("OOO"), area(0, 0, 3, 1), nil, 2, image.Pt(3, 3)},
		"a blinker cut off":        {shape("OOO"), area(0, 0, 3, 1), new(int64(0)), 2, image.Pt(3, 1)},
		"a ship among other ships": {shape(glider).Union(placed(".O..O O.... O...O OOOO.", -20, 0)), area(0, 0, 3, 3), new(int64(0)), 4, image.Point{}},
		"a reaction":               {shape("OOO O.O O.O"), area(-9, -9, 20, 20), nil, 0, image.Pt(20, 20)},
	} {
		e := Export{Snapshot: life.Snapshot{Shape: test.cells}, Style: Style{Ages: true}, Area: test.area, Margin: test.margin, CellSize: 2}
		first := played(t, e)
		if first.Loops != (test.frames > 0) || first.Loops && first.Count != test.frames || test.size.X > 0 && first.Image.Rect.Size() != test.size.Mul(2) {
			t.Errorf("%s: %d frames of %v, loops %v", name, first.Count, first.Image.Rect.Size(), first.Loops)
		}
		if !first.Loops {
			continue
		}
		e.Frames = 2 * test.frames
		if twice := framesOf(t, e); !slices.EqualFunc(twice[:test.frames], twice[test.frames:], bytes.Equal) || bytes.Equal(twice[0], twice[1]) {
			t.Errorf("%s: the second turn is not the first, or nothing moves", name)
		}
	}
}

func TestARangeShowsThoseGenerations(t *testing.T) {
	e := Export{Snapshot: life.Snapshot{Shape: shape(gosperGun)}, Style: Style{Theme: Plain()}, Area: area(20, 0, 20, 30), CellSize: 3, Margin: new(int64(4))}
	film := e
	film.Skip, film.Length, film.Step = 7, 61, 20
	frames := framesOf(t, film)
	if len(frames) != 4 {
		t.Fatalf("%d frames, want 4", len(frames))
	}
	for i, frame := range frames {
		e.Skip = 7 + 20*int64(i)
		if !bytes.Equal(frame, must(e.Picture(t.Context())).Pix) {
			t.Errorf("frame %d is not generation %d", i, e.Skip)
		}
	}
}

func TestAGIFKeepsItsRateAndRepeats(t *testing.T) {
	e := exportOf(pentadecathlon)
	e.Snapshot.Generation, e.FrameRate, e.CellSize = math.MaxInt64, 30, 2
	var file bytes.Buffer
	if err := e.WriteGIF(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	animation, total := must(gif.DecodeAll(&file)), 0
	for _, delay := range animation.Delay {
		total += delay
	}
	if len(animation.Image) != 15 || total != 50 || animation.LoopCount != 0 {
		t.Errorf("delays %v, loop count %d", animation.Delay, animation.LoopCount)
	}
}

func TestAPictureMakesRoomForItsLabels(t *testing.T) {
	for _, e := range []Export{{}, {CellSize: 1}, {Size: image.Pt(300, 200)}, {Area: area(-50, -20, 3, 3)}} {
		e.Snapshot.Shape = shape(glider)
		e.Labels = []script.Label{{At: plane.Cell{X: -50, Y: -20}, Text: "a label of some length", Zoom: 8}, {At: plane.Cell{X: 400}, Text: "far"}}
		l := must(e.layOutStill(t.Context()))
		if len(l.labels) != 2 && e.Area.Empty() || len(l.labels) != 1 && !e.Area.Empty() {
			t.Errorf("%d labels in the area %v", len(l.labels), e.Area)
		}
		for _, p := range l.labels {
			if box := p.pixels(l.camera); !box.In(image.Rectangle{Max: l.camera.Size}) {
				t.Errorf("%q lies at %v in a picture of %v", p.Text, box, l.camera.Size)
			}
		}
		if !bytes.Contains(must(e.Picture(t.Context())).Pix, bytesOf([]pixel{pack(Dark().Border)})) {
			t.Error("no label is drawn")
		}
	}
}

func TestAnExportKeepsToItsMemory(t *testing.T) {
	e := exportOf(glider)
	e.Size, e.MaxMemory = image.Pt(2000, 2000), 16<<20
	for _, err := range []error{e.WritePNG(t.Context(), io.Discard), e.WriteGIF(t.Context(), io.Discard)} {
		if !errors.Is(err, life.ErrMemoryLimit) || !strings.Contains(err.Error(), "2000×2000 pixels") {
			t.Errorf("got %v", err)
		}
	}
}

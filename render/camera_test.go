package render

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"lifescope/life"
	"lifescope/life/plane"
)

var (
	screen    = image.Pt(320, 200)
	farCorner = plane.Cell{X: math.MaxInt32, Y: math.MinInt32}
)

// randomCamera looks anywhere on the plane, from a zoom between the two given.
func randomCamera(random *rand.Rand, minZoom, maxZoom float64) Camera {
	reach := int64(plane.Limit-1<<20) >> random.IntN(60)
	return Camera{
		Centre:   plane.Cell{X: random.Int64N(reach) - random.Int64N(reach), Y: random.Int64N(reach) - random.Int64N(reach)},
		Fraction: Vec{float64(random.IntN(16)) / 16, random.Float64()},
		Zoom:     minZoom * math.Pow(maxZoom/minZoom, random.Float64()),
		Size:     screen.Add(image.Pt(random.IntN(2), random.IntN(2))),
	}
}

func randomPixel(random *rand.Rand) image.Point {
	return image.Pt(random.IntN(screen.X), random.IntN(screen.Y))
}

func oneCell(c plane.Cell) plane.Rect { return plane.Span(c, c) }

func TestClickHitsTheCellInTheMiddleAnywhere(t *testing.T) {
	for _, cell := range []plane.Cell{{}, farCorner, {X: plane.Limit, Y: -plane.Limit}, {X: plane.Limit - 1, Y: 1<<53 + 1}} {
		for _, zoom := range []float64{2, 3.3, 12, MaxZoom} {
			camera := Camera{Zoom: zoom, Size: screen}.LookAt(cell)
			if got := camera.CellAt(screen.Div(2)); got != cell {
				t.Errorf("at zoom %v the click hits %v, want %v", zoom, got, cell)
			}
		}
	}
}

func TestAPixelLiesInTheCellThatItHits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20000 {
		camera, p := randomCamera(random, 1, MaxZoom), randomPixel(random)
		if random.IntN(2) == 0 {
			camera.Zoom = math.Round(camera.Zoom) // edges then fall on the very middle of pixels
		}
		cell := camera.CellAt(p)
		if !p.In(camera.ScreenRect(oneCell(cell))) || !camera.Visible().Contains(cell) {
			t.Fatalf("%+v: pixel %v hits %v, which is drawn at %v", camera, p, cell, camera.ScreenRect(oneCell(cell)))
		}
	}
}

func TestZoomingOutToTheWholePlaneAndBackKeepsTheCellUnderTheCursor(t *testing.T) {
	cursor := image.Pt(201, 77)
	camera := NewCamera(screen).LookAt(farCorner)
	want := camera.CellAt(cursor)
	for camera.Zoom > MinZoom {
		camera = camera.ZoomAbout(cursor, camera.Zoom/1.3)
	}
	if whole := NewCamera(image.Pt(300, 300)).ZoomAbout(image.Pt(150, 150), 0); whole.Visible() != plane.Everywhere() {
		t.Errorf("zoomed right out, only %v is visible", whole.Visible())
	}
	for camera.Zoom < MaxZoom {
		camera = camera.ZoomAbout(cursor, camera.Zoom*1.25)
	}
	if got := camera.CellAt(cursor); got != want {
		t.Errorf("the cursor ends on %v, want %v", got, want)
	}
}

func TestPanMovesThePictureAndStopsAtTheEdgeOfThePlane(t *testing.T) {
	camera := NewCamera(screen).LookAt(farCorner)
	before, after := camera.Locate(farCorner), camera.Pan(Vec{30, -7}).Locate(farCorner)
	if math.Hypot(after.X-before.X-30, after.Y-before.Y+7) > 1e-9 {
		t.Errorf("the cell moved from %v to %v", before, after)
	}
	camera.Zoom = MinZoom
	if got, want := camera.Pan(Vec{1e9, -1e9}).Centre, (plane.Cell{X: -plane.Limit, Y: plane.Limit}); got != want {
		t.Errorf("the camera came to %v, want %v", got, want)
	}
}

func TestFitShowsEverythingAndLittleElse(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 2000 {
		area := plane.Span(randomCamera(random, 1, 2).Centre, randomCamera(random, 1, 2).Centre)
		camera := NewCamera(image.Pt(640, 480)).Fit(area)
		drawn := camera.ScreenRect(area)
		if !area.In(camera.Visible()) || camera.Zoom < maxFitZoom && drawn.Dx() < 250 && drawn.Dy() < 250 {
			t.Fatalf("%v is drawn at %v", area, drawn)
		}
	}
}

func TestTowardArrivesSoonFromAnywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 2000 {
		camera, target := randomCamera(random, MinZoom, MaxZoom), randomCamera(random, MinZoom, MaxZoom)
		start := camera
		for range 90 {
			camera = camera.Toward(target, 0.25)
		}
		if camera != target {
			t.Fatalf("from %+v to %+v: still at %+v", start, target, camera)
		}
	}
}

func TestAnimatedZoomKeepsThePlaceUnderTheCursor(t *testing.T) {
	cursor := image.Pt(300, 20)
	camera := NewCamera(screen).LookAt(farCorner)
	target, want := camera.ZoomAbout(cursor, 50), camera.CellAt(cursor)
	for camera != target {
		camera = camera.Toward(target, 0.2)
		if camera.CellAt(cursor) != want {
			t.Fatalf("at zoom %v the cursor is on %v, want %v", camera.Zoom, camera.CellAt(cursor), want)
		}
	}
}

func TestClampedMendsADamagedCamera(t *testing.T) {
	got := Camera{Centre: plane.Cell{X: math.MaxInt64}, Fraction: Vec{math.NaN(), 7}, Zoom: math.NaN(), Size: image.Pt(-1, 5)}.Clamped()
	if want := (Camera{Centre: plane.Cell{X: plane.Limit}, Zoom: defaultZoom, Size: image.Pt(0, 5)}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestPointerAimsAtTheNearestCells(t *testing.T) {
	camera := NewCamera(screen)
	for _, c := range []struct {
		cells []plane.Cell
		want  Vec
	}{
		{nil, Vec{}},
		{[]plane.Cell{{X: 3, Y: 3}, farCorner}, Vec{}},
		{[]plane.Cell{{X: 20}}, Vec{1, 0}},
		{[]plane.Cell{farCorner}, Vec{0.707, -0.707}},
		{[]plane.Cell{{X: -plane.Limit}}, Vec{-1, 0}},
		{[]plane.Cell{{Y: 1000}, {Y: -1 << 40}}, Vec{0, 1}},
	} {
		shape, _ := life.ShapeOf(c.cells...)
		got, ok := camera.Pointer(shape)
		if ok != (c.want != Vec{}) || math.Hypot(got.X-c.want.X, got.Y-c.want.Y) > 0.05 {
			t.Errorf("%v: got %v, %v; want %v", c.cells, got, ok, c.want)
		}
	}
}

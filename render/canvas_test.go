package render

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

const glider = `
	.O.
	..O
	OOO`

// shape returns the cells of a picture whose top left corner is the origin.
func shape(picture string) life.Shape {
	var cells []plane.Cell
	for y, row := range strings.Fields(picture) {
		for x, mark := range row {
			if mark == 'O' {
				cells = append(cells, plane.Cell{X: int64(x), Y: int64(y)})
			}
		}
	}
	return must(life.ShapeOf(cells...))
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func plainScene(s life.Shape, camera Camera) Scene {
	return Scene{Snapshot: life.Snapshot{Shape: s}, Camera: camera, Style: Style{Theme: Dark(), Grid: true}}
}

// colourOf returns the colour in the middle of a cell.
func colourOf(picture *image.RGBA, camera Camera, cell plane.Cell) color.RGBA {
	corner := camera.Locate(cell)
	return picture.RGBAAt(int(corner.X+camera.Zoom/2), int(corner.Y+camera.Zoom/2))
}

func TestEveryCellIsDrawnWhereTheCameraSays(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	var canvas Canvas
	for range 150 {
		camera := randomCamera(random, 1, MaxZoom)
		if camera.Zoom < blendZoom {
			camera = camera.crisp() // or no pixel lies wholly in one cell
		}
		soup := must(life.RandomShape(t.Context(), camera.Visible().Grow(3), 0.4, random.Uint64()))
		scene := plainScene(soup, camera)
		scene.Style.Grid = false
		picture, inner := canvas.Draw(scene), camera.Visible().Grow(-1)
		for y := inner.Min.Y; y < inner.Max.Y; y++ {
			for x := inner.Min.X; x < inner.Max.X; x++ {
				cell, want := plane.Cell{X: x, Y: y}, Dark().Canvas
				if soup.Alive(cell) {
					want = Dark().Cell
				}
				if got := colourOf(picture, camera, cell); got != want {
					t.Fatalf("%+v: cell %v is %v, want %v", camera, cell, got, want)
				}
			}
		}
	}
}

// Panning by whole pixels crosses the painters' bands and reuses every buffer.
func TestPanningMovesThePictureUnchanged(t *testing.T) {
	soup := must(life.RandomShape(t.Context(), plane.Rect{Min: plane.Cell{X: -900, Y: -900}, Max: plane.Cell{X: 100, Y: 900}}, 0.1, 1))
	var canvas Canvas
	for _, zoom := range []float64{1.0 / 16, 0.25, 0.5, 1, 2, 4, 8, 32} {
		camera, by := Camera{Zoom: zoom, Size: image.Pt(500, 400)}, image.Pt(13, 37)
		before := new(Canvas).Draw(plainScene(soup, camera))
		after := canvas.Draw(plainScene(soup, camera.Pan(Vec{float64(by.X), float64(by.Y)})))
		for y := range camera.Size.Y - by.Y {
			width := 4 * (camera.Size.X - by.X)
			if !bytes.Equal(before.Pix[before.PixOffset(0, y):][:width], after.Pix[after.PixOffset(by.X, y+by.Y):][:width]) {
				t.Fatalf("at zoom %v row %d changed", zoom, y)
			}
		}
	}
}

func TestLargeCellsAreRoundedTilesOnAGrid(t *testing.T) {
	theme, camera := Dark(), Camera{Zoom: 20, Size: image.Pt(80, 80)}
	picture := new(Canvas).Draw(plainScene(shape("OO"), camera))
	for p, want := range map[image.Point]color.RGBA{
		{50, 50}: theme.Cell, {50, 41}: theme.Cell, {41, 41}: theme.Canvas, {59, 59}: theme.Canvas,
		{60, 50}: theme.Grid, {40, 50}: theme.GridMajor, {10, 40}: theme.GridMajor, {10, 20}: theme.Grid,
	} {
		if got := picture.RGBAAt(p.X, p.Y); got != want {
			t.Errorf("pixel %v is %v, want %v", p, got, want)
		}
	}
}

func TestALoneGliderShowsAtEveryZoom(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	var canvas Canvas
	for i := range 300 {
		camera := randomCamera(random, MinZoom, 4)
		camera.Size = image.Pt(40, 40)
		scene := plainScene(must(shape(glider).Translate(camera.Centre)), camera)
		scene.Style.Theme = Themes()[i%3]
		picture, best := canvas.Draw(scene), 0.0
		for y := 16; y < 28; y++ {
			for x := 16; x < 28; x++ {
				best = max(best, contrast(picture.RGBAAt(x, y), scene.Style.Theme.Canvas))
			}
		}
		if best < 2.5 {
			t.Fatalf("%s theme, %+v: the glider's contrast is %.1f", scene.Style.Theme.Name, camera, best)
		}
	}
}

func TestBrightnessDoesNotShimmerAsTheViewSlides(t *testing.T) {
	soup := must(life.RandomShape(t.Context(), plane.Rect{Max: plane.Cell{X: 60, Y: 60}}, 0.1, 1))
	var canvas Canvas
	for _, zoom := range []float64{0.3, 0.7, 1.1, 1.5, 2.4, 3.7} {
		least, most := math.Inf(1), 0.0
		for step := range 16 {
			scene := plainScene(soup, Camera{Zoom: zoom, Size: image.Pt(500, 500)}.Pan(Vec{float64(step) / 16, float64(step) / 11}))
			scene.Style.Grid = false
			picture, light := canvas.Draw(scene), 0.0
			for i := 1; i < len(picture.Pix); i += 4 {
				if green := picture.Pix[i]; green != Dark().Canvas.G {
					light += linear(green)
				}
			}
			least, most = min(least, light), max(most, light)
		}
		if most > 1.08*least {
			t.Errorf("at zoom %v the light varies from %.1f to %.1f", zoom, least, most)
		}
	}
}

func TestBoundedGridHasABorder(t *testing.T) {
	scene := plainScene(life.Shape{}, NewCamera(screen))
	scene.Snapshot.Rule = must(rule.Parse("B3/S23:T8,6"))
	picture, area := new(Canvas).Draw(scene), scene.Snapshot.Rule.Area()
	inside := scene.Camera.ScreenRect(area)
	for p, want := range map[image.Point]color.RGBA{
		inside.Min.Add(image.Pt(5, 5)): Dark().Canvas, inside.Min.Add(image.Pt(-1, 5)): Dark().Border,
		inside.Max.Add(image.Pt(-5, 1)): Dark().Border, inside.Max.Add(image.Pt(5, 5)): Dark().Outside,
	} {
		if got := picture.RGBAAt(p.X, p.Y); got != want {
			t.Errorf("pixel %v is %v, want %v", p, got, want)
		}
	}
}

func TestGhostIsDrawnAtItsOffset(t *testing.T) {
	for _, zoom := range []float64{2, 12} {
		camera := Camera{Zoom: zoom, Size: screen}.LookAt(farCorner)
		scene := plainScene(life.Shape{}, camera)
		scene.Style.Grid, scene.Ghosts = false, []Ghost{{Shape: shape(glider), Offset: farCorner}}
		picture := new(Canvas).Draw(scene)
		for i := range int64(9) {
			cell := plane.Cell{X: i % 3, Y: i / 3}
			if drawn := colourOf(picture, camera, farCorner.Add(cell)) != Dark().Canvas; drawn != shape(glider).Alive(cell) {
				t.Errorf("at zoom %v the ghost's cell %v: drawn is %v", zoom, cell, drawn)
			}
		}
	}
}

func TestAnyViewCanBeDrawn(t *testing.T) {
	corners := must(life.ShapeOf(plane.Cell{X: -plane.Limit, Y: -plane.Limit}, plane.Cell{}, plane.Cell{X: plane.Limit, Y: plane.Limit}))
	rules := []rule.Rule{{}, {}, must(rule.ParseAny("LifeHistory")), stillTable(3, halfIcon("#FF8800"))}
	random := rand.New(rand.NewPCG(6, 6))
	var canvas Canvas
	for i := range 3000 {
		camera := randomCamera(random, []float64{MinZoom, 0.1}[i%2], MaxZoom)
		camera.Size = image.Pt(random.IntN(40), random.IntN(40))
		if i%3 == 0 {
			camera.Centre = plane.Cell{X: plane.Limit, Y: int64(i%2*2-1) * plane.Limit}
		}
		scene := plainScene(corners, camera)
		scene.Snapshot.Rule = rules[i*len(rules)/3000]
		scene.Style.Ages, scene.Ghosts = true, []Ghost{{Shape: corners, Offset: camera.Centre}}
		if picture := canvas.Draw(scene); picture.Rect.Size() != camera.Size || !picture.Opaque() {
			t.Fatalf("%+v: the picture is %v, or has holes", camera, picture.Rect)
		}
	}
}

func TestThumbnailShowsTheWholeShape(t *testing.T) {
	picture := Thumbnail(must(shape(glider).Translate(farCorner)), image.Pt(48, 48), Light())
	for i := range 9 {
		want := Light().Canvas
		if shape(glider).Alive(plane.Cell{X: int64(i % 3), Y: int64(i / 3)}) {
			want = Light().Cell
		}
		if got := picture.RGBAAt(16+i%3*8, 16+i/3*8); got != want {
			t.Errorf("cell %d is %v, want %v", i, got, want)
		}
	}
}

package dialog

import (
	"bytes"
	"image"
	"image/gif"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/uitest"
	"lifescope/life"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
	"lifescope/render"
)

// exportUser is an open dialog about a blinker and, well away from it, an R-pentomino.
type exportUser struct {
	*uitest.Driver
	exporter *Exporter
	folder   string
	message  string
}

func openExport(t *testing.T, selected plane.Rect) *exportUser {
	d := &exportUser{folder: t.TempDir()}
	d.exporter = NewExporter(
		task.NewBudget(0),
		func(extension string, then func(string)) { then(filepath.Join(d.folder, "out"+extension)) },
		func(m text.Message) { d.message = m.Text },
	)
	d.exporter.Open(Subject{
		Snapshot: life.FromGrid([][]int{
			{0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1},
			{1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0},
			{0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0},
		}).Snapshot(),
		Labels:    []script.Label{{At: plane.Cell{X: 9, Y: -3}, Text: "R <pentomino>"}},
		Selection: selected,
		Camera:    render.NewCamera(image.Pt(300, 200)),
	})
	d.Driver = uitest.New(800, 600, 1, func(c *ui.Context) {
		d.exporter.Poll()
		d.exporter.Layout(c)
	})
	t.Cleanup(func() { d.exporter.Cancel() })
	d.Tick()
	return d
}

func (d *exportUser) finish(t *testing.T, want string) {
	t.Helper()
	if !d.Until(func() bool { return d.message != "" }) || d.message != want {
		t.Fatalf("the message is %q, want %q", d.message, want)
	}
}

func decode[T any](t *testing.T, path string, read func(io.Reader) (T, error)) T {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	decoded, err := read(file)
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

func TestEnterSavesTheView(t *testing.T) {
	d := openExport(t, plane.Rect{})
	d.Press("Enter")
	d.finish(t, "Exported out.png.")
	if got := decode(t, filepath.Join(d.folder, "out.png"), png.DecodeConfig); got.Width != 300 || got.Height != 200 {
		t.Errorf("the picture is %d×%d, want the view's 300×200", got.Width, got.Height)
	}
}

func TestASelectedOscillatorLoops(t *testing.T) {
	d := openExport(t, plane.Rect{Max: plane.Cell{X: 3, Y: 3}})
	d.ClickText("GIF animation")
	d.ClickText("Export…")
	d.finish(t, "Exported out.gif.")
	if got := len(decode(t, filepath.Join(d.folder, "out.gif"), gif.DecodeAll).Image); got != 2 {
		t.Errorf("a blinker takes %d frames, want 2", got)
	}
}

func TestAnAbsurdSizeIsRefusedInTheDialog(t *testing.T) {
	d := openExport(t, plane.Rect{})
	d.ClickText("Whole pattern")
	d.Click("export.size")
	d.Type("90000x90000")
	d.Press("Enter")
	if !d.Shows("is too large") {
		t.Errorf("the dialog shows %q", d.Texts())
	}
}

func TestCancellingLeavesNoFile(t *testing.T) {
	d := openExport(t, plane.Rect{})
	d.ClickText("GIF animation")
	d.Click("export.step")
	d.Type("1")
	d.Click("export.to")
	d.Type("4999")
	d.Press("Enter")
	if !d.exporter.Cancel() {
		t.Fatal("nothing was running")
	}
	d.finish(t, "Export cancelled.")
	if files, _ := os.ReadDir(d.folder); len(files) != 0 {
		t.Errorf("left behind: %v", files)
	}
}

func (d *exportUser) fill(fields map[ui.ID]string) {
	for id, typed := range fields {
		d.Click(id)
		d.Press("Ctrl+A")
		d.Type(typed)
	}
}

func (d *exportUser) await(t *testing.T, want string) {
	t.Helper()
	if !d.Until(func() bool { return d.Shows(want) }) {
		t.Fatalf("the dialog shows %q, want %q", d.Texts(), want)
	}
}

// screen returns a copy of what the window shows.
func (d *exportUser) screen() *image.RGBA {
	screen := *d.Screenshot()
	screen.Pix = slices.Clone(screen.Pix)
	return &screen
}

// contains reports whether all of part shows somewhere on the screen.
func contains(screen, part *image.RGBA) bool {
	at := func(x, y int) bool {
		for row := range part.Rect.Dy() {
			if !bytes.HasPrefix(screen.Pix[screen.PixOffset(x, y+row):], part.Pix[row*part.Stride:][:part.Stride]) {
				return false
			}
		}
		return true
	}
	for y := range screen.Rect.Dy() - part.Rect.Dy() {
		for x := range screen.Rect.Dx() - part.Rect.Dx() {
			if at(x, y) {
				return true
			}
		}
	}
	return false
}

func TestThePreviewIsThePicture(t *testing.T) {
	d := openExport(t, plane.Rect{Max: plane.Cell{X: 3, Y: 3}})
	d.ClickText("Plain")
	d.Click("export.grid")
	d.fill(map[ui.ID]string{"export.cell": "7", "export.margin": "1"})
	d.await(t, "36 × 36 pixels")
	screen := d.screen()
	d.ClickText("Export…")
	d.finish(t, "Exported out.png.")
	got := decode(t, filepath.Join(d.folder, "out.png"), png.Decode).(*image.RGBA)
	if !contains(screen, got) || got.RGBAAt(17, 17) != render.Plain().Cell {
		t.Error("the file is not the blinker of the preview")
	}
}

func TestThePreviewPlaysARangeAtItsSpeed(t *testing.T) {
	d := openExport(t, plane.Rect{})
	d.ClickText("GIF animation")
	d.fill(map[ui.ID]string{"export.from": "10", "export.to": "20", "export.step": "2", "export.rate": "4"})
	d.Click("export.grid") // which takes the blinking caret out of the field
	d.await(t, "6 frames, 4 a second")
	d.MoveTo(ui.Point{})
	first := d.screen()
	if !d.Until(func() bool { return !bytes.Equal(d.Screenshot().Pix, first.Pix) }) {
		t.Error("the preview stands still")
	}
	d.ClickText("Export…")
	d.finish(t, "Exported out.gif.")
	if got := decode(t, filepath.Join(d.folder, "out.gif"), gif.DecodeAll); len(got.Image) != 6 || got.Delay[5] != 25 {
		t.Errorf("the delays are %v", got.Delay)
	}
}

func TestLabelsCanBeLeftOutOfADrawing(t *testing.T) {
	for _, want := range []bool{true, false} {
		d := openExport(t, plane.Rect{})
		d.ClickText("SVG drawing")
		if !want {
			d.Click("export.labels")
		}
		d.ClickText("Export…")
		d.finish(t, "Exported out.svg.")
		svg := string(decode(t, filepath.Join(d.folder, "out.svg"), io.ReadAll))
		if strings.Contains(svg, ">R &lt;pentomino&gt;</text>") != want {
			t.Errorf("with labels %v:\n%s", want, svg)
		}
	}
}

func TestMistakesAreNamedAndNotExported(t *testing.T) {
	for want, fields := range map[string]map[ui.ID]string{
		"from 1 to 64 pixels":  {"export.cell": "65"},
		"from 0 up":            {"export.margin": "-1"},
		"later than the first": {"export.from": "9", "export.to": "9"},
		"frames a second":      {"export.rate": "quick"},
		"16384 pixels a side":  {"export.cell": "64", "export.margin": "200"},
	} {
		d := openExport(t, plane.Rect{})
		d.ClickText("Whole pattern")
		d.ClickText("GIF animation")
		d.fill(fields)
		d.await(t, want)
		d.Press("Enter")
		if !d.Shows("Whole pattern") {
			t.Errorf("%v was accepted", fields)
		}
	}
}

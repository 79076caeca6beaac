package dialog

import (
	"image"
	"image/gif"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"testing"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui/uitest"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/render"
)

// desk is an open dialog about a blinker and, well away from it, an R-pentomino.
type desk struct {
	*uitest.Driver
	exporter *Exporter
	folder   string
	message  string
}

func open(t *testing.T, selected plane.Rect) *desk {
	d := &desk{folder: t.TempDir()}
	d.exporter = NewExporter(
		func(extension string, then func(string)) { then(filepath.Join(d.folder, "out"+extension)) },
		func(m text.Message) { d.message = m.Text },
	)
	d.exporter.Open(Subject{
		Snapshot: life.FromGrid([][]int{
			{0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1},
			{1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0},
			{0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0},
		}).Snapshot(),
		Selection: selected,
		Camera:    render.NewCamera(image.Pt(300, 200)),
	})
	d.Driver = uitest.New(800, 600, 1, d.exporter.Layout)
	d.Tick()
	return d
}

func (d *desk) finish(t *testing.T, want string) {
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
	d := open(t, plane.Rect{})
	d.Press("Enter")
	d.finish(t, "Exported out.png.")
	if got := decode(t, filepath.Join(d.folder, "out.png"), png.DecodeConfig); got.Width != 300 || got.Height != 200 {
		t.Errorf("the picture is %d×%d, want the view's 300×200", got.Width, got.Height)
	}
}

func TestASelectedOscillatorLoops(t *testing.T) {
	d := open(t, plane.Rect{Max: plane.Cell{X: 3, Y: 3}})
	d.ClickText("GIF animation")
	d.ClickText("Export…")
	d.finish(t, "Exported out.gif.")
	if got := len(decode(t, filepath.Join(d.folder, "out.gif"), gif.DecodeAll).Image); got != 2 {
		t.Errorf("a blinker takes %d frames, want 2", got)
	}
}

func TestAnAbsurdSizeIsRefusedInTheDialog(t *testing.T) {
	d := open(t, plane.Rect{})
	d.ClickText(whole)
	d.Click("export.size")
	d.Type("90000x90000")
	d.Press("Enter")
	if !d.exporter.Active() || !d.Shows("is too large") {
		t.Errorf("the dialog shows %q", d.Texts())
	}
}

func TestCancellingLeavesNoFile(t *testing.T) {
	d := open(t, plane.Rect{})
	d.ClickText("GIF animation")
	d.Click("export.frames")
	d.Type("5000")
	d.Press("Enter")
	if !d.exporter.Cancel() {
		t.Fatal("nothing was running")
	}
	d.finish(t, "Export cancelled.")
	if files, _ := os.ReadDir(d.folder); len(files) != 0 {
		t.Errorf("left behind: %v", files)
	}
}

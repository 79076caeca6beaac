package cli

import (
	"bytes"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func rendered(t *testing.T, name string, args ...string) *bytes.Reader {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if r := lifescope(t, "", append([]string{"render", "-o", path}, args...)...); r.code != 0 {
		t.Fatalf("exit code %d: %s", r.code, r.stderr)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return bytes.NewReader(data)
}

func TestRenderPicture(t *testing.T) {
	picture, err := png.Decode(rendered(t, "acorn.PNG", "acorn", "--gens", "1e3", "--size", "120x90", "--theme", "light"))
	if err != nil {
		t.Fatal(err)
	}
	if size, corner := picture.Bounds().Size(), color.GrayModel.Convert(picture.At(0, 0)); size.X != 120 || size.Y != 90 || corner != (color.Gray{Y: 255}) {
		t.Errorf("the picture is %v with a corner of %v, want 120×90 on white", size, corner)
	}
}

func TestRenderAnimation(t *testing.T) {
	for args, want := range map[string]int{
		"pulsar": 3, "xq4_153": 4, "acorn --frames 7 --step 10": 7,
		"acorn --gens 10 --until 30 --step 5 --fps 2": 5, "gosper-gun --area -1,-1,40,20 --cell-size 2": 30,
	} {
		animation, err := gif.DecodeAll(rendered(t, "out.gif", strings.Fields(args)...))
		if err != nil {
			t.Fatal(err)
		}
		if len(animation.Image) != want {
			t.Errorf("%s: %d frames, want %d", args, len(animation.Image), want)
		}
	}
}

func TestRenderRefusesWrongUsage(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, want := range map[string]string{
		"":                                          "needs -o",
		"-o a.jpg":                                  ".png or .gif",
		"-o a.png --frames 3":                       "for a .gif",
		"-o a.gif --step 0":                         "at least 1",
		"-o a.png --size big":                       "800x600",
		"-o a.png --size 99999x99999":               "too large",
		"-o a.gif --frames 1000000":                 "too large",
		"-o a.svg --fps 3":                          "for a .gif",
		"-o a.gif --fps 60":                         "to 50 frames",
		"-o a.gif --gens 5 --until 5":               "later than --gens",
		"-o a.gif --until 9 --frames 2 --step 2":    "cannot all be given",
		"-o a.png --area 1,2,3":                     "a corner, a width and a height",
		"-o a.png --area 1,1,9223372036854775807,1": "edge of the plane",
		"-o a.png --cell-size 0":                    "more than 0",
		"-o a.png --margin -1":                      "from 0",
		"-o a.png --theme pink":                     "dark, light",
	} {
		if r := lifescope(t, "", strings.Fields("render glider "+args)...); r.code != 2 || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: exit code %d and %q, want 2 and %q", args, r.code, r.stderr, want)
		}
	}
	if files, _ := os.ReadDir("."); len(files) != 0 {
		t.Errorf("left behind: %v", files)
	}
}

func TestRenderDrawing(t *testing.T) {
	t.Chdir(t.TempDir())
	const labelled = "#C [[ LABEL 1 -2 8 \"a < b\" ]]\nx = 3, y = 3\nbo$2bo$3o!"
	for args, want := range map[string]string{
		"--theme plain --grid=false --cell-size 10 --margin 1": `width="50" height="50"`,
		"--labels": ">a &lt; b</text>",
	} {
		r := lifescope(t, labelled, strings.Fields("render - -o a.svg "+args)...)
		if svg, _ := os.ReadFile("a.svg"); !strings.Contains(string(svg), want) {
			t.Errorf("%s gives %+v and\n%s", args, r, svg)
		}
	}
}

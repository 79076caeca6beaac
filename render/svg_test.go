package render

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

type svgFile struct {
	Width  int `xml:"width,attr"`
	Height int `xml:"height,attr"`
	Rows   []struct {
		Path string `xml:"d,attr"`
	} `xml:"g>path"`
	Texts  []string   `xml:"text"`
	Others []xml.Name `xml:",any"`
}

func svgOf(t *testing.T, e Export) (svg svgFile) {
	t.Helper()
	var file bytes.Buffer
	if err := errors.Join(e.WriteSVG(t.Context(), &file), xml.Unmarshal(file.Bytes(), &svg)); err != nil {
		t.Fatal(err)
	}
	return svg
}

func TestAnSVGHoldsTheCells(t *testing.T) {
	svg := svgOf(t, Export{Snapshot: life.Snapshot{Shape: placed(gosperGun, -1<<61, 5)}, Style: Style{Theme: Plain()}, CellSize: 10, Margin: new(int64(0))})
	var cells []plane.Cell
	for _, row := range svg.Rows {
		for _, run := range strings.Split(row.Path, "M")[1:] {
			var x, y, width int64
			must(fmt.Sscanf(run, "%d %dh%dv10", &x, &y, &width))
			for i := range width / 10 {
				cells = append(cells, plane.Cell{X: x/10 + i, Y: y / 10})
			}
		}
	}
	if svg.Width != 360 || svg.Height != 90 || !must(life.ShapeOf(cells...)).Equal(shape(gosperGun)) {
		t.Errorf("%d×%d with the cells %v", svg.Width, svg.Height, cells)
	}
}

func TestALabelStaysTextInAnSVG(t *testing.T) {
	lines := []string{`</text><script>alert("&amp;")</script>`, "]]> <!-- %d  滑翔机", "a\x00b\xffc\uFFFE"}
	e := exportOf(glider)
	e.Labels = []script.Label{{Text: strings.Join(lines, "\n"), Style: `COLOR LABEL "><script>`}}
	svg := svgOf(t, e)
	if want := []string{lines[0], lines[1], "a b\uFFFDc\uFFFD"}; !slices.Equal(svg.Texts, want) {
		t.Errorf("the texts are %q, want %q", svg.Texts, want)
	}
	for _, element := range svg.Others {
		if element.Local != "path" && element.Local != "rect" {
			t.Errorf("there is an element %s", element.Local)
		}
	}
}

func TestAnSVGHasAnIconOnlyForTheRulesStates(t *testing.T) {
	e := Export{Snapshot: everyState(stillTable(4, ""), 1), CellSize: 15}
	e.Snapshot.Rule = stillTable(3, halfIcon("#FF8800"))
	if svg := svgOf(t, e); len(svg.Rows) != 1 {
		t.Errorf("%d rows are drawn plain, want 1", len(svg.Rows))
	}
}

package pattern_test

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

func writableFormats() []pattern.Format {
	return []pattern.Format{pattern.RLE, pattern.Plaintext, pattern.Life105, pattern.Life106, pattern.Macrocell}
}

func tryRead(t testing.TB, text string) (pattern.Pattern, error) {
	return pattern.Read(t.Context(), strings.NewReader(text), pattern.ReadOptions{Name: "sample"})
}

func read(t testing.TB, text string) pattern.Pattern {
	t.Helper()
	p, err := tryRead(t, text)
	if err != nil {
		t.Fatalf("reading %.200q: %v", text, err)
	}
	return p
}

func write(t testing.TB, p pattern.Pattern, format pattern.Format) (text string, warnings []string) {
	t.Helper()
	var file strings.Builder
	warnings, err := pattern.Write(t.Context(), &file, p, pattern.WriteOptions{Format: format})
	if err != nil {
		t.Fatalf("writing %v: %v", format, err)
	}
	return file.String(), warnings
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// picture returns the cells drawn as O in rows separated by blanks, with the first at (x, y).
func picture(x, y int64, rows string) life.Shape {
	return must(life.ShapeOf(lifetest.Picture(rows).Moved(life.Cell{X: x, Y: y}).Sorted()...))
}

const glider = ".O. ..O OOO"

func inRule(spelling string, shape life.Shape) pattern.Pattern {
	return pattern.Pattern{Snapshot: life.Snapshot{Shape: shape, Rule: must(rule.Parse(spelling))}}
}

func wantShape(t testing.TB, what string, got, want life.Shape) {
	t.Helper()
	if !got.Equal(want) {
		t.Errorf("%s: got %v cells in %v, want %v in %v", what, got.Population(), got.Bounds(), want.Population(), want.Bounds())
	}
}

func gzipped(text string) string {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	must(packer.Write([]byte(text)))
	packer.Close()
	return packed.String()
}

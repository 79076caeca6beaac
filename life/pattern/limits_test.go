package pattern_test

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

// blockField is a macrocell file of blocks, one to each 8×8 square of a square of side 2^level.
func blockField(level int) string {
	text := "[M2]\n**$**$\n"
	for l := 4; l <= level; l++ {
		text += fmt.Sprintf("%d %[2]d %[2]d %[2]d %[2]d\n", l, l-3)
	}
	return text
}

func TestMacrocellStaysSharedAcrossThePlane(t *testing.T) {
	p := read(t, blockField(63))
	if want := new(big.Int).Lsh(big.NewInt(1), 2*60+2); p.Population().Cmp(want) != 0 || p.Bounds().Min != (life.Cell{X: -plane.Limit, Y: 1 - plane.Limit}) {
		t.Fatalf("got %v cells in %v", p.Population(), p.Bounds())
	}
	p.Shape = p.Union(picture(plane.Limit, plane.Limit, "O")).Union(picture(-plane.Limit, -plane.Limit, "O"))
	text, _ := write(t, p, pattern.Macrocell)
	if lines := strings.Count(text, "\n"); lines > 1000 {
		t.Errorf("the file has %d lines", lines)
	}
	wantShape(t, "round trip", read(t, text).Shape, p.Shape)

	if _, err := tryRead(t, blockField(64)); !errors.Is(err, life.ErrOutOfRange) {
		t.Errorf("a field wider than the plane gives %v", err)
	}
}

func TestADeepMacrocellRootMayHoldASmallPattern(t *testing.T) {
	text := "[M2]\n*$\n"
	for level := 4; level < 100; level++ {
		text += fmt.Sprintf("%d %d 0 0 0\n", level, level-3)
	}
	wantShape(t, "centre", read(t, text+"100 0 0 0 97").Shape, picture(0, 1, "O"))
	if _, err := tryRead(t, text+"100 97 0 0 0"); !errors.Is(err, life.ErrOutOfRange) {
		t.Errorf("a cell at -2^99 gives %v", err)
	}
}

func TestLongDeadRunsAreOrdinary(t *testing.T) {
	p := read(t, "#CXRLE Pos=-4611686018427387904,-4611686018427387904\nx = 0, y = 0\no9223372036854775807bo9223372036854775808$o!")
	const far = plane.Limit
	wantShape(t, "corners", p.Shape, must(life.ShapeOf(life.Cell{X: -far, Y: -far}, life.Cell{X: far, Y: -far}, life.Cell{X: -far, Y: far})))
}

func TestSmallFilesCannotAskForMuch(t *testing.T) {
	// Joined gzip streams unpack to their joined texts.
	bomb := func(start, unit string) string {
		return gzipped(start) + strings.Repeat(gzipped(strings.Repeat(unit, 4<<20/len(unit))), 1000)
	}
	for name, text := range map[string]string{
		"live run":       "x = 1, y = 1\n1000000000000000o!",
		"wide rows":      bomb("x = 1, y = 1\n", "99999o99$"),
		"empty lines":    bomb("", "\n"),
		"after the end":  bomb("x = 1, y = 1\no!", "\n"),
		"dead cells":     bomb("x = 1, y = 1\n", strings.Repeat("b", 63)+"\n"),
		"comments":       bomb("#Life 1.06\n0 0\n", "#C "+strings.Repeat("x", 1000)+"\n"),
		"macrocell rows": bomb("[M2]\n", "*$\n"),
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := tryRead(t, text); !errors.Is(err, pattern.ErrTooLarge) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestEnormousOutputIsRefused(t *testing.T) {
	farApart := inRule("Life", picture(0, 0, glider).Union(picture(1<<20, 1<<20, glider)))
	if _, err := pattern.Check(farApart, pattern.Plaintext); !errors.Is(err, pattern.ErrTooLarge) || !strings.Contains(err.Error(), "write it as RLE") {
		t.Errorf("gliders far apart, as plaintext, give %v", err)
	}
	field := read(t, blockField(30))
	for _, format := range writableFormats() {
		_, err := pattern.Check(field, format)
		if refused := errors.Is(err, pattern.ErrTooLarge) && strings.Contains(err.Error(), "write it as macrocell"); refused == (format == pattern.Macrocell) {
			t.Errorf("a field of blocks, as %v, gives %v", format, err)
		}
	}
}

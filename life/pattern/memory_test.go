package pattern_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

// mosaic is a macrocell file with that many nodes of random quarters at each level. The blocks give its cells.
func mosaic(levels, nodes int, blocks ...string) string {
	random := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	text.WriteString("[M2]\n" + strings.Join(blocks, "\n") + "\n")
	first, count := 1, len(blocks)
	for level := 4; level <= levels; level++ {
		if level == levels {
			nodes = 1
		}
		for range nodes {
			pick := func() int { return first + random.IntN(count) }
			fmt.Fprintln(&text, level, pick(), pick(), pick(), pick())
		}
		first, count = first+count, nodes
	}
	return text.String()
}

func TestReadingKeepsToTheCallersMemory(t *testing.T) {
	const limit = 1 << 20
	var scattered strings.Builder
	for i := range 20_000 {
		fmt.Fprintln(&scattered, i*1000, i*77)
	}
	for name, text := range map[string]string{
		"live run":  "1000000o!",
		"rows":      strings.Repeat("o99$", 20_000) + "!",
		"Life 1.06": "#Life 1.06\n" + scattered.String(),
		"picture":   "!\n" + strings.Repeat("O", 1<<18),
		"macrocell": mosaic(20, 100, "*$", "$$$$$$$.*$", "$$$$$$$*$"),
		"comments":  strings.Repeat("#C "+strings.Repeat("word ", 1000)+"\n", 300) + "o!",
	} {
		read(t, text)
		_, err := pattern.Read(t.Context(), strings.NewReader(text), pattern.ReadOptions{MaxMemory: limit})
		if !errors.Is(err, life.ErrMemoryLimit) || !errors.Is(err, pattern.ErrTooLarge) || !strings.Contains(err.Error(), "limit of 1 MiB") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestWritingMacrocellCostsWhatReadingDid(t *testing.T) {
	p := read(t, mosaic(40, 100, "$.**$.**$", "$$$.**$.**$", "$...**$...**$"))
	var file strings.Builder
	must(pattern.Write(t.Context(), &file, p, pattern.WriteOptions{Format: pattern.Macrocell, MaxMemory: 2 << 20}))
	wantShape(t, "round trip", read(t, file.String()).Shape, p.Shape)

	_, err := pattern.Write(t.Context(), io.Discard, p, pattern.WriteOptions{Format: pattern.Macrocell, MaxMemory: 64 << 10})
	if !errors.Is(err, life.ErrMemoryLimit) {
		t.Errorf("with too little memory, got %v", err)
	}
}

func TestScatteredCellsNeedLittleMemoryAsMacrocell(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	cells := make([]life.Cell, 2000)
	for i := range cells {
		cells[i] = life.Cell{X: int64(int32(random.Uint32())), Y: int64(int32(random.Uint32()))}
	}
	p := inRule("Life", must(life.ShapeOf(cells...)))
	var file strings.Builder
	must(pattern.Write(t.Context(), &file, p, pattern.WriteOptions{Format: pattern.Macrocell, MaxMemory: 512 * int64(len(cells))}))
	wantShape(t, "round trip", read(t, file.String()).Shape, p.Shape)
}

// largestWrite notes the most that it was given at once.
type largestWrite int

func (l *largestWrite) Write(text []byte) (int, error) {
	*l = max(*l, largestWrite(len(text)))
	return len(text), nil
}

func TestALongRowIsWrittenInPieces(t *testing.T) {
	const width = 4 << 20
	var largest largestWrite
	p := inRule("Life", picture(0, 0, "O").Union(picture(width, 0, "O")))
	must(pattern.Write(t.Context(), &largest, p, pattern.WriteOptions{Format: pattern.Plaintext}))
	if largest > width/16 {
		t.Errorf("%d bytes were held at once", largest)
	}
}

// endingContext ends after it has been asked some number of times.
type endingContext struct {
	context.Context
	asks *int
}

func (c endingContext) Err() error {
	*c.asks--
	if *c.asks < 0 {
		return context.Canceled
	}
	return nil
}

func TestWorkOnLittleTextNoticesACancellation(t *testing.T) {
	if _, err := pattern.Read(endingContext{t.Context(), new(100)}, strings.NewReader("1000000o!"), pattern.ReadOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("reading a long run gives %v", err)
	}
	column := must(life.RandomShape(t.Context(), plane.Span(life.Cell{}, life.Cell{Y: 1000}), 0.5, 1))
	if _, err := pattern.Write(endingContext{t.Context(), new(100)}, io.Discard, inRule("Life", column), pattern.WriteOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("writing many rows gives %v", err)
	}
}

package main

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"

	"lifescope/life"
)

// scatter is work for the library: objects at random over the 32-bit plane.
type scatter struct {
	name    string
	objects int
	kinds   [][]string // pictures, taken in turn
	ticks   int
}

func scatters() []scatter {
	small := [][]string{{"OOO"}, {"OO", "OO"}, {".O.", "..O", "OOO"}, {".OO", "OO.", ".O."}}
	return []scatter{
		{"lone cells", 1_000_000, [][]string{{"O"}}, 2},
		{"blinkers, blocks, gliders and R-pentominoes", 250_000, small, 4},
	}
}

func (s scatter) cells() (cells []life.Cell) {
	random := rand.New(rand.NewPCG(1, 0))
	for i := range s.objects {
		corner := life.Cell{X: int64(int32(random.Uint32())), Y: int64(int32(random.Uint32()))}
		for y, row := range s.kinds[i%len(s.kinds)] {
			for x, symbol := range row {
				if symbol == 'O' {
					cells = append(cells, corner.Add(life.Cell{X: int64(x), Y: int64(y)}))
				}
			}
		}
	}
	return cells
}

// world is what the work asks of an engine.
type world interface {
	InsertCells(cells ...life.Cell) error
	Count() int64
	LiveCells() []life.Cell
	Tick() error
}

// plainMap is the obvious program.
type plainMap struct{ live map[life.Cell]struct{} }

func (m *plainMap) InsertCells(cells ...life.Cell) error {
	for _, c := range cells {
		m.live[c] = struct{}{}
	}
	return nil
}

func (m *plainMap) Count() int64 { return int64(len(m.live)) }

func (m *plainMap) LiveCells() []life.Cell {
	return slices.SortedFunc(maps.Keys(m.live), func(a, b life.Cell) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
}

func (m *plainMap) Tick() error {
	neighbours := map[life.Cell]uint8{}
	for c := range m.live {
		for i := range int64(9) {
			if i != 4 {
				neighbours[c.Add(life.Cell{X: i%3 - 1, Y: i/3 - 1})]++
			}
		}
	}
	next := map[life.Cell]struct{}{}
	for c, count := range neighbours {
		alive := count == 3
		if count == 2 {
			_, alive = m.live[c]
		}
		if alive {
			next[c] = struct{}{}
		}
	}
	m.live = next
	return nil
}

// runScatter is the whole of a timed process. Its words are an engine, the index of a scatter, and a number of objects.
// It prints a checksum of all that the engine answered.
func runScatter(words string) error {
	var engine string
	var index, objects int
	if _, err := fmt.Sscan(words, &engine, &index, &objects); err != nil {
		return err
	}
	if index < 0 || index >= len(scatters()) {
		return fmt.Errorf("there is no scattered work %d", index)
	}
	s := scatters()[index]
	s.objects = objects
	var w world = life.NewOrganism()
	if engine == "map" {
		w = &plainMap{map[life.Cell]struct{}{}}
	}
	if err := w.InsertCells(s.cells()...); err != nil {
		return err
	}
	sum := checksum(uint64(w.Count()), w.LiveCells())
	for range s.ticks {
		if err := w.Tick(); err != nil {
			return err
		}
	}
	fmt.Println(checksum(sum, w.LiveCells()))
	return nil
}

func checksum(sum uint64, cells []life.Cell) uint64 {
	const prime = 1099511628211
	for _, c := range cells {
		sum = (sum*prime+uint64(c.X))*prime + uint64(c.Y)
	}
	return sum
}

func compareWithMap(s settings) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	child := func(engine string, index, objects int) program {
		words := fmt.Sprintf("%s %d %d", engine, index, objects)
		return program{command: []string{self, "-scatter", words}, population: regexp.MustCompile(`(\d+)`)}
	}
	printHeader("Work", "Ticks", "Map", "lifescope", "Times faster", "Map's peak", "Our peak", "Ten times as many: time", "Memory")
	for i, w := range scatters() {
		if !s.only.MatchString(w.name) {
			continue
		}
		results, err := alternate(s.runs, child("map", i, w.objects), child("lifescope", i, w.objects))
		if err != nil {
			return err
		}
		larger, err := alternate(s.runs, child("lifescope", i, 10*w.objects))
		if err != nil {
			return err
		}
		plain, ours := results[0], results[1]
		printRow(fmt.Sprintf("%d %s", w.objects, w.name), strconv.Itoa(w.ticks), plain.seconds(), ours.seconds(),
			fmt.Sprintf("**%.1f**", medianRatio(plain, ours)), plain.peak(), ours.peak(),
			fmt.Sprintf("%.1f", medianRatio(larger[0], ours)), fmt.Sprintf("%.1f", larger[0].peakBytes()/ours.peakBytes()))
	}
	return nil
}

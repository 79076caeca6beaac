package rulefile

import (
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifescope/life/internal/ruletree"
)

// interpret is the plain definition of a table: the first line, binding and image that matches.
func (t *table) interpret(block [9]uint8) uint8 {
	var ring []uint8
	for _, input := range t.hood.ring {
		ring = append(ring, block[input])
	}
	for _, tr := range t.transitions {
		if !tr.entries[0].set.has(block[ruletree.Centre]) {
			continue
		}
		for sets := range tr.bindings {
			if sets[0].has(block[ruletree.Centre]) && t.symmetry.matches(sets[1:1+len(ring)], ring) {
				return slices.Collect(sets[1+len(ring)].members)[0]
			}
		}
	}
	return block[ruletree.Centre]
}

func (s *symmetry) matches(sets []stateSet, ring []uint8) bool {
	if s.permute {
		// reached says which groups of sets can take the first so many neighbours.
		reached := make([]bool, 1<<len(ring))
		reached[0] = true
		for used := range len(reached) - 1 {
			state := ring[bits.OnesCount(uint(used))]
			for i := 0; reached[used] && i < len(sets); i++ {
				reached[used|1<<i] = reached[used|1<<i] || sets[i].has(state)
			}
		}
		return reached[len(reached)-1]
	}
	return slices.ContainsFunc(s.images, func(image []int) bool {
		for place, entry := range image {
			if !sets[entry].has(ring[place]) {
				return false
			}
		}
		return true
	})
}

// compare tries blocks that match some line, or nearly do.
func compare(t *testing.T, s section, tries int) {
	t.Helper()
	table, err := parseTable(s)
	if err != nil {
		t.Fatal(err)
	}
	packed, err := table.compile()
	if err != nil {
		t.Fatal(err)
	}
	tree, random := packed.Unpack(), rand.New(rand.NewPCG(1, 2))
	cells := append([]int{ruletree.Centre}, table.hood.ring...)
	for try := 0; try < tries && len(table.transitions) > 0; try++ {
		var block [9]uint8
		line := table.transitions[random.IntN(len(table.transitions))]
		for i, cell := range cells {
			block[cell] = line.entries[i].values[random.IntN(len(line.entries[i].values))]
		}
		switch a, b := cells[random.IntN(len(cells))], cells[random.IntN(len(cells))]; try % 3 {
		case 1:
			block[a] = uint8(random.IntN(table.states))
		case 2:
			block[a], block[b] = block[b], block[a]
		}
		if want := table.interpret(block); tree.Next(block) != want || packed.Next(block) != want {
			t.Fatalf("%v becomes %d, or packed %d, and not %d in\n%.2000s", block, tree.Next(block), packed.Next(block), want, s.body)
		}
	}
}

func randomTable(random *rand.Rand, h *neighbourhood, symmetry string) string {
	states := 2 + random.IntN(5)
	text := fmt.Sprintf("n_states:%d\nneighborhood:%s\nsymmetries:%s\n", states, h.name, symmetry)
	const names = "dbZaecfghi"
	for _, name := range names {
		text += fmt.Sprintf("var %c={%s}\n", name, strings.Trim(fmt.Sprint(random.Perm(states)[random.IntN(states):]), "[]"))
	}
	text += strings.Repeat("0,", len(h.ring)+1) + "0\n"
	for range 1 + random.IntN(6) {
		var line []string
		result := fmt.Sprint(random.IntN(states))
		for i := range len(h.ring) + 1 {
			word := []string{fmt.Sprint(random.IntN(states)), names[i : i+1], names[i : i+1], names[i%2 : i%2+1]}[random.IntN(4)]
			line = append(line, word)
			if random.IntN(10) == 0 {
				result = word
			}
		}
		text += strings.Join(append(line, result), ",") + "\n"
	}
	return text
}

func TestCompiledTablesAgreeWithTheFirstMatch(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, name := range []string{"Moore", "vonNeumann", "hexagonal", "oneDimensional"} {
		h, _ := neighbourhoodNamed(name)
		for symmetry := range strings.FieldsSeq(h.symmetries) {
			for range 6 {
				compare(t, section{body: randomTable(random, h, symmetry)}, 100)
			}
		}
	}
}

func TestATableThatSpreadsTooFarIsRefused(t *testing.T) {
	text := "@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\nvar a=0"
	for state := range 256 {
		text += fmt.Sprint(",", state)
	}
	_, err := Read("A", text+"\nvar b=a\nvar c=a\n1,c,a,a,b,b,0,0,0,a")
	if !errors.Is(err, errTooInvolved) {
		t.Errorf("got %v", err)
	}
}

func TestGollysTablesAgreeWithTheFirstMatch(t *testing.T) {
	paths, _ := filepath.Glob("/usr/share/golly/Rules/*.rule")
	if len(paths) == 0 {
		t.Skip("Golly is not installed")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		f, err := Read("", string(text))
		if again, _ := Read("", f.Text()); err != nil || again != f {
			t.Errorf("%s does not read back as itself: %v", path, err)
		}
		if body, ok := strings.CutPrefix(f.Rule, "@TABLE"); ok {
			compare(t, section{body: body}, 200)
		}
	}
}

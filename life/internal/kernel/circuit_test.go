package kernel

import (
	"math/rand/v2"
	"testing"

	"lifescope/life/rule"
)

// answers runs a circuit on one block.
func answers(p *program, block int) bool {
	planes := map[uint16]bool{planeOffset(alivePlane): true}
	inputs := inputsOf(block)
	for input := range inputPlanes {
		planes[planeOffset(input)] = inputs>>input&1 != 0
	}
	var last bool
	for _, g := range p.gates {
		last = planes[g[2]]
		if planes[g[1]] {
			last = planes[g[3]]
		}
		planes[g[0]] = last
	}
	return last
}

func TestCircuitsAgreeWithTheirTablesOnEveryBlock(t *testing.T) {
	// These have a decision whose two ways lead to one node.
	spellings := []string{"B3/S2-n3-cq", "B36cn7c8/S234ce5eny6cin78"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 10 {
		letter := func() string { return string("aceikn"[random.IntN(6)]) }
		spellings = append(spellings, "B34"+letter()+"/S2-"+letter()+"3-"+letter()+"5"+letter())
	}
	for _, spelling := range spellings {
		r, err := rule.Parse(spelling)
		if err != nil {
			t.Fatal(err)
		}
		table := r.Table(0)
		p := compileCircuit(&table)
		for block, want := range table {
			if answers(p, block) != want {
				t.Errorf("the circuit of %s is wrong about the block %09b", spelling, block)
				break
			}
		}
	}
}

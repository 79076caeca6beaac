package analysis

import (
	"context"
	"fmt"

	"lifescope/life/rule"
)

// blocksSeen marks the 3x3 blocks on which a pattern's course depends, indexed like a rule.Table.
type blocksSeen [len(rule.Table{})]bool

func (seen *blocksSeen) add(ctx context.Context, phase cells) {
	phase.scanStates(ctx, func(n *neighbourhood) {
		block := 0
		for i, state := range n.states {
			if state == rule.Alive {
				block |= 1 << i
			}
		}
		// A dying cell goes its way whatever the rule.
		seen[block] = seen[block] || n.states[4] <= rule.Alive
	})
}

// ruleRange returns the least and the greatest rule that agree with an isotropic table on the blocks seen.
func (seen *blocksSeen) ruleRange(table *rule.Table, states int) (least, greatest string) {
	var needed, allowed [2]string // births, and survivals
	for _, t := range isotropicTransitions() {
		for centre := range needed {
			used, lives := t.name == "0" && centre == 0, false // the background
			for _, block := range t.blocks {
				block |= centre * centreBit
				used, lives = used || seen[block], table[block]
			}
			if used && lives {
				needed[centre] += t.name
			}
			if !used || lives {
				allowed[centre] += t.name
			}
		}
	}
	return spellRule(needed, states), spellRule(allowed, states)
}

func spellRule(transitions [2]string, states int) string {
	spelling := "B" + transitions[0] + "/S" + transitions[1]
	if states > 2 {
		spelling += fmt.Sprint("/C", states)
	}
	r, err := rule.ParseAny(spelling)
	if err != nil {
		return ""
	}
	return r.String()
}

// isotropicTransition is an arrangement of neighbours, such as "2a", in all its orientations.
type isotropicTransition struct {
	name   string
	blocks []int // round a dead cell
}

// isotropicTransitions returns all 51. Package rule knows which letters there are, and what they mean.
func isotropicTransitions() []isotropicTransition {
	candidates := []string{"0", "8"}
	for count := '1'; count <= '7'; count++ {
		for _, letter := range "aceijknqrtwyz" {
			candidates = append(candidates, string(count)+string(letter))
		}
	}
	var all []isotropicTransition
	for _, name := range candidates {
		r, err := rule.Parse("B/S" + name)
		if err != nil {
			continue
		}
		t := isotropicTransition{name: name}
		for block, lives := range r.Table(0) {
			if lives {
				t.blocks = append(t.blocks, block&^centreBit)
			}
		}
		all = append(all, t)
	}
	return all
}

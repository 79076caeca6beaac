package find

import (
	"strings"

	"lifescope/life/pattern/internal/spelling"
)

// Statement is a rule as the text gives it, or a line that may mention one.
type Statement struct {
	Text   string
	Line   int
	weight weight
}

// weight decides between statements. Of equal ones the later stands.
type weight int

const (
	mentioned weight = iota // in prose
	commented
	tooLate    // stated below the cells, where it may be something else's
	aboveCells // alone on the line above them, and perhaps only a title or a fraction
	spelled    // there too, and unmistakable
	labelled   // after "#r" or "rule ="
	inHeader
)

// maxStatements bounds how many lines are searched for a rule, and how many rules are reported.
const maxStatements, maxReported = 1000, 3

func (p *Pattern) state(s Statement) {
	if p.closed {
		s.weight = tooLate
	}
	if s.Text != "" {
		p.rules = append(p.rules, s)
	}
}

// stateAbove takes the rule that stands alone on the last line of prose above the cells.
func (p *Pattern) stateAbove(l gapLine) {
	text := spelling.Alone(l.text)
	_, err := spelling.ParseTwoState(text)
	switch {
	case spelling.IsSpelled(strings.ReplaceAll(text, " ", "")):
		p.state(Statement{text, l.number, spelled})
	case err != nil && p.finder.TwoStates && !strings.Contains(text, "/"):
		// A caller that cannot run Brian's Brain is better served by taking it for a title.
	default:
		p.state(Statement{text, l.number, aboveCells})
	}
}

// RuleGiven reports whether the text states a rule, and does not merely leave it as Life.
func (p *Pattern) RuleGiven() bool { return p.Ruling().Text != "" || p.saysLife }

// overhear keeps a line to be searched for rules once the pattern's own is known.
func (p *Pattern) overhear(s Statement) {
	if len(p.overheard) < maxStatements {
		p.overheard = append(p.overheard, s)
	}
}

// Ruling returns the statement that gives the pattern its rule, or the zero one.
func (p *Pattern) Ruling() (best Statement) {
	for _, s := range p.rules {
		if s.weight >= max(best.weight, aboveCells) {
			best = s
		}
	}
	return best
}

func (p *Pattern) takeLabelledRule(line []byte, number int) bool {
	stated := spelling.Labelled(line)
	p.state(Statement{stated, number, labelled})
	return stated != ""
}

package pattern

import (
	"cmp"
	"fmt"

	"lifescope/life"
	"lifescope/life/pattern/internal/decode"
	"lifescope/life/rule"
)

// States says how much of a pattern's states Read keeps.
type States int

const (
	// TwoStates reads only the rules of rule.Parse. Of History and Super it gives the live cells under the base rule.
	TwoStates States = iota
	// AllStates reads every rule of rule.ParseAny, and gives each cell its state.
	AllStates
	// ActiveStates is AllStates less the marks that change nothing: of a History or Super
	// pattern with no walls it gives the live cells under the base rule.
	ActiveStates
)

// settleRules returns the rule that the text states, and the conversion for its cells.
func (p *finding) settleRules() (stated rule.Rule, c *decode.States, err error) {
	s := p.ruling()
	if s.text != "" {
		stated, err = parseStated(s.text, p.keeps)
	}
	from, to := stated, stated
	if from.States() == 2 {
		// The suffix tells what the letters mean even where it is not run.
		from, _ = rule.Rule{}.WithFamily(marksOf(s.text))
	}
	if p.override != nil {
		to, err = *p.override, nil
	}
	if from.States() == 2 || from.Family() == to.Family() && from.States() < to.States() {
		from = to
	}
	if p.keeps == TwoStates {
		to = unmarked(to)
	}
	c = p.Source.states(from, to)
	switch {
	case from.States() > 2:
	case p.keeps == TwoStates:
		c.Refusal = "but lifescope runs only rules of two states"
	case s.text == "" && p.override == nil:
		c.Refusal = "but the text names no rule with more than two states, such as LifeHistory"
	}
	return stated, c, atLine(s.line, err)
}

func (s *Source) states(from, to rule.Rule) *decode.States {
	return &decode.States{From: from, To: to, Warn: s.warn, Lose: s.lose}
}

func sawWalls(c *decode.States) bool { return c.From.HasMarks() && c.Seen[rule.Wall] }

// reportStates tells what the conversion has left out.
func (s *Source) reportStates(c *decode.States) {
	name := func(r rule.Rule) string { return cmp.Or(r.Name(), r.String()) }
	if c.From.HasMarks() && !c.To.HasMarks() {
		marks := "Life" + c.From.Family().String()
		s.note(fmt.Sprintf("%s is opened as %s: its marks and history are left out", marks, name(c.To)))
		s.lose(marks + "'s marks")
		if sawWalls(c) {
			s.warn("the pattern has walls (state 6), which are read as dead cells, so it may evolve differently")
		}
		return
	}
	for state, seen := range c.Seen {
		if seen && c.From.Convert(life.State(state), c.To) != life.State(state) {
			s.note(fmt.Sprintf("%s is opened as %s: the states that it does not have are converted or left out", name(c.From), name(c.To)))
			s.lose("the states of " + name(c.From))
		}
	}
}

// settleStates gives the pattern its rule, and the conversion for any cells that its script adds.
func (p *finding) settleStates() (*decode.States, error) {
	_, c, err := p.settleRules()
	if err != nil {
		return nil, err
	}
	if decoded := p.states; decoded != nil {
		c.Seen = decoded.Seen
		if p.HighestState() > rule.Alive && decoded.To != c.To {
			return nil, atLine(p.ruling().line, fmt.Errorf("the rule changes to %v among cells that were read in %v", c.To, decoded.To))
		}
	}
	if p.keeps == ActiveStates && c.To.HasMarks() && !sawWalls(c) {
		p.Shape, err = life.Conversion(c.To, c.To.Base()).Apply(p.budget.Context(), p.Shape, max(1, p.budget.Left()))
		c = p.Source.states(c.From, c.To.Base())
	}
	p.Rule = c.To
	return c, err
}

package pattern

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"lifescope/life"
	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/decode"
	"lifescope/life/rule"
)

// States says how much of a pattern's states Read keeps.
type States int

const (
	// TwoStates reads only the rules of rule.Parse. Of History and Super it gives the live cells under the base rule.
	TwoStates States = iota
	// AllStates reads every rule of rule.ParseAny and of rule files, and gives each cell its state.
	AllStates
	// ActiveStates is AllStates less the marks that change nothing: of a History or Super
	// pattern with no walls it gives the live cells under the base rule.
	ActiveStates
)

// decodingStates returns the conversion for the decoder. A rule's file may follow the cells, so under a
// rule that goes by a name they keep whatever states they are written in, until settleStates.
func (p *finding) decodingStates(first []byte) (*decode.States, error) {
	spelling := p.ruling().text
	stated, err := p.parse(spelling)
	byName := spelling != "" && !isNotation(spelling) && (p.override == nil || p.override.String() != spelling)
	twoLetters := err == nil && stated.States() == 2 && bytes.ContainsAny(first, "oO*") && !bytes.ContainsRune(first, 'A')
	p.raw = p.format == MCell || p.keeps != TwoStates && (byName && !twoLetters || p.finder.RuleName != "")
	if p.raw {
		p.alphabet = rleAlphabet + stateLetters + "!"
		anyStates, _ := rule.ParseAny("//256")
		return p.Source.states(anyStates, anyStates), nil
	}
	return p.conversion(stated, err)
}

// parse reads a rule that needs no file.
func (p *finding) parse(spelling string) (rule.Rule, error) {
	switch {
	case spelling == "":
		return rule.Rule{}, nil
	case p.override != nil && p.override.String() == spelling && p.keeps != TwoStates:
		return *p.override, nil
	}
	return parseStated(spelling, p.keeps)
}

// find is parse once the whole text has been seen, and with it every rule file.
func (p *finding) find(spelling string) (rule.Rule, error) {
	if spelling == "" || p.keeps == TwoStates || isNotation(spelling) || p.override != nil && p.override.String() == spelling {
		return p.parse(spelling)
	}
	return p.finder.rules.find(strings.Join(strings.FieldsFunc(spelling, chars.IsBlank), " "), p)
}

// conversion takes cells from the rule that the text states, if that could be read, to the one that they will run in.
func (p *finding) conversion(stated rule.Rule, err error) (*decode.States, error) {
	s := p.ruling()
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
	c := p.Source.states(from, to)
	switch {
	case from.States() > 2 || from.Family() == rule.Tabled:
	case p.keeps == TwoStates:
		c.Refusal = "but lifescope runs only rules of two states"
	case s.text == "" && p.override == nil:
		c.Refusal = "but the text names no rule with more than two states, such as LifeHistory"
	}
	return c, atLine(s.line, err)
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
	var err error
	if p.format == MCell {
		err = p.stateMCellRule()
	}
	if name := p.finder.RuleName; name != "" && err == nil {
		p.override = new(rule.Rule)
		*p.override, err = p.finder.rules.find(name, p)
	}
	if err != nil {
		return nil, err
	}
	c, err := p.conversion(p.find(p.ruling().text))
	if err == nil && p.raw {
		err = p.settleRaw(c)
	}
	if err != nil {
		return nil, err
	}
	if decoded := p.states; decoded != nil {
		c.Seen = decoded.Seen
		if !p.raw && p.HighestState() > rule.Alive && decoded.To != c.To {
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

// settleRaw does for cells that were decoded as written what the decoder does for others.
func (p *finding) settleRaw(c *decode.States) (err error) {
	if p.format == MCell {
		grid := gridOf(p.ruling().text)
		if !grid.Bounded() {
			grid = c.To
		}
		err = p.settleMCell(c.From.OnGridOf(grid))
	}
	if err == nil {
		_, err = c.Convert(int(p.HighestState()))
	}
	if err == nil && c.From != c.To {
		p.Shape, err = life.Conversion(c.From, c.To).Apply(p.budget.Context(), p.Shape, max(1, p.budget.Left()))
	}
	return atLine(p.ruling().line, err)
}

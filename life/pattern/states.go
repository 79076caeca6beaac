package pattern

import (
	"bytes"
	"cmp"
	"fmt"

	"lifescope/life"
	"lifescope/life/pattern/internal/decode"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/report"
	"lifescope/life/pattern/internal/spelling"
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
	written := p.Ruling().Text
	stated, err := p.parse(written)
	twoLetters := err == nil && stated.States() == 2 && bytes.ContainsAny(first, "oO*") && !bytes.ContainsRune(first, 'A')
	if p.Format == formats.MCell || p.mayBeFile(written) && !twoLetters || p.keeps != TwoStates && p.reading.RuleName != "" {
		anyStates, _ := rule.ParseAny("//256")
		return &decode.States{From: anyStates, To: anyStates, Report: &p.Report, AsWritten: true}, nil
	}
	return p.conversion(stated, err)
}

// mayBeFile reports whether the rule goes by a name that must be looked for.
func (p *finding) mayBeFile(written string) bool {
	return written != "" && p.keeps != TwoStates && !spelling.IsNotation(written) && (p.override == nil || p.override.String() != written)
}

// parse reads a rule that needs no file.
func (p *finding) parse(written string) (rule.Rule, error) {
	switch {
	case written == "":
		return rule.Rule{}, nil
	case p.keeps == TwoStates:
		return spelling.ParseTwoState(written)
	case p.override != nil && p.override.String() == written:
		return *p.override, nil
	}
	return spelling.Parse(written)
}

// lookUp is parse once the whole text has been seen, and with it every rule file.
func (p *finding) lookUp(written string) (rule.Rule, error) {
	if p.mayBeFile(written) {
		return p.findRule(spelling.Tidy(written))
	}
	return p.parse(written)
}

// conversion takes cells from the rule that the text states, if that could be read, to the one that they will run in.
func (p *finding) conversion(stated rule.Rule, err error) (*decode.States, error) {
	s := p.Ruling()
	from, to := stated, stated
	if from.States() == 2 {
		// The suffix tells what the letters mean even where it is not run.
		from, _ = rule.Rule{}.WithFamily(spelling.MarksOf(s.Text))
	}
	if p.override != nil {
		to, err = *p.override, nil
	}
	if from.States() == 2 || from.Family() == to.Family() && from.States() < to.States() {
		from = to
	}
	if p.keeps == TwoStates {
		to = spelling.Unmarked(to)
	}
	c := &decode.States{From: from, To: to, Report: &p.Report}
	switch {
	case from.States() > 2 || from.Family() == rule.Tabled:
	case p.keeps == TwoStates:
		c.Refusal = "but lifescope runs only rules of two states"
	case s.Text == "" && p.override == nil:
		c.Refusal = "but the text names no rule with more than two states, such as LifeHistory"
	}
	return c, report.AtLine(s.Line, err)
}

func sawWalls(c *decode.States) bool { return c.From.HasMarks() && c.Seen[rule.Wall] }

// reportStates tells what the conversion has left out.
func (p *finding) reportStates(c *decode.States) {
	name := func(r rule.Rule) string { return cmp.Or(r.Name(), r.String()) }
	if c.From.HasMarks() && !c.To.HasMarks() {
		marks := "Life" + c.From.Family().String()
		p.Note("%s is opened as %s: its marks and history are left out", marks, name(c.To))
		p.Lose(marks + "'s marks")
		if sawWalls(c) {
			p.Warn("the pattern has walls (state 6), which are read as dead cells, so it may evolve differently")
		}
		return
	}
	for state, seen := range c.Seen {
		if seen && c.From.Convert(life.State(state), c.To) != life.State(state) {
			p.Note("%s is opened as %s: the states that it does not have are converted or left out", name(c.From), name(c.To))
			p.Lose("the states of " + name(c.From))
		}
	}
}

// settleStates gives the pattern its rule, and the conversion for any cells that its script adds.
func (p *finding) settleStates() (*decode.States, error) {
	var err error
	if p.Format == formats.MCell {
		err = p.StateMCellRule()
	}
	if name := p.reading.RuleName; name != "" && err == nil {
		p.override = new(rule.Rule)
		*p.override, err = p.findRule(name)
	}
	if err != nil {
		return nil, err
	}
	c, err := p.conversion(p.lookUp(p.Ruling().Text))
	if err == nil && p.States.AsWritten {
		err = p.settleRaw(c)
	}
	if err != nil {
		return nil, err
	}
	c.Seen = p.States.Seen
	if !p.States.AsWritten && p.HighestState() > rule.Alive && p.States.To != c.To {
		return nil, report.AtLine(p.Ruling().Line, fmt.Errorf("the rule changes to %v among cells that were read in %v", c.To, p.States.To))
	}
	if p.keeps == ActiveStates && c.To.HasMarks() && !sawWalls(c) {
		err = p.convert(life.Conversion(c.To, c.To.Base()))
		c = &decode.States{From: c.From, To: c.To.Base(), Report: &p.Report}
	}
	p.Rule = c.To
	return c, err
}

// settleRaw does for cells that were decoded as written what the decoder does for others.
func (p *finding) settleRaw(c *decode.States) (err error) {
	if p.Format == formats.MCell {
		grid := gridOf(p.Ruling().Text)
		if !grid.Bounded() {
			grid = c.To
		}
		err = p.settleMCell(c.From.OnGridOf(grid))
	}
	if err == nil {
		_, err = c.Convert(int(p.HighestState()))
	}
	if err == nil && c.From != c.To {
		err = p.convert(life.Conversion(c.From, c.To))
	}
	return report.AtLine(p.Ruling().Line, err)
}

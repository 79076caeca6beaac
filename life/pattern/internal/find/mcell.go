package find

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lifescope/life"
	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/report"
	"lifescope/life/rule"
)

// mcell is what the tags of an MCell file say. Its cells are RLE, on lines that begin with #L.
type mcell struct {
	game          string
	rule, golly   Statement
	width, height uint32 // of the board, or 0
	wraps         bool
}

func cutTag(line []byte) (tag string, value []byte) {
	end := bytes.IndexFunc(line, chars.IsBlank)
	if end < 0 {
		end = len(line)
	}
	return strings.ToUpper(string(sample(line[:end]))), chars.TrimBlanks(line[end:])
}

func (p *Pattern) siftMCell(l line) ([]byte, lineKind) {
	switch tag, cells := cutTag(l.text); {
	case p.continued:
		return l.text, cellsLine
	case tag == "#L" && len(cells) == 0:
		return nil, blankLine
	case tag == "#L":
		return cells, cellsLine
	case tag[0] == '#':
		return nil, commentLine
	}
	return nil, proseLine
}

// mcellRuns rewrites cells in place as RLE has them: its prefixes are p to y, and MCell's a to j.
func (p *Pattern) mcellRuns(cells []byte, ends bool, number int) []byte {
	for i, c := range cells {
		switch {
		case 'a' <= c && c <= 'j' && (i+1 < len(cells) && 'A' <= cells[i+1] && cells[i+1] <= 'X' || i+1 == len(cells) && !ends):
			cells[i] += 'p' - 'a'
		case 'a' <= c && c <= 'z' || c == '!':
			p.fail(number, p.notCells(cells[i:]))
		}
	}
	whole := bytes.TrimRight(cells, chars.Digits)
	if !ends || len(whole) == len(cells) {
		return cells
	}
	p.Warn("a line of cells ends in a count, which is dropped, as Golly drops it")
	return whole
}

// takeMCellTag reports whether the line is one of the format's own.
func (p *Pattern) takeMCellTag(line []byte, number int) (taken bool, err error) {
	m := &p.mcell
	tag, value := cutTag(line)
	text := string(sample(value))
	switch tag {
	case "#GAME":
		m.game = text
	case "#GOLLY":
		m.golly = cmp.Or(m.golly, Statement{text, number, inHeader})
	case "#RULE":
		m.rule = cmp.Or(m.rule, Statement{text, number, inHeader})
	case "#WRAP":
		m.wraps = text != "0"
	case "#BOARD":
		if _, err := fmt.Sscanf(strings.ToLower(strings.ReplaceAll(text, " ", "")), "%dx%d", &m.width, &m.height); err != nil {
			return true, fmt.Errorf("expected a board like 200x100 but found %s", chars.Excerpt(value))
		}
	case "#DIV":
		if strings.Contains(text, "act=1") {
			p.WarnAt(number, "MCell's diversities, which add cells as the pattern runs, are not applied")
		}
	default:
		return slices.Contains([]string{"#MCELL", "#SPEED", "#CCOLORS", "#COLORING", "#PALETTE"}, tag), nil
	}
	return true, nil
}

// The starts of the two tables of numbers that Golly knows. With more after it, the second is a variant whose states are in another order.
const (
	mcellLife    = "1,0,1,0,0,0,1,0,0,0,0,0,0,0,0,1,1"
	mcellHistory = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2"
)

// StateMCellRule makes one rule of the tags.
func (p *Pattern) StateMCellRule() error {
	m := p.mcell
	s := cmp.Or(m.golly, m.rule, Statement{"B3/S23", p.Line, inHeader})
	// Other games spell their rules in ways that could be mistaken for ours.
	foreign := !slices.Contains([]string{"", "life", "generations", "larger than life"}, strings.ToLower(m.game)) && strings.ContainsAny(s.Text, chars.Digits)
	switch {
	case s.Text == mcellLife:
		s.Text = "B3/S23"
	case strings.HasPrefix(s.Text, mcellHistory):
		s.Text = "LifeHistory"
	case foreign && m.golly.Text == "" && !p.finder.Overridden:
		return report.AtLine(s.Line, unsupported{fmt.Errorf("this is a rule of MCell's game %s, which lifescope does not run", chars.Excerpt(m.game))})
	case foreign && m.golly.Text == "":
		s.Text = "?"
	}
	if m.width > 0 && m.height > 0 && !strings.Contains(s.Text, ":") {
		s.Text += fmt.Sprintf(":%s%d,%d", map[bool]string{true: "T", false: "P"}[m.wraps], m.width, m.height)
	}
	p.rules = append(p.rules, s)
	return nil
}

// MCellState returns what a state in an MCell file is in a rule with that many.
func (p *Pattern) MCellState(s life.State, states int) life.State {
	reordered := p.mcell.golly.Text == "" && strings.HasPrefix(p.mcell.rule.Text, mcellHistory+",")
	if other, moved := map[life.State]life.State{3: 5, 5: 3, 8: 4}[s]; moved && reordered {
		return other
	}
	if int(s) >= states {
		return rule.Alive // MCell keeps a cell's age there, to colour it.
	}
	return s
}

package pattern

import (
	"cmp"
	"fmt"
	"slices"

	"lifescope/life/pattern/internal/decode"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// finding is a pattern while it is being read.
type finding struct {
	Pattern
	start
	finder   *finder
	wanted   bool // its cells are to be decoded
	budget   *limit.Budget
	override *rule.Rule
	keeps    States
	err      error // the first fault

	// What the text says about it.
	header                     *header     // nil while the lines above it are read
	position                   *plane.Cell // of the top-left corner
	positionLate               bool        // it stands below comments
	rules, overheard           []statement
	saysLife, timeline         bool
	commentBytes, commentLines int
	table                      *table // in its comments
	mcell                      mcell
	strayScript, boxed         bool

	// How far its cells have come.
	decoder              decode.Decoder
	states               *decode.States // that the decoder was given
	raw                  bool           // the decoder keeps every state, as the rule is still to be found
	scratch              []byte
	alphabet             string // of its RLE
	opened, begun, ended bool
	continued            bool  // the last piece did not reach the end of its line
	closed               bool  // the text after the cells is being read
	lookedPast           int   // the lastLine after which no other pattern was seen to begin
	lastLine             int   // that held cells
	interruption         error // the prose that ended the cells, in case more follow it
	proseWarning         string
	box                  plane.Rect
}

func (p *finding) overridden() bool { return p.override != nil || p.finder.RuleName != "" }

func (p *finding) fail(line int, err error) {
	if p.err == nil && err != nil {
		p.err, p.decoder = atLine(line, err), nil
	}
}

// complete settles what depends on the whole text.
func (f *finder) complete(p *finding) error {
	if p.err != nil {
		return p.err
	}
	states, err := p.settleStates()
	if err != nil {
		return err
	}
	if f.codeLine > 0 && p.rank >= inSentence {
		return atLine(f.codeLine, errProgram)
	}
	if !p.overridden() {
		if err := p.reportTables(); err != nil {
			return err
		}
		p.reportRules()
	}
	if p.style.blanksAreDead {
		p.Source.warn("the picture has no dots, so its blanks were read as dead cells")
	}
	if p.doubtful && slices.ContainsFunc(p.overheard, func(s statement) bool { return s.weight == mentioned }) {
		p.Source.warn(fmt.Sprintf("line %d: this was taken for the pattern, but it may be only a part of the text", p.Source.Line))
	}
	if f.codeLine > 0 {
		p.Source.warn(fmt.Sprintf("line %d: a script begins here, which lifescope never runs", f.codeLine))
	} else {
		p.reportStrayCells(f.count > 1)
	}
	if f.unseen > 0 {
		p.Source.warn(fmt.Sprintf("line %d: the text from here on was not searched for notes or patterns", f.unseen))
		p.Source.lose(textAround)
	}
	if f.count > 1 {
		p.Source.lose("the other patterns in the file")
	}
	p.Source.Patterns, p.Source.RuleGiven = f.count, p.ruling().text != "" || p.saysLife
	err = cmp.Or(p.centreOnGrid(), p.runScript(states), p.cropToGrid())
	p.Source.reportStates(states)
	return atLine(p.lastLine, err)
}

// centreOnGrid places the formats that have no position.
func (p *finding) centreOnGrid() (err error) {
	if p.Rule.Bounded() && (p.format == Plaintext || p.format == Apgcode) {
		size := p.Bounds().Max
		corner := cornerOnGrid(p.Rule, uint64(size.X), uint64(size.Y))
		p.box = p.box.Add(corner)
		p.Shape, err = p.TranslateContext(p.budget.Context(), corner, max(1, p.budget.Left()))
	}
	return err
}

func (p *finding) cropToGrid() error {
	if p.Bounds().In(p.Rule.Area()) {
		return nil
	}
	inside, err := p.CropContext(p.budget.Context(), p.Rule.Area(), max(1, p.budget.Left()))
	dropped := p.Population()
	dropped.Sub(dropped, inside.Population())
	p.Source.warn(fmt.Sprintf("the grid of %v does not hold the whole pattern: %v of its cells were dropped", p.Rule, dropped))
	p.Source.lose("the cells outside the grid")
	p.Shape = inside
	return err
}

func (s *Source) note(text string) { addOnce(&s.Notes, text) }
func (s *Source) warn(text string) { addOnce(&s.Warnings, text) }
func (s *Source) lose(text string) { addOnce(&s.Lost, text) }

func addOnce(list *[]string, text string) {
	if !slices.Contains(*list, text) {
		*list = append(*list, text)
	}
}

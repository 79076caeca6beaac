package pattern

import (
	"cmp"

	"lifescope/life"
	"lifescope/life/pattern/internal/find"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/pattern/internal/report"
	"lifescope/life/rule"
)

// finding is a pattern that has been found, while its rule, states and script are settled.
type finding struct {
	*find.Pattern
	reading  *reading
	budget   *limit.Budget
	override *rule.Rule
	keeps    States
}

func (r *reading) finding(p *find.Pattern) *finding {
	return &finding{Pattern: p, reading: r, budget: r.budget, override: r.Rule, keeps: r.States}
}

// complete settles what depends on the whole text.
func (p *finding) complete() (Pattern, error) {
	if p.Err != nil {
		return Pattern{}, p.Err
	}
	states, err := p.settleStates()
	if err == nil {
		err = p.Review()
	}
	if err != nil {
		return Pattern{}, err
	}
	if p.Rule.Bounded() && (p.Format == formats.Plaintext || p.Format == formats.Apgcode) {
		// These formats have no position.
		size := p.Bounds().Max
		err = p.move(cornerOnGrid(p.Rule, uint64(size.X), uint64(size.Y)))
	}
	s, scriptErr := p.runScript(states)
	if err := cmp.Or(err, scriptErr, p.cropToGrid()); err != nil {
		return Pattern{}, report.AtLine(p.LastLine, err)
	}
	p.reportStates(states)
	source := Source{Format: Format(p.Format), RuleGiven: p.RuleGiven(), Notes: p.Notes, Warnings: p.Warnings, Lost: p.Lost}
	return Pattern{Snapshot: p.Snapshot, Name: p.Name, Author: p.Author, Comments: p.Comments, Script: s, Source: source}, nil
}

func (p *finding) move(by life.Cell) (err error) {
	p.Box = p.Box.Add(by)
	p.Shape, err = p.TranslateContext(p.budget.Context(), by, p.budget.Share())
	return err
}

func (p *finding) convert(m *life.StateMap) (err error) {
	p.Shape, err = m.Apply(p.budget.Context(), p.Shape, p.budget.Share())
	return err
}

func (p *finding) cropToGrid() error {
	if p.Bounds().In(p.Rule.Area()) {
		return nil
	}
	inside, err := p.CropContext(p.budget.Context(), p.Rule.Area(), p.budget.Share())
	dropped := p.Population()
	dropped.Sub(dropped, inside.Population())
	p.Warn("the grid of %v does not hold the whole pattern: %v of its cells were dropped", p.Rule, dropped)
	p.Lose("the cells outside the grid")
	p.Shape = inside
	return err
}

package pattern

import (
	"context"
	"strings"

	"lifescope/life"
	"lifescope/life/pattern/internal/decode"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/pattern/internal/spelling"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// newDecoder returns the decoder for a pattern's cells, given all that stands above them and the first of them.
func (p *finding) newDecoder(first []byte) (decode.Decoder, error) {
	states, err := p.decodingStates(first)
	p.States = states
	stated := gridOf(p.Ruling().Text)
	switch {
	case stated.Bounded():
		// Another rule does not move a pattern that its own rule has placed.
	case p.override != nil:
		stated = *p.override
	default:
		stated = gridOf(p.reading.RuleName)
	}
	switch Format(p.Format) {
	case RLE:
		width, height := p.Size()
		corner := cornerOnGrid(stated, width, height)
		switch own, err := p.parse(p.Ruling().Text); {
		case p.PositionLate && p.keeps != TwoStates && (err != nil || own.Family() == rule.Tabled):
			// A table may depend on where its cells are, and its author saw them where Golly puts them.
			p.Note("a #CXRLE position below other comments is ignored under a rule table, as Golly ignores it")
		case p.Position != nil:
			corner = *p.Position
		}
		return decode.RLE(p.budget, states, corner, width, height), err
	case MCell:
		return decode.RLE(p.budget, states, life.Cell{}, 0, 0), err
	case Plaintext, Life105:
		return decode.Picture(p.budget, p.Format == formats.Life105, p.HasCounts()), err
	case Life106:
		return decode.Life106(p.budget), err
	case Macrocell:
		return decode.Macrocell(p.budget, states, p.Timeline), err
	}
	return decode.Apgcode(p.budget), err
}

// gridOf returns a rule on the grid that a spelling gives, even if it names a file.
func gridOf(written string) rule.Rule {
	_, grid, bounded := strings.Cut(written, ":")
	if !bounded {
		return rule.Rule{}
	}
	r, err := spelling.Parse(written)
	if err != nil {
		r, _ = rule.ParseAny("Life:" + grid)
	}
	return r
}

// ParseApgcode returns the cells of a code such as "xq4_153", with the top-left
// corner of their bounding box at (0, 0). A code names no rule.
func ParseApgcode(code string) (life.Shape, error) {
	budget := limit.NewBudget(context.Background(), 0, func() int64 { return int64(len(code)) })
	shape, _, err := decode.OneLine(decode.Apgcode(budget), strings.TrimSpace(code))
	return shape, err
}

// cornerOnGrid places a pattern with no position as Golly does: centred on a
// finite grid if it fits, and otherwise in the grid's top-left corner.
func cornerOnGrid(r rule.Rule, width, height uint64) life.Cell {
	area := r.Area()
	switch {
	case !r.Bounded():
		return life.Cell{}
	case 0 < width && width <= area.Width() && 0 < height && height <= area.Height():
		return life.Cell{X: -int64(width / 2), Y: -int64(height / 2)}
	}
	// An unbounded axis starts at 0.
	return life.Cell{X: area.Min.X % plane.Limit, Y: area.Min.Y % plane.Limit}
}

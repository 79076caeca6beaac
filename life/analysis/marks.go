package analysis

import (
	"context"
	"math"
	"math/big"

	"lifescope/life"
	"lifescope/life/internal/uint128"
	"lifescope/life/rule"
)

// subject is a pattern without what cannot affect its live cells. History and Super become their base
// or, if they have walls, Investigator, whose killer does just what a wall does and which leaves no trail.
type subject struct {
	life.Snapshot
	given   rule.Rule
	elapsed int64    // the generations by which it is later than the snapshot given: 0 or 1
	fixed   *big.Int // how many cells are fixtures, which are neither born nor die
}

// killer is the state of Investigator that kills its neighbours and is not counted by them.
const killer = 3

func subjectOf(ctx context.Context, s life.Snapshot, memory budget) (subject, error) {
	sub := subject{Snapshot: s, given: s.Rule, fixed: new(big.Int)}
	isInvestigator := s.Rule.Family() == rule.Investigator
	if !s.Rule.HasMarks() && !isInvestigator {
		return sub, nil
	}
	var populations []*big.Int
	var err error
	if isInvestigator || s.HighestState() >= rule.Wall {
		populations, err = s.Populations(ctx, int64(memory))
	}
	if err != nil {
		return sub, err
	}
	for state, cells := range populations {
		if isInvestigator && state > int(rule.Alive) || state == int(rule.Wall) {
			sub.fixed.Add(sub.fixed, cells)
		}
	}
	if sub.fixed.Sign() == 0 {
		sub.Snapshot, err = mapped(ctx, s, life.Conversion(s.Rule, s.Rule.Base()), s.Rule.Base(), memory)
		return sub, err
	}
	if isInvestigator {
		return sub, nil
	}
	sub.Snapshot, err = withKillers(ctx, s, memory)
	if err != nil || s.HighestState() == rule.Wall {
		return sub, err
	}
	return sub.pastLabels(ctx, s, memory)
}

// pastLabels moves on a generation if that matters: a wall wipes some of Super's dead states where a cell would be born.
func (sub subject) pastLabels(ctx context.Context, s life.Snapshot, memory budget) (subject, error) {
	var next [2]life.Snapshot
	for i, from := range []life.Snapshot{s, sub.Snapshot} {
		r, err := startRun(from, memory)
		if err == nil {
			err = r.tick(ctx)
		}
		if err == nil {
			next[i], err = r.snapshot(ctx)
		}
		if err != nil {
			return sub, err
		}
	}
	later, err := withKillers(ctx, next[0], memory)
	if err != nil {
		return sub, err
	}
	same, err := later.EqualContext(ctx, next[1].Shape, int64(memory))
	if same || err != nil {
		return sub, err
	}
	if s.Generation == math.MaxInt64 {
		return sub, life.ErrGenerationLimit
	}
	sub.Shape, sub.Generation = later.Shape, s.Generation+1
	sub.elapsed = 1
	return sub, nil
}

func withKillers(ctx context.Context, s life.Snapshot, memory budget) (life.Snapshot, error) {
	investigator, err := s.Rule.WithFamily(rule.Investigator)
	if err != nil {
		return s, err
	}
	return mapped(ctx, s, life.NewStateMap(func(state life.State) life.State {
		if state == rule.Wall {
			return killer
		}
		return s.Rule.Convert(state, investigator)
	}), investigator, memory)
}

func mapped(ctx context.Context, s life.Snapshot, states *life.StateMap, to rule.Rule, memory budget) (life.Snapshot, error) {
	shape, err := states.Apply(ctx, s.Shape, int64(memory))
	return life.Snapshot{Shape: shape, Rule: to, Generation: s.Generation}, err
}

// restored returns cells of the subject's rule in the states of the rule that was given.
func (sub subject) restored(ctx context.Context, s life.Shape, memory budget) (life.Shape, error) {
	if !sub.given.HasMarks() {
		return s, nil
	}
	return life.NewStateMap(func(state life.State) life.State {
		if state == killer {
			return rule.Wall
		}
		return state
	}).Apply(ctx, s, int64(memory))
}

// restoreIdentity puts what was found of the subject in terms of the snapshot given, and of its live cells.
func (sub subject) restoreIdentity(id Identity) Identity {
	id.Searched += sub.elapsed
	if id.Kind != Unknown {
		id.Start += sub.elapsed
	}
	if sub.fixed.Sign() == 0 {
		return id
	}
	least, most := id.Populations()
	id.exact = populationRange{}
	id.setPopulations(populationRange{uint128.Of(least.Sub(least, sub.fixed)), uint128.Of(most.Sub(most, sub.fixed))})
	return id
}

// restoreCensus does the same for a census.
func (sub subject) restoreCensus(ctx context.Context, c Census, memory budget) (_ Census, err error) {
	c.Searched += sub.elapsed
	if c.Settled {
		c.SettledAt += sub.elapsed
	}
	c.fixed = uint128.Of(sub.fixed)
	c.Final.Rule = sub.given
	c.Final.Shape, err = sub.restored(ctx, c.Final.Shape, memory)
	for i := 0; i < len(c.Objects) && err == nil; i++ {
		c.Objects[i].Shape, err = sub.restored(ctx, c.Objects[i].Shape, memory)
	}
	return c, err
}

package analysis

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"lifescope/life/plane"
)

// tally sorts the bodies by what they are, with their places at time t.
func (a ash) tally(ctx context.Context, t int64, memory budget) ([]Tally, error) {
	var tallies []Tally
	symmetries := a.world.symmetries()
	byOrbit, bySort := map[*orbit]int{}, map[string]int{}
	for i, b := range a.bodies {
		if stopped(ctx, i) {
			return nil, ctx.Err()
		}
		row, known := byOrbit[b.orbit]
		if !known {
			id, err := b.identified(ctx, a.world, symmetries, memory)
			if err != nil {
				return nil, err
			}
			sort := id.Apgcode
			if sort == "" && (a.world.transition != nil || a.world.ranged != nil) {
				sort = b.standardText(ctx, a.world)
			}
			row, known = bySort[sort]
			if !known || sort == "" {
				smallest := slices.MinFunc(b.phases, func(a, b cells) int { return len(a) - len(b) })
				shape, err := smallest.moved(smallest.bounds().Min.Mul(-1)).shape()
				if err != nil {
					return nil, err
				}
				row = len(tallies)
				tallies = append(tallies, Tally{Identity: *id, Shape: shape})
			}
			byOrbit[b.orbit], bySort[sort] = row, row
		}
		box := b.box(t)
		tallies[row].Places = append(tallies[row].Places, box.Add(a.world.wrap(box.Min).Sub(box.Min)))
	}
	tallies = slices.DeleteFunc(tallies, func(t Tally) bool { return t.MaxPopulation == 0 }) // bare fixtures
	slices.SortStableFunc(tallies, func(a, b Tally) int {
		return cmp.Or(len(b.Places)-len(a.Places), cmp.Compare(a.MinPopulation, b.MinPopulation), cmp.Compare(a.Apgcode, b.Apgcode),
			cmp.Compare(a.Period, b.Period))
	})
	return tallies, ctx.Err()
}

// identified is identify, but remembers.
func (o *orbit) identified(ctx context.Context, w world, symmetries []plane.Orientation, memory budget) (*Identity, error) {
	if o.identity == nil {
		id, err := o.identify(ctx, w, symmetries, memory)
		if err != nil {
			return nil, err
		}
		o.identity = &id
	}
	return o.identity, nil
}

// standardText is the same for all orbits that differ only in phase, place and orientation.
func (o *orbit) standardText(ctx context.Context, w world) string {
	turn, phase := o.standardPose(ctx, w)
	list := o.phases[phase].turned(ctx, turn)
	return fmt.Sprint([]plane.Cell(list.moved(w.unbounded().anchor(list[0]).Mul(-1))))
}

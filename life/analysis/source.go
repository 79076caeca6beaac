package analysis

import (
	"context"
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
)

// SourceKind tells apart the things that emit objects for ever.
type SourceKind int

// A gun stays in place and emits spaceships. A rake moves and emits only spaceships, and a puffer moves and leaves something that stays.
const (
	Gun SourceKind = iota
	Puffer
	Rake
)

// String returns "gun", "puffer" or "rake".
func (k SourceKind) String() string {
	switch k {
	case Gun:
		return "gun"
	case Puffer:
		return "puffer"
	case Rake:
		return "rake"
	}
	return "unknown"
}

// Source is a pattern that comes back in each period with more objects than it had.
type Source struct {
	Kind         SourceKind
	Period       int64 // of the mechanism, which may be a multiple of that of its population or of its stream
	Displacement plane.Cell
	// Emits has what one period adds. The number of a sort's Places is its count; where they are means nothing.
	Emits []Tally
}

// Speed returns that of a puffer or a rake, as Identity.Speed does, and "" for a gun.
func (s Source) Speed() string { return periodic(s.Period, s.Displacement).Speed() }

const (
	maxSourceCells = 300_000
	mostLaps       = 8    // the most periods of the population in one of the engine
	debrisPatience = 1024 // the limit of a census of what has already settled
)

// sourceSearch compares a pattern with itself a period later. Seen from the engine, the two agree as far out as
// its products have come. Beyond that lies only settled debris, and the later has one period's products more.
type sourceSearch struct {
	world  world
	memory budget
	run    run
	watch  int64         // the generations in which cells are seen to belong together
	start  life.Snapshot // as the run numbers it
	groups []cells       // of start
	active []cells       // those that do not repeat on their own, largest first
}

// findSource returns nil unless start, whose population follows the law, is one gun, puffer or rake.
// After some failed tries it watches for longer, since the parts of a Cordership seldom meet.
func findSource(ctx context.Context, start life.Snapshot, law Growth, tries int, memory budget) (_ *Source, err error) {
	if !isLifeOrGenerations(start.Rule) || start.Rule.Bounded() || 4*listLength(start.Shape)*listedBytes > int64(memory) {
		return nil, nil
	}
	s := sourceSearch{world: worldOf(start), memory: memory / 2}
	s.watch = allowance{work: 1e6, least: 16, most: min(16+96*int64(tries), 112)}.generations(start.Count())
	s.run, err = startRun(start, s.memory)
	if err != nil {
		return nil, err
	}
	s.start = s.run.start
	s.groups = s.groupsOf(ctx, cellsOf(ctx, start.Shape))
	tr := newTracer(s.world, s.memory)
	for _, group := range s.groups {
		if _, repeats := tr.body(ctx, group, 0, max(s.watch, 64)); !repeats {
			s.active = append(s.active, group)
		}
	}
	slices.SortStableFunc(s.active, func(a, b cells) int { return len(b) - len(a) })
	source, err := s.shortest(ctx, lcm(law.Period, s.world.stride))
	if source == nil || err != nil {
		return nil, err
	}
	lasts, err := s.lasts(ctx, *source, law)
	if !lasts {
		return nil, err
	}
	return source, nil
}

// groupsOf divides the cells of an even time by how they go on to affect one another.
func (s *sourceSearch) groupsOf(ctx context.Context, list cells) []cells {
	g := newGrouping(ctx, s.world, list, 0)
	for g.t < s.watch && ctx.Err() == nil {
		g.step(ctx)
	}
	// The labels began as places in the list.
	g.live, g.labels = list, newForest(len(list))
	for i, state := range list.runs() {
		for repeat := range int(state) {
			g.labels[i+repeat] = int32(i)
		}
	}
	return g.groups(ctx)
}

// shortest tries multiples of the population's period, and then the divisors of the first that fits.
func (s *sourceSearch) shortest(ctx context.Context, lap int64) (found *Source, err error) {
	for laps := int64(1); laps <= mostLaps && found == nil && err == nil; laps++ {
		found, err = s.withPeriod(ctx, laps*lap)
	}
	for factor := int64(2); found != nil && err == nil && factor <= found.Period; factor++ {
		if found.Period%(factor*s.world.stride) != 0 || !found.dividesBy(factor) {
			continue
		}
		var shorter *Source
		shorter, err = s.withPeriod(ctx, found.Period/factor)
		if shorter != nil {
			found = shorter
			factor-- // It may divide again.
		}
	}
	return found, err
}

func (s *Source) dividesBy(factor int64) bool {
	common := gcd(s.Displacement.X, s.Displacement.Y)
	for _, t := range s.Emits {
		common = gcd(common, int64(len(t.Places)))
	}
	return common%factor == 0
}

func (s *sourceSearch) withPeriod(ctx context.Context, period int64) (*Source, error) {
	if err := s.run.seek(ctx, period, s.start); err != nil {
		return nil, err
	}
	later, err := s.run.snapshot(ctx)
	if err != nil || listLength(later.Shape) > 2*listLength(s.start.Shape)*mostLaps || 2*listLength(later.Shape)*listedBytes > int64(s.memory) {
		return nil, err
	}
	list := cellsOf(ctx, later.Shape)
	var groups []cells
	for _, shift := range s.shiftsTo(list, period) {
		if groups == nil {
			groups = s.groupsOf(ctx, list)
		}
		source, err := s.compare(ctx, groups, Source{Period: period, Displacement: shift})
		if source != nil || err != nil {
			return source, err
		}
	}
	return nil, ctx.Err()
}

// shiftsTo returns the moves after which all the active groups are among the later cells. A gun may have none that is active.
func (s *sourceSearch) shiftsTo(later cells, period int64) []plane.Cell {
	if len(s.active) == 0 {
		return []plane.Cell{{}}
	}
	var shifts []plane.Cell
	for i := range later.runs() {
		shift := later[i].Sub(s.active[0][0])
		isMissing := func(c plane.Cell) bool { return !later.has(c.Add(shift)) }
		lacksCells := func(group cells) bool { return slices.ContainsFunc(group, isMissing) }
		if max(abs(shift.X), abs(shift.Y)) <= period && len(shifts) < mostLaps && !slices.ContainsFunc(s.active, lacksCells) {
			shifts = append(shifts, shift)
		}
	}
	return shifts
}

// compare completes a source, if its period and displacement explain the later groups.
func (s *sourceSearch) compare(ctx context.Context, later []cells, source Source) (*Source, error) {
	if len(unmatched(s.active, later, source.Displacement)) > 0 {
		return nil, nil
	}
	before, ok, err := s.debris(ctx, unmatched(s.groups, later, source.Displacement), source)
	if !ok {
		return nil, err
	}
	after, ok, err := s.debris(ctx, unmatched(later, s.groups, source.Displacement.Mul(-1)), source)
	if !ok {
		return nil, err
	}
	source.Emits = surplus(after, before)
	switch {
	case len(source.Emits) == 0:
		return nil, nil
	case source.Displacement == plane.Cell{}:
		source.Kind = Gun
	case slices.ContainsFunc(source.Emits, func(t Tally) bool { return t.Kind != Spaceship }):
		source.Kind = Puffer
	default:
		source.Kind = Rake
	}
	return &source, nil
}

// unmatched returns the cells of the groups that, once moved, are not among the others.
func unmatched(groups, others []cells, shift plane.Cell) cells {
	byFirst := make(map[plane.Cell]cells, len(others))
	for _, other := range others {
		byFirst[other[0]] = other
	}
	var rest cells
	for _, group := range groups {
		if _, same := group.offsetTo(byFirst[group[0].Add(shift)]); !same {
			rest = append(rest, group...)
		}
	}
	return rest
}

// debris counts cells that have settled. What keeps pace with the engine is a part of it, and shows the period to be wrong.
func (s *sourceSearch) debris(ctx context.Context, list cells, source Source) (objects []Tally, ok bool, err error) {
	part := s.start
	part.Shape, err = list.sorted(ctx).shape()
	if err != nil {
		return nil, false, err
	}
	c, err := TakeCensus(ctx, part, Options{MaxGenerations: debrisPatience, MaxMemory: int64(s.memory)})
	if err != nil || !c.Settled || c.SettledAt > 0 {
		return nil, false, err
	}
	if source.Displacement == (plane.Cell{}) {
		return c.Objects, !slices.ContainsFunc(c.Objects, func(t Tally) bool { return t.Kind != Spaceship }), nil
	}
	// A tally has ships of all headings, so each is asked for its own.
	tr, engine := newTracer(s.world, s.memory), motion{source.Period, source.Displacement}
	for _, group := range s.groupsOf(ctx, list) {
		if b, repeats := tr.body(ctx, group, 0, debrisPatience); repeats && b.motion().keepsPaceWith(engine) {
			return nil, false, nil
		}
	}
	return c.Objects, true, nil
}

// surplus returns what one census has more than another, or nothing if it has less of anything.
func surplus(more, fewer []Tally) []Tally {
	// Objects with dying cells have no apgcode, and are told apart by their figures.
	sortOf := func(t Tally) Identity {
		x, y := abs(t.Displacement.X), abs(t.Displacement.Y)
		t.Displacement = plane.Cell{X: max(x, y), Y: min(x, y)}
		return t.Identity
	}
	owed := map[Identity]int{}
	for _, t := range fewer {
		owed[sortOf(t)] += len(t.Places)
	}
	var rest []Tally
	for _, t := range more {
		paid := min(owed[sortOf(t)], len(t.Places))
		owed[sortOf(t)] -= paid
		t.Places = t.Places[paid:]
		if len(t.Places) > 0 {
			rest = append(rest, t)
		}
	}
	for _, count := range owed {
		if count > 0 {
			return nil
		}
	}
	slices.SortStableFunc(rest, func(a, b Tally) int { return len(b.Places) - len(a.Places) })
	return rest
}

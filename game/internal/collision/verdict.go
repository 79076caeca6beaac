package collision

import (
	"slices"
	"sort"

	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
)

const (
	// mostDebris is how many cells may differ from the surroundings alone before a reaction is given up.
	mostDebris = 4000
	// A paste that is at work is looked at again so many times, at these intervals, to catch it at rest.
	restLooks    = 9
	restInterval = 7
	overrun      = restLooks*restInterval + 16
	// mostAshes bounds the censuses that are remembered.
	mostAshes = 2048
	// longestLoop is the period up to which a closed loop is told from a reaction that goes on.
	longestLoop = 4096
)

// moment is one generation of a placement.
type moment struct {
	t     int64
	cells life.Shape
	alone life.Shape // the surroundings, had there been no paste
}

func (s *search) later(m moment, t int64) moment {
	return moment{t, s.advance(m.cells, m.t, t-m.t), piece{evolution: s.surroundings}.cells(t)}
}

func (s *search) gained(m moment) life.Shape { return s.Unlike(m.cells, m.alone) }
func (s *search) lost(m moment) life.Shape   { return s.Unlike(m.alone, m.cells) }

// disturbed returns the cells that the paste has brought, with all that is linked to them or to a cell that it has cost.
func (s *search) disturbed(m moment) (cells life.Shape, ok bool) {
	gained, lost := s.gained(m), s.lost(m)
	if gained.Count()+lost.Count() > mostDebris {
		return cells, false
	}
	cells = gained.Union(s.linked(m.cells.Subtract(gained), gained.Union(lost)))
	return cells, cells.Count() <= mostDebris
}

// linked returns the cells of s that a chain of shared neighbours joins to the seeds. It stops soon after mostDebris.
func (l *lab) linked(s, seeds life.Shape) (found life.Shape) {
	if !s.Meets(seeds.Bounds().Grow(l.reach())) {
		return found
	}
	for open := slices.Collect(seeds.Cells()); len(open) > 0 && found.Count() <= mostDebris; open = open[1:] {
		if box := plane.Span(open[0], open[0]).Grow(l.reach()); s.Meets(box) {
			near := s.Crop(box)
			s, found, open = s.Erase(box), found.Union(near), slices.AppendSeq(open, near.Cells())
		}
	}
	return found
}

// follow runs a placement until two looks, the second twice as late, agree on what it has changed.
// Unless they do, it returns how many cells it has come to.
func (s *search) follow(p placement, horizon int64) (cells int64, ended bool) {
	contact := moment{t: p.contact, cells: p.cells(p.contact)}
	t := horizon / 2
	for t < p.contact+leastHorizon/4 {
		t *= 2
	}
	first, inBounds := s.run(contact, t)
	second := first
	if inBounds {
		second, inBounds = s.run(first, min(2*t, s.horizon))
	}
	if inBounds {
		first, second = s.atRest(p, first), s.atRest(p, second)
		if o, ok := s.judge(p, first, second); ok {
			p.way.Time = Untimed
			if s.findings.ways(o) < timedWays {
				p.way.Time, o.Picture = s.settling(o, contact, first)
			}
			s.findings.add(o, p.way)
			return 0, true
		}
	}
	p.way.Time = second.t - second.t%(leastHorizon/4)
	survives := inBounds && p.b.stays() && s.Holds(second.cells, p.b.cells(second.t))
	o := Outcome{PasteSurvives: survives, Picture: s.gained(second)}
	if survives {
		o.Period = s.loopPeriod(contact, second)
	}
	if o.Period > 0 {
		o.Settled, o.Picture, p.way.Time = true, second.cells, p.contact
	}
	s.findings.add(o, p.way)
	return second.cells.Count(), !inBounds || o.Settled
}

// loopPeriod returns the period with which a paste and its surroundings repeat as one, or 0.
func (s *search) loopPeriod(contact, m moment) int64 {
	const slack = 8
	if !m.cells.Bounds().In(contact.cells.Bounds().Grow(slack * s.reach())) { // Something has got away.
		return 0
	}
	from := s.snapshot(m.cells, m.t)
	id, err := analysis.Identify(s.Context, from, analysis.Options{MaxGenerations: longestLoop, MaxMemory: s.Share.Memory})
	if err != nil || id.Kind != analysis.Oscillator || id.Start > from.Generation {
		return 0
	}
	return id.Period
}

// run is later, but gives an explosion up early.
func (s *search) run(m moment, end int64) (_ moment, inBounds bool) {
	for t := int64(leastHorizon / 4); m.t < end; t *= 2 {
		if t <= m.t {
			continue
		}
		m = s.later(m, min(t, end))
		if m.cells.Count() > m.alone.Count()+mostDebris || m.alone.Count() > 4*mostSurroundings {
			return m, false
		}
	}
	return m, true
}

// atRest moves on a little if that finds a paste that stays put whole, and with less around it: an eater between two gliders.
func (s *search) atRest(p placement, m moment) moment {
	if !p.b.stays() {
		return m
	}
	best, least := m, int64(-1)
	for range restLooks {
		paste := p.b.cells(m.t)
		missing := s.Unlike(paste, m.cells).Count()
		if count := m.cells.Crop(paste.Bounds().Grow(s.reach())).Count(); missing == 0 && (least < 0 || count < least) {
			best, least = m, count
		}
		if least == paste.Count() || missing == paste.Count() {
			break
		}
		m = s.later(m, m.t+restInterval)
	}
	return best
}

// ash is the objects of a settled pattern, placed as if its top-left corner were the origin.
type ash struct{ objects []analysis.Tally }

// ashOf returns the objects of a pattern that has settled already, with their places.
func (s *search) ashOf(cells life.Shape, t int64) (objects []analysis.Tally, settled bool) {
	key, corner := s.pictureOf(cells, t), cells.Bounds().Min
	if s.rule.Bounded() {
		key.spelling += spelling([]stateCell{{}, {Cell: corner}}) // It matters how far the edges are.
	}
	a, known := s.settled[key]
	// A census is slow to give up on what has not settled.
	if !known && analysis.SettledWithin(s.Context, s.snapshot(cells, t), s.Share.Memory) {
		if c := s.census(cells, t, 0); c.Settled && c.SettledAt == 0 {
			a = &ash{movedObjects(c.Objects, corner.Mul(-1))}
		}
	}
	if len(s.settled) < mostAshes && cells.Count() < mostDebris/8 {
		s.settled[key] = a
	}
	if a == nil {
		return nil, false
	}
	return movedObjects(a.objects, corner), true
}

func movedObjects(objects []analysis.Tally, offset plane.Cell) []analysis.Tally {
	moved := slices.Clone(objects)
	for i := range moved {
		moved[i].Places = slices.Clone(moved[i].Places)
		for j, place := range moved[i].Places {
			moved[i].Places[j] = place.Add(offset)
		}
	}
	return moved
}

func allShips(objects []analysis.Tally) bool {
	return len(objects) > 0 && !slices.ContainsFunc(objects, func(t analysis.Tally) bool { return t.Kind != analysis.Spaceship })
}

// judge says what a placement has changed, if that has settled by the first moment and only gone its own way since.
func (s *search) judge(p placement, first, second moment) (o Outcome, ok bool) {
	changed, ok := s.disturbed(first)
	if !ok {
		return o, false
	}
	foretold := s.advance(changed, first.t, second.t-first.t)
	more := s.Unlike(s.gained(second), foretold)
	if !s.Holds(second.cells, foretold) || !more.Empty() && !p.b.stays() {
		return o, false
	}
	objects, ok := s.ashOf(changed, first.t)
	if !ok {
		return o, false
	}
	o = s.sortOut(p, first, changed, objects)
	lost := s.lost(second)
	o.TargetSurvives = o.TargetSurvives && lost.Empty()
	if !more.Empty() { // Only a paste that makes ships of a stream may keep adding to the pattern.
		if !o.PasteSurvives || !allShips(o.Objects) {
			return o, false
		}
		ships, _ := s.ashOf(more, second.t)
		o.Repeats = true
		return o, allShips(ships)
	}
	if o.PasteSurvives && len(o.Objects) == 0 && lost.Count() <= mostDebris {
		o.Eaten, _ = s.ashOf(s.linked(second.alone, lost), second.t)
		o.Repeats = allShips(o.Eaten) && s.fewerEaten(first, o.Eaten)
	}
	return o, true
}

func (s *search) fewerEaten(m moment, than []analysis.Tally) bool {
	eaten, ok := s.ashOf(s.linked(m.alone, s.lost(m)), m.t)
	return ok && analysis.CountObjects(eaten) < analysis.CountObjects(than)
}

// sortOut tells the new objects from the paste and the bystanders.
func (s *search) sortOut(p placement, m moment, changed life.Shape, objects []analysis.Tally) Outcome {
	lost := s.lost(m)
	var paste life.Shape
	if p.b.period > 0 && s.Holds(m.cells, p.b.cells(m.t)) {
		paste = p.b.cells(m.t)
	}
	o, unseen := Outcome{Settled: true, TargetSurvives: lost.Empty()}, paste
	for _, kind := range objects {
		kind.Places = slices.DeleteFunc(kind.Places, func(place plane.Rect) bool {
			cells := changed.Crop(place)
			switch {
			case !place.In(s.rule.Area()): // across an edge
			case s.Holds(paste, cells):
				unseen = unseen.Subtract(cells)
				return true
			case s.Holds(m.alone, cells) && !lost.Meets(place.Grow(s.reach()/2)):
				return true
			}
			// A block that has become half of a beacon has not survived.
			o.TargetSurvives = o.TargetSurvives && cells.Subtract(m.alone).Count() == cells.Count()
			if kind.Kind == analysis.Spaceship {
				o.addHeading(s.heading(cells, m.t, kind.Period))
			}
			return false
		})
		if len(kind.Places) > 0 {
			o.Objects = append(o.Objects, kind)
		}
	}
	o.PasteSurvives = !paste.Empty() && (unseen.Empty() || unseen.HighestState() > 1 && len(o.Objects) == 0) // Walls are in no object.
	return o
}

// heading returns the signs of a ship's displacement, or zero if other cells in its box spoil the measure.
func (s *search) heading(ship life.Shape, t, period int64) plane.Cell {
	later := s.advance(ship, t, period)
	shift := later.Bounds().Min.Sub(ship.Bounds().Min)
	if s.rule.Joined() || !later.Equal(s.move(ship, shift)) {
		return plane.Cell{}
	}
	return plane.Cell{X: min(max(shift.X, -1), 1), Y: min(max(shift.Y, -1), 1)}
}

// settling returns when a result has settled, and how it then looks. It finds the first
// generation from which the disturbed cells alone lead to it, and takes their census.
func (s *search) settling(o Outcome, contact, end moment) (t int64, look life.Shape) {
	gained := s.gained(end)
	if o.Repeats {
		return contact.t, gained
	}
	leads := func(after int) (changed life.Shape, ok bool) {
		m := s.later(contact, contact.t+int64(after))
		changed, ok = s.disturbed(m)
		result := s.advance(changed, m.t, end.t-m.t)
		return changed, ok && s.Holds(result, gained) && s.Holds(end.cells, result)
	}
	after, last := 1, int(end.t-contact.t)
	changed, ok := leads(after)
	for !ok && after < last {
		after = min(2*after, last)
		changed, ok = leads(after)
	}
	c := s.census(changed, contact.t+int64(after), int64(2*last))
	if c.SettledAt == 0 && after > 2 {
		from := after/2 + 1
		after = from + sort.Search(after-from, func(i int) bool {
			_, ok := leads(from + i)
			return ok
		})
		changed, _ = leads(after)
		c = s.census(changed, contact.t+int64(after), int64(2*last))
	}
	if !c.Settled {
		return end.t, gained
	}
	return contact.t + int64(after) + c.SettledAt, c.Final.Shape
}

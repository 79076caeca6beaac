package analysis

import (
	"context"
	"strings"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// maxMeasureWork limits the cells of all phases together.
const maxMeasureWork = 2e7

// measure takes a pattern that repeats through one period.
func (d *Description) measure(ctx context.Context, sub subject, memory budget) error {
	r, err := startRun(sub.Snapshot, memory/2)
	if err != nil || d.MaxPopulation > maxMeasureWork/d.Period {
		return err
	}
	if err := r.advance(ctx, d.Start-sub.elapsed); err != nil {
		return err
	}
	m := newMeasurement(sub.Snapshot, d.Identity)
	for phase := range d.Period + 1 {
		s, err := r.snapshot(ctx)
		if err != nil {
			return err
		}
		if length := listLength(s.Shape); length > maxMeasureWork || length*listedBytes+m.changes.bytes > int64(memory/2) {
			return nil
		}
		m.add(ctx, m.counted(cellsOf(ctx, s.Shape)), phase)
		if err := r.tick(ctx); err != nil {
			return err
		}
	}
	return m.finish(ctx, d)
}

// measurement gathers the figures of a period from its phases.
type measurement struct {
	world world
	id    Identity

	// Each of these is true while the figures that depend on it can be had.
	stationary bool // cells have periods: it stays in place, on a background that does not flash
	isotropic  bool // the rule is the same in all eight orientations, and has no others
	free       bool // no edge has a part in it
	inOnePiece bool // its box means something, as it does not for what runs round a closed surface

	first, previous cells // unwrapped; as they are
	unaided         cells // what the last phase would become on the endless plane
	box             plane.Rect
	width, height   int64
	mod             int64
	changes         changes
	seen            blocksSeen
}

func newMeasurement(s life.Snapshot, id Identity) *measurement {
	m := &measurement{world: worldOf(s), id: id, free: true, inOnePiece: true, mod: id.Period}
	m.stationary = id.Kind != Spaceship && !s.Rule.Alternates()
	m.isotropic = isLifeOrGenerations(s.Rule) && len(s.Rule.Neighbours()) != 6 && len(m.world.symmetries()) == 8
	return m
}

func isLifeOrGenerations(r rule.Rule) bool {
	return r.Range() == 1 && (r.Family() == rule.TwoState || r.Family() == rule.Generations)
}

// counted leaves out the fixtures.
func (m *measurement) counted(list cells) cells {
	if m.world.rule.Family() != rule.Investigator {
		return list
	}
	var live cells
	for i, state := range list.runs() {
		if state == rule.Alive {
			live = append(live, list[i])
		}
	}
	return live
}

// add takes each phase in turn, and then the first again.
func (m *measurement) add(ctx context.Context, list cells, phase int64) {
	if m.stationary && phase > 0 {
		m.changes.add(ctx, m.previous, list, phase)
	}
	m.previous = list
	whole := m.world.unwrap(ctx, list)
	if m.world.rule.Bounded() {
		whole = m.followFreely(ctx, whole, phase)
	}
	if phase == 0 {
		m.first = whole
	}
	if phase == m.id.Period {
		return
	}
	box := whole.bounds()
	m.box = m.box.Union(box)
	m.width, m.height = max(m.width, int64(box.Width())), max(m.height, int64(box.Height()))
	if !m.isotropic {
		return
	}
	m.seen.add(ctx, whole)
	// A turn or a reflection comes full circle in two or four goes.
	if (2*phase == m.id.Period || 4*phase == m.id.Period) && phase%m.world.stride == 0 && isTurned(ctx, m.first, whole) {
		m.mod = min(m.mod, phase)
	}
}

// followFreely compares a phase on a finite grid with what the endless plane would have, which it returns while they agree.
func (m *measurement) followFreely(ctx context.Context, whole cells, phase int64) cells {
	m.free = m.free && isLifeOrGenerations(m.world.rule)
	if m.free && phase > 0 {
		_, m.free = whole.offsetTo(m.unaided)
	}
	if m.free && phase > 0 {
		whole = m.unaided
	}
	if m.free && phase == m.id.Period {
		shift, _ := m.first.offsetTo(whole)
		m.free = shift == m.id.Displacement
	}
	if m.free {
		m.unaided = m.world.unbounded().step(ctx, whole, m.id.Start+phase)
	}
	m.inOnePiece = m.free || !m.world.rule.Joined()
	return whole
}

func (m *measurement) finish(ctx context.Context, d *Description) (err error) {
	// A side of the plane itself does not fit in an int64.
	if m.inOnePiece && max(m.box.Width(), m.box.Height()) < plane.Limit {
		d.Width, d.Height = int64(m.box.Width()), int64(m.box.Height())
		if m.id.Kind == Spaceship {
			d.Width, d.Height = m.width, m.height
		}
	}
	if m.isotropic && m.free {
		d.Mod, d.Symmetry = m.mod, symmetryOf(ctx, m.first)
		// With B0 the cells held are not the live ones.
		if !m.world.rule.Alternates() && !strings.HasPrefix(m.world.rule.Base().String(), "B0") {
			d.MinRule, d.MaxRule = m.seen.ruleRange(&m.world.tables[0], m.world.rule.States())
		}
	}
	if m.stationary {
		d.Cells, err = m.changes.byPeriod(m.previous, m.id.Period)
	}
	return err
}

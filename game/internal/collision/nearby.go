package collision

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"lifescope/game/internal/metered"
	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Way is a placement of a paste: turned, then advanced, and then put with the top left of its live cells and walls at Corner.
type Way struct {
	Turn        plane.Orientation
	Generations int64
	Corner      plane.Cell
	// Time is when the result has settled, or its first round begins if it repeats. If it does neither, it is how far it was followed.
	Time int64
}

// Untimed is the Time of an outcome's ways after the first timedWays. Finding it takes longer than finding the result.
const (
	Untimed   = -1
	timedWays = 12
)

const (
	mostPlacements = 5000
	widestRadius   = 12
	mostPhases     = 64
	// unevenPhases are tried of a paste that is not periodic.
	unevenPhases = 4
	// longestApproach is the generations within which a paste must make contact.
	longestApproach = 512

	// Each pass follows what the one before left unsettled four times as far, while that is worth the work.
	firstHorizon = 512
	lastHorizon  = 1 << 15
	leastHorizon = 128
	mostPassWork = 1 << 28 // cells times generations

	// mostSurroundings is the cells that are run with each placement. With more about, the horizon is nearer.
	mostSurroundings = 20_000
)

// search is the work of Nearby.
type search struct {
	*lab
	surroundings *evolution
	horizon      int64 // up to which the surroundings are exact, wherever the paste can have had an effect
	approach     int64
	settled      map[picture]*ash
	findings     findings
}

// placement is a way with its pieces: the surroundings, and then the paste.
type placement struct {
	pair
	way     Way
	contact int64
}

// Nearby tries the placements and timings around a paste, which floats at an offset, and groups those that make
// contact by their result. A paste that stays put is also turned. It calls report as it goes, on its own goroutine.
func Nearby(ctx context.Context, pattern life.Snapshot, paste life.Shape, offset plane.Cell, memory int64, report func(Result)) (Result, error) {
	s, pastes, err := newSearch(ctx, pattern, paste, offset, memory)
	if err != nil {
		return Result{}, err
	}
	placements := s.placements(pastes)
	s.findings.start(len(placements), len(pastes) > 0 && pastes[0].stays(), s.approach, report)
	var open []placement
	work, seen := int64(0), map[meeting]bool{}
	follow := func(p placement, horizon int64) {
		if cells, ended := s.follow(p, horizon); !ended {
			open, work = append(open, p), work+cells
		}
	}
	horizon := min(firstHorizon, s.horizon)
	for _, p := range placements {
		if !s.OK() {
			return Result{}, s.Err
		}
		if s.meets(&p, seen) {
			follow(p, horizon)
		}
		s.findings.tried()
	}
	for len(open) > 0 && horizon < s.horizon && 4*horizon*work <= mostPassWork && s.OK() {
		again := open
		open, work, horizon = nil, 0, min(4*horizon, s.horizon)
		for _, p := range again {
			if s.OK() {
				follow(p, horizon)
				s.findings.tell()
			}
		}
	}
	if !s.OK() {
		return Result{}, s.Err
	}
	return s.findings.result(), nil
}

// turnedPaste is the future of the paste in one orientation.
type turnedPaste struct {
	*evolution
	turn plane.Orientation
}

func newSearch(ctx context.Context, pattern life.Snapshot, paste life.Shape, offset plane.Cell, memory int64) (*search, []turnedPaste, error) {
	switch {
	case isTriangular(pattern.Rule):
		return nil, nil, errTriangular
	case paste.Count() > maxObject:
		return nil, nil, fmt.Errorf("the paste has %s, and outcomes are sought for %s at most", text.Count(paste.Count(), "cell"), text.Commas(maxObject))
	}
	w := metered.Within(ctx, task.Share{Memory: memory})
	paste = w.Translate(paste, offset)
	around, horizon := surroundingsOf(&w, pattern, paste.Bounds().Grow(widestRadius+mostPhases*int64(pattern.Rule.Range())))
	floated := w.Acting(life.Snapshot{Shape: paste, Rule: pattern.Rule})
	if w.Err != nil {
		return nil, nil, w.Err
	}
	r := around.Rule
	if floated.Rule.HasMarks() {
		r = floated.Rule
	}
	s := &search{lab: newLab(ctx, r, pattern.Generation, memory/4), horizon: horizon, settled: map[picture]*ash{}}
	s.approach = min(longestApproach, horizon/4)
	pastes := newLab(ctx, r.OnGridOf(rule.Rule{}), pattern.Generation, memory/4).turned(floated.Shape, s.approach)
	s.surroundings = s.record(around.Shape, s.approach, memory/4)
	s.approach = s.surroundings.length(s.approach)
	if len(pastes) > 0 {
		s.Err = cmp.Or(s.Err, pastes[0].lab.Err)
	}
	return s, pastes, s.Err
}

// surroundingsOf returns what can matter to a paste within a box, up to a horizon. No effect is faster than
// light, so cells twice as far off as the paste's own effects can get are left out.
func surroundingsOf(w *metered.Work, pattern life.Snapshot, box plane.Rect) (around life.Snapshot, horizon int64) {
	const cropped = 64 * mostSurroundings // Trails are not counted in the end, but even they have a limit.
	r := pattern.Rule
	for horizon := int64(lastHorizon); horizon >= leastHorizon; horizon /= 2 {
		area := box.Grow(2 * (horizon + overrun) * int64(r.Range()))
		if r.Joined() && !area.In(r.Area()) {
			area = r.Area()
		}
		cells := w.Crop(pattern.Shape, area)
		if cells.Count() > cropped {
			continue
		}
		around = w.Acting(life.Snapshot{Shape: cells, Rule: r})
		if around.Count() <= mostSurroundings {
			return around, horizon
		}
	}
	w.Err = fmt.Errorf("over %s are within reach of the paste, too many to run again for each placement", text.Count(mostSurroundings, "cell"))
	return life.Snapshot{}, 0
}

// turned returns the paste as it is and, if it stays put, in each other orientation in which it is the same object.
func (l *lab) turned(paste life.Shape, generations int64) []turnedPaste {
	if paste.Empty() {
		return nil
	}
	first := l.record(paste, generations+mostPhases, l.Share.Memory/8)
	pastes, faced := []turnedPaste{{first, plane.Unchanged}}, map[picture]bool{}
	for turn := plane.Orientation(1); turn < 8 && first.stays(); turn++ {
		for t, frame := range pastes[len(pastes)-1].frames {
			faced[l.pictureOf(frame, int64(t))] = true
		}
		shape := l.Orient(paste, turn)
		if faced[l.pictureOf(shape, 0)] {
			continue
		}
		if f := l.record(l.move(shape, paste.Bounds().Middle().Sub(shape.Bounds().Middle())), first.period, l.Share.Memory/8); f.stays() {
			pastes = append(pastes, turnedPaste{f, turn})
		}
	}
	return pastes
}

// placements lists those around the paste, the nearest first. All that leave it unturned come before the rest.
func (s *search) placements(pastes []turnedPaste) (all []placement) {
	if len(pastes) == 0 {
		return nil
	}
	phases := min(cmp.Or(pastes[0].period, unevenPhases), mostPhases)
	radius := int64(widestRadius)
	for radius > 2 && (2*radius+1)*(2*radius+1)*phases/s.stride()*int64(len(pastes)) > mostPlacements {
		radius--
	}
	offsets := slices.Collect(cellsIn(plane.Span(plane.Cell{}, plane.Cell{}).Grow(radius)))
	slices.SortStableFunc(offsets, func(a, b plane.Cell) int { return cmp.Compare(a.X*a.X+a.Y*a.Y, b.X*b.X+b.Y*b.Y) })
	for _, group := range [][]turnedPaste{pastes[:1], pastes[1:]} {
		for _, offset := range offsets {
			for _, paste := range group {
				for ahead := int64(0); ahead < phases; ahead += s.stride() {
					p := pair{s.lab, piece{evolution: s.surroundings}, piece{paste.evolution, offset, ahead}}
					all = append(all, placement{pair: p, way: Way{Turn: paste.turn, Generations: ahead, Corner: p.b.box(0).Min}})
				}
			}
		}
	}
	return all
}

// meets finds when a placement makes contact. It reports false for one that does not start
// apart, that misses, or that is a collision already seen.
func (s *search) meets(p *placement, seen map[meeting]bool) bool {
	if !p.startsApart() {
		return false
	}
	grid := s.rule.Area()
	for t, end := int64(0), p.b.length(s.approach+p.b.ahead)-p.b.ahead; t < end; t++ {
		if !p.b.box(t).Grow(s.reach()).In(grid) || s.Err != nil {
			return false // At an edge the paste no longer goes as it would on the plane.
		}
		if skipped := p.apartFor(t); skipped > 0 || !p.touches(t) {
			t += skipped
			continue
		}
		p.contact = t
		m := meeting{t, s.pictureOf(p.b.cells(t), t), p.b.box(t).Min}
		if s.surroundings.period > 0 {
			_, moved := s.surroundings.at(t)
			m.time, m.corner = t%s.surroundings.period, m.corner.Sub(moved)
		}
		fresh := !seen[m]
		seen[m] = true
		return fresh
	}
	return false
}

// meeting tells collisions apart: by the phase of the surroundings, and the paste as they see it.
type meeting struct {
	time   int64
	paste  picture
	corner plane.Cell
}

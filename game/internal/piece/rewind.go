package piece

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// MaxGenerations is the furthest that a piece moves in time. A ship's travel in that time fits a coordinate.
const MaxGenerations = 1 << 40

// The bounds of the search for a piece's past.
const (
	objectPeriod = 512
	wholePeriod  = 1 << 15
	wholeWork    = 1 << 28 // cells times generations
	gunPeriod    = 2048
	gunCells     = 20_000
	gunRun       = 1 << 16
)

// ErrNoPast means that nothing tells what a piece was before.
var ErrNoPast = errors.New("part of it was not found to be a spaceship, an oscillator or a still life, so its past is not known")

// Obstacle is what keeps a piece from going back as far as was asked.
type Obstacle struct {
	What     string
	Furthest int64 // generations that it can go back
}

func (o Obstacle) Error() string {
	if o.Furthest == 0 {
		return o.What
	}
	return "it goes back " + text.Count(o.Furthest, "generation") + " at most, since before that " + o.What
}

// past is a guess at what a piece was, which is only believed once it has been run forward.
type past struct {
	// objects returns the piece so many generations back, in parts, and for each the cells that it has now.
	objects  func(back int64) (then, now []life.Shape)
	obstacle string
}

// Rewind returns cells that become exactly the piece in so many generations. Each object goes back along
// its own path; failing that, the piece may be one large oscillator or spaceship, or a gun with its stream.
// Marks stay where they are. It fails with ErrNoPast, an Obstacle, or the error of ctx or the engine.
func Rewind(ctx context.Context, share task.Share, s life.Snapshot, generations int64) (life.Shape, error) {
	if generations > MaxGenerations {
		return life.Shape{}, errors.New("a piece moves by 2^40 generations at most")
	}
	if generations%strideOf(s) != 0 {
		return life.Shape{}, errors.New("this rule's background flashes, so a piece moves by an even number of generations")
	}
	l := newLab(ctx, share)
	live := l.plain(s)
	refusal := ErrNoPast
	furthest := int64(-1)
	// Islands that each repeat may yet be one oscillator.
	lessApart := func(s life.Snapshot) (past, bool) {
		if furthest != 0 {
			return past{}, false
		}
		return l.apart(2)(s)
	}
	for _, guess := range []func(life.Snapshot) (past, bool){l.apart(1), lessApart, l.asWhole, l.asGun} {
		p, found := guess(live)
		if !found {
			continue
		}
		if cells, right := l.check(s, p, generations); right {
			return cells, nil
		}
		if obstacle := l.obstacle(s, p, generations); obstacle.Furthest > furthest {
			refusal, furthest = obstacle, obstacle.Furthest
		}
	}
	if !l.OK() {
		return life.Shape{}, l.Err
	}
	if furthest < 0 && live.Count() > maxSplit {
		return life.Shape{}, fmt.Errorf("no period was found, and more than %s cells are not divided into objects", text.Commas(maxSplit))
	}
	return life.Shape{}, refusal
}

// apart guesses that a piece is separate objects, whose cells lie within a gap of each other.
func (l *lab) apart(gap int64) func(life.Snapshot) (past, bool) {
	return func(s life.Snapshot) (past, bool) {
		objects, rest := l.split(s, limits{first: gap, widest: 24, period: objectPeriod, ticks: 4000 + 4*s.Count()})
		p := past{obstacle: "its parts would have met"}
		if ships := slices.DeleteFunc(slices.Clone(objects), func(o object) bool { return !o.travels() }); len(ships) > 0 {
			p.obstacle = "a ship would have met another part of it"
			if len(ships) == len(objects) && len(ships) > 1 {
				p.obstacle = "its ships would have met"
			}
		}
		p.objects = func(back int64) (then, now []life.Shape) {
			for _, o := range objects {
				then, now = append(then, l.at(o, -back)), append(now, l.at(o, 0))
			}
			return then, now
		}
		return p, rest.Empty() && l.OK()
	}
}

// asWhole guesses that a piece repeats as one, as a glider loop does, or a ship that goes round a grid.
func (l *lab) asWhole(s life.Snapshot) (past, bool) {
	o := l.trace(s, min(max(wholeWork/max(s.Count(), 1), objectPeriod), wholePeriod), !s.Rule.Joined())
	return past{obstacle: "it would have met a wall", objects: func(back int64) (then, now []life.Shape) {
		return []life.Shape{l.at(object{orbit: o}, -back)}, []life.Shape{s.Shape}
	}}, o != nil
}

// asGun guesses that a piece comes back with more ships at the far end of its stream. It
// was then what it will be, less those ships.
func (l *lab) asGun(s life.Snapshot) (past, bool) {
	shipsAfter := func(t int64) ([]object, bool) {
		later := l.later(s, t)
		ships, rest := l.split(withCells(later, l.Subtract(later.Shape, s.Shape)), brief())
		return ships, rest.Empty() && len(ships) > 0 && ships[0].travels()
	}
	period := l.returnTime(s)
	if period == 0 {
		return past{}, false
	}
	_, isGun := shipsAfter(period)
	return past{obstacle: "its gun would have fired a ship that it lacks", objects: func(back int64) (then, now []life.Shape) {
		ahead := (back + period - 1) / period * period
		if ahead > gunRun {
			return nil, nil
		}
		ships, _ := shipsAfter(ahead)
		return []life.Shape{l.Subtract(l.later(s, ahead-back).Shape, l.allAt(ships, -back))}, []life.Shape{s.Shape}
	}}, isGun
}

// returnTime returns the first generation that has all the cells of a pattern and more, or 0.
func (l *lab) returnTime(s life.Snapshot) int64 {
	if s.Count() > gunCells {
		return 0
	}
	organism, stride := l.start(s), strideOf(s)
	for t := stride; t <= gunPeriod && l.OK() && organism.Count() < 4*s.Count()+1000; t += stride {
		l.advance(organism, stride)
		if organism.Count() > s.Count() && l.Holds(l.cells(organism), s.Shape) {
			return t
		}
	}
	return 0
}

// check returns the guess at a time, with the piece's marks, and whether it does become the piece.
func (l *lab) check(s life.Snapshot, p past, back int64) (life.Shape, bool) {
	then, now := p.objects(back)
	var cells life.Shape
	for i := range then {
		cells = l.Union(cells, l.coloured(then[i], now[i], s))
	}
	cells = l.wrapped(cells, s.Rule)
	if !cells.Bounds().In(s.Rule.Area()) {
		return life.Shape{}, false
	}
	earlier := withCells(s, l.amongMarks(cells, s))
	return earlier.Shape, l.Equal(l.plain(l.later(l.Acting(earlier), back)).Shape, l.plain(s).Shape)
}

// obstacle finds by halving how far back a guess holds, given a time at which it does not.
func (l *lab) obstacle(s life.Snapshot, p past, wrong int64) Obstacle {
	stride, right := strideOf(s), int64(0)
	for wrong-right > stride && l.OK() {
		// Doubling first keeps the runs short, and finds the nearest obstacle.
		between := min(2*right+stride, right+(wrong-right)/stride/2*stride)
		if _, holds := l.check(s, p, between); holds {
			right = between
		} else {
			wrong = between
		}
	}
	then, _ := p.objects(wrong)
	for _, cells := range then {
		if !s.Rule.Wraps() && !cells.Bounds().In(s.Rule.Area()) {
			return Obstacle{"it would have been outside the grid", right}
		}
	}
	return Obstacle{p.obstacle, right}
}

// wrapped brings cells back onto a torus.
func (l *lab) wrapped(s life.Shape, r rule.Rule) (all life.Shape) {
	grid := r.Area()
	if !r.Wraps() || s.Bounds().In(grid) || s.Count() > maxSplit {
		return s
	}
	wrap := func(at, first int64, size uint64) int64 {
		if size == plane.Everywhere().Width() {
			return at
		}
		return first + floorMod(at-first, int64(size))
	}
	byShift := map[plane.Cell][]plane.Cell{}
	for c := range s.Cells() {
		shift := plane.Cell{X: wrap(c.X, grid.Min.X, grid.Width()), Y: wrap(c.Y, grid.Min.Y, grid.Height())}.Sub(c)
		byShift[shift] = append(byShift[shift], c)
	}
	for shift, cells := range byShift {
		all = l.Union(all, l.Translate(l.pick(s, cells), shift))
	}
	return all
}

package piece

import (
	"context"
	"slices"

	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/plane"
)

// Overtime is how much longer than asked a Trial may be run. An eater that is in the middle of a meal has not been lost.
const Overtime = 16

const (
	overtimeStep = 4
	// overtimeCells is the most cells still changing that are worth waiting for.
	overtimeCells = 64
	// A run of up to watchedCells is seen at so many times, to find where each ship meets its end.
	samples      = 16
	watchedCells = 20_000
	// trackSteps is the most places along a ship's path at which its neighbours are looked for.
	trackSteps = 256
	// maxReaction is the most cells round a collision that are divided into objects.
	maxReaction = 1500
)

// Trial asks what comes of placing a piece.
type Trial struct {
	Before       life.Snapshot
	Piece, After life.Shape // the piece in its place, and the pattern with it
	Generations  int64
	Within       plane.Rect // all that the piece can reach, with Overtime; beyond it nothing is looked at
}

// Outcome is the answer to a Trial. Of a pattern with marks it has the live cells.
type Outcome struct {
	Generations int64
	Future      life.Shape // all of the pattern by then
	Unchanged   life.Shape // the part of it that is not New, and is elsewhere than it is now

	// New is what would not be there if the piece and the pattern had left each other alone, where it will be.
	New Contents
	// Lost is what would have been there, where it is now or, if it has yet to be made, where it would have been.
	Lost Contents
	// Survivors are the piece's objects that are unharmed, and the pattern's that stood in the way of others. They are where they are now.
	Survivors Contents
}

// Touched reports whether anything met anything else.
func (o Outcome) Touched() bool { return !o.New.Empty() || !o.Lost.Empty() }

// futures is a Trial at one time: with the piece, without it, and the part of the piece that is no object alone.
type futures struct {
	t                    int64
	with, without, loose life.Snapshot
	seen                 []sample // of with, up to now
}

type sample struct {
	t     int64
	cells life.Shape
}

func (l *lab) runOn(f *futures, generations int64) {
	f.without, f.loose = l.later(f.without, generations), l.later(f.loose, generations)
	step := generations
	if f.with.Count() <= watchedCells {
		step = max(generations/samples, overtimeStep)
	}
	for end := f.t + generations; f.t < end; {
		step = min(step, end-f.t)
		f.t, f.with = f.t+step, l.later(f.with, step)
		f.seen = append(f.seen, sample{f.t, f.with.Shape})
	}
}

// Foresee runs a pattern with a piece and without it, and compares the two object by object.
func Foresee(ctx context.Context, share task.Share, trial Trial) (Outcome, error) {
	l := newLab(ctx, share)
	now := withCells(trial.Before, trial.After)
	var own []object
	loose := l.plain(withCells(now, trial.Piece))
	if loose.Count() <= maxNamed {
		objects, rest := l.split(loose, brief())
		if rest.Empty() {
			own, loose.Shape = objects, rest
		}
	}
	f := futures{with: l.Acting(now), without: l.Acting(trial.Before), loose: loose}
	present := l.plain(now).Shape
	f.seen = []sample{{0, present}}
	after := func(generations int64) Outcome {
		l.runOn(&f, generations)
		o := l.compare(f, own, present, trial.Within)
		o.Unchanged = l.Subtract(l.Subtract(o.Future, present), o.New.Cells)
		return o
	}
	asked := after(trial.Generations)
	for later := asked; l.OK(); later = after(overtimeStep) {
		changing := later.New.Others + later.Lost.Others
		if changing == 0 {
			return later, nil
		}
		if changing > overtimeCells || f.t+overtimeStep > trial.Generations+Overtime {
			break
		}
	}
	return asked, l.Err
}

func (l *lab) compare(f futures, own []object, present life.Shape, within plane.Rect) Outcome {
	visible := func(s life.Snapshot) life.Snapshot { return l.plain(withCells(s, l.Crop(s.Shape, within))) }
	with, without := visible(f.with), visible(f.without)
	f.with, f.without = with, without
	reach := int64(with.Rule.Range())
	var ownLater []sighting
	alone := f.loose.Shape
	for _, o := range own {
		cells := l.wrapped(l.at(o, f.t), with.Rule)
		if with.Rule.Joined() && !cells.Bounds().In(with.Rule.Area()) { // Only running can follow it across a twisted edge.
			cells = l.later(withCells(o.first, l.Crop(l.at(o, 0), with.Rule.Area())), f.t).Shape
		}
		ownLater, alone = append(ownLater, sighting{o, cells}), l.Union(alone, cells)
	}
	expected := l.Union(without.Shape, alone)
	outcome := Outcome{Generations: f.t, Future: with.Shape}
	changes := l.Union(l.Unlike(with.Shape, expected), l.Unlike(expected, with.Shape))
	if changes.Count() > maxReaction {
		outcome.New = l.contents(nil, l.Unlike(with.Shape, expected))
		outcome.Lost = l.contents(nil, l.Subtract(expected, with.Shape))
		return outcome
	}
	if changes.Empty() {
		return outcome
	}

	changed := boxesOf(changes, reach)
	lost, survivors, unharmed := l.fates(f, ownLater, present, changed)
	// In alone the piece's objects pass through each other, so a survivor need not stand there.
	objects, rest := l.around(with, changed)
	made := slices.DeleteFunc(objects, func(o sighting) bool {
		return l.Holds(unharmed, o.cells) || l.stands(o.cells, without.Shape, reach) || l.stands(o.cells, alone, reach)
	})
	if l.Holds(expected, rest) {
		rest = life.Shape{}
	}
	rest = l.Unlike(l.Subtract(rest, unharmed), l.Intersect(without.Shape, present))
	outcome.New, outcome.Lost, outcome.Survivors = l.contents(made, rest), lost, survivors
	return outcome
}

// fates sorts what would have been there into the lost and the survivors, given the piece's own objects as they would be.
// It also returns the survivors' cells at the end.
func (l *lab) fates(f futures, ownLater []sighting, present life.Shape, changed []plane.Rect) (_, _ Contents, unharmed life.Shape) {
	with, without, reach := f.with, f.without, int64(f.with.Rule.Range())
	var lost, survivors []sighting
	var lostCells life.Shape
	var tracks []plane.Rect
	for _, o := range ownLater {
		if l.stands(o.cells, with.Shape, reach) {
			survivors = append(survivors, sighting{o.object, l.at(o.object, 0)})
			unharmed = l.Union(unharmed, o.cells)
		} else {
			lost = append(lost, sighting{o.object, l.at(o.object, 0)})
			tracks = append(tracks, l.lastTrack(o.object, 0, f.seen, reach)...)
		}
	}
	for _, would := range []life.Snapshot{without, f.loose} {
		objects, rest := l.around(would, changed)
		lostCells = l.Union(lostCells, l.Subtract(rest, with.Shape))
		for _, o := range objects {
			if l.stands(o.cells, with.Shape, reach) {
				continue
			}
			if earlier := l.wrapped(l.at(o.object, -f.t), with.Rule); l.Holds(present, earlier) {
				o.cells = earlier
			}
			lost, tracks = append(lost, o), append(tracks, l.lastTrack(o.object, f.t, f.seen, reach)...)
		}
	}
	objects, _ := l.around(without, tracks)
	for _, o := range objects {
		if earlier := l.at(o.object, -f.t); !o.travels() && l.stands(o.cells, with.Shape, reach) && l.Holds(present, earlier) {
			survivors = append(survivors, sighting{o.object, earlier})
			unharmed = l.Union(unharmed, o.cells)
		}
	}
	return l.contents(lost, lostCells), l.contents(survivors, life.Shape{}), unharmed
}

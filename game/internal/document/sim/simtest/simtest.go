// Package simtest helps to test code that is driven by a game loop: patterns as
// pictures, and a clock that moves one frame at a time.
package simtest

import (
	"context"
	"runtime"
	"strings"
	"time"

	"lifescope/game/internal/expect"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// T is the part of testing.T that property tests also have.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Pictures of some well-known patterns.
const (
	Blinker    = `OOO`
	Glider     = `.O. ..O OOO`
	RPentomino = `.OO OO. .O.`
)

// stateChars stand for the states from 0 on, and the last for all the rest.
const stateChars = ".O23456789+"

// Pattern reads a picture of O, dots and the digits of higher states, whose rows are parted by white space
// and whose top left corner is the origin.
func Pattern(picture string) life.Snapshot { return PatternAt(picture, 0, 0) }

// PatternAt is Pattern with the corner elsewhere.
func PatternAt(picture string, left, top int64) life.Snapshot {
	cells := map[life.State][]plane.Cell{}
	for y, row := range strings.Fields(picture) {
		for x, char := range row {
			if state := strings.IndexRune(stateChars, char); state > 0 {
				cells[life.State(state)] = append(cells[life.State(state)], plane.Cell{X: left + int64(x), Y: top + int64(y)})
			}
		}
	}
	var all life.Shape
	for state, some := range cells {
		inState := life.NewStateMap(func(life.State) life.State { return state })
		all = all.Union(expect.Must(inState.Apply(context.Background(), expect.Must(life.ShapeOf(some...)), 0)))
	}
	return life.Snapshot{Shape: all}
}

// Soup returns a random square whose top left corner is the origin.
func Soup(side int64, seed uint64) life.Snapshot {
	area := plane.Rect{Max: plane.Cell{X: side, Y: side}}
	return life.Snapshot{Shape: expect.Must(life.RandomShape(context.Background(), area, 0.5, seed))}
}

// Rule parses a rule that is known to be good.
func Rule(text string) rule.Rule { return expect.Must(rule.ParseAny(text)) }

// Later returns a snapshot so many generations on, computed in one go by a fresh Organism.
func Later(s life.Snapshot, generations int64) life.Snapshot {
	organism := life.NewOrganism()
	if err := organism.Restore(s); err != nil {
		panic(err)
	}
	err := organism.Advance(context.Background(), generations)
	return expect.Must(organism.Snapshot(), err)
}

// Want fails unless two snapshots have the same cells, rule and generation.
func Want(t T, got, want life.Snapshot) {
	t.Helper()
	if got.Generation != want.Generation || got.Rule != want.Rule {
		t.Fatalf("got generation %d of %v, want %d of %v", got.Generation, got.Rule, want.Generation, want.Rule)
	}
	WantCells(t, got.Shape, want.Shape)
}

// WantCells fails, with pictures, unless two shapes have the same cells.
func WantCells(t T, got, want life.Shape) {
	t.Helper()
	if !got.Equal(want) {
		frame := got.Bounds().Union(want.Bounds())
		t.Fatalf("in %v got\n%s\nwant\n%s", frame, Draw(got, frame), Draw(want, frame))
	}
}

// Draw returns a picture of the cells in frame, or in its top left corner if it is large.
func Draw(s life.Shape, frame plane.Rect) string {
	var picture strings.Builder
	for y := range int64(min(frame.Height(), 60)) {
		for x := range int64(min(frame.Width(), 100)) {
			state := int(s.State(frame.Min.Add(plane.Cell{X: x, Y: y})))
			picture.WriteByte(stateChars[min(state, len(stateChars)-1)])
		}
		picture.WriteByte('\n')
	}
	return picture.String()
}

// Loop is a game loop whose clock moves only when it is told to.
type Loop struct {
	T      T
	Update func(now time.Time)
	passed time.Duration
}

// Frame lets some time pass, and updates once.
func (l *Loop) Frame(length time.Duration) {
	l.passed += length
	l.Update(time.Unix(1e9, 0).Add(l.passed))
}

// Until runs frames of the given length, which may be zero, until done reports true.
func (l *Loop) Until(length time.Duration, done func() bool) {
	l.T.Helper()
	began := time.Now()
	for {
		l.Frame(length)
		if done() {
			return
		}
		switch waited := time.Since(began); {
		case waited > time.Minute:
			l.T.Fatalf("still waiting after a minute")
		case waited > time.Millisecond:
			time.Sleep(200 * time.Microsecond)
		default:
			runtime.Gosched()
		}
	}
}

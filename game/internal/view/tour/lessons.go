package tour

import (
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/system/source"
	"lifescope/game/internal/ui/command"
	"lifescope/life"
	"lifescope/life/plane"
)

// lesson has up to three parts: draw a shape, do something, and read what it showed.
type lesson struct {
	title   string
	pattern string     // in the library, with its corner at the origin
	view    plane.Rect // the cells that must be in sight
	laws    bool
	speed   sim.Speed

	drawing string // asks the learner to draw the pattern; "" if it is given

	asking      string // %s is the button and its key
	do          command.ID
	goal        goal
	generations int64

	moral string // what it showed
}

// goal is what ends a lesson.
type goal uint8

const (
	pausing   goal = iota // once its generations have passed, and then it pauses
	running               // once they have passed, and it runs on
	rewinding             // it starts that many generations on, and must get back
	naming
)

// loneCell is the one pattern of the tour that the library lacks.
const loneCell = ""

func around(width, height, marginX, marginY int64) plane.Rect {
	return plane.Rect{Min: plane.Cell{X: -marginX, Y: -marginY}, Max: plane.Cell{X: width + marginX, Y: height + marginY}}
}

func lessons() []lesson {
	gun := plane.Rect{Min: plane.Cell{X: -3, Y: -2}, Max: plane.Cell{X: 52, Y: 34}}
	return []lesson{{
		title: "A lone cell dies", pattern: loneCell, view: around(1, 1, 3, 2), laws: true, speed: 2,
		drawing: "Life is played on a grid of cells, each alive or dead. Click the marked cell to bring it to life.",
		asking:  "Each number counts the live cells among the 8 around it. Yours has none, and needs 2 or 3 to live on. Press %s.",
		do:      command.Step, generations: 1,
		moral: "It died of under-population. With more than 3 neighbours it would have died of overcrowding.",
	}, {
		title: "A block stays", pattern: "block", view: around(2, 2, 3, 2), laws: true, speed: 2,
		drawing: "Cells need company. Draw the four marked cells, and watch their numbers rise.",
		asking:  "Now each has 3 neighbours. What will the next generation be? Press %s.",
		do:      command.Step, generations: 1,
		moral: "Just the same: all four survive. A pattern that never changes is a still life.",
	}, {
		title: "A blinker turns", pattern: "blinker", view: around(3, 1, 2, 2), laws: true, speed: 2,
		drawing: "Draw three cells in a row.",
		asking:  "The ends will die. But an empty cell with exactly 3 neighbours is born: those marked +. Press %s twice.",
		do:      command.Step, generations: 2,
		moral: "It is back as it began, and will turn for ever: an oscillator. You have now met all four laws.",
	}, {
		title: "A glider travels", pattern: "glider", view: around(8, 8, 2, 1), laws: true, speed: 4,
		drawing: "Five cells can do more. Draw the marked ones.",
		asking:  "This time let the generations roll by. Press %s.",
		do:      command.Play, generations: 20,
		moral: "No cell moved: they only died and were born. Yet every 4 generations the glider is one cell further.",
	}, {
		title: "A gun fires", pattern: "gosper-glider-gun", view: gun, speed: 30,
		asking: "Can a pattern grow without end? Bill Gosper found this one in 1970. Press %s.",
		do:     command.Play, goal: running, generations: 100,
		moral: "A new glider every 30 generations, for ever, from the same four laws.",
	}, {
		title: "Time runs backwards", pattern: "gosper-glider-gun", view: gun, speed: 30,
		asking: "The laws only lead forwards, but lifescope remembers the way. Press %s, and watch the gun take all its gliders back.",
		do:     command.PlayBackwards, goal: rewinding, generations: 120,
		moral: "Generation 0 again. You can also drag along the timeline below to any moment.",
	}, {
		title: "A pattern gets its name", pattern: "lightweight-spaceship", view: around(5, 4, 10, 5), speed: 8,
		asking: "People have named thousands of patterns. What is this one? Press %s.",
		do:     command.Identify, goal: naming,
		moral: "The lightweight spaceship. That is the tour: now draw something of your own, or take a pattern from the Library.",
	}}
}

// shape returns the lesson's pattern.
func (l lesson) shape() life.Shape {
	if l.pattern == loneCell {
		cell, _ := life.ShapeOf(plane.Cell{}) // Only a cell beyond the plane could fail.
		return cell
	}
	p, _ := source.FromLibrary(l.pattern)
	return atOrigin(p.Shape)
}

// atOrigin moves a shape's corner to the origin. One too wide for that comes back empty.
func atOrigin(shape life.Shape) life.Shape {
	moved, _ := shape.Translate(plane.Cell{}.Sub(shape.Bounds().Min))
	return moved
}

// Package tour teaches the game in seven short lessons. It only sets the stage,
// watches and points: the learner draws on the real canvas and presses the real buttons.
package tour

import (
	"math"

	"lifescope/game/internal/document"
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
	"lifescope/render"
)

// Window is what the tour needs beyond its tab.
type Window interface {
	// Open shows cells in a new tab, with the draw tool and the Inspector, and discards the spent tab if there is one.
	Open(cells life.Shape, spent *document.Document) *document.Document
	ShowLaws()
	// Named reports whether a pattern's name has shown since Open.
	Named() bool
	Place(cells plane.Rect) ui.Rect
	// LeadCursor puts the keyboard's cursor on a cell: always, or only if it is in use.
	LeadCursor(cell plane.Cell, always bool)
}

// part is how far a lesson has come.
type part uint8

const (
	drawing part = iota
	doing
	done
	spoilt // the pattern or the rule is no longer the lesson's
)

// Tour is a tour under way. It belongs to the game loop.
type Tour struct {
	window   Window
	commands *command.Table
	lessons  []lesson
	index    int

	document *document.Document
	notes    store.Notes // as the tab began with them
	part     part
	shape    life.Shape // of the lesson
	start    int64      // the generation at which the shape stood complete
	revision int        // of the editor, then
	away     bool       // the pattern that is to be rewound has left its start
	seen     life.Shape // when the cursor was last led
	framed   ui.Rect    // the canvas, when the view was last fitted to it
}

// Start begins the first lesson.
func Start(window Window, commands *command.Table) *Tour {
	t := &Tour{window: window, commands: commands, lessons: lessons()}
	t.begin(0)
	return t
}

// Document returns the tour's tab. Each lesson has a fresh one, so that undo and the timeline hold only that lesson.
func (t *Tour) Document() *document.Document { return t.document }

// HoldsOwnWork reports whether the learner has made more of the tab than the lesson asked, so that it must not be discarded.
func (t *Tour) HoldsOwnWork() bool {
	const slips = 10 // wrong clicks, and clicks to undo them
	d := t.document
	drawn := d.Sim.LastEdit().Count() > t.shape.Count()+slips
	return d.File().Path != "" || !d.Editor.Notes().Equal(t.notes) || drawn || t.part >= done && d.Editor.Revision() != t.revision
}

// Drawing reports whether cells are marked for the learner to draw.
func (t *Tour) Drawing() bool { return t.part == drawing }

func (t *Tour) lesson() lesson { return t.lessons[t.index] }

func (t *Tour) begin(index int) {
	l, d := t.lessons[index], t.document
	if d != nil && t.HoldsOwnWork() {
		d = nil
	}
	// The gun that has just fired is the one to rewind, unless that would take long.
	carryOn := d != nil && l.goal == rewinding && t.index == index-1 && t.part == done &&
		d.Sim.Playhead() >= l.generations/2 && d.Sim.Playhead() <= 3*l.generations
	*t = Tour{window: t.window, commands: t.commands, lessons: t.lessons, index: index, shape: l.shape(), part: doing}
	switch {
	case carryOn:
		d.Sim.Pause()
	case l.drawing != "":
		d = t.window.Open(life.Shape{}, d)
		t.part = drawing
	default:
		d = t.window.Open(t.shape, d)
	}
	if l.goal == rewinding && !carryOn {
		d.Sim.GoTo(l.generations)
	}
	d.Sim.SetSpeed(l.speed)
	d.Sim.SetStepSize(1)
	t.document = d
	t.revision, t.notes = d.Editor.Revision(), d.Editor.Notes()
	if l.laws {
		t.window.ShowLaws()
	}
}

// watch moves the lesson on as the learner does.
func (t *Tour) watch() {
	d, l := t.document, t.lesson()
	now := d.Sim.Snapshot()
	edited := d.Editor.Revision() != t.revision
	switch {
	case t.part == done || t.part == spoilt:
	case now.Rule != rule.Rule{}, edited && l.drawing == "":
		t.part = spoilt
	case t.part == drawing || edited:
		t.part = drawing
		t.start, t.revision = now.Generation, d.Editor.Revision()
		if d.Sim.Motion() == sim.Forwards {
			d.Sim.Pause() // Or each cell would die before the next was drawn.
		}
		// The right shape in another place is as good.
		if now.Count() == t.shape.Count() && atOrigin(now.Shape).Equal(t.shape) {
			t.part = doing
		}
	case t.reached(now.Generation):
		t.part = done
		if l.goal == pausing {
			d.Sim.Pause()
		}
	}
}

func (t *Tour) reached(generation int64) bool {
	switch l := t.lesson(); l.goal {
	case naming:
		return t.window.Named()
	case rewinding:
		t.away = t.away || generation > 0
		return t.away && generation == 0
	default:
		return generation-t.start >= l.generations
	}
}

// mistakes returns the cells of the lesson that are still to be drawn, and those in sight that do not belong.
func (t *Tour) mistakes() (missing, extra life.Shape) {
	drawn := t.document.Editor.Canvas().Shape
	const reach = 40
	return t.shape.Subtract(drawn.Crop(t.shape.Bounds())), drawn.Crop(t.lesson().view.Grow(reach)).Subtract(t.shape)
}

// leadCursor lets the keyboard draw a lesson's shape with one key.
func (t *Tour) leadCursor(missing, extra life.Shape, first bool) {
	drawn := t.document.Editor.Canvas().Shape
	if drawn == t.seen && !first {
		return
	}
	t.seen = drawn
	for cell := range missing.Union(extra).Cells() {
		t.window.LeadCursor(cell, first)
		return
	}
}

// frame shows the lesson's cells in the part of the canvas that the card leaves free.
func (t *Tour) frame(c *ui.Context, canvas ui.Rect) {
	const largest, barsHeight = 56, 46
	t.framed = canvas
	view, scale := t.lesson().view, float64(c.Scale())
	zoom := min(largest, float64(canvas.W)/float64(view.Width()), float64(canvas.H-cardRoom-barsHeight)/float64(view.Height()))
	camera := t.document.View.Target()
	camera.Zoom = min(max(math.Floor(zoom*scale), 1), render.MaxZoom)
	camera.Centre = view.Middle()
	camera.Fraction = render.Vec{X: float64(view.Width()%2) / 2, Y: float64(view.Height()%2) / 2}
	t.document.View.Jump(camera.Pan(render.Vec{Y: math.Round((cardRoom - barsHeight) / 2 * scale)}))
}

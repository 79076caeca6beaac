package tour

import (
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/life"
	"lifescope/life/plane"
)

const (
	margin  = 12
	padding = 14
	// cardHeight is fixed, so that the buttons stay under the pointer from one lesson to the next.
	cardHeight = 132
	cardRoom   = cardHeight + margin
)

// Layout watches the learner, marks what to click, and takes the card off the top of the canvas.
// It reports whether the tour has been left or finished.
func (t *Tour) Layout(c *ui.Context, free *ui.Rect) (ended bool) {
	canvas := *free
	free.CutTop(cardRoom)
	first := t.framed.Empty()
	if canvas != t.framed {
		t.frame(c, canvas)
	}
	t.watch()
	words := t.point(c, canvas, first)

	card := ui.Rect{X: canvas.X, Y: canvas.Y + margin, W: canvas.W, H: cardHeight}.Centred(min(560, canvas.W-2*margin), cardHeight)
	c.Card(card)
	c.Outline(card, ui.Radius+2, ui.Mix(c.Palette.Panel, c.Palette.Accent, 0.55))
	body := card.Inset(padding, 10)
	ended = t.layoutTitle(c, body.CutTop(26))
	next := t.layoutButtons(c, body.CutBottom(28))
	body.CutTop(2)
	c.Paragraph(body, words, ui.Body, c.Palette.Text)
	if next == len(t.lessons) {
		return true
	}
	if next >= 0 {
		c.Focus("")
		t.begin(next)
	}
	return ended
}

// point marks what the learner is to click, and returns what the card says.
func (t *Tour) point(c *ui.Context, canvas ui.Rect, first bool) string {
	l := t.lesson()
	switch t.part {
	case drawing:
		missing, extra := t.mistakes()
		t.leadCursor(missing, extra, first)
		t.mark(c, canvas, missing, extra)
		switch drawn := t.document.Editor.Canvas(); {
		case !extra.Empty():
			return l.drawing + " Click a circled cell to erase it."
		case missing.Empty() && drawn.Count() > t.shape.Count():
			return "There are more cells out of sight. Start this lesson again to clear them."
		}
		return l.drawing
	case doing:
		name, widget := button(l.do)
		if area, shown := c.Find(widget); shown && t.document.Sim.Motion() == sim.Paused {
			c.Ring(area.Inset(-4, -4), area.H/2+4, c.Palette.Warning)
		}
		if key := t.commands.Key(l.do); key != "" {
			return fmt.Sprintf(l.asking, name+" (the circled button, or "+key+")")
		}
		return fmt.Sprintf(l.asking, name+" (the circled button)")
	case spoilt:
		return "This is no longer the lesson's pattern and rule. Play on as you like, or start the lesson again."
	}
	return l.moral
}

// button returns what a lesson calls a command, and the widget that does it.
func button(id command.ID) (name string, widget ui.ID) {
	switch id {
	case command.Step:
		return "Step", ui.ID(id)
	case command.Play:
		return "Run", ui.ID(id)
	case command.PlayBackwards:
		return "Run backwards", ui.ID(id)
	}
	return "Identify", "inspector.identify"
}

func (t *Tour) mark(c *ui.Context, canvas ui.Rect, missing, extra life.Shape) {
	const most = 200 // A soup needs no ring round every cell.
	ring := func(cells life.Shape, inset, roundness float32) {
		count := 0
		for cell := range cells.Cells() {
			box := t.window.Place(plane.Span(cell, cell))
			box = box.Inset(inset*box.W, inset*box.W)
			c.Ring(box, box.W*roundness, c.Palette.Warning)
			count++
			if count == most {
				return
			}
		}
	}
	c.OnLayer(ui.Backdrop, func() {
		c.Clip(canvas, func() {
			ring(missing, 0.05, 0.2)
			ring(extra, -0.18, 0.5)
		})
	})
}

func (t *Tour) layoutTitle(c *ui.Context, row ui.Rect) (left bool) {
	row.W += 6
	leave := ui.Button{ID: "tour.leave", Icon: icons.NavigationClose, IconSize: 16, Tip: "Leave the tour", Keys: t.commands.Key(command.Cancel)}
	left = c.Button(row.CutRight(26), leave)
	row.CutRight(6)
	c.Text(row.CutRight(48), fmt.Sprintf("%d of %d", t.index+1, len(t.lessons)), ui.Small, c.Palette.Muted, ui.Right)
	if t.part == done {
		c.Icon(row.CutLeft(20), icons.ActionCheckCircle, 18, c.Palette.Accent)
		row.CutLeft(6)
	}
	c.Text(row, t.lesson().title, ui.Title, c.Palette.Text, ui.Left)
	return left
}

// layoutButtons returns the lesson to go to, or -1.
func (t *Tour) layoutButtons(c *ui.Context, row ui.Rect) (next int) {
	forward := ui.Button{ID: "tour.next", Label: "Skip", Kind: ui.Outlined}
	if t.part == done {
		forward.Label, forward.Kind = "Next", ui.Primary
		if t.index == len(t.lessons)-1 {
			forward.Label = "Finish"
		}
	}
	next = -1
	if c.Button(row.CutRight(72), forward) {
		next = t.index + 1
	}
	row.CutRight(6)
	if c.Button(row.CutRight(28), ui.Button{ID: "tour.again", Icon: icons.NavigationRefresh, IconSize: 16, Tip: "Start this lesson again"}) {
		next = t.index
	}
	if c.Button(row.CutRight(28), ui.Button{ID: "tour.back", Icon: icons.NavigationArrowBack, IconSize: 16, Tip: "The lesson before", Disabled: t.index == 0}) {
		next = t.index - 1
	}

	var advice string
	switch t.part {
	case drawing:
		advice = t.commands.Hint(command.ToggleCell, "draws without a mouse")
	case done:
		advice = "Enter goes on"
	case spoilt:
		advice = "Enter starts it again"
	}
	c.Text(row, advice, ui.Small, c.Palette.Muted, ui.Left)
	return next
}

// TakeKeys gives Enter to the card when it is waiting for an answer. Call it when no widget has wanted the key.
func (t *Tour) TakeKeys(c *ui.Context) (ended bool) {
	if t.part < done || t.document.Editor.Floating() || !c.Take("Enter") {
		return false
	}
	next := t.index
	if t.part == done {
		next++
	}
	if next == len(t.lessons) {
		return true
	}
	t.begin(next)
	return false
}

// Offer invites to the tour at the bottom of room, and reports whether it was declined.
func Offer(c *ui.Context, room ui.Rect, commands *command.Table) (declined bool) {
	const question, height, gap = "New to the Game of Life?", 42, 7
	take := ui.Button{ID: "tour.offer", Label: "Take the two-minute tour", Kind: ui.Outlined}
	bar := room.CutBottom(height).Centred(c.TextWidth(question, ui.Body)+c.ButtonWidth(take)+height+2*margin, height)
	c.Card(bar)
	bar = bar.Inset(gap, gap)
	declined = c.Button(bar.CutRight(bar.H), ui.Button{ID: "tour.decline", Icon: icons.NavigationClose, IconSize: 16, Tip: "No, thanks. It stays in the Help menu."})
	bar.CutRight(4)
	commands.Button(c, bar.CutRight(c.ButtonWidth(take)), command.Tour, take)
	c.Text(bar, question, ui.Body, c.Palette.Text, ui.Centre)
	return declined
}

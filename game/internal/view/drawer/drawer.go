// Package drawer holds the tabs at the side of the window, which are the
// Library, the Inspector and the Notes, and the naming of the object
// under the cursor. Their methods are called on the game loop and never wait:
// files and analysis are left to background tasks.
package drawer

import (
	"image"

	"lifescope/game/internal/task"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
	"lifescope/life/rule"
	"lifescope/render"
)

// Host is the window, as the tabs see it.
type Host interface {
	Canvas
	Shelves
	Document
	Budget() *task.Budget
	Theme() render.Theme
	Notify(text string)
	Fail(err error)
}

// Canvas is the pattern on show.
type Canvas interface {
	Snapshot() life.Snapshot
	// Selected returns the selected cells or, with false, the whole pattern.
	Selected() (life.Snapshot, bool)
	// Revision changes with every edit, but not by running.
	Revision() int
	// Stamp floats p under the cursor, and OpenAlone replaces the document with it.
	Stamp(p pattern.Pattern)
	OpenAlone(p pattern.Pattern)
	FlyTo(area plane.Rect)
	GoTo(generation int64)
}

// Shelves are the folders that a person has added to the library.
type Shelves interface {
	Folders() []string
	// AddFolder asks which; the answer shows in Folders later.
	AddFolder()
	RemoveFolder(path string)
	// UserLibrary is where selections are kept.
	UserLibrary() string
	// GollyPatterns is the folder of an installed Golly's collection, or "".
	GollyPatterns() string
	// CommonRuleFolders are searched for the rule files that patterns name.
	CommonRuleFolders() []string
	// OpenFile opens a file as the Open command does, with its questions.
	OpenFile(path string)
}

// Document is the text that is saved with the pattern.
type Document interface {
	Notes() (name, author string, comments []string)
	SetNotes(name, author string, comments []string)
}

const (
	margin        = 12 // between the drawer's edge and its controls
	rowMargin     = 6  // between the drawer's edge and a row's highlight
	gap           = 8
	controlHeight = 32
)

// halves lays two buttons side by side across r, and reports their clicks.
func halves(c *ui.Context, r ui.Rect, left, right ui.Button) (leftClicked, rightClicked bool) {
	clicked := buttonRow(c, r, left, right)
	return clicked == 0, clicked == 1
}

// buttonRow lays buttons side by side across r, and returns which was clicked, or -1.
func buttonRow(c *ui.Context, r ui.Rect, buttons ...ui.Button) (clicked int) {
	spare := r.W + gap
	for _, b := range buttons {
		spare -= c.ButtonWidth(b) + gap
	}
	clicked = -1
	for i, b := range buttons {
		if c.Button(r.CutLeft(c.ButtonWidth(b)+spare/float32(len(buttons))), b) {
			clicked = i
		}
		r.CutLeft(gap)
	}
	return clicked
}

// titled draws a title over a muted line, in the middle of r.
func titled(c *ui.Context, r ui.Rect, title, subtitle string) {
	r = r.Centred(r.W, 40)
	c.Text(r.CutTop(21), title, ui.Body, c.Palette.Text, ui.Left)
	c.Text(r, subtitle, ui.Small, c.Palette.Muted, ui.Left)
}

// look is what a thumbnail depends on besides its cells.
type look struct {
	side  int
	theme render.Theme
}

// wellInset keeps a thumbnail's square corners inside its rounded well.
const wellInset = 2

func lookOf(c *ui.Context, side float32, theme render.Theme) look {
	return look{int((side - 2*wellInset) * c.Scale()), theme}
}

func (l look) thumbnail(r rule.Rule, s life.Shape) *ui.Picture {
	return ui.NewPicture(render.ThumbnailIn(r, s, image.Pt(l.side, l.side), l.theme))
}

// draw puts a thumbnail, which may not be ready yet, in its well.
func (l look) draw(c *ui.Context, well ui.Rect, p *ui.Picture) {
	c.FillRound(well, ui.Radius, l.theme.Canvas)
	if p != nil {
		c.Picture(well, p)
	}
}

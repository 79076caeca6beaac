// Package notes is the drawer's tab for the text that is saved with the pattern.
package notes

import (
	"strings"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/drawer"
)

const nameID, authorID, commentsID = "notes.name", "notes.author", "notes.comments"

// Document has the text.
type Document interface {
	Notes() (name, author string, comments []string)
	SetNotes(name, author string, comments []string)
}

// contents is a document's text, with its comments on lines.
type contents struct{ name, author, comments string }

// Tab edits it.
type Tab struct {
	document               Document
	name, author, comments ui.Field
	// held is the document's text when last seen. The document may tidy what it is
	// given, so comparing with the fields would undo a half-typed line.
	held contents
	flow flow
}

// New returns the tab for a document.
func New(document Document) *Tab {
	return &Tab{
		document: document,
		name:     ui.Field{Hint: "Untitled"},
		author:   ui.Field{Hint: "Who made it"},
		comments: ui.Field{Hint: "What it does, and how", Multiline: true},
	}
}

func (n *Tab) read() contents {
	name, author, comments := n.document.Notes()
	return contents{name, author, strings.Join(comments, "\n")}
}

// Close has nothing to stop. It lets a document keep the tab.
func (*Tab) Close() {}

// Leave takes the keyboard from the fields, so that no key meant for another pattern is typed into its notes.
func Leave(c *ui.Context) {
	if c.Focused(nameID) || c.Focused(authorID) || c.Focused(commentsID) {
		c.Focus("")
	}
}

// Layout declares the tab.
func (n *Tab) Layout(c *ui.Context, area ui.Rect) {
	if now := n.read(); now != n.held {
		n.flow = reflow(strings.Split(now.comments, "\n"))
		n.name.SetText(now.name)
		n.author.SetText(now.author)
		n.comments.SetText(strings.Join(n.flow.paragraphs, "\n"))
		n.held = now
	}
	area = area.Inset(drawer.Margin, 0)
	c.Text(area.CutBottom(36), "These are saved with the pattern.", ui.Small, c.Palette.Muted, ui.Left)
	changed := false
	field := func(id ui.ID, heading string, f *ui.Field, height float32) {
		area.CutTop(6)
		c.Heading(area.CutTop(24), heading)
		changed = c.Field(id, area.CutTop(min(height, area.H)), f).Changed || changed
	}
	field(nameID, "Name", &n.name, drawer.ControlHeight)
	field(authorID, "Author", &n.author, drawer.ControlHeight)
	field(commentsID, "Comments", &n.comments, area.H)
	if changed {
		n.document.SetNotes(n.name.Text(), n.author.Text(), n.flow.comments(n.comments.Text()))
		n.held = n.read()
	}
}

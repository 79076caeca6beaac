package drawer

import (
	"strings"

	"lifescope/game/internal/ui"
)

const nameID, authorID, commentsID = "notes.name", "notes.author", "notes.comments"

// Notes is the tab for the text that is saved with the pattern.
type Notes struct {
	document               Document
	name, author, comments ui.Field
	// held is the document's text when last seen. The document may tidy what it is
	// given, so comparing with the fields would undo a half-typed line.
	held [3]string
	flow flow
}

// NewNotes returns the tab for a document.
func NewNotes(document Document) *Notes {
	return &Notes{
		document: document,
		name:     ui.Field{Hint: "Untitled"},
		author:   ui.Field{Hint: "Who made it"},
		comments: ui.Field{Hint: "What it does, and how", Multiline: true},
	}
}

func (n *Notes) read() [3]string {
	name, author, comments := n.document.Notes()
	return [3]string{name, author, strings.Join(comments, "\n")}
}

// LeaveNotes takes the keyboard from the fields, so that no key meant for another pattern is typed into its notes.
func LeaveNotes(c *ui.Context) {
	if c.Focused(nameID) || c.Focused(authorID) || c.Focused(commentsID) {
		c.Focus("")
	}
}

// Layout declares the tab.
func (n *Notes) Layout(c *ui.Context, area ui.Rect) {
	if now := n.read(); now != n.held {
		n.flow = reflow(strings.Split(now[2], "\n"))
		n.name.SetText(now[0])
		n.author.SetText(now[1])
		n.comments.SetText(strings.Join(n.flow.paragraphs, "\n"))
		n.held = now
	}
	area = area.Inset(margin, 0)
	c.Text(area.CutBottom(36), "These are saved with the pattern.", ui.Small, c.Palette.Muted, ui.Left)
	changed := false
	field := func(id ui.ID, heading string, f *ui.Field, height float32) {
		area.CutTop(6)
		c.Heading(area.CutTop(24), heading)
		changed = c.Field(id, area.CutTop(min(height, area.H)), f).Changed || changed
	}
	field(nameID, "Name", &n.name, controlHeight)
	field(authorID, "Author", &n.author, controlHeight)
	field(commentsID, "Comments", &n.comments, area.H)
	if changed {
		n.document.SetNotes(n.name.Text(), n.author.Text(), n.flow.comments(n.comments.Text()))
		n.held = n.read()
	}
}

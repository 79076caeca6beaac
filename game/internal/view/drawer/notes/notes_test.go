package notes

import (
	"slices"
	"testing"

	"lifescope/game/internal/view/drawer/drawertest"
	"lifescope/life/pattern"
)

type document struct{ pattern.Pattern }

func (d *document) Notes() (name, author string, comments []string) {
	return d.Name, d.Author, d.Comments
}

func (d *document) SetNotes(name, author string, comments []string) {
	d.Name, d.Author, d.Comments = name, author, comments
}

func TestNotesAreEditedAndFollowTheDocument(t *testing.T) {
	d := &document{drawertest.Pattern(t, "acorn")}
	u := drawertest.Show(t, New(d).Layout)
	u.Sees("Acorn", "Charles Corderman")
	u.Click("notes.comments")
	u.Press("Ctrl+A")
	u.Type("one")
	u.Press("Enter")
	u.Type("two")
	if d.Name != "Acorn" || !slices.Equal(d.Comments, []string{"one", "two"}) {
		t.Errorf("the document has %q and %q", d.Name, d.Comments)
	}
	d.Pattern = drawertest.Pattern(t, "toad")
	u.Sees("Toad")
}

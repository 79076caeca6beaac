package dialog

import (
	"fmt"
	"unicode/utf8"

	"lifescope/game/internal/document"
	"lifescope/game/internal/wording"
)

// NewBookmark asks for a name for the present view.
func NewBookmark(d *document.Document) Question {
	number := len(d.Bookmarks()) + 1
	for d.FindBookmark(fmt.Sprint("Place ", number)) >= 0 {
		number++
	}
	return Question{
		Title: "Bookmark this view", Action: "Add", Initial: fmt.Sprint("Place ", number),
		Help: "A name for this place and zoom. Bookmarks are listed in the View menu, and saved with the pattern.",
		Read: func(name string) (Answer, error) {
			meaning := wording.Place(d.View.Target().Centre)
			switch {
			case d.FindBookmark(name) >= 0:
				meaning = "Moves the bookmark of that name to " + meaning
			case len(d.Bookmarks()) >= document.MaxBookmarks:
				return Answer{}, fmt.Errorf("a pattern can have %d bookmarks: remove one first", document.MaxBookmarks)
			}
			return bookmarkAnswer(name, Answer{meaning, func() { d.AddBookmark(name) }})
		},
	}
}

// RenameBookmark asks for another name for a bookmark.
func RenameBookmark(d *document.Document, old string) Question {
	return Question{
		Title: "Rename the bookmark", Action: "Rename", Initial: old, Help: "A new name for “" + old + "”.",
		Read: func(name string) (Answer, error) {
			if name != old && d.FindBookmark(name) >= 0 {
				return Answer{}, fmt.Errorf("there is already a bookmark called “%s”", name)
			}
			return bookmarkAnswer(name, Answer{Apply: func() { d.RenameBookmark(old, name) }})
		},
	}
}

func bookmarkAnswer(name string, answer Answer) (Answer, error) {
	if utf8.RuneCountInString(name) > document.MaxBookmarkName {
		return Answer{}, fmt.Errorf("a name can have %d characters at most", document.MaxBookmarkName)
	}
	return answer, nil
}

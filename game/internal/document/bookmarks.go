package document

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lifescope/game/internal/system/store"
	"lifescope/life/plane"
	"lifescope/render"
)

// The limits of bookmarks, which a menu must be able to list.
const (
	MaxBookmarks    = 60
	MaxBookmarkName = 40 // characters
)

// Bookmarks returns the named places, oldest first. The caller must not change the slice.
func (d *Document) Bookmarks() []store.Bookmark { return d.Editor.Notes().Bookmarks }

// FindBookmark returns the index of the bookmark with this name, or -1.
func (d *Document) FindBookmark(name string) int {
	return slices.IndexFunc(d.Bookmarks(), func(b store.Bookmark) bool { return b.Name == name })
}

// AddBookmark names the present view. A bookmark that has the name already is moved.
func (d *Document) AddBookmark(name string) {
	camera := d.View.Target()
	added := store.Bookmark{Name: name, X: camera.Centre.X, Y: camera.Centre.Y, Zoom: camera.Zoom}
	all := slices.Clone(d.Bookmarks())
	if i := d.FindBookmark(name); i >= 0 {
		all[i] = added
		d.setBookmarks("Move bookmark", all)
		return
	}
	d.setBookmarks("Add bookmark", append(all, added))
}

// RenameBookmark gives a bookmark another name.
func (d *Document) RenameBookmark(old, name string) {
	if i := d.FindBookmark(old); i >= 0 {
		all := slices.Clone(d.Bookmarks())
		all[i].Name = name
		d.setBookmarks("Rename bookmark", all)
	}
}

// RemoveBookmark forgets a bookmark.
func (d *Document) RemoveBookmark(name string) {
	if i := d.FindBookmark(name); i >= 0 {
		d.setBookmarks("Remove bookmark", slices.Delete(slices.Clone(d.Bookmarks()), i, i+1))
	}
}

func (d *Document) setBookmarks(step string, all []store.Bookmark) {
	notes := d.Editor.Notes()
	notes.Bookmarks = all
	d.Editor.SetNotes(step, notes)
}

// GoToBookmark glides to a bookmark.
func (d *Document) GoToBookmark(b store.Bookmark) {
	d.View.GlideTo(render.Camera{Zoom: b.Zoom}.LookAt(plane.Cell{X: b.X, Y: b.Y}))
}

// NextBookmark returns the bookmark after the one that is showing, or else the first. There must be one.
func (d *Document) NextBookmark() store.Bookmark {
	all, camera := d.Bookmarks(), d.View.Target()
	next := 0
	for i, b := range all {
		if camera.Centre == (plane.Cell{X: b.X, Y: b.Y}) && camera.Zoom == b.Zoom {
			next = i + 1
		}
	}
	return all[next%len(all)]
}

// In a file a bookmark is a comment, which other programs ignore. Its place is counted
// from the top left corner of the cells, since some formats do not keep their position.
const bookmarkFormat = "lifescope bookmark 1: x %d y %d zoom %g name %s"

func bookmarkComment(b store.Bookmark, corner plane.Cell) string {
	// Brackets in a name must not begin a viewer's script, nor end a forum's code block.
	name := strings.NewReplacer("[", `\x5b`, "]", `\x5d`, "#", `\x23`).Replace(strconv.Quote(b.Name))
	return fmt.Sprintf(bookmarkFormat, b.X-corner.X, b.Y-corner.Y, b.Zoom, name)
}

// withBookmarks returns comments with a line for each bookmark.
func withBookmarks(comments []string, bookmarks []store.Bookmark, corner plane.Cell) []string {
	comments = slices.Clip(comments)
	for _, b := range bookmarks {
		comments = append(comments, bookmarkComment(b, corner))
	}
	return comments
}

// splitBookmarks is the inverse of withBookmarks. A line that is no sound bookmark stays a comment.
func splitBookmarks(lines []string, corner plane.Cell) (comments []string, bookmarks []store.Bookmark) {
	for _, line := range lines {
		b, ok := readBookmark(line, corner)
		taken := ok && slices.ContainsFunc(bookmarks, func(other store.Bookmark) bool { return other.Name == b.Name })
		if ok && !taken && len(bookmarks) < MaxBookmarks {
			bookmarks = append(bookmarks, b)
		} else {
			comments = append(comments, line)
		}
	}
	return comments, bookmarks
}

func readBookmark(line string, corner plane.Cell) (b store.Bookmark, ok bool) {
	place, quoted, found := strings.Cut(strings.TrimSpace(line), " name ")
	if !found {
		return b, false
	}
	name, err := strconv.Unquote(quoted)
	if err != nil || strings.TrimSpace(name) == "" || len([]rune(name)) > MaxBookmarkName {
		return b, false
	}
	_, err = fmt.Sscanf(place, strings.TrimSuffix(bookmarkFormat, " name %s"), &b.X, &b.Y, &b.Zoom)
	b.Name, b.X, b.Y = name, b.X+corner.X, b.Y+corner.Y
	return b, err == nil && b.Zoom >= render.MinZoom && b.Zoom <= render.MaxZoom && plane.Everywhere().Contains(plane.Cell{X: b.X, Y: b.Y})
}

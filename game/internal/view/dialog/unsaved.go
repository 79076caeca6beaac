package dialog

import (
	"context"
	"fmt"
	"math"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/document"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/thumbnail"
	"lifescope/render"
)

// UnsavedWork is that which no window has open.
type UnsavedWork interface {
	Refresh()
	Looking() bool
	Entries() []store.Entry
	Restore(entry store.Entry)
	Discard(entries ...store.Entry)
}

// unsavedList offers unsaved work, to open or to discard.
type unsavedList struct {
	UnsavedWork
	shared *document.Shared
	theme  render.Theme
	scroll ui.Scroll

	// Thumbnails are read one at a time, and only for the rows in view.
	thumbnails map[store.ID]*ui.Picture // nil for work too large to draw
	readingID  store.ID
	reading    *task.Task[*ui.Picture]
}

const unsavedRow, thumbnailSide = 64, 48

func (s *unsavedList) layout(c *ui.Context) (closed bool) {
	const (
		width, mostRows, discardAll = 560, 6, 0
		explanation                 = "Changes that were never saved stay here until you save or discard them."
	)
	if picture, done := s.reading.Poll(); done {
		s.thumbnails[s.readingID] = picture
		s.reading = nil
	}
	entries := s.Entries()
	look := thumbnail.LookOf(c, thumbnailSide, thumbnailSide, s.theme)
	head := c.ParagraphHeight(explanation, ui.Body, width) + 12
	box := ui.Dialog{
		Title: "Unsaved work", Width: width, Height: head + unsavedRow*float32(min(max(len(entries), 1), mostRows)), MinHeight: head + unsavedRow,
		Buttons: []ui.Button{{Label: "Discard all…", Kind: ui.Outlined, Disabled: len(entries) == 0}, {Label: "Close", Kind: ui.Primary}},
	}
	outcome := c.Dialog(box, func(body ui.Rect) {
		c.Paragraph(body.CutTop(head), explanation, ui.Body, c.Palette.Muted)
		if len(entries) == 0 && !s.Looking() {
			c.Text(body, "There are none now.", ui.Body, c.Palette.Text, ui.Centre)
		}
		c.Scroll("unsaved.list", body, &s.scroll, unsavedRow*float32(len(entries)), func(content ui.Rect) {
			for _, entry := range entries {
				row := content.CutTop(unsavedRow)
				if !row.Intersect(body).Empty() {
					s.readThumbnail(entry.ID, look)
				}
				closed = s.layoutRow(c, row, entry, look) || closed
			}
		})
	})
	if outcome == discardAll {
		s.Discard(entries...)
		return false
	}
	if closed || outcome != ui.StillOpen {
		s.reading.Cancel()
		return true
	}
	return false
}

func (s *unsavedList) readThumbnail(id store.ID, look thumbnail.Look) {
	if _, known := s.thumbnails[id]; known || s.reading != nil {
		return
	}
	s.readingID = id
	s.reading = task.Spend(s.shared.Budget, task.Unasked, func(ctx context.Context, share task.Share) *ui.Picture {
		cells, err := s.shared.Autosaves.Likeness(ctx, id, share.Memory)
		if err != nil {
			return nil // Opening the work says what is wrong, if anything is.
		}
		return look.Picture(cells.Rule, cells.Shape)
	})
}

func (s *unsavedList) layoutRow(c *ui.Context, row ui.Rect, entry store.Entry, look thumbnail.Look) (opened bool) {
	c.Divider(row)
	well := row.CutLeft(thumbnailSide).Centred(thumbnailSide, thumbnailSide)
	look.Draw(c, well, s.thumbnails[entry.ID])
	row.CutLeft(12)

	id := ui.ID("unsaved." + entry.ID)
	buttons := row.CutRight(124).Inset(4, 16)
	opened = c.Button(buttons.CutLeft(72), ui.Button{ID: id + ".open", Label: "Open", Kind: ui.Outlined})
	if opened {
		s.Restore(entry)
	}
	buttons.CutLeft(6)
	if c.Button(buttons.CutLeft(32), ui.Button{ID: id + ".discard", Icon: icons.ActionDelete, IconSize: 18, Tip: "Discard"}) {
		s.Discard(entry)
	}
	lines := row.Inset(0, 12)
	c.Text(lines.CutTop(21), document.Name(entry.Work), ui.Strong, c.Palette.Text, ui.Left)
	c.Text(lines, describe(entry, c.Input.Now), ui.Small, c.Palette.Muted, ui.Left)
	return opened
}

func describe(entry store.Entry, now time.Time) string {
	cells := text.Count(entry.Population, "cell")
	if entry.Population == math.MaxInt64 {
		cells = "over 9e18 cells"
	}
	return fmt.Sprintf("%s · %s · generation %s", when(entry.Time.Local(), now.Local()), cells, text.Commas(entry.Generation))
}

// when gives seconds for today, since sketches are often left within one minute.
func when(then, now time.Time) string {
	switch then.Format(time.DateOnly) {
	case now.Format(time.DateOnly):
		return then.Format("Today, 15:04:05")
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return then.Format("Yesterday, 15:04")
	}
	return then.Format("2 Jan 2006, 15:04")
}

package dialog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/thumbnail"
	"lifescope/game/internal/wording"
	"lifescope/life/pattern"
	"lifescope/render"
)

// Several is the patterns of one text, to choose from.
type Several struct {
	Title  string
	Found  []pattern.Found
	Action string // what is done with a single one
	Budget *task.Budget
	Theme  render.Theme
}

// Picker offers several patterns. The zero value is ready to use.
type Picker struct {
	focused bool // the list has had the keyboard since it last came into view
	list    ui.List

	// Thumbnails are drawn in the background, and only for the rows in view.
	thumbnails map[int]*ui.Picture
	drawing    *task.Task[map[int]*ui.Picture]
}

// What Picker.Layout returns instead of the index of a pattern.
const (
	Picking = -1 - iota
	PickedNone
	PickedAll
)

const (
	pickerRow, pickerPicture = 76, 120 // a row's height, and its picture's width
	keptThumbnails           = 256
	// mostTabs is more than any thread has, and keeps a collection of thousands from each getting an autosave.
	mostTabs = 200
)

// Close makes the picker ready for other patterns.
func (p *Picker) Close() {
	p.drawing.Cancel()
	*p = Picker{}
}

// Layout shows the patterns, and returns the index of the one that was chosen, which need not be readable.
func (p *Picker) Layout(c *ui.Context, s Several) (picked int) {
	const listID, width, mostRows, all, one = "picker.list", 560, 5.5, 1, 2
	if p.thumbnails == nil {
		p.thumbnails = map[int]*ui.Picture{}
		p.list.Current = max(slices.IndexFunc(s.Found, readable), 0)
	}
	if !p.focused {
		p.focused = true
		c.Focus(listID)
	}
	help := "Click one to " + strings.ToLower(s.Action) + " it."
	if len(s.Found) > mostTabs {
		help += fmt.Sprintf(" Over %d are too many to open all at once.", mostTabs)
	}
	box := ui.Dialog{
		Title: s.Title,
		Width: width, Height: 34 + pickerRow*min(float32(len(s.Found)), mostRows), MinHeight: 34 + pickerRow,
		Buttons: []ui.Button{
			{Label: cancelLabel, Kind: ui.Outlined},
			{Label: "Open all in tabs", Kind: ui.Outlined, Disabled: len(s.Found) > mostTabs || !slices.ContainsFunc(s.Found, readable)},
			{Label: s.Action, Kind: ui.Primary, Disabled: !readable(s.Found[p.list.Current])},
		},
	}
	picked = Picking
	look := thumbnail.LookOf(c, pickerPicture, pickerRow-8, s.Theme)
	var undrawn []int
	outcome := c.Dialog(box, func(body ui.Rect) {
		c.Text(body.CutTop(20), help, ui.Body, c.Palette.Muted, ui.Left)
		body.CutTop(8)
		c.Outline(body, ui.Radius, c.Palette.Line)
		chosen := c.List(listID, body.Inset(3, 3), &p.list, ui.Rows{
			Count: len(s.Found), Height: func(int) float32 { return pickerRow },
			Draw: func(i int, row ui.Rect, _ bool) {
				if p.thumbnails[i] == nil && readable(s.Found[i]) {
					undrawn = append(undrawn, i)
				}
				p.drawRow(c, row.Inset(4, 4), look, s.Found[i], i)
			},
		})
		if chosen >= 0 {
			picked = chosen
			p.focused = false // If it cannot be read, the list comes back after the reason.
		}
	})
	p.drawThumbnails(s, undrawn, look)
	switch outcome {
	case ui.StillOpen:
	case all:
		picked = PickedAll
	case one:
		picked = p.list.Current
	default:
		picked = PickedNone
	}
	return picked
}

func readable(f pattern.Found) bool { return f.Err == nil }

func (p *Picker) drawThumbnails(s Several, rows []int, look thumbnail.Look) {
	drawn, done := p.drawing.Poll()
	switch {
	case done:
		if len(p.thumbnails) > keptThumbnails {
			clear(p.thumbnails)
		}
		maps.Copy(p.thumbnails, drawn)
		p.drawing = nil
	case p.drawing == nil && len(rows) > 0:
		p.drawing = task.Spend(s.Budget, task.Unasked, func(ctx context.Context, _ task.Share) map[int]*ui.Picture {
			pictures := map[int]*ui.Picture{}
			for _, i := range rows {
				if ctx.Err() == nil {
					pictures[i] = look.Picture(s.Found[i].Rule, s.Found[i].Shape)
				}
			}
			return pictures
		})
	}
}

func (p *Picker) drawRow(c *ui.Context, row ui.Rect, look thumbnail.Look, found pattern.Found, i int) {
	well := row.CutLeft(pickerPicture)
	look.Draw(c, well, p.thumbnails[i])
	if !readable(found) {
		c.Icon(well, icons.AlertError, 24, c.Palette.Danger)
	}
	row = row.Inset(12, 5)
	top := row.CutTop(21)
	where, title := "line "+text.Commas(found.Source.Line), cmp.Or(found.Name, "Pattern "+text.Commas(i+1))
	if member := found.Source.Member; member != "" {
		where, title = path.Split(member)
	} else if found.Source.Line == 0 {
		where = ""
	}
	c.Text(top.CutRight(min(c.TextWidth(where, ui.Small)+8, top.W/2)), where, ui.Small, c.Palette.Muted, ui.Right)
	c.Text(top, title, ui.Strong, c.Palette.Text, ui.Left)
	if !readable(found) {
		drawFailure(c, row, found.Err)
		return
	}
	bounds := found.Bounds()
	facts := fmt.Sprintf("%s · %d × %d · %s", text.Count(found.Count(), "cell"), bounds.Width(), bounds.Height(), wording.RuleName(found.Rule))
	c.Text(row.CutTop(19), facts, ui.Small, c.Palette.Muted, ui.Left)
	switch remark := slices.IndexFunc(found.Comments, func(line string) bool { return line != "" && !strings.Contains(line, "[[") }); {
	case len(found.Source.Warnings) > 0:
		c.Icon(row.CutLeft(14), icons.AlertWarning, 14, c.Palette.Warning)
		c.Text(row.Inset(5, 0), text.Capital(found.Source.Warnings[0]), ui.Small, c.Palette.Warning, ui.Left)
	case remark >= 0:
		c.Text(row, found.Comments[remark], ui.Small, c.Palette.Muted, ui.Left)
	}
}

func drawFailure(c *ui.Context, lines ui.Rect, err error) {
	cause := text.Capital(cmp.Or(errors.Unwrap(err), err).Error()) // without the text's name
	if missing, is := errors.AsType[*pattern.MissingRuleError](err); is {
		cause = "The rule " + missing.Name + " was not found"
	}
	c.Text(lines.CutTop(19), cause, ui.Small, c.Palette.Danger, ui.Left)
	c.Text(lines, "Click for more", ui.Small, c.Palette.Muted, ui.Left)
}

package canvas

import (
	"slices"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/life/plane"
)

// restTime is how long a paste stays on a cell before that counts as a choice.
const restTime = 400 * time.Millisecond

// timeWidth holds the usual labels of the Time button, so that the buttons beside it stay under the pointer.
const timeWidth = 88

// rest remembers where the floating paste was last left alone.
type rest struct {
	latest plane.Cell
	since  time.Time
	place  plane.Cell
	known  bool
}

// keepPaste takes the paste back to where it last rested once the pointer is off the plane. It would
// otherwise be dragged along on the way to a button or the drawer.
func (v *Canvas) keepPaste(now time.Time, appeared bool) {
	r, place := &v.aim.rest, v.editor().PastePlace()
	switch {
	case appeared || !v.editor().Floating():
		*r = rest{latest: place, since: now}
		return
	case place != r.latest:
		r.latest, r.since = place, now
	case now.Sub(r.since) >= restTime || v.editor().Parked():
		r.place, r.known = place, true
	}
	if r.known && v.aim.overPlane && !v.aim.byPointer && !v.aim.byKeyboard {
		v.editor().ReturnPaste(r.place)
	}
	v.aim.overPlane = v.aim.byPointer
}

// withTiming adds to a bar the buttons that move a piece in time and by lanes, as far as there is room. The Edit menu has them all.
func (v *Canvas) withTiming(c *ui.Context, items []barItem) []barItem {
	label := "Time"
	if phase := v.editor().Phase(); phase != 0 {
		label += " " + signed(phase)
	}
	inTime := []barItem{
		{command.PreviousPhase, ui.Button{Icon: icons.NavigationChevronLeft, IconSize: 18}},
		labelled(command.MoveInTime, label),
		{command.NextPhase, ui.Button{Icon: icons.NavigationChevronRight, IconSize: 18}},
	}
	for _, more := range [][]barItem{slices.Concat(inTime, v.laneItems()), inTime} {
		if all := slices.Concat(items[:2], more, items[2:]); barWidth(c, all) <= v.room().W {
			return all
		}
	}
	return items
}

func signed(n int64) string {
	if n < 0 {
		return "−" + text.Commas(-n)
	}
	return "+" + text.Commas(n)
}

func (v *Canvas) timingHint() string {
	return v.pairHint(command.PreviousPhase, command.NextPhase, "change the timing")
}

func (v *Canvas) pairHint(first, second command.ID, do string) string {
	if v.Commands.Key(first) == "" || v.Commands.Key(second) == "" {
		return ""
	}
	return "[" + v.Commands.Key(first) + "] [" + v.Commands.Key(second) + "] " + do // Bare, they would read as punctuation.
}

package canvas

import (
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/wording"
)

// timeWidth holds the usual labels of the Time button, so that the buttons beside it stay under the pointer.
const timeWidth = 88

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
	bare := []barItem{
		{command.PreviousPhase, ui.Button{Icon: icons.AVSkipPrevious, IconSize: 18}},
		{command.NextPhase, ui.Button{Icon: icons.AVSkipNext, IconSize: 18}},
	}
	for _, more := range [][]barItem{slices.Concat(inTime, v.laneItems()), inTime, bare} {
		if all := slices.Concat(items[:2], more, items[2:]); barWidth(c, all) <= v.room().W {
			return all
		}
	}
	return items
}

func signed(n int64) string {
	if n < 0 {
		return wording.Minus(text.Commas(n))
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

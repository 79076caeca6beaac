package app

import (
	"math"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/dialog"
)

// longStep is how many generations the timing keys take with a modifier.
const longStep = 8

func (a *App) timingMenu() menu {
	ed := a.work.editor
	by := func(generations int64) func() { return func() { a.moveInTime(generations) } }
	lane := func(id command.ID, label string, key ui.Chord, lanes, forward int64) command.Command {
		return command.Command{ID: id, Label: label, Keys: keys{key}, Repeats: true, Enabled: a.holding, Do: func() { ed().MoveByLane(lanes, forward) }}
	}
	return menu{
		{ID: command.NextPhase, Label: "Advance the piece", StoredAs: "next-phase-of-the-paste", Keys: keys{"."}, Repeats: true, Do: by(1)},
		{ID: command.PreviousPhase, Label: "Rewind the piece", StoredAs: "previous-phase", Keys: keys{","}, Repeats: true, Do: by(-1)},
		{Label: "Advance it by 8", Keys: keys{"Alt+."}, Repeats: true, Do: by(longStep)},
		{Label: "Rewind it by 8", Keys: keys{"Alt+,"}, Repeats: true, Do: by(-longStep)},
		{ID: command.MoveInTime, Label: "Move in time…", Keys: keys{"Shift+G"}, Enabled: a.holding, Do: func() {
			a.screen.prompt.Ask(dialog.TimeShift(ed().MoveInTime))
		}},
		{},
		lane(command.NextLane, "Next lane", "'", 1, 0),
		lane(command.PreviousLane, "Previous lane", ";", -1, 0),
		lane(command.AlongLane, "Forward along the lane", `"`, 0, 1),
		lane(command.BackAlongLane, "Back along the lane", ":", 0, -1),
	}
}

func (a *App) pinMenu() menu {
	ed, s := a.work.editor, a.work.sim
	pinned := func() bool {
		_, pinned := ed().Pinned()
		return pinned
	}
	return menu{
		{ID: command.Pin, Label: "Pin a later generation…", Keys: keys{"Ctrl+P"}, Do: func() {
			a.screen.prompt.Ask(dialog.Pin(s().Snapshot().Generation, s().Seed().Generation, ed().Pin))
		}},
		{ID: command.GoToPin, Label: "Go to the pinned generation", Shown: pinned, Do: func() {
			pin, _ := ed().Pinned()
			s().GoTo(pin.Generation)
		}},
		{ID: command.Unpin, Label: "Unpin the generation", Keys: keys{"Ctrl+Shift+P"}, Shown: pinned, Do: func() { ed().Pin(0) }},
	}
}

// moveInTime moves the paste or the selection or, with neither, the whole pattern along its timeline.
func (a *App) moveInTime(generations int64) {
	ed, s := a.work.editor(), a.work.sim()
	_, working := ed.Working() // It may be about to select or paste something.
	switch {
	case a.holding() || working:
		ed.MoveInTime(generations)
	case generations > 0:
		s.GoTo(s.Playhead() + min(generations, math.MaxInt64-s.Playhead()))
	case a.hasPast():
		s.GoTo(s.Playhead() + generations)
	case a.populated():
		a.work.tell(text.Message{
			Text:   "The timeline starts here. Select spaceships or oscillators to rewind them further.",
			Button: "Select all", Do: ed.SelectAll, Stale: func() bool { return a.holding() || a.work.editor() != ed },
		})
	}
}

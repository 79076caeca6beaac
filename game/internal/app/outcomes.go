package app

import "lifescope/game/internal/ui/command"

func (a *App) outcomesCommand() command.Command {
	return command.Command{ID: command.Outcomes, Label: "Outcomes nearby", Keys: keys{"Shift+V"}, Enabled: a.floating, Do: func() {
		side := a.screen.side
		if a.work.sim().Snapshot().Empty() {
			a.work.Notify("There are no other cells for the paste to meet.")
			return
		}
		a.work.sim().Pause()
		a.work.editor().Park(true) // The pointer is then free to go to the list.
		side.show(inspectorTab)
		side.outcomes.SetAside = false
		side.outcomes.Focus(&a.ui)
	}}
}

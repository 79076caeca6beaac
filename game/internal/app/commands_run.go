package app

import (
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/dialog"
)

func (a *App) runMenu() menu {
	w, s, side, ask := a.work, a.work.sim, a.screen.side, a.screen.prompt.Ask
	play, step := keys{"Space", "Enter"}, keys{"N", "Tab"}
	if a.spaceSteps {
		play, step = keys{"Enter"}, keys{"Space", "N", "Tab"}
	}
	hasPast := func() bool { return s.Playhead() > s.Timeline().Start }
	backwards := func() bool { return s.Motion() == sim.Backwards }
	return menu{
		{ID: command.Play, Label: "Run or pause", Keys: play, Do: s.Toggle},
		{ID: command.PlayBackwards, Label: "Run backwards", Keys: keys{"Shift+Space"}, Enabled: hasPast, Checked: backwards, Do: func() {
			if backwards() {
				s.Pause()
			} else {
				s.PlayBackwards()
			}
		}},
		{ID: command.Step, Label: "Step forward", Keys: step, Repeats: true, Do: s.Step},
		{ID: command.StepBack, Label: "Step back", Keys: keys{"B", "Shift+Tab"}, Repeats: true, Enabled: hasPast, Do: s.StepBack},
		{ID: command.Rewind, Label: "Back to the start", Keys: keys{"Ctrl+R"}, Enabled: hasPast, Do: s.Rewind},
		{ID: command.GoTo, Label: "Go to generation…", Keys: keys{"G"}, Do: func() {
			ask(dialog.Generation(s.Snapshot().Generation, s.Timeline().Start, s.GoTo))
		}},
		{ID: command.Cancel, Label: "Cancel", Keys: keys{"Esc"}, KeysOnly: true, Do: a.screen.cancel},
		{},
		{Label: "Faster", Keys: keys{"+", "="}, Do: func() { w.setSpeed(s.Speed().Faster()) }},
		{Label: "Slower", Keys: keys{"-"}, Do: func() { w.setSpeed(s.Speed().Slower()) }},
		{ID: command.StepSize, Label: "Step size…", Do: func() {
			ask(dialog.Generations("Step size", "Running and stepping show only every Nth generation. A pattern's period makes it stand still.",
				"Set", s.StepSize(), func(n int64) { w.change(func(s *store.Settings) { s.StepSize = n }) }))
		}},
		a.option(command.Command{Label: "Pause when it dies or settles"}, true, func(s *store.Settings) *bool { return &s.PauseWhenSettled }),
		{},
		{ID: command.Rule, Label: "Rule…", Keys: keys{"U"}, Do: func() { ask(dialog.Rule(s.Snapshot().Rule, w.setRule)) }},
		{ID: command.Identify, Label: "Identify", Keys: keys{"I"}, Do: func() { side.show(inspectorTab); side.inspector.Identify() }},
		{Label: "Take a census", Keys: keys{"C"}, Do: func() { side.show(inspectorTab); side.inspector.Census() }},
	}
}

package app

import (
	"fmt"
	"slices"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/dialog"
	"lifescope/game/internal/view/drawer/inspector"
)

func (a *App) hasPast() bool { return a.work.sim().Playhead() > a.work.sim().Seed().Generation }

func (a *App) runMenu() menu {
	w, s, side, ask := a.work, a.work.sim, a.screen.side, a.screen.prompt.Ask
	play, step := keys{"Space", "Enter"}, keys{"N", "Tab"}
	if a.spaceSteps {
		play, step = keys{"Enter"}, keys{"Space", "N", "Tab"}
	}
	backwards := func() bool { return s().Motion() == sim.Backwards }
	inspect := func(do func(*inspector.Tab)) func() {
		return side.showThen(inspectorTab, func() { do(side.inspector()) })
	}
	return menu{
		{ID: command.Play, Label: "Run or pause", Keys: play, Do: func() { s().Toggle() }},
		{ID: command.PlayBackwards, Label: "Run backwards", Keys: keys{"Shift+Space"}, Enabled: a.hasPast, Checked: backwards, Do: func() {
			if backwards() {
				s().Pause()
			} else {
				s().PlayBackwards()
			}
		}},
		{ID: command.Step, Label: "Step forward", Keys: step, Repeats: true, Do: func() { s().Step() }},
		{ID: command.StepBack, Label: "Step back", Keys: keys{"B", "Shift+Tab"}, Repeats: true, Enabled: a.hasPast, Do: func() { s().StepBack() }},
		{
			ID: command.Rewind, Label: "Back to the start", Keys: keys{"Ctrl+R"},
			Enabled: func() bool { return a.hasPast() || s().Edits() > 0 }, Do: func() { w.editor().Restart() },
		},
		{
			Label: "Back to the last edit", Keys: keys{"Shift+B"},
			Enabled: func() bool { return s().Playhead() > s().LastEdit().Generation }, Do: func() { s().GoTo(s().LastEdit().Generation) },
		},
		{ID: command.GoTo, Label: "Go to generation…", Keys: keys{"G"}, Do: func() {
			ask(dialog.Generation(s().Snapshot().Generation, s().Seed().Generation, s().GoTo))
		}},
		{Label: "Timeline", Submenu: a.timelineMenu()},
		{Label: "Pin", Submenu: a.pinMenu()},
		{Label: "Script", Enabled: a.scripted, Submenu: a.scriptMenu()},
		{ID: command.Cancel, Label: "Cancel", Keys: keys{"Esc"}, KeysOnly: true, Do: a.screen.cancel},
		{},
		{ID: command.Faster, Label: "Faster", Keys: keys{"+", "="}, Do: func() { w.setSpeed(s().Speed().Faster()) }},
		{ID: command.Slower, Label: "Slower", Keys: keys{"-"}, Do: func() { w.setSpeed(s().Speed().Slower()) }},
		{ID: command.StepSize, Label: "Step size…", Do: func() {
			ask(dialog.Generations("Step size", "Running and stepping show only every Nth generation. A pattern's period makes it stand still.",
				"Set", s().StepSize(), w.setStepSize))
		}},
		a.option(command.Command{Label: "Pause when it dies or settles"}, true, func(s *store.Settings) *bool { return &s.PauseWhenSettled }),
		{},
		{ID: command.Rule, Label: "Rule…", Keys: keys{"U"}, Do: a.screen.openRuleBox},
		a.trailCommand(),
		{ID: command.Identify, Label: "Identify", Keys: keys{"I"}, Do: inspect((*inspector.Tab).Identify)},
		{ID: command.Census, Label: "Take a census", Keys: keys{"C"}, Do: inspect((*inspector.Tab).Census)},
		{ID: command.CensusNow, Label: "Count what is there now", Keys: keys{"Shift+I"}, Do: inspect((*inspector.Tab).CensusNow)},
		a.searchMenu(),
	}
}

func (a *App) timelineMenu() menu {
	s, ed := a.work.sim, a.work.editor
	anyAside := func() bool { return len(s().Aside()) > 0 }
	return menu{
		{Label: "Start from here", Enabled: a.hasPast, Do: func() { ed().StartHere() }},
		{Label: "Set generation…", Do: func() { a.screen.prompt.Ask(dialog.Renumber(ed().CheckGeneration, ed().SetGeneration)) }},
		{},
		{Label: "Bring back the edits set aside", Enabled: anyAside, Do: func() { ed().BringBack(len(s().Aside()) - 1) }},
		{Label: "All edits set aside", Items: a.linesAside},
		{Label: "Discard the edits set aside", Enabled: anyAside, Do: func() { ed().DiscardAside() }},
	}
}

// linesAside lists them newest first.
func (a *App) linesAside() (items []ui.Item) {
	ed := a.work.editor()
	for i, line := range slices.Backward(a.work.sim().Aside()) {
		last := line.Eras[len(line.Eras)-1]
		label := "Another start, of " + text.Count(last.Start.Count(), "cell")
		if edits := len(line.Eras) - 1; edits > 0 {
			label = fmt.Sprintf("%s, up to “%s” at generation %s", text.Count(edits, "edit"), last.Name, text.Commas(last.Start.Generation))
		}
		items = append(items, ui.Item{Label: label, Do: func() { ed.BringBack(i) }})
	}
	return items
}

func (a *App) scripted() bool { return a.work.document().Scripted() }

func (a *App) scriptMenu() menu {
	d := a.work.document
	return menu{
		{
			ID: command.Script, Label: "Stop, loop and track as the script says", Do: func() { d().Obey(!d().Obeying()) },
			Enabled: func() bool { return d().HasPlayback() }, Checked: func() bool { return d().Obeying() },
		},
		{Label: "Play the script from its start", Enabled: a.scripted, Do: func() { d().Replay() }},
	}
}

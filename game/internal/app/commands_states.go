package app

import (
	"strconv"
	"time"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/life/rule"
)

// digitPause is the longest pause between two digits of one state's number.
const digitPause = 600 * time.Millisecond

// stateNumber is the number of a state as it is being typed.
type stateNumber struct {
	value int
	at    time.Time
}

// add takes a digit, which starts a new number if it comes late or would pass the last state.
func (n *stateNumber) add(digit, states int, now time.Time) int {
	value := n.value*10 + digit
	if now.Sub(n.at) > digitPause || value >= states {
		value = digit
	}
	*n = stateNumber{value, now}
	return value
}

func (a *App) rule() rule.Rule { return a.work.sim().Snapshot().Rule }

func (a *App) hasStates() bool { return a.work.editor().HasStates() }

func (a *App) hasMarks() bool { return a.rule().HasMarks() }

func (a *App) statesMenu() menu {
	ed, canvas := a.work.editor, &a.screen.canvas
	turnPen := func(by int) { canvas.Hold(life.State((int(ed().Pen()) + by + a.rule().States()) % a.rule().States())) }
	commands := menu{
		{ID: command.ChooseState, Label: "Choose a state…", Keys: keys{"Shift+Q"}, Do: canvas.ListStates},
		{ID: command.PickState, Label: "Pick a cell's state", Keys: keys{"Q"}, Checked: func() bool { return ed().Picking() }, Do: canvas.PickAim},
		{Label: "Next state", Keys: keys{"}"}, Repeats: true, Do: func() { turnPen(1) }},
		{Label: "Previous state", Keys: keys{"{"}, Repeats: true, Do: func() { turnPen(-1) }},
		{Label: "Fill the selection", Enabled: a.selected, Destroys: true, Do: func() { ed().Fill(1) }},
	}
	commands = append(commands, a.digitCommands()...)
	for i := range commands {
		commands[i].Shown = a.hasStates
	}
	return append(commands, a.markCommands()...)
}

func (a *App) digitCommands() (commands menu) {
	var typed stateNumber
	for digit := range 10 {
		label := strconv.Itoa(digit)
		commands = append(commands, command.Command{
			ID: command.Digit(digit), Family: "Draw in state", Label: label, Keys: keys{ui.Chord(label)}, KeysOnly: true,
			Do: func() {
				r := a.rule()
				if state := typed.add(digit, r.States(), a.ui.Input.Now); state < r.States() {
					a.screen.canvas.Hold(life.State(state))
				} else {
					a.work.Notify(wording.RuleName(r) + " has only the states 0 to " + strconv.Itoa(r.States()-1) + ".")
				}
			},
		})
	}
	return commands
}

func (a *App) markCommands() menu {
	ed := a.work.editor
	commands := menu{
		{},
		{ID: command.Mark, Label: "Mark the selected cells", Keys: keys{"K"}, Enabled: a.selected, Do: func() { ed().Mark() }},
		{Label: "Unmark the selected cells", Keys: keys{"Shift+K"}, Enabled: a.selected, Do: func() { ed().Unmark() }},
		{Label: "Clear the trail", Keys: keys{"Shift+C"}, Enabled: a.populated, Destroys: true, Do: func() { ed().ClearTrail() }},
		{Label: "Copy without marks", Keys: keys{"Ctrl+Alt+C"}, Enabled: a.populated, Do: func() {
			from := ed()
			from.WithLiveCells("Copy", func(s life.Snapshot) { a.work.copy(s, from.SelectedLabels()) })
		}},
	}
	for i := range commands {
		commands[i].Shown = a.hasMarks
	}
	return commands
}

// trailCommand goes between a plain rule and its History form.
func (a *App) trailCommand() command.Command {
	return command.Command{
		Label: "Keep a trail (History)", Keys: keys{"Shift+T"}, Checked: a.hasMarks, Destroys: true,
		Shown: func() bool {
			_, isWolfram := a.rule().Wolfram()
			return a.rule().Family() == rule.TwoState && !isWolfram || a.hasMarks()
		},
		Do: func() {
			family := rule.History
			if a.hasMarks() {
				family = rule.TwoState
			}
			r, err := a.rule().WithFamily(family)
			if err != nil {
				a.work.Fail(err)
				return
			}
			a.work.document().SetRule(r)
		},
	}
}

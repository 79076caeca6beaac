package document

import (
	"fmt"
	"slices"

	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/life"
)

// chooseGeneration asks which generation to save, since a file holds only one.
// There is no question at the start, nor where the file is to keep the generation that it has.
func (d *Document) chooseGeneration(overwriting bool, then func(saving)) {
	answer := func(label string, s life.Snapshot, revision int) Answer {
		chosen := saving{pattern: d.Pattern(s), notes: d.Editor.Notes(), revision: revision}
		return Answer{label, func() { then(chosen) }}
	}
	d.Editor.Seal()
	seed, edit, present := d.Sim.Eras()[0], d.Sim.LastEdit(), d.Sim.Snapshot()
	showing := answer("This generation", present, d.Sim.Revision())
	sameAsFile := slices.ContainsFunc(d.saved.copies, func(c store.Copy) bool { return c.Path == d.file.Path && c.Generation == present.Generation })
	if overwriting && sameAsFile {
		showing.Do()
		return
	}

	answers := []Answer{showing}
	choices := "this generation is " + text.Commas(present.Generation)
	if edit.Generation != present.Generation && edit.Generation != seed.Start.Generation {
		answers = slices.Insert(answers, 0, answer("The last edit", edit, d.Sim.Revision()))
		choices = "the last edit was at " + text.Commas(edit.Generation) + ", and " + choices
	} else {
		choices = "and " + choices
	}
	if seed.Start.Generation != present.Generation && !seed.Start.Empty() {
		// Enter gives the first answer. It must not write over a seed, nor leave edits out of a new file.
		at := 0
		if !overwriting && edit.Generation != seed.Start.Generation {
			at = len(answers)
		}
		answers = slices.Insert(answers, at, answer("The start", seed.Start, seed.Revision))
	}
	if len(answers) == 1 {
		showing.Do()
		return
	}
	d.shared.Propose("Save which generation?",
		fmt.Sprintf("A file holds one generation. The start is generation %s, %s.", text.Commas(seed.Start.Generation), choices), answers...)
}

// savedMessage says what was saved and, if that is not everything, what is still in no file.
func (d *Document) savedMessage(s saving) text.Message {
	m := text.Message{Text: "Saved " + d.Name() + "."}
	eras := d.Sim.Eras()
	seed := eras[0]
	if s.pattern.Generation != seed.Start.Generation || d.Sim.End() != seed.Start.Generation {
		m.Text = "Saved generation " + text.Commas(s.pattern.Generation) + " in " + d.Name() + "."
	}
	switch latest := eras[len(eras)-1]; {
	case latest.Revision != s.revision && d.saved.lacks(latest):
		m.Text += " Later edits are in no file."
	case d.lacksAside(eras):
		m.Text += " The edits that are set aside are in no file."
		m.Button, m.Do = "Discard them", func() {
			d.Editor.DiscardAside()
			d.shared.Wake(d)
		}
		m.Stale = func() bool { return len(d.Sim.Aside()) == 0 }
	case d.saved.lacks(seed):
		m.Text += " The start is in no file, but stays on the timeline."
	}
	return m
}

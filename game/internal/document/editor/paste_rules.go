package editor

import (
	"cmp"
	"fmt"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/text"
	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/life/pattern/script"
	"lifescope/life/rule"
)

// Paste floats a pattern under the pointer until a press places it. An empty document adopts its rule.
func (e *Editor) Paste(p life.Snapshot, labels ...script.Label) { e.paste(p, labels, true) }

// Stamp is Paste for a pattern from the library, or from text that names no rule. Those
// are in Life by default, and then leave alone the rule that was chosen to try them in.
func (e *Editor) Stamp(p life.Snapshot, labels ...script.Label) {
	e.paste(p, labels, p.Rule != rule.Rule{})
}

func (e *Editor) paste(p life.Snapshot, labels []script.Label, mayAdopt bool) {
	if p.Empty() && len(labels) == 0 {
		e.notify("There are no live cells to paste.")
		return
	}
	present := e.sim.Snapshot()
	theirs, ours := wording.RuleName(unbounded(p.Rule)), wording.RuleName(unbounded(present.Rule))
	adopted, switched := p.Rule, p.Rule.OnGridOf(present.Rule)
	if !p.Rule.Bounded() {
		adopted = switched
	}
	switched = inFamilyOf(present.Rule, switched)
	switch {
	case mayAdopt && present.Empty() && !e.queue.busy() && inFamilyOf(present.Rule, adopted) != present.Rule:
		e.SetRule(adopted)
		e.tell(text.Message{
			Text:   "The rule is now " + wording.RuleName(adopted) + ", which this pattern was made for.",
			Button: "Keep " + wording.RuleName(present.Rule), Do: func() { e.SetRule(present.Rule) },
			Stale: func() bool { return e.sim.Snapshot().Rule != adopted },
		})
	case switched != present.Rule:
		notice := fmt.Sprintf("This pattern was made for %s, and will run here under %s.", theirs, ours)
		if converts(p.Shape, p.Rule, present.Rule) {
			notice += " " + conversionNotice(p.Rule, present.Rule)
		}
		e.tell(text.Message{
			Text:   notice,
			Button: "Switch to " + wording.RuleName(unbounded(switched)), Do: func() { e.SetRule(switched) },
			Stale: func() bool { return e.sim.Snapshot().Rule != present.Rule },
		})
	}
	e.Park(false)
	light := func(b workbench) bool { return smallShape(p.Shape) || !converts(p.Shape, p.Rule, b.pattern.Rule) }
	e.do(operation{"Paste", light, func(b *workbench) error {
		b.setFloat(p, labels)
		return nil
	}})
	e.keepInStep()
}

// setFloat makes a pattern the floating paste, held by its middle.
func (b *workbench) setFloat(p life.Snapshot, labels []script.Label) {
	b.float = &floating{source: p.Shape, rule: unbounded(p.Rule), parity: p.Generation % 2, handle: cmp.Or(p.Bounds(), boundsOf(labels)).Middle(), labels: labels}
	b.setPhase(b.float, 0)
}

// inFamilyOf returns r in the family of another rule, if that only adds states. Plain cells
// then go into a History pattern as they are, and no offer to switch throws its marks away.
func inFamilyOf(other, r rule.Rule) rule.Rule {
	if r.Family() != rule.TwoState && (r.Family() != rule.History || other.Family() != rule.Super) {
		return r
	}
	if wider, err := r.WithFamily(other.Family()); err == nil {
		return wider
	}
	return r
}

// misfits reports whether the paste was last worked out for a rule with other states than r.
func (f *floating) misfits(r rule.Rule) bool {
	return f != nil && (f.under.Family() != r.Family() || f.under.States() != r.States())
}

// followWithPaste keeps a small paste right while time and undo move the pattern. A large one waits until it is placed.
func (e *Editor) followWithPaste() {
	present := e.sim.Snapshot()
	wrong := e.float.misfits(present.Rule) || e.sim.Motion() == sim.Paused && e.float.outOfStep(present)
	if wrong && smallSource(e.float) && !e.queue.busy() && e.gesture == nil {
		e.keepInStep()
	}
}

// outOfStep reports whether the paste would become another object here. Where the
// background flashes, the same cells mean one thing at odd generations and another at even.
func (f *floating) outOfStep(at life.Snapshot) bool {
	return f != nil && at.Rule.Alternates() && (f.parity+f.phase)&1 != at.Generation%2 && f.rule == unbounded(at.Rule)
}

// keepInStep fits the paste to the present, if it may not.
func (e *Editor) keepInStep() {
	if present := e.sim.Snapshot(); e.float.outOfStep(present) || e.float.misfits(present.Rule) || e.queue.busy() {
		e.onFloat("Step the paste", smallSource, func(b *workbench, f *floating) error {
			b.fit(f)
			return nil
		})
	}
}

// fit gives a paste the states of the rule, and moves one that is out of step by a generation.
func (b *workbench) fit(f *floating) {
	if f.misfits(b.pattern.Rule) {
		if converts(f.source, f.rule, b.pattern.Rule) {
			b.notice = "The paste has been converted to " + wording.RuleName(b.pattern.Rule) + ". " + conversionNotice(f.rule, b.pattern.Rule)
		}
		b.setPhase(f, max(f.phase, 0)) // It need have no past in this rule.
	}
	if f.outOfStep(b.pattern) {
		phase := f.phase ^ 1
		if f.phase < 0 {
			phase = f.phase + 1 // Only forwards is sure to be possible.
		}
		b.setPhase(f, phase)
		b.notice = "This rule's background flashes, so the paste has moved by one generation to match it."
	}
}

func (b *workbench) setPhase(f *floating, phase int64) {
	f.phase, f.under = phase, unbounded(b.pattern.Rule)
	f.shape = b.Convert(f.source, f.rule, f.under)
	f.shape = b.inTime(life.Snapshot{Shape: f.shape, Rule: f.under, Generation: f.parity}, phase)
}

package editor

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"lifescope/game/internal/text"
	"lifescope/game/internal/view/wording"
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
	adopted, switched := p.Rule, onGridOf(present.Rule, p.Rule)
	if !p.Rule.Bounded() {
		adopted = switched
	}
	switch {
	case mayAdopt && present.Empty() && !e.queue.busy() && adopted != present.Rule:
		e.SetRule(adopted)
		e.tell(text.Message{
			Text:   "The rule is now " + wording.RuleName(adopted) + ", which this pattern was made for.",
			Button: "Keep " + wording.RuleName(present.Rule), Do: func() { e.SetRule(present.Rule) },
			Stale: func() bool { return e.sim.Snapshot().Rule != adopted },
		})
	case switched != present.Rule:
		e.tell(text.Message{
			Text:   fmt.Sprintf("This pattern was made for %s, and will run here under %s.", theirs, ours),
			Button: "Switch to " + theirs, Do: func() { e.SetRule(switched) },
			Stale: func() bool { return e.sim.Snapshot().Rule != present.Rule },
		})
	}
	e.do(operation{"Paste", always, func(_ context.Context, b *bench) error {
		b.float = &floating{source: p.Shape, rule: unbounded(p.Rule), parity: p.Generation % 2, shape: p.Shape, handle: middle(cmp.Or(p.Bounds(), boundsOf(labels))), labels: labels}
		return nil
	}})
	e.keepInStep()
}

// outOfStep reports whether the paste would become another object here. Where the
// background flashes, the same cells mean one thing at odd generations and another at even.
func (f *floating) outOfStep(at life.Snapshot) bool {
	return f != nil && at.Rule.Alternates() && (f.parity+f.phase)%2 != at.Generation%2 && f.rule == unbounded(at.Rule)
}

// keepInStep moves a paste that is out of step by one generation.
func (e *Editor) keepInStep() {
	if e.float.outOfStep(e.sim.Snapshot()) || e.queue.busy() {
		e.onFloat("Step the paste", smallSource, func(_ context.Context, b *bench, f *floating) error {
			b.matchParity(f)
			return nil
		})
	}
}

func (b *bench) matchParity(f *floating) {
	if f.outOfStep(b.Snapshot) {
		b.setPhase(f, f.phase^1)
		b.notice = "This rule's background flashes, so the paste has moved by one generation to match it."
	}
}

func (b *bench) setPhase(f *floating, phase int64) {
	f.phase = phase
	f.shape = b.advance(life.Snapshot{Shape: f.source, Rule: unbounded(b.Rule), Generation: f.parity}, phase)
}

// unbounded returns a rule without its grid.
func unbounded(r rule.Rule) rule.Rule { return onGridOf(rule.Rule{}, r) }

// onGridOf returns r with the grid of another rule, or else as it is if it cannot have that.
func onGridOf(other, r rule.Rule) rule.Rule {
	name, _, _ := strings.Cut(r.String(), ":")
	if _, grid, bounded := strings.Cut(other.String(), ":"); bounded {
		name += ":" + grid
	}
	if moved, err := rule.Parse(name); err == nil {
		return moved
	}
	return r
}

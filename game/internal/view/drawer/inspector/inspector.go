// Package inspector is the drawer's tab that identifies a pattern, takes its census and counts its states. It also
// names the object under the cursor. Each document has its own Tab, which keeps the last report.
package inspector

import (
	"context"
	"fmt"
	"sync/atomic"

	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/drawer"
	"lifescope/game/internal/view/periods"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/plane"
)

// Host is the window, as the tab sees it.
type Host interface {
	drawer.Host
	Snapshot() life.Snapshot
	// Selected returns the selected cells or, with false, the whole pattern.
	Selected() (life.Snapshot, bool)
	// Revision changes with every edit, but not by running.
	Revision() int
	FlyTo(area plane.Rect)
	GoTo(generation int64)
}

// Tab identifies a pattern or takes its census.
type Tab struct {
	Keys struct{ Identify, Census, CensusNow, Cancel string } // in force, for tooltips

	host   Host
	work   *inspection // nil unless one is under way
	report report      // nil before the first has ended
	about  subject

	coloured bool // an oscillator's cells show their periods
}

// subject records what was inspected.
type subject struct {
	pattern  life.Snapshot
	scope    string
	revision int
}

type inspection struct {
	label       string
	about       subject
	done, limit atomic.Int64
	task        *task.Task[outcome]
}

type outcome struct {
	report report
	err    error
}

// New returns the tab for a document.
func New(host Host) *Tab { return &Tab{host: host, coloured: true} }

// Identify starts to identify the selection, or else the whole pattern.
func (in *Tab) Identify() {
	in.identify(in.subject(in.selected()), 0)
}

const wholePattern = "Whole pattern"

func (in *Tab) selected() (s life.Snapshot, scope string) {
	s, isSelection := in.host.Selected()
	if isSelection {
		return s, "Selection"
	}
	return s, wholePattern
}

func (in *Tab) identify(about subject, limit int64) {
	in.start("Identifying", about, func(ctx context.Context, o analysis.Options) outcome {
		o.MaxGenerations = limit
		d, err := analysis.Describe(ctx, about.pattern, o)
		return outcome{newIdentityReport(about.pattern, d, &in.coloured, func(further int64) { in.identify(about, further) }), err}
	})
}

func (in *Tab) subject(s life.Snapshot, scope string) subject {
	return subject{s, fmt.Sprintf("%s, from generation %s", scope, text.Commas(s.Generation)), in.host.Revision()}
}

// Census starts a census of the whole pattern.
func (in *Tab) Census() {
	s := in.host.Snapshot()
	in.start("Running until it settles", in.subject(s, "Census"), func(ctx context.Context, o analysis.Options) outcome {
		census, err := analysis.TakeCensus(ctx, s, o)
		return outcome{newCensusReport(census), err}
	})
}

// CensusNow starts to count what the selection, or else the whole pattern, has at this generation.
func (in *Tab) CensusNow() { in.count(in.selected()) }

func (in *Tab) count(s life.Snapshot, scope string) {
	var countAll func()
	if scope != wholePattern {
		// A click on a row selects its object, which would otherwise be all that is counted from then on.
		countAll = func() { in.count(in.host.Snapshot(), wholePattern) }
	}
	in.start("Counting", subject{s, scope, in.host.Revision()}, func(ctx context.Context, o analysis.Options) outcome {
		inventory, err := analysis.TakeInventory(ctx, s, o)
		return outcome{newInventoryReport(inventory, s.Rule, countAll), err}
	})
}

func (in *Tab) start(label string, about subject, inspect func(context.Context, analysis.Options) outcome) {
	in.Cancel()
	work := &inspection{label: label, about: about}
	work.task = task.Spend(in.host.Budget(), task.Asked, func(ctx context.Context, share task.Share) outcome {
		return inspect(ctx, analysis.Options{MaxMemory: share.Memory, Progress: func(done, limit int64) {
			work.done.Store(done)
			work.limit.Store(limit)
		}})
	})
	in.work = work
}

// share is negative while it is not known.
func (i *inspection) share() float64 {
	if done, limit := i.done.Load(), i.limit.Load(); done > 0 && done < limit {
		return float64(done) / float64(limit)
	}
	return -1
}

// Busy describes the work under way, for when the tab is out of sight.
func (in *Tab) Busy() (ui.Task, bool) {
	in.poll()
	if in.work == nil {
		return ui.Task{}, false
	}
	return ui.Task{Label: in.work.label + "…", Share: in.work.share(), Cancel: func() { in.Cancel() }}, true
}

// Cancel stops the work under way, and reports whether there was any.
func (in *Tab) Cancel() bool {
	in.poll()
	if in.work == nil {
		return false
	}
	in.work.task.Cancel()
	in.work = nil
	return true
}

// Reported reports whether there is a result to show.
func (in *Tab) Reported() bool { return in.report != nil }

// Periods returns the colouring that the report asks for on the canvas, or nil.
func (in *Tab) Periods() *periods.Map {
	r, ok := in.report.(*identityReport)
	if !ok || !in.coloured || in.work != nil || in.about.revision != in.host.Revision() {
		return nil
	}
	return r.periods
}

// Close stops any work.
func (in *Tab) Close() { in.Cancel() }

func (in *Tab) poll() {
	if in.work == nil {
		return
	}
	result, done := in.work.task.Poll()
	switch {
	case !done:
		return
	case result.err != nil:
		in.host.Fail(result.err)
	default:
		in.report, in.about = result.report, in.work.about
	}
	in.work = nil
}

// Layout declares the tab.
func (in *Tab) Layout(c *ui.Context, area ui.Rect) {
	in.poll()
	area.CutTop(drawer.Gap)
	clicked := drawer.ButtonRow(c, area.CutTop(drawer.ControlHeight).Inset(drawer.Margin, 0),
		ui.Button{ID: "inspector.identify", Label: "Identify", Kind: ui.Outlined, Tip: "Name the selection, or the whole pattern", Keys: in.Keys.Identify},
		ui.Button{ID: "inspector.census", Label: "Census", Kind: ui.Outlined, Tip: "Run until it settles, and count what is left", Keys: in.Keys.Census},
		ui.Button{ID: "inspector.now", Label: "Count now", Kind: ui.Outlined, Tip: "Count what the selection, or the whole pattern, has just now", Keys: in.Keys.CensusNow})
	if clicked >= 0 {
		[]func(){in.Identify, in.Census, in.CensusNow}[clicked]()
	}
	area.CutTop(drawer.Margin)
	switch {
	case in.work != nil:
		in.layoutProgress(c, area.Inset(drawer.Margin, 0))
	case in.report != nil:
		current, scope, colour := in.about.revision == in.host.Revision(), in.about.scope, c.Palette.Muted
		if !current {
			scope, colour = "The pattern has changed since this.", c.Palette.Warning
		}
		area.CutTop(c.Paragraph(area.Inset(drawer.Margin, 0), scope, ui.Small, colour) + drawer.Gap)
		in.report.layout(c, area, in.host, current)
	default:
		drawer.Explain(c, area,
			"Identify gives the name, period and speed of the selection or the whole pattern, and what a gun emits.",
			"Census runs a copy of the pattern until it settles, and counts what is left.",
			"Count now lists the objects that are there at this generation, and what is still active.",
			"While paused, rest the cursor on a small object to see its name.")
	}
}

func (in *Tab) layoutProgress(c *ui.Context, area ui.Rect) {
	done, share := in.work.done.Load(), in.work.share()
	c.Text(area.CutTop(drawer.TitleHeight), in.work.label+"…", ui.Body, c.Palette.Text, ui.Left)
	c.Text(area.CutTop(drawer.TitleHeight), text.Count(done, "generation")+" so far", ui.Small, c.Palette.Muted, ui.Left)
	c.Progress(area.CutTop(20).Centred(area.W, 4), share)
	cancel := ui.Button{ID: "inspector.cancel", Label: "Cancel", Kind: ui.Outlined, Tip: "Stop looking", Keys: in.Keys.Cancel}
	area.CutTop(drawer.Gap)
	row := area.CutTop(drawer.ControlHeight)
	if c.Button(row.CutLeft(c.ButtonWidth(cancel)), cancel) {
		in.Cancel()
	}
}

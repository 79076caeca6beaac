package drawer

import (
	"context"
	"fmt"
	"sync/atomic"

	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/life"
	"lifescope/life/analysis"
)

// Inspector is the tab that identifies a pattern or takes its census.
type Inspector struct {
	Keys struct{ Identify, Census, CensusNow, Cancel string } // in force, for tooltips

	host   Host
	work   *inspection // nil unless one is under way
	report report      // nil before the first has ended
	about  subject

	coloured bool // an oscillator's cells show their periods
}

// report is a finished inspection.
type report interface {
	// layout declares it; current says that the pattern has not been edited since.
	layout(c *ui.Context, area ui.Rect, host Host, current bool)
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

// NewInspector returns the tab for a window.
func NewInspector(host Host) *Inspector { return &Inspector{host: host, coloured: true} }

// Identify starts to identify the selection, or else the whole pattern.
func (in *Inspector) Identify() {
	in.identify(in.subject(in.selected()), 0)
}

const wholePattern = "Whole pattern"

func (in *Inspector) selected() (s life.Snapshot, scope string) {
	s, isSelection := in.host.Selected()
	if isSelection {
		return s, "Selection"
	}
	return s, wholePattern
}

func (in *Inspector) identify(about subject, limit int64) {
	in.start("Identifying", about, func(ctx context.Context, o analysis.Options) outcome {
		o.MaxGenerations = limit
		d, err := analysis.Describe(ctx, about.pattern, o)
		return outcome{newIdentityReport(about.pattern, d, &in.coloured, func(further int64) { in.identify(about, further) }), err}
	})
}

func (in *Inspector) subject(s life.Snapshot, scope string) subject {
	return subject{s, fmt.Sprintf("%s, from generation %s", scope, text.Commas(s.Generation)), in.host.Revision()}
}

// Census starts a census of the whole pattern.
func (in *Inspector) Census() {
	s := in.host.Snapshot()
	in.start("Running until it settles", in.subject(s, "Census"), func(ctx context.Context, o analysis.Options) outcome {
		census, err := analysis.TakeCensus(ctx, s, o)
		return outcome{newCensusReport(census), err}
	})
}

// CensusNow starts to count what the selection, or else the whole pattern, has at this generation.
func (in *Inspector) CensusNow() { in.count(in.selected()) }

func (in *Inspector) count(s life.Snapshot, scope string) {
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

func (in *Inspector) start(label string, about subject, inspect func(context.Context, analysis.Options) outcome) {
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
func (in *Inspector) Busy() (ui.Task, bool) {
	in.poll()
	if in.work == nil {
		return ui.Task{}, false
	}
	return ui.Task{Label: in.work.label + "…", Share: in.work.share(), Cancel: func() { in.Cancel() }}, true
}

// Cancel stops the work under way, and reports whether there was any.
func (in *Inspector) Cancel() bool {
	if in.poll(); in.work == nil {
		return false
	}
	in.work.task.Cancel()
	in.work = nil
	return true
}

// Forget drops the work and the report, for when another pattern is opened.
func (in *Inspector) Forget() {
	in.Cancel()
	in.report, in.about = nil, subject{}
}

// Reported reports whether there is a result to show.
func (in *Inspector) Reported() bool { return in.report != nil }

// Close stops any work.
func (in *Inspector) Close() { in.Cancel() }

func (in *Inspector) poll() {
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
func (in *Inspector) Layout(c *ui.Context, area ui.Rect) {
	in.poll()
	area.CutTop(gap)
	clicked := buttonRow(c, area.CutTop(controlHeight).Inset(margin, 0),
		ui.Button{ID: "inspector.identify", Label: "Identify", Kind: ui.Outlined, Tip: "Name the selection, or the whole pattern", Keys: in.Keys.Identify},
		ui.Button{ID: "inspector.census", Label: "Census", Kind: ui.Outlined, Tip: "Run until it settles, and count what is left", Keys: in.Keys.Census},
		ui.Button{ID: "inspector.now", Label: "Count now", Kind: ui.Outlined, Tip: "Count what the selection, or the whole pattern, has just now", Keys: in.Keys.CensusNow})
	if clicked >= 0 {
		[]func(){in.Identify, in.Census, in.CensusNow}[clicked]()
	}
	area.CutTop(margin)
	switch {
	case in.work != nil:
		in.layoutProgress(c, area.Inset(margin, 0))
	case in.report != nil:
		current, scope, colour := in.about.revision == in.host.Revision(), in.about.scope, c.Palette.Muted
		if !current {
			scope, colour = "The pattern has changed since this.", c.Palette.Warning
		}
		area.CutTop(c.Paragraph(area.Inset(margin, 0), scope, ui.Small, colour) + gap)
		in.report.layout(c, area, in.host, current)
	default:
		layoutIntroduction(c, area.Inset(margin, 0))
	}
}

func (in *Inspector) layoutProgress(c *ui.Context, area ui.Rect) {
	done, share := in.work.done.Load(), in.work.share()
	titled(c, area.CutTop(44), in.work.label+"…", text.Count(done, "generation")+" so far")
	c.Progress(area.CutTop(20).Centred(area.W, 4), share)
	cancel := ui.Button{ID: "inspector.cancel", Label: "Cancel", Kind: ui.Outlined, Tip: "Stop looking", Keys: in.Keys.Cancel}
	area.CutTop(gap)
	row := area.CutTop(controlHeight)
	if c.Button(row.CutLeft(c.ButtonWidth(cancel)), cancel) {
		in.Cancel()
	}
}

func layoutIntroduction(c *ui.Context, area ui.Rect) {
	for _, text := range []string{
		"Identify gives the name, period and speed of the selection or the whole pattern, and what a gun emits.",
		"Census runs a copy of the pattern until it settles, and counts what is left.",
		"Count now lists the objects that are there at this generation, and what is still active.",
		"While paused, rest the cursor on a small object to see its name.",
	} {
		area.CutTop(c.Paragraph(area, text, ui.Small, c.Palette.Muted) + margin)
	}
}

// verdict is the headline of a report and the sentence under it.
type verdict struct{ headline, detail string }

func (v verdict) height(c *ui.Context, width float32) float32 {
	height := c.ParagraphHeight(v.headline, ui.Strong, width)
	if v.detail != "" {
		height += 2 + c.ParagraphHeight(v.detail, ui.Small, width)
	}
	return height
}

func (v verdict) layout(c *ui.Context, area ui.Rect) {
	area.CutTop(c.Paragraph(area, v.headline, ui.Strong, c.Palette.Text) + 2)
	c.Paragraph(area, v.detail, ui.Small, c.Palette.Muted)
}

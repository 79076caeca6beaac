package app

import (
	"flag"
	"path/filepath"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"time"

	"lifescope/game/internal/system/store"
	"lifescope/game/internal/task"
	"lifescope/game/internal/ui"
	"lifescope/life/plane"
)

var (
	patternFiles = flag.String("patterns", "", "a glob of the files for BenchmarkCancel and BenchmarkOverviewFrame")
	cancelLimit  = flag.Int64("mib", 64, "the memory limit of BenchmarkCancel")
)

// BenchmarkCancel starts each kind of long work, and presses Esc if it is still going after a while.
// It reports how long the work then took to stop, the longest tick, and the memory taken at most and at the end.
func BenchmarkCancel(b *testing.B) {
	paths, _ := filepath.Glob(*patternFiles)
	if len(paths) == 0 {
		b.Skip("name some files, as in -patterns '/patterns/*.mc'")
	}
	keys := func(chords ...ui.Chord) func(*user) { return func(u *user) { u.Press(chords...) } }
	float := func(u *user) {
		u.work.editor().Paste(u.pattern())
		u.work.editor().Hover(plane.Cell{X: 12345, Y: 54321})
	}
	for _, path := range paths {
		for _, work := range []struct {
			name  string
			start func(*user)
		}{
			{"rotate", keys("Ctrl+A", "R")},
			{"nudge", keys("Ctrl+A", "Alt+Right")},
			{"copy", keys("Ctrl+C")},
			{"identify", keys("I")},
			{"census", keys("C")},
			{"advance", func(u *user) { u.Press("Ctrl+A"); u.work.editor().AdvanceSelection(1 << 30) }},
			{"fill", func(u *user) { u.work.editor().Soup(plane.Span(plane.Cell{}, plane.Cell{X: 1 << 15, Y: 1 << 15}), 0.3) }},
			{"preview", func(u *user) { u.Press("V"); float(u) }},
			{"place", func(u *user) { float(u); u.work.editor().Place() }},
		} {
			b.Run(filepath.Base(path)+"/"+work.name, func(b *testing.B) { measureCancel(b, path, work.start) })
		}
	}
}

func measureCancel(b *testing.B, path string, start func(*user)) {
	const running, tidying = time.Second, 700 * time.Millisecond
	u := launch(b, path)
	u.work.change(func(s *store.Settings) { s.MaxMemory, s.HideDrawer = *cancelLimit<<20, true })
	b.Cleanup(func() { debug.SetMemoryLimit(1 << 62) })
	// A claim gets its full size only while no other work holds one.
	probe := func() (free int64) {
		for _, urgency := range []task.Urgency{task.Asked, task.Unasked} {
			share, release := u.work.session.Budget.Claim(urgency)
			release()
			free += share.Memory
		}
		return free
	}
	u.settle()
	time.Sleep(tidying)
	debug.FreeOSMemory()
	idle, before := probe(), heapMiB()

	var peak float64
	var longest time.Duration
	timed := func(act func()) {
		began := time.Now()
		act()
		longest, peak = max(longest, time.Since(began)), max(peak, heapMiB())
	}
	tickWhile := func(limit time.Duration, busy func() bool) time.Duration {
		began := time.Now()
		for time.Since(began) < limit && busy() {
			timed(u.Driver.Tick)
			time.Sleep(2 * time.Millisecond)
		}
		return time.Since(began)
	}
	timed(func() { start(u) })
	tickWhile(50*time.Millisecond, func() bool { return true })
	tickWhile(running, func() bool { return probe() != idle })
	var stopping time.Duration
	if probe() != idle {
		u.Input.Keys = []ui.Keystroke{{Chord: "Esc"}}
		stopping = tickWhile(10*time.Second, func() bool { return probe() != idle })
	}
	time.Sleep(tidying)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(stopping.Milliseconds()), "ms-to-stop")
	b.ReportMetric(float64(longest.Milliseconds()), "ms-longest-tick")
	b.ReportMetric(peak-before, "MiB-peak")
	b.ReportMetric(heapMiB()-before, "MiB-kept")
}

// heapMiB returns the memory that Go holds from the system.
func heapMiB() float64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return float64((samples[0].Value.Uint64() - samples[1].Value.Uint64()) >> 20)
}

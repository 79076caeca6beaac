package sim

import (
	"context"
	"testing"
	"time"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/task"
	"lifescope/life"
)

// playUntil runs the loop at 60 frames a second of real time, and returns its longest Update.
func playUntil(b *testing.B, s *Sim, done func() bool) (longest time.Duration) {
	frames := time.NewTicker(tick)
	defer frames.Stop()
	for now := time.Now(); !done(); now = <-frames.C {
		began := time.Now()
		if err := s.Update(now); err != nil {
			b.Fatal(err)
		}
		longest = max(longest, time.Since(began))
	}
	return longest
}

// arrive polls without waiting for frames, to time the work alone.
func arrive(b *testing.B, s *Sim) {
	for s.Motion() != Paused {
		if err := s.Update(time.Now()); err != nil {
			b.Fatal(err)
		}
		time.Sleep(100 * time.Microsecond)
	}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkStepBack steps back from generation 10,000 of a 1024×1024 soup, which it reached by running at Max.
func BenchmarkStepBack(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		b.StopTimer()
		s := New(simtest.Soup(1024, 1), task.NewBudget(0))
		s.SetSpeed(Max)
		s.Play()
		playUntil(b, s, func() bool { return s.Snapshot().Generation > 9000 })
		s.GoTo(10_000)
		arrive(b, s)
		b.StartTimer()

		began := time.Now()
		s.StepBack()
		arrive(b, s)
		slowest = max(slowest, time.Since(began))
		s.Close()
	}
	b.ReportMetric(milliseconds(slowest), "slowest-ms")
}

// BenchmarkMax gives the speed of a run at Max, with its pictures, checkpoints and graph, as
// a share of three others: the same run keeping no checkpoints, and one bare Advance to
// the same generation on one thread and on all.
func BenchmarkMax(b *testing.B) {
	for _, soup := range []struct {
		name              string
		side, generations int64
	}{{"1024", 1024, 10_000}, {"4096", 4096, 2048}} {
		b.Run(soup.name, func(b *testing.B) {
			first := simtest.Soup(soup.side, 1)
			var recorded, unrecorded, oneThread, allThreads time.Duration
			for b.Loop() {
				recorded += timeMax(b, first, soup.generations, 256<<20)
				unrecorded += timeMax(b, first, soup.generations, 0)
				oneThread += timeAdvance(b, first, soup.generations, life.WithThreads(1))
				allThreads += timeAdvance(b, first, soup.generations)
			}
			b.ReportMetric(100*unrecorded.Seconds()/recorded.Seconds(), "%-of-unrecorded")
			b.ReportMetric(100*oneThread.Seconds()/recorded.Seconds(), "%-of-one-thread")
			b.ReportMetric(100*allThreads.Seconds()/recorded.Seconds(), "%-of-all-threads")
		})
	}
}

// timeMax returns how long a run takes to compute a generation, to the nearest frame.
func timeMax(b *testing.B, first life.Snapshot, generations, checkpointBytes int64) time.Duration {
	s := New(first, task.NewBudget(0))
	defer s.Close()
	s.LimitCheckpoints(checkpointBytes)
	s.SetSpeed(Max)
	s.Play()
	began := time.Now()
	playUntil(b, s, func() bool { return s.order != nil && s.order.reached.Load() >= generations })
	return time.Since(began)
}

func timeAdvance(b *testing.B, first life.Snapshot, generations int64, options ...life.Option) time.Duration {
	began := time.Now()
	organism := life.NewOrganism(options...)
	if err := organism.Restore(first); err != nil {
		b.Fatal(err)
	}
	if err := organism.Advance(context.Background(), generations); err != nil {
		b.Fatal(err)
	}
	return time.Since(began)
}

// BenchmarkPause pauses a 4096×4096 soup at Max. The picture stops within the
// call, and the engine has stopped once it takes up another order.
func BenchmarkPause(b *testing.B) {
	s := New(simtest.Soup(4096, 1), task.NewBudget(0))
	defer s.Close()
	s.SetSpeed(Max)
	var update, pause, engine time.Duration
	for b.Loop() {
		s.Rewind()
		s.Play()
		playing := time.Now()
		update = max(update, playUntil(b, s, func() bool { return time.Since(playing) > 300*time.Millisecond }))

		began := time.Now()
		s.Pause()
		pause = max(pause, time.Since(began))
		s.Step()
		for len(s.worker.orders) > 0 {
			time.Sleep(100 * time.Microsecond)
		}
		engine = max(engine, time.Since(began))
	}
	b.ReportMetric(milliseconds(update), "slowest-update-ms")
	b.ReportMetric(milliseconds(pause), "slowest-pause-ms")
	b.ReportMetric(milliseconds(engine), "slowest-engine-stop-ms")
}

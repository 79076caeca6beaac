package sim

import (
	"context"
	"time"

	"lifescope/game/internal/task"
	"lifescope/life"
)

const (
	surveySamples = 256 // at least, across the graph
	surveyTime    = 500 * time.Millisecond
	// maxSurveyCells leaves out patterns on which surveyTime would get nowhere.
	maxSurveyCells = 250_000
)

// survey fills the gaps that jumps and fast runs leave in the population graph.
// It recomputes them on an Organism of its own, briefly, once the pattern is at rest.
type survey struct {
	task *task.Task[[]Sample]

	// The history that was last surveyed.
	era       *era
	end, near int64
}

// gap is the generations between two samples, with a snapshot to compute them from.
type gap struct {
	base          life.Snapshot
	after, before int64
}

// Surveying reports whether points are still being added to the population graph.
func (s *Sim) Surveying() bool {
	_, counting := s.nextToCount()
	return s.survey.task != nil || counting
}

func (v *survey) clear() {
	v.task.Cancel()
	*v = survey{}
}

func (s *Sim) updateSurvey() {
	v, h := &s.survey, &s.history
	latest := h.eras[len(h.eras)-1]
	if v.era != latest || v.end != h.end || v.near != h.nearEnd() {
		v.clear()
	}
	if samples, done := v.task.Poll(); done {
		v.task = nil
		h.note(samples...)
	}
	if v.era != nil || s.motion != Paused || s.held {
		return
	}
	v.era, v.end, v.near = latest, h.end, h.nearEnd()
	spacing := powerOfTwoBelow((v.near - h.start()) / surveySamples)
	if gaps := s.gaps(spacing); len(gaps) > 0 {
		v.task = task.Spend(s.budget, task.Unasked, func(ctx context.Context, share task.Share) []Sample {
			return fillGaps(ctx, gaps, spacing, share)
		})
	}
}

// gaps returns those that are wider than spacing, in the part of the timeline that shows detail.
func (s *Sim) gaps(spacing int64) (gaps []gap) {
	samples := s.Timeline().Samples
	for i, next := range samples[1:] {
		after := samples[i].Generation
		before := min(next.Generation, s.history.nextEdit(after), saturatingAdd(s.survey.near, 1))
		if before-after <= spacing {
			continue
		}
		if base := s.checkpoints.latest(s.history.eraAt(after), after); base.Count() <= maxSurveyCells {
			gaps = append(gaps, gap{base, after, before})
		}
	}
	return gaps
}

// fillGaps samples the multiples of spacing in each gap, until time or memory runs out.
func fillGaps(ctx context.Context, gaps []gap, spacing int64, share task.Share) (samples []Sample) {
	ctx, cancel := context.WithTimeout(ctx, surveyTime)
	defer cancel()
	organism := life.NewOrganism(share.Options()...)
	var counter counter
	for i, g := range gaps {
		if (i == 0 || g.base != gaps[i-1].base) && organism.Restore(g.base) != nil {
			return samples
		}
		for at := saturatingAdd(g.after-g.after%spacing, spacing); at < g.before; at = saturatingAdd(at, spacing) {
			if organism.Advance(ctx, at-organism.Generation()) != nil {
				return samples
			}
			snapshot, err := organism.SnapshotContext(ctx)
			if err != nil {
				return samples
			}
			counted := counter.count(ctx, snapshot, share.Memory)
			if counted.population == nil {
				return samples
			}
			samples = append(samples, counted.sample())
		}
	}
	return samples
}

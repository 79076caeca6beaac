package sim

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/expect"
	"lifescope/life"
)

// film is the plain model of a history: every generation, kept.
type film []life.Snapshot

func (f *film) at(generation int64) life.Snapshot {
	for int64(len(*f)) <= generation {
		*f = append(*f, simtest.Later((*f)[len(*f)-1], 1))
	}
	return (*f)[generation]
}

// Whatever is asked of it, and however far the worker has got, the Sim shows a frame of the film.
func TestEveryPictureBelongsToTheHistory(t *testing.T) {
	rules := []string{"B3/S23", "B36/S23", "B0123478/S01234678", "B03/S23:T64,64"}
	expect.Always(t, func(t *rapid.T) {
		model := film{simtest.Soup(8, rapid.Uint64().Draw(t, "seed"))}
		r := newRig(t, model[0])
		budget := rapid.SampledFrom([]int64{0, 4 << 10, 1 << 20}).Draw(t, "budget")
		r.LimitCheckpoints(budget)
		saved, savedModel := r.Moment(), model
		edit := func(edited life.Snapshot) {
			edited.Shape = edited.Crop(edited.Rule.Area())
			r.Edit("Edit", edited)
			model = append(slices.Clone(model[:edited.Generation]), edited)
		}
		generations := rapid.Int64Range(0, 80)
		t.Repeat(map[string]func(*rapid.T){
			"play":      func(*rapid.T) { r.Play() },
			"backwards": func(*rapid.T) { r.PlayBackwards() },
			"pause":     func(*rapid.T) { r.Pause() },
			"step":      func(*rapid.T) { r.Step() },
			"back":      func(*rapid.T) { r.StepBack() },
			"scrub":     func(t *rapid.T) { r.GoTo(generations.Draw(t, "to")) },
			"frame":     func(*rapid.T) { r.Frame(tick) },
			"wait":      func(*rapid.T) { r.run(2*tick, tick) },
			"hold":      func(t *rapid.T) { r.Hold(rapid.Bool().Draw(t, "held")) },
			"speed":     func(t *rapid.T) { r.SetSpeed(SpeedAt(rapid.Float64Range(0, 0.4).Draw(t, "slider"))) },
			"step size": func(t *rapid.T) { r.SetStepSize(rapid.Int64Range(1, 9).Draw(t, "size")) },
			"save":      func(*rapid.T) { saved, savedModel = r.Moment(), slices.Clone(model) },
			"return": func(*rapid.T) {
				r.Return(saved)
				model = slices.Clone(savedModel)
			},
			"arrive": func(t *rapid.T) {
				target := generations.Draw(t, "at")
				r.Hold(false)
				r.goTo(target)
				if r.generation() != target || r.Motion() != Paused {
					t.Fatalf("stopped at %d", r.generation())
				}
			},
			"draw": func(t *rapid.T) {
				edited := r.Snapshot()
				edited.Shape = edited.Union(simtest.Soup(4, rapid.Uint64().Draw(t, "seed")).Shape)
				edit(edited)
			},
			"rule": func(t *rapid.T) {
				edited := r.Snapshot()
				edited.Rule = simtest.Rule(rapid.SampledFrom(rules).Draw(t, "rule"))
				edit(edited)
			},
			"": func(t *rapid.T) {
				simtest.Want(t, r.Snapshot(), model.at(r.generation()))
				for _, sample := range r.Timeline().Samples {
					if want := sampleOf(model.at(sample.Generation)); sample != want {
						t.Fatalf("the graph has %v, want %v", sample, want)
					}
				}
				if len(r.failures) > 0 || r.CheckpointBytes() > budget {
					t.Fatalf("failures %v, %d bytes of checkpoints", r.failures, r.CheckpointBytes())
				}
			},
		})
	})
}

func TestCheckpointsThinWithAge(t *testing.T) {
	const end = 100_000
	h := history{}.edited(&era{})
	c := checkpoints{budget: 64}
	for range end {
		h.end++
		c.add(checkpoint{h.eras[0], life.Snapshot{Generation: h.end}, 1})
		c.thin(h, h.end)
	}
	for age := int64(0); age < end; age += 1 + age/10 {
		if recomputed := end - age - c.latest(h.eras[0], end-age).Generation; recomputed > age/2 {
			t.Errorf("going back %d generations recomputes %d", age, recomputed)
		}
	}
}

func TestSamplesStayFewAndEven(t *testing.T) {
	const end = 50_000
	h := history{}.edited(&era{})
	for generation := range int64(end + 1) {
		h.note(Sample{Generation: generation})
	}
	if n := len(h.samples); n > maxSamples || h.samples[0].Generation != 0 || h.samples[n-1].Generation != end {
		t.Fatalf("%d samples, from %v to %v", n, h.samples[0], h.samples[n-1])
	}
	for i, sample := range h.samples[1:] {
		if gap := sample.Generation - h.samples[i].Generation; gap > end/250 {
			t.Errorf("no sample for %d generations before %d", gap, sample.Generation)
		}
	}
}

func TestGraphIsFilledInAfterAJump(t *testing.T) {
	r := newRig(t, simtest.Pattern(simtest.Blinker))
	r.goTo(50)
	r.add(simtest.Glider, 10, 10)
	r.goTo(100)
	r.Until(tick, func() bool { return !r.Surveying() })
	want := make([]Sample, 101)
	for generation := range want {
		want[generation] = Sample{int64(generation), float64(3 + 5*min(generation/50, 1))}
	}
	if got := r.Timeline().Samples; !slices.Equal(got, want) {
		t.Errorf("samples %v", got)
	}
}

func TestTimelinePositions(t *testing.T) {
	line := Timeline{Start: 10, End: math.MaxInt64, Samples: []Sample{{10, 5}, {20, 9}, {50, 7}}}
	if line.At(-1) != 10 || line.At(1) != math.MaxInt64 || line.Share(line.At(0.25)) != 0.25 {
		t.Errorf("At gives %d, %d and %d", line.At(-1), line.At(0.25), line.At(1))
	}
	if line.Nearest(0).Generation != 10 || line.Nearest(30).Generation != 20 || line.Nearest(99).Generation != 50 || line.PeakUpTo(line.End) != 9 {
		t.Errorf("wrong nearest samples or peak")
	}
}

package viewport

import (
	"image"
	"math"
	"testing"
	"time"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/render"
)

// view eases its camera as the window does.
type view struct {
	Follower
	shown, target render.Camera
}

// follow waits until the camera has come to rest on the pattern or, if one is expected, on the selected ship.
func follow(t *testing.T, pattern life.Snapshot, selection plane.Rect, ship bool) *view {
	camera := render.NewCamera(image.Pt(800, 600))
	v := &view{shown: camera, target: camera}
	selected := pattern
	selected.Shape = pattern.Crop(selection)
	v.Start(selected, selection, task.NewBudget(0))
	loop := simtest.Loop{T: t, Update: func(time.Time) { v.frame(pattern) }}
	loop.Until(0, func() bool { return v.Travelling() == ship && v.target != camera && v.shown == v.target })
	return v
}

func (v *view) frame(present life.Snapshot) {
	v.shown, v.target = v.Aim(v.shown, v.target, present)
	v.shown = v.shown.Toward(v.target, 0.25)
}

func TestTravelsWithASelectedShipHoweverFar(t *testing.T) {
	glider := simtest.Pattern(simtest.Glider)
	pattern := glider
	pattern.Shape = glider.Union(simtest.PatternAt(simtest.Blinker, -50, 0).Shape)
	v := follow(t, pattern, glider.Bounds(), true)
	for generation := int64(1); generation < 2e18; generation = generation*3 + 1 {
		v.frame(simtest.Later(pattern, generation))
		place := v.shown.Locate(simtest.Later(glider, generation).Bounds().Min)
		if !v.Travelling() || math.Hypot(place.X-400, place.Y-300) > 80 {
			t.Fatalf("at generation %d the glider is at pixel %v", generation, place)
		}
	}
}

func TestFollowsTheWholePatternOnceTheShipIsGone(t *testing.T) {
	glider := simtest.Pattern(simtest.Glider)
	v := follow(t, glider, glider.Bounds(), true)
	debris := simtest.PatternAt(simtest.Blinker, -5000, 0)
	v.frame(debris)
	if v.Travelling() || !debris.Bounds().In(v.target.Visible()) {
		t.Errorf("travelling %v, looking at %v", v.Travelling(), v.target.Visible())
	}
}

func TestKeepsTheWholePatternInView(t *testing.T) {
	for _, run := range []struct {
		picture      string
		step, frames int64
	}{{simtest.RPentomino, 4, 400}, {simtest.Glider, 1e9 + 1, 10}} {
		present := simtest.Pattern(run.picture)
		v := follow(t, present, plane.Rect{}, false)
		for range run.frames {
			present = simtest.Later(present, run.step)
			v.frame(present)
			if !present.Bounds().In(v.shown.Visible()) {
				t.Fatalf("at generation %d, %v is not within %v", present.Generation, present.Bounds(), v.shown.Visible())
			}
		}
	}
}

func TestHoldsStillForAnOscillator(t *testing.T) {
	pentadecathlon := simtest.Pattern(`..O....O.. OO.OOOO.OO ..O....O..`)
	v := follow(t, pentadecathlon, pentadecathlon.Bounds(), false)
	var steady render.Camera
	for generation := range int64(45) {
		v.frame(simtest.Later(pentadecathlon, generation))
		if generation <= 15 {
			steady = v.target
		} else if v.target != steady {
			t.Fatalf("the camera moved at generation %d", generation)
		}
	}
}

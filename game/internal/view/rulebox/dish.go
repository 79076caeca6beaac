package rulebox

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"

	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
	"lifescope/render"
)

const (
	usualSide, longestSide = 72, 216 // cells
	longestRun             = 300     // generations
	stillFrames            = 20      // for which a soup that has settled is left to be seen
	trialGenerations       = 40
	patchName              = "A patch of soup"
)

// dish is a small grid on which one soup after another runs.
type dish struct {
	rule   rule.Rule
	marked rule.Rule // the rule, if the grid is its own
	style  render.Style
	camera render.Camera
	seed   uint64
	where  string
}

func newDish(r rule.Rule, theme render.Theme, size image.Point, margin int, seed uint64) dish {
	d := dish{rule: r, style: render.Style{Theme: theme}, camera: render.NewCamera(size), seed: seed}
	room := size.X
	if max(r.Area().Width(), r.Area().Height()) <= longestSide {
		d.marked, d.where, room = r, "on its grid", room-2*margin
	} else {
		side, shape, name := max(min(max(usualSide, 20*r.Range()), longestSide), 4*r.Range()), "T", "torus"
		if _, isWolfram := r.Wolfram(); isWolfram {
			shape, name = "P", "plane"
		}
		if pixels := size.X / side; pixels > 0 {
			side = size.X / pixels &^ 1 // to fill the picture with cells of whole pixels
		}
		grid, _ := rule.ParseAny(fmt.Sprintf("Life:%s%d,%[2]d", shape, side))
		d.rule, d.where = r.OnGridOf(grid), fmt.Sprintf("on a %s of %d × %[2]d cells", name, side)
	}
	area := d.rule.Area()
	d.camera.Zoom = min(float64(room)/float64(max(area.Width(), area.Height())), render.MaxZoom)
	if d.camera.Zoom >= 2 {
		d.camera.Zoom = math.Floor(d.camera.Zoom)
	}
	corner := d.camera.Locate(area.Min)
	d.camera = d.camera.Pan(render.Vec{
		X: math.Floor((float64(size.X)-float64(area.Width())*d.camera.Zoom)/2) - corner.X,
		Y: math.Floor((float64(size.Y)-float64(area.Height())*d.camera.Zoom)/2) - corner.Y,
	})
	return d
}

// start is a way to seed the dish.
type start struct {
	name    string
	area    plane.Rect
	density float64
}

// starts returns those that are worth trying, the plainest first.
func (d dish) starts() []start {
	area := d.rule.Area()
	if _, isWolfram := d.rule.Wolfram(); isWolfram {
		top := plane.Cell{Y: area.Min.Y}
		both := []start{{"One cell", plane.Span(top, top), 1}, {"A random row", plane.Span(area.Min, plane.Cell{X: area.Max.X - 1, Y: top.Y}), 0.5}}
		return both[d.seed%2:][:1]
	}
	soups := []start{{"A soup", area, 0.5}, {"A thin soup", area, 0.3}, {"A sparse soup", area, 0.1}, {"A thick soup", area, 0.7}, {"Scattered cells", area, 0.02}}
	return append([]start{{patchName, plane.Rect{}.Grow(int64(5 * d.rule.Range())).Intersect(area), 0.5}}, soups...)
}

func (d dish) sow(ctx context.Context, s start, share task.Share) (*life.Organism, error) {
	cells, err := life.RandomShapeWithin(ctx, s.area, s.density, d.seed, share.Memory)
	if err == nil && d.rule.Family() == rule.Tabled {
		cells, err = cells.InRandomStates(ctx, rule.State(d.rule.States()-1), d.seed, share.Memory)
	}
	if err != nil {
		return nil, err
	}
	organism := life.NewOrganism(append(share.Options(), life.WithEngine(life.Tiles))...)
	return organism, organism.Restore(life.Snapshot{Shape: cells, Rule: d.rule})
}

// liveliest tries the starts, since a soup that suits one rule dies at once in another. A patch is
// taken only if it spreads: such a rule shows more of itself as it grows than once it has filled the grid.
func (d dish) liveliest(ctx context.Context, share task.Share) (best start, err error) {
	starts, most := d.starts(), int64(-1)
	if len(starts) == 1 {
		return starts[0], nil
	}
	grid := d.rule.Area()
	for _, s := range starts {
		before, after, err := d.trial(ctx, s, share)
		if err != nil {
			return start{}, err
		}
		if s.name == patchName {
			if after.Count() > 3*int64(s.area.Width()*s.area.Height()) {
				return s, nil
			}
			continue
		}
		changed, err := after.Unlike(ctx, before, share.Memory)
		if err != nil || changed.Count() > int64(grid.Width()*grid.Height()/200) {
			return s, err
		}
		// Where nothing keeps moving, the most is seen of a soup that neither dies out nor fills up.
		if left := min(after.Count(), int64(grid.Width()*grid.Height())-after.Count()) + 10*changed.Count(); left > most {
			best, most = s, left
		}
	}
	return best, nil
}

// trial returns two generations, two apart, from when a start has had time to die down.
func (d dish) trial(ctx context.Context, s start, share task.Share) (before, after life.Shape, err error) {
	organism, err := d.sow(ctx, s, share)
	if err == nil {
		err = organism.Advance(ctx, int64(max(trialGenerations/(1+d.rule.Range()/25), 2))) // Long ranges have large grids.
	}
	if err != nil {
		return before, after, err
	}
	before = organism.Snapshot().Shape
	err = organism.Advance(ctx, 2)
	return before, organism.Snapshot().Shape, err
}

// play sends frames until ctx ends.
func (d dish) play(ctx context.Context, share task.Share, frames chan<- frame) error {
	for ; ; d.seed++ {
		s, err := d.liveliest(ctx, share)
		if err == nil {
			err = d.run(ctx, s, share, frames)
		}
		if err != nil {
			return err
		}
	}
}

func (d dish) run(ctx context.Context, s start, share task.Share, frames chan<- frame) error {
	organism, err := d.sow(ctx, s, share)
	var canvas render.Canvas
	var earlier [2]life.Shape
	for generation, still := 0, 0; err == nil && generation < longestRun && still < stillFrames; generation++ {
		now := organism.Snapshot()
		if now.Equal(earlier[generation%2]) {
			still++
		}
		earlier[generation%2] = now.Shape
		picture := *canvas.Draw(render.Scene{Snapshot: now, Camera: d.camera, Style: d.style})
		picture.Pix = slices.Clone(picture.Pix)
		select {
		case frames <- frame{&picture, d.camera, d.marked, s.name + " " + d.where + ".\nGeneration " + text.Commas(generation)}:
		case <-ctx.Done():
			return ctx.Err()
		}
		err = organism.Advance(ctx, 1)
	}
	return err
}

package rulebox

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"
	"time"

	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/view/animation"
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
	frameLength            = time.Second / 15
	patchName              = "A patch of soup"
)

// soupGrid is a small grid on which one soup after another runs.
type soupGrid struct {
	rule    rule.Rule
	seamsOf rule.Rule // the rule, if the grid is its own
	style   render.Style
	camera  render.Camera
	seed    uint64
	where   string
}

func newSoupGrid(r rule.Rule, theme render.Theme, size image.Point, margin int) soupGrid {
	g := soupGrid{rule: r, style: render.Style{Theme: theme}, camera: render.NewCamera(size)}
	room := size.X
	if max(r.Area().Width(), r.Area().Height()) <= longestSide {
		g.seamsOf = r
		g.where = "on its grid"
		room -= 2 * margin
	} else {
		side := max(min(max(usualSide, 20*r.Range()), longestSide), 4*r.Range())
		shape, name := "T", "torus"
		if _, isWolfram := r.Wolfram(); isWolfram {
			shape, name = "P", "plane"
		}
		if pixels := size.X / side; pixels > 0 {
			side = size.X / pixels &^ 1 // to fill the picture with cells of whole pixels
		}
		grid, _ := rule.ParseAny(fmt.Sprintf("Life:%s%d,%[2]d", shape, side))
		g.rule = r.OnGridOf(grid)
		g.where = fmt.Sprintf("on a %s of %d × %[2]d cells", name, side)
	}
	area := g.rule.Area()
	g.camera.Zoom = min(float64(room)/float64(max(area.Width(), area.Height())), render.MaxZoom)
	if g.camera.Zoom >= 2 {
		g.camera.Zoom = math.Floor(g.camera.Zoom)
	}
	corner := g.camera.Locate(area.Min)
	g.camera = g.camera.Pan(render.Vec{
		X: math.Floor((float64(size.X)-float64(area.Width())*g.camera.Zoom)/2) - corner.X,
		Y: math.Floor((float64(size.Y)-float64(area.Height())*g.camera.Zoom)/2) - corner.Y,
	})
	return g
}

// start is a way to fill the grid.
type start struct {
	name    string
	area    plane.Rect
	density float64
}

// starts returns those that are worth trying, the plainest first.
func (g soupGrid) starts() []start {
	area := g.rule.Area()
	if _, isWolfram := g.rule.Wolfram(); isWolfram {
		top := plane.Cell{Y: area.Min.Y}
		both := []start{{"One cell", plane.Span(top, top), 1}, {"A random row", plane.Span(area.Min, plane.Cell{X: area.Max.X - 1, Y: top.Y}), 0.5}}
		return both[g.seed%2:][:1]
	}
	soups := []start{{"A soup", area, 0.5}, {"A thin soup", area, 0.3}, {"A sparse soup", area, 0.1}, {"A thick soup", area, 0.7}, {"Scattered cells", area, 0.02}}
	return append([]start{{patchName, plane.Rect{}.Grow(int64(5 * g.rule.Range())).Intersect(area), 0.5}}, soups...)
}

// fill returns the first generation of a start.
func (g soupGrid) fill(ctx context.Context, s start, share task.Share) (*life.Organism, error) {
	cells, err := life.RandomShapeWithin(ctx, s.area, s.density, g.seed, share.Memory)
	if err == nil && g.rule.Family() == rule.Tabled {
		cells, err = cells.InRandomStates(ctx, rule.State(g.rule.States()-1), g.seed, share.Memory)
	}
	if err != nil {
		return nil, err
	}
	organism := life.NewOrganism(append(share.Options(), life.WithEngine(life.Tiles))...)
	return organism, organism.Restore(life.Snapshot{Shape: cells, Rule: g.rule})
}

// liveliest tries the starts, since a soup that suits one rule dies at once in another. A patch is
// taken only if it spreads: such a rule shows more of itself as it grows than once it has filled the grid.
func (g soupGrid) liveliest(ctx context.Context, share task.Share) (best start, err error) {
	starts, most := g.starts(), int64(-1)
	if len(starts) == 1 {
		return starts[0], nil
	}
	grid := g.rule.Area()
	for _, s := range starts {
		before, after, err := g.trial(ctx, s, share)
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
func (g soupGrid) trial(ctx context.Context, s start, share task.Share) (before, after life.Shape, err error) {
	organism, err := g.fill(ctx, s, share)
	if err == nil {
		err = organism.Advance(ctx, int64(max(trialGenerations/(1+g.rule.Range()/25), 2))) // Long ranges have large grids.
	}
	if err != nil {
		return before, after, err
	}
	before = organism.Snapshot().Shape
	err = organism.Advance(ctx, 2)
	return before, organism.Snapshot().Shape, err
}

// play sends frames until ctx ends.
func (g soupGrid) play(ctx context.Context, share task.Share, send func(animation.Frame) error) error {
	for {
		s, err := g.liveliest(ctx, share)
		if err == nil {
			err = g.run(ctx, s, share, send)
		}
		if err != nil {
			return err
		}
		g.seed++
	}
}

func (g soupGrid) run(ctx context.Context, s start, share task.Share, send func(animation.Frame) error) error {
	organism, err := g.fill(ctx, s, share)
	var canvas render.Canvas
	var earlier [2]life.Shape
	for generation, still := 0, 0; err == nil && generation < longestRun && still < stillFrames; generation++ {
		now := organism.Snapshot()
		if now.Equal(earlier[generation%2]) {
			still++
		}
		earlier[generation%2] = now.Shape
		picture := *canvas.Draw(render.Scene{Snapshot: now, Camera: g.camera, Style: g.style})
		picture.Pix = slices.Clone(picture.Pix)
		caption := s.name + " " + g.where + ".\nGeneration " + text.Commas(generation)
		if err := send(animation.Frame{Image: &picture, Caption: caption, Lasts: frameLength}); err != nil {
			return err
		}
		err = organism.Advance(ctx, 1)
	}
	return err
}

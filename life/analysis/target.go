package analysis

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Target is an object to find, in all its phases and orientations. Any goroutine may use it.
type Target struct {
	Identity       // of the kind Unknown, unless it repeats from the start
	Phases   int64 // that are looked for: its period, that of a gun, or else 1

	poses []pose
	// bySignature has the numbers of the poses, by the signature at their anchors.
	bySignature map[signature][]int32
	reach       int64 // from an anchor to the farthest cell that is looked at
}

// pose is one phase in one orientation. Its cells count from its anchor, the first cell of its largest island.
type pose struct {
	phase  int64
	parity int64 // of the generations in which it can show, where the background flashes
	facing int64 // of its anchor, on a grid of triangles
	box    plane.Rect
	strips []strip
	states cells // only in a rule that has more than two
}

const (
	maxTargetCells = 1 << 20 // in all its phases together
	maxTargetSide  = 1 << 30
	maxTargetPhase = 4096
	gunPeriods     = 3 // for which a gun must keep its cells
	stripBytes     = 24
)

// NewTarget readies an object for finding in patterns of a rule, which need not be its own. Marks and fixtures are left out.
func NewTarget(ctx context.Context, object life.Snapshot, in rule.Rule, o Options) (*Target, error) {
	memory, plain := budgetOf(o.MaxMemory), withoutMarks(in)
	object, err := mapped(ctx, object, life.Conversion(object.Rule, plain), plain, memory)
	switch box := object.Bounds(); {
	case err != nil:
		return nil, err
	case object.Empty():
		return nil, errors.New("the object to find has no live cells")
	case listLength(object.Shape) > maxTargetCells:
		return nil, errors.New("the object to find has too many cells: the limit is 1,048,576")
	case max(box.Width(), box.Height()) > maxTargetSide:
		return nil, errors.New("the object to find is too large: the limit is 2^30 cells a side")
	}
	t := &Target{bySignature: map[signature][]int32{}}
	tr := newTracer(worldOf(object), memory)
	if tr.fits(listLength(object.Shape) * listedBytes) {
		err = t.learn(ctx, tr, cellsOf(ctx, object.Shape))
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case tr.full:
		return nil, memory.exceeded(fmt.Sprintf("the phases of an object of %d cells cannot be kept", object.Count()))
	}
	return t, err
}

// withoutMarks returns the rule of the cells that count as part of an object.
func withoutMarks(r rule.Rule) rule.Rule {
	if r.HasMarks() || r.Family() == rule.Investigator {
		return r.Base()
	}
	return r
}

func (t *Target) learn(ctx context.Context, tr *tracer, start cells) error {
	if ctx.Err() != nil { // The list may then be empty.
		return ctx.Err()
	}
	w := tr.world.unbounded()
	start = tr.world.unwrap(ctx, start)
	start = start.moved(tr.world.anchor(start[0]).Mul(-1))
	maxPeriod := min(maxTargetCells/w.listCost()/int64(len(start)), maxTargetPhase/w.listCost())
	var phases []cells
	if o := tr.trace(ctx, w, start, 0, maxPeriod); o != nil {
		id, err := o.identify(ctx, w, w.symmetries(), tr.room)
		if err != nil {
			return err
		}
		t.Identity, phases = id, o.phases
	} else {
		phases = gunPhases(ctx, w, start, maxPeriod)
	}
	t.Phases = int64(len(phases))
	t.addPoses(ctx, tr, phases)
	return nil
}

// gunPhases returns the generations until all the cells are back in their places, whatever has
// been added, if they do that again and again. Otherwise it returns only the start.
func gunPhases(ctx context.Context, w world, start cells, maxPeriod int64) []cells {
	live, back := start, []bool{true}
	for t := int64(1); t <= maxPeriod && len(live) > 0 && !outgrown(len(start), len(live)) && ctx.Err() == nil; t++ {
		live = w.step(ctx, live, t-1)
		back = append(back, t%w.stride == 0 && start.within(live))
		period := t / gunPeriods
		if t%gunPeriods != 0 || !back[period] || !back[2*period] || !back[t] {
			continue
		}
		phases := []cells{start}
		for i := range period - 1 {
			phases = append(phases, w.step(ctx, phases[i], i))
		}
		return phases
	}
	return []cells{start}
}

// addPoses puts rotations before reflections, so that a glider's phase runs from 0 to 3 though its third mirrors its first.
func (t *Target) addPoses(ctx context.Context, tr *tracer, phases []cells) {
	w, seen := tr.world.unbounded(), map[string]bool{}
	allowed := w.symmetries()
	for _, turn := range []plane.Orientation{
		plane.Unchanged, plane.RotateRight, plane.Rotate180, plane.RotateLeft, plane.FlipX, plane.FlipY, plane.Transpose, plane.Transpose | plane.Rotate180,
	} {
		// The symmetries of a table are not known, and most have all eight.
		if !slices.Contains(allowed, turn) && !w.rule.IsStateTable() {
			continue
		}
		for i, phase := range phases {
			phase = phase.turned(ctx, turn)
			if ctx.Err() != nil || tr.full {
				return
			}
			key := string(w.appendKey(nil, phase, int64(i)))
			if !seen[key] {
				seen[key] = true
				t.addPose(ctx, tr, phase, int64(i))
			}
		}
	}
}

func (t *Target) addPose(ctx context.Context, tr *tracer, list cells, phase int64) {
	w, distinct := tr.world, slices.Compact(slices.Clone(list))
	touching := world{area: plane.Everywhere(), neighbours: len(rule.Table{}) - 1}
	islands := newGrouping(ctx, touching, distinct, 0).groups(ctx)
	if ctx.Err() != nil {
		return
	}
	anchor := slices.MaxFunc(islands, func(a, b cells) int { return len(a) - len(b) })[0]
	distinct = distinct.moved(anchor.Mul(-1))
	p := pose{
		phase: phase, parity: (w.evenAt + phase) % w.stride, facing: w.unbounded().facing(anchor),
		box: distinct.bounds(), strips: stripsOf(ctx, distinct),
	}
	if w.rule.States() > 2 {
		p.states = list.moved(anchor.Mul(-1))
	}
	// Round a small torus it would meet itself.
	if w.size.X > 0 && int64(p.box.Width()) > w.size.X || w.size.Y > 0 && int64(p.box.Height()) > w.size.Y {
		return
	}
	tr.kept += int64(cap(p.strips))*stripBytes + int64(len(p.states))*cellBytes + bodyBytes
	tr.fits(0)
	key := signatureOf(distinct)
	t.bySignature[key] = append(t.bySignature[key], int32(len(t.poses)))
	t.poses = append(t.poses, p)
	t.reach = max(t.reach, 1-p.box.Min.X, 1-p.box.Min.Y, p.box.Max.X, p.box.Max.Y)
}

// facing is 1 for an upside-down triangle, and otherwise 0.
func (w world) facing(c plane.Cell) int64 { return c.X - w.anchor(c).X }

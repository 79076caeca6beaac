package analysis

import (
	"context"
	"errors"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

// A tree of few nodes can set them among very many different neighbours. A search looks at freeLooks squares and
// anchors, and one more for each byte that the pattern takes, which is ample for a pattern that shares nothing.
const freeLooks = 1 << 22

var (
	errTooVaried     = errors.New("the pattern is too varied to search: its repeated parts meet in so many ways that it passes the limit of 4,194,304 places looked at, and one for each byte that it takes")
	errTooManyCopies = errors.New("there are too many copies to count: the limit is 2^62")
)

// Find returns the copies in a pattern of the rule that the target was made for. A copy is the object's
// cells, in one of its phases and orientations, where no other live cell touches them, even at a corner.
// Repeated parts of the pattern are searched once. Options.Progress counts cells.
func (t *Target) Find(ctx context.Context, s life.Snapshot, o Options) (Matches, error) {
	return t.FindNear(ctx, s, plane.Everywhere(), o)
}

// FindNear is Find, but may leave out the copies that have no cell in an area.
func (t *Target) FindNear(ctx context.Context, s life.Snapshot, area plane.Rect, o Options) (Matches, error) {
	f := finder{Target: t, reader: newReader(s), meter: quad.NewMeter(ctx.Err, int64(budgetOf(o.MaxMemory))), looks: freeLooks}
	if s.Rule.Alternates() {
		f.parity = s.Generation & 1
	}
	survey := quad.Survey[*matchNode]{Reach: uint64(t.reach), Area: area.Grow(t.reach), Leaf: f.search, Join: f.join, Meter: f.meter}
	survey.Uniform = survey.Area
	if s.Rule.Joined() {
		survey.Area, survey.Uniform = plane.Everywhere(), s.Rule.Area().Grow(-t.reach)
	}
	survey.Visit = func(done int64) bool {
		o.report(done, s.Count())
		return f.look(ctx, s.Shape)
	}
	found := survey.Of(quad.Tree(s.Shape))
	if err := errors.Join(f.meter.Err(), f.err); err != nil {
		return Matches{}, err
	}
	return Matches{t, found}, nil
}

// finder is one search.
type finder struct {
	*Target
	*reader
	parity  int64
	meter   *quad.Meter
	looks   int64 // that are left
	weighed bool  // the pattern's size has been added to them
	err     error
}

func (f *finder) look(ctx context.Context, pattern life.Shape) bool {
	f.looks--
	if f.looks < 0 && !f.weighed {
		bytes, _ := pattern.FootprintContext(ctx, life.Shape{}) // The meter will notice that ctx has ended.
		f.looks = bytes
		f.weighed = true
	}
	if f.looks < 0 {
		f.err = errTooVaried
	}
	return f.err == nil
}

func (f *finder) search(corner plane.Cell) *matchNode {
	var found matchNode
	for anchor := range f.anchors(corner) {
		f.looks--
		at := anchor.Sub(corner)
		for _, number := range f.bySignature[f.signatureAt(anchor)] {
			if p := &f.poses[number]; f.meter.Spend(0) && f.shows(p, anchor) {
				found.hits = append(found.hits, hit{uint8(at.X), uint8(at.Y), number})
				found.box = found.box.Union(p.box.Add(at))
			}
		}
	}
	if found.hits == nil {
		return nil
	}
	f.meter.Spend(matchNodeBytes + hitBytes*int64(cap(found.hits)))
	return &matchNode{count: int64(len(found.hits)), box: found.box, hits: found.hits}
}

func (f *finder) shows(p *pose, anchor plane.Cell) bool {
	if p.parity != f.parity || p.facing != f.grid.facing(anchor) || !f.holds(p.strips, anchor) {
		return false
	}
	for i, state := range p.states.runs() {
		if f.state(anchor.Add(p.states[i])) != state {
			return false
		}
	}
	return true
}

func (f *finder) join(quarters [4]quad.Placed[*matchNode]) *matchNode {
	var whole matchNode
	for _, q := range quarters {
		if q.Answer == nil {
			continue
		}
		if q.Answer.count > maxMatches-whole.count {
			f.err = errTooManyCopies
			return nil
		}
		whole.count += q.Answer.count
		whole.box = whole.box.Union(q.Answer.box.Add(q.Corner))
		whole.parts = append(whole.parts, q)
	}
	if whole.parts == nil {
		return nil
	}
	f.meter.Spend(2 * matchNodeBytes)
	return &matchNode{count: whole.count, box: whole.box, parts: whole.parts}
}

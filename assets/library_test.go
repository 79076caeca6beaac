package assets_test

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"lifescope/assets"
	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

// TestEveryPatternDoesWhatItsSummarySays runs each pattern and words what it did as a summary.
func TestEveryPatternDoesWhatItsSummarySays(t *testing.T) {
	for _, entry := range assets.LibraryWithStates() {
		t.Run(entry.ID, func(t *testing.T) {
			p, err := pattern.Read(t.Context(), bytes.NewReader(entry.RLE()), pattern.ReadOptions{States: pattern.ActiveStates})
			if err != nil {
				t.Fatal(err)
			}
			s := specimen{t, p.Snapshot}
			var did string
			switch {
			case entry.Category == "Guns", entry.ID == "gun-envelope":
				did = s.firing()
			case entry.Category == "Puffers":
				did = s.puffing()
			case entry.Category == "Methuselahs", entry.ID == "marked-r-pentomino":
				did = s.lifespan()
			case entry.ID == "walled-glider":
				did = s.death()
			case entry.Category == "Infinite growth":
				did = s.growth()
			case strings.HasPrefix(entry.Summary, "doubles"):
				did = s.doubling()
			default:
				did = s.cycle(entry.Name)
			}
			if did != entry.Summary {
				t.Errorf("it says %q, but was found to be %q", entry.Summary, did)
			}
		})
	}
}

func TestTheReleasedFunctionsGiveOnlyTwoStates(t *testing.T) {
	for i, entry := range assets.LibraryWithStates() {
		p, err := pattern.Read(t.Context(), bytes.NewReader(entry.RLE()), pattern.ReadOptions{States: pattern.AllStates})
		_, found := assets.Find(entry.ID)
		if plain := p.Rule.States() == 2; err != nil || found != plain || plain != (i < len(assets.Library())) {
			t.Errorf("%s is in %v, and Find says %v; error: %v", entry.ID, p.Rule, found, err)
		}
	}
}

type specimen struct {
	*testing.T
	start life.Snapshot
}

func (s specimen) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// running returns the pattern, advanced by some generations.
func (s specimen) running(generations int64) *life.Organism {
	o := life.NewOrganism()
	s.check(o.Restore(s.start))
	s.check(o.Advance(s.Context(), generations))
	return o
}

func (s specimen) cycle(name string) string {
	id, err := analysis.Identify(s.Context(), s.start, analysis.Options{MaxGenerations: 200})
	s.check(err)
	if id.Start != 0 || id.Name != "" && !strings.EqualFold(id.Name, name) {
		s.Errorf("identified as %q, from generation %d", id.Name, id.Start)
	}
	switch id.Kind {
	case analysis.Oscillator:
		return fmt.Sprint("period ", id.Period)
	case analysis.Spaceship:
		return id.Speed()
	}
	return id.Kind.String()
}

func (s specimen) lifespan() string {
	c, err := analysis.TakeCensus(s.Context(), s.start, analysis.Options{})
	s.check(err)
	at := strconv.FormatInt(c.SettledAt, 10)
	if len(at) > 3 {
		at = at[:len(at)-3] + "," + at[len(at)-3:]
	}
	if c.Final.Empty() {
		return "dies at " + at
	}
	return "settles at " + at
}

// death waits until only marks are left.
func (s specimen) death() string {
	o, live := s.running(0), life.Conversion(s.start.Rule, s.start.Rule.Base())
	for range 100 {
		cells, err := live.Apply(s.Context(), o.Snapshot().Shape, 0)
		s.check(err)
		if cells.Empty() {
			return fmt.Sprint("dies at ", o.Snapshot().Generation)
		}
		s.check(o.Tick())
	}
	return "lives on"
}

// recurrence waits until the cells that began in area come back, moved at a speed
// of half the given direction, with more cells elsewhere. It returns 0 if they do not.
func (s specimen) recurrence(area plane.Rect, direction plane.Cell, warmUp int64) int64 {
	travel := func(generations int64) plane.Cell {
		return plane.Cell{X: direction.X * generations / 2, Y: direction.Y * generations / 2}
	}
	o := s.running(warmUp)
	area = area.Add(travel(warmUp))
	engine, population := o.Snapshot().Crop(area), o.Count()
	for period := int64(1); period <= 200 && !engine.Empty(); period++ {
		s.check(o.Tick())
		moved, err := engine.Translate(travel(period))
		s.check(err)
		if o.Snapshot().Crop(area.Add(travel(period))).Equal(moved) {
			s.check(o.Advance(s.Context(), 10*period))
			if o.Count() > population {
				return period
			}
			break
		}
	}
	return 0
}

func (s specimen) firing() string {
	return fmt.Sprint("period ", s.recurrence(s.start.Bounds(), plane.Cell{}, 500))
}

func (s specimen) puffing() string {
	for _, direction := range []plane.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		if period := s.recurrence(s.start.Bounds().Grow(40), direction, 2000); period > 0 {
			return fmt.Sprint("c/2, period ", period)
		}
	}
	return "no puffer"
}

// growth compares the cells gained in two spans of time, each of whole periods of a switch engine.
func (s specimen) growth() string {
	const span = 1152
	o := s.running(2 * span)
	var gains [2]int64
	for i := range gains {
		before := o.Count()
		s.check(o.Advance(s.Context(), span))
		gains[i] = o.Count() - before
	}
	switch {
	case gains[0] > 0 && gains[1] == gains[0]:
		return "grows linearly"
	case gains[0] > 0 && (100*gains[1]+gains[0]/2)/gains[0] == 140: // (4²-3²) / (3²-2²)
		return "grows quadratically"
	}
	return fmt.Sprint("gains ", gains)
}

func (s specimen) doubling() string {
	o, box := s.running(0), s.start.Bounds()
	for range 100 {
		s.check(o.Tick())
		now := o.Snapshot()
		first, err := s.start.Translate(now.Bounds().Min.Sub(box.Min))
		s.check(err)
		second, err := s.start.Translate(now.Bounds().Max.Sub(box.Max))
		s.check(err)
		if now.Count() == 2*s.start.Count() && now.Equal(first.Union(second)) {
			return fmt.Sprint("doubles in ", now.Generation)
		}
	}
	return "no replicator"
}

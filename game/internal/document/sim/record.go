package sim

import (
	"slices"

	"lifescope/life"
)

// Record is all that a Sim needs to carry on where another left off.
type Record struct {
	Present life.Snapshot
	Line
	Aside []Line
}

// Line is a seed with the edits that followed it.
type Line struct {
	Eras    []Era // by generation; the first is the seed
	End     int64
	Samples []Sample
}

// Era is the pattern as a seed or an edit left it.
type Era struct {
	Name     string
	Revision int
	Start    life.Snapshot
}

func (l line) export() Line {
	exported := Line{End: l.end, Samples: slices.DeleteFunc(slices.Clone(l.samples), Sample.unknown)}
	for _, era := range l.eras {
		exported.Eras = append(exported.Eras, Era{era.name, era.revision, era.start})
	}
	return exported
}

// Eras returns those of the present line.
func (s *Sim) Eras() []Era { return line{eras: s.history.eras}.export().Eras }

// Record returns the present and its history.
func (s *Sim) Record() Record { return Record{s.present, s.history.export(), s.Aside()} }

// Resume pauses and takes over a Record. Its present, which takes so many bytes, is not computed again.
func (s *Sim) Resume(r Record, bytes int64) {
	h := history{line: s.adopt(r.Line)}
	for _, l := range r.Aside {
		h.aside = append(h.aside, s.adopt(l))
	}
	h.end = max(h.end, r.Present.Generation)
	h.insert(sampleOf(r.Present))
	s.checkpoints.add(checkpoint{h.eraAt(r.Present.Generation), r.Present, bytes})
	s.Return(Moment{r.Present, h})
}

func (s *Sim) adopt(from Line) line {
	l := line{end: from.End}
	for _, e := range from.Eras {
		l.eras = append(l.eras, &era{e.Name, e.Start, e.Revision})
		l.end = max(l.end, e.Start.Generation)
		l.insert(sampleOf(e.Start))
		s.revisions = max(s.revisions, e.Revision)
	}
	for _, sample := range from.Samples {
		if sample.Generation >= l.start() {
			l.insert(sample)
		}
	}
	return l
}

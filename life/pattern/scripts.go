package pattern

import (
	"slices"
	"strings"

	"lifescope/life"
	"lifescope/life/pattern/internal/viewer"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

// ReadScript returns the script in comments that did not come from Read, measured from
// the Frame of the pattern's Script or, if that is nil, from its bounds.
func ReadScript(p Pattern) *script.Script {
	frame := viewer.Frame{Box: p.Bounds(), Bounded: p.Rule.Bounded()}
	if p.Script != nil {
		frame.Box = p.Script.Frame
	}
	s, _ := viewer.Read(p.Comments, frame)
	return &s
}

// StateScript is the reverse of ReadScript: it returns the comments with the view and labels of p.Script, which must not be nil.
func StateScript(p Pattern) []string {
	return viewer.Restate(p.Comments, p.Script, viewer.Frame{Box: p.Script.Frame, Bounded: p.Rule.Bounded()})
}

func paster(budget *memoryBudget, s states) viewer.Paster {
	return viewer.Paster{MaxMemory: max(1, budget.left()), Decode: func(cells string) (viewer.Piece, error) {
		d := newRLEDecoder(budget, s, life.Cell{}, &header{})
		if err := d.line([]byte(strings.TrimSuffix(cells, "!")+"!"), true); err != nil {
			return viewer.Piece{}, err
		}
		shape, box, err := d.finish()
		return viewer.Piece{Shape: shape, Box: box}, err
	}}
}

// runScript reads the script in the comments, and adds the cells that it pastes at generation 0.
func (p *finding) runScript(marks string) error {
	frame := viewer.Frame{Box: p.box, Bounded: p.Rule.Bounded()}
	s, report := viewer.Read(p.Comments, frame)
	shape, pasted, err := paster(p.budget, states{marks, &p.Source}).Paste(p.budget.ctx, p.Comments, p.Snapshot, frame)
	p.Script, p.Shape = &s, shape
	p.Source.Notes = append(p.Source.Notes, report.Notes...)
	p.Source.Warnings = slices.Concat(p.Source.Warnings, report.Warnings, pasted.Warnings)
	return err
}

// commentsWithScript returns the lines to write for a pattern whose cells will stand in this box.
func commentsWithScript(budget *memoryBudget, p Pattern, box plane.Rect) ([]string, error) {
	var lines []string
	breaks := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	for _, comment := range p.Comments {
		for line := range strings.SplitSeq(breaks.Replace(comment), "\n") {
			lines = append(lines, plainText(line))
		}
	}
	// The file will have two states, and a paste of more will be reported when it is read.
	return paster(budget, states{source: new(Source)}).Rewrite(budget.ctx, lines, p.Script, p.Snapshot, viewer.Frame{Box: box, Bounded: p.Rule.Bounded()})
}

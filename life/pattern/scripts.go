package pattern

import (
	"context"
	"strings"

	"lifescope/life"
	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/decode"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/pattern/internal/report"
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
	return new(viewer.Read(context.Background(), p.Comments, frame))
}

// StateScript is the reverse of ReadScript: it returns the comments with the view and labels of p.Script, which must not be nil.
func StateScript(p Pattern) []string {
	return viewer.Restate(context.Background(), p.Comments, p.Script, viewer.Frame{Box: p.Script.Frame, Bounded: p.Rule.Bounded()})
}

func paster(budget *limit.Budget, s *decode.States) viewer.Paster {
	return viewer.Paster{MaxMemory: budget.Share(), Decode: func(cells string) (viewer.Piece, error) {
		shape, box, err := decode.OneLine(decode.RLE(budget, s, life.Cell{}, 0, 0), strings.TrimSuffix(cells, "!")+"!")
		return viewer.Piece{Shape: shape, Box: box}, err
	}}
}

// runScript reads the script in the comments, and adds the cells that it pastes at generation 0.
func (p *finding) runScript(states *decode.States) (s *script.Script, err error) {
	frame := viewer.Frame{Box: p.Box, Bounded: p.Rule.Bounded()}
	s, p.Shape, err = paster(p.budget, states).Run(p.budget.Context(), p.Comments, p.Snapshot, frame, &p.Report)
	return s, err
}

// commentsWithScript returns the lines to write for a pattern whose cells will stand in this box.
func commentsWithScript(budget *limit.Budget, p Pattern, box plane.Rect) ([]string, error) {
	var lines []string
	breaks := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	for _, comment := range p.Comments {
		for line := range strings.SplitSeq(breaks.Replace(comment), "\n") {
			lines = append(lines, chars.Plain(line))
		}
	}
	// A paste of a state that the rule lacks will be reported when it is read.
	states := &decode.States{From: p.Rule, To: p.Rule, Report: new(report.Report)}
	return paster(budget, states).Rewrite(budget.Context(), lines, p.Script, p.Snapshot, viewer.Frame{Box: box, Bounded: p.Rule.Bounded()})
}

package pattern

import (
	"context"
	"errors"
	"strings"

	"lifescope/life"
	"lifescope/life/pattern/internal/viewer"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

// ReadScript returns the script in comments that did not come from Read, measured from the pattern's bounds.
func ReadScript(p Pattern) *script.Script {
	s, _ := viewer.Read(p.Comments, viewer.Frame{Box: p.Bounds(), Bounded: p.Rule.Bounded()})
	return &s
}

func paster(budget *memoryBudget, marked string) viewer.Paster {
	return viewer.Paster{MaxMemory: budget.allowed, Decode: func(cells string) (viewer.Piece, error) {
		r := &reader{stated: statements{marked: marked}}
		rle := &rleReader{reader: r, runs: newRunDecoder(budget, life.Cell{})}
		for _, c := range digits + "bo$\n" {
			rle.clean[c] = 1
		}
		cells, _, _ = strings.Cut(cells, "!")
		if err := rle.reduce([]byte(cells)); err != nil {
			return viewer.Piece{}, err
		}
		_, err := rle.runs.decode(rle.reduced)
		if err := errors.Join(err, rle.runs.flush()); err != nil {
			return viewer.Piece{}, err
		}
		shape, err := rle.runs.bands.shape()
		return viewer.Piece{Shape: shape, Box: rle.runs.box()}, err
	}}
}

// runScript reads the script in the comments, and adds the cells that it pastes at generation 0.
func (r *reader) runScript(ctx context.Context, box plane.Rect) error {
	p := &r.pattern
	frame := viewer.Frame{Box: box, Bounded: p.Rule.Bounded()}
	s, report := viewer.Read(p.Comments, frame)
	shape, pasted, err := paster(&r.budget, r.stated.marked).Paste(ctx, p.Comments, p.Snapshot, frame)
	p.Script, p.Shape = &s, shape
	p.Source.Notes = append(p.Source.Notes, report.Notes...)
	p.Source.Warnings = append(append(p.Source.Warnings, report.Warnings...), pasted.Warnings...)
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
	return paster(budget, "").Rewrite(budget.ctx, lines, p.Script, p.Snapshot, viewer.Frame{Box: box, Bounded: p.Rule.Bounded()})
}
